"""The owner's bots. Each chair has a process of its own, so a bot that hangs or crashes harms only that chair."""

import asyncio
import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol, cast

import msgspec

from quickbones.core.errors import BotError
from quickbones.core.wording import Wording, phrase, verbatim
from quickbones.protocol.bot_pipe import BEAT_SECONDS, BotFailed, BotFound
from quickbones.protocol.requests import Act
from quickbones.rooms.effects import Effect, StartBot
from quickbones.rooms.play.live_match import no_room_for
from quickbones.rooms.room import Room
from quickbones.server.clock import Clock
from quickbones.server.config import ServerConfig
from quickbones.server.workers.pool import lower_priority

COMMAND = sys.executable, "-P", "-m", "quickbones.bots.hosted"
EXAMINE_SECONDS = 60

_read_line = msgspec.json.Decoder(Act | BotFound | BotFailed).decode


class Driver(Protocol):
    room: Room
    clock: Clock

    def carry_out(self, effects: Sequence[Effect]) -> None: ...


def _environment() -> dict[str, str]:
    return os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}


def examine(spec: str) -> BotFound:
    """What a `FILE:CLASS` holds. Raises BotError if it cannot be loaded."""
    try:
        done = subprocess.run(
            [*COMMAND, spec], input=b"", stdout=subprocess.PIPE, env=_environment(), timeout=EXAMINE_SECONDS
        )
        answer: BotFound | BotFailed = msgspec.json.decode(done.stdout, type=BotFound | BotFailed)
    except subprocess.TimeoutExpired:
        raise BotError(f"The bot file of {spec} was still loading after {EXAMINE_SECONDS} s.") from None
    except msgspec.DecodeError:
        raise BotError(f"The bot file of {spec} ended its process as it loaded.") from None
    if isinstance(answer, BotFailed):
        raise BotError(answer.message)
    return answer


class BotProcesses:
    def __init__(self, config: ServerConfig) -> None:
        self._config = config
        self._running: set[asyncio.Task[None]] = set()

    def start(self, order: StartBot, driver: Driver) -> None:
        is_allowed = len(self._running) < self._config.limits.bot_processes
        process = order.connection.peer = _BotProcess(order, driver, self._config)
        task = asyncio.create_task(process.run() if is_allowed else process.refuse())
        if is_allowed:
            self._running.add(task)
            task.add_done_callback(self._running.discard)
        process.task = task

    async def close(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)


class _BotProcess(asyncio.SubprocessProtocol):
    task: "asyncio.Task[None]"

    def __init__(self, order: StartBot, driver: Driver, config: ServerConfig) -> None:
        self._order, self._driver, self._limits = order, driver, config.limits
        self._spec = config.hosted_bots[order.game][order.bot]
        self._who = order.bot, order.chair + 1
        self._input: asyncio.WriteTransport | None = None
        self._unsent: list[bytes] = []
        self._unread = b""
        self._has_loaded = False
        self._silence = 0.0
        self._ended = asyncio.Event()

    def send(self, payload: bytes) -> None:
        if not self._input:
            self._unsent.append(payload)
        elif not self._input.is_closing():
            self._input.write(payload + b"\n")

    def close(self) -> None:
        self.task.cancel()

    async def refuse(self) -> None:
        self._fail(no_room_for(self._order.bot, self._order.chair))

    async def run(self) -> None:
        bot, seat = self._who
        command = *COMMAND, self._spec, str(self._order.chair)
        try:
            process, _ = await asyncio.get_running_loop().subprocess_exec(
                lambda: self, *command, stderr=None, env=_environment()
            )
        except OSError as error:
            why = phrase("The bot {bot} in seat {seat} cannot start: {cause}.", bot=bot, seat=seat, cause=str(error))
            self._fail(why)
            return
        try:
            lower_priority(process.get_pid(), 5)
            self._input = cast(asyncio.WriteTransport, process.get_pipe_transport(0))
            while self._unsent:
                self.send(self._unsent.pop(0))
            self._fail(await self._watch())
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            try:
                await self._ended.wait()
            finally:
                process.close()

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        self._has_loaded, self._silence = True, 0
        *lines, self._unread = (self._unread + data).split(b"\n")
        driver = self._driver
        for line in filter(None, lines):
            said = _read_line(line)
            if isinstance(said, Act):
                driver.carry_out(driver.room.receive(self._order.connection, said, driver.clock.now()))
            elif isinstance(said, BotFailed):
                self._fail(verbatim(f"{said.message[:300].rstrip('.')}."))

    def process_exited(self) -> None:
        self._ended.set()

    async def _watch(self) -> Wording:
        """Silence is counted in steps and not by the clock, so that the server's own sleep is not held against it."""
        bot, seat = self._who
        while not self._ended.is_set():
            limit = self._limits.bot_thinking_seconds if self._has_loaded else self._limits.bot_loading_seconds
            if self._silence > limit + BEAT_SECONDS:
                return phrase(
                    "The bot {bot} in seat {seat} did not answer within {limit} s.", bot=bot, seat=seat, limit=limit
                )
            self._silence += BEAT_SECONDS
            await asyncio.sleep(BEAT_SECONDS)
        return phrase("The bot {bot} in seat {seat} crashed.", bot=bot, seat=seat)

    def _fail(self, why: Wording) -> None:
        driver = self._driver
        driver.carry_out(driver.room.bot_failed(self._order.connection, why, driver.clock.now()))
