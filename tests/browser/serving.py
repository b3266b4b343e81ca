"""`quickbones serve` in a process of its own, with known deals."""

import subprocess
import sys
from pathlib import Path

LAUNCH = """
import functools, sys
from quickbones import cli
from quickbones.server import config
seed, count_in = sys.argv.pop(1), int(sys.argv.pop(1))
config.ServerConfig.__init__ = functools.partialmethod(
    config.ServerConfig.__init__, new_seed=lambda: seed, count_in_ms=count_in
)
cli.main()
"""


class Server:
    """Every match is dealt from `seed`, unless a `command` is given: that runs untouched."""

    def __init__(self, folder: Path, seed="browser", count_in=300, port=0, command=None):
        self.folder = folder
        command = command or [sys.executable, "-c", LAUNCH, seed, str(count_in)]
        flags = ["serve", "--no-open", "--port", str(port), "--data", str(folder / "data")]
        self.process = subprocess.Popen([*command, *flags], cwd=folder, stdout=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().split()[-1]
        self.port = int(self.url.rstrip("/").rpartition(":")[2])

    def stop(self):
        self.process.terminate()
        self.process.communicate()

    def kill(self):
        self.process.kill()
        self.process.communicate()
