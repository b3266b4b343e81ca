import json
import sys
from dataclasses import dataclass

import pytest

from quickbones.cli import main


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out, parse_constant=pytest.fail)

    def refused(self, *words: str) -> bool:
        """One message on standard error that names the cause, and nothing else."""
        assert (self.code, self.out) == (2, "")
        assert self.err.count("Error: ") >= 1 and "Traceback" not in self.err
        assert all(word in self.err for word in words), self.err
        return True


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """The command line, in this process and in an empty folder. Text is split at spaces; a list is taken as it is."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(args: str | list[str]) -> Run:
        with pytest.raises(SystemExit) as exit:
            main(args.split() if isinstance(args, str) else args)
        return Run(exit.value.code or 0, *capsys.readouterr())

    return run
