"""The program, as a separate process."""

import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue

FIXTURES = Path(__file__).parent / "fixtures"
COMMAND = (sys.executable, "-m", "quickbones")
PATIENCE = 60
"""Seconds. Only a failure waits this long."""


def run(*args, stdin=""):
    command = [*COMMAND, *map(str, args)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=PATIENCE)


@contextmanager
def serving(data, *flags):
    """Yields the server's URL and its process."""
    command = [*COMMAND, "serve", "--no-open", "--port", "0", "--data", str(data), *flags]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")
    urls = SimpleQueue()

    def read():
        with process.stdout:
            for line in process.stdout:
                if found := re.search(r"http://127\.0\.0\.1:\d+/", line):
                    urls.put(found[0])
        urls.put(None)

    threading.Thread(target=read, daemon=True).start()
    try:
        url = urls.get(timeout=PATIENCE)
        assert url, "The server ended without printing its address."
        yield url, process
    finally:
        process.terminate()
        try:
            process.wait(PATIENCE)
        finally:
            process.kill()
