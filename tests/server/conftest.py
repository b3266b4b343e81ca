"""An `async` test that takes `club` runs on the virtual clock, so its sleeps cost nothing. Others run in real time."""

import asyncio
import inspect
import logging
import signal

import pytest

from tests.server.club import Club
from tests.server.processes import Servers
from tests.server.virtual_time import VirtualLoop

# A shell's background job ignores Ctrl-C, and so would the processes that these tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def club(tmp_path, caplog):
    yield Club(tmp_path / "data")
    crashes = [
        each for each in caplog.get_records("call") if each.exc_info and each.name != "quickbones.server.room_driver"
    ]
    assert not [logging.Formatter().format(crash) for crash in crashes]


@pytest.fixture
def servers(tmp_path):
    started = Servers(tmp_path)
    yield started
    started.kill_all()


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    club = arguments.get("club")
    with asyncio.Runner(loop_factory=(lambda: VirtualLoop(club.is_busy)) if club else None) as runner:
        try:
            runner.run(test(**arguments))
        finally:
            if club:
                runner.run(club.close())
    return True
