"""Running a step of the store's again and again, and killing it one statement or file operation later each time."""

import sqlite3
import subprocess
import sys
from contextlib import closing

_SCRIPT = """
import itertools, os, pathlib, shutil, signal, sqlite3, sys
from quickbones.store import backup, files

def step(*_):
    if next(steps) == fatal:
        os.kill(os.getpid(), signal.SIGKILL)

def connect(*arguments, connect=sqlite3.connect, **options):
    database = connect(*arguments, **options)
    database.set_trace_callback(step)
    return database

def watched(operation):
    return lambda *arguments, **options: (step(), operation(*arguments, **options), step())[1]

sqlite3.connect = connect
for name in ("replace", "rename", "unlink"):
    setattr(pathlib.Path, name, watched(getattr(pathlib.Path, name)))
for fatal in itertools.count():
    folder = shutil.copytree(sys.argv[1], pathlib.Path(sys.argv[2], str(fatal)))
    if not os.fork():
        steps = itertools.count()
        {}
        step()
        os._exit(0)
    if not (status := os.wait()[1]):
        break
    assert os.WIFSIGNALED(status)
"""


def killed_at_every_step(statement, original, into):
    """The statement is given a fresh copy of the original as `folder`. Returns the copies."""
    subprocess.run([sys.executable, "-c", _SCRIPT.format(statement), original, into], check=True)
    return sorted(into.iterdir())


def contents(path):
    with closing(sqlite3.connect(path)) as database:
        names = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        columns = {name: "code, state" if name == "tables" else "*" for name in names}
        rows = {name: database.execute(f"SELECT {columns[name]} FROM {name}").fetchall() for name in names}
        return database.execute("PRAGMA user_version").fetchone()[0], rows
