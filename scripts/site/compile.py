"""Runs under Pyodide. It keeps only the modules that the game imports, compiled, so that a phone need not do that."""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

WORK = Path("/work")
IMPORTED_LATE = ("encodings.cp437", "encodings.utf_16", "encodings.utf_8_sig", "difflib", "traceback", "tempfile")
"""What Python fetches only when it needs it: to unzip, to read a record that an editor saved, and to report a fault."""


def add(archive: ZipFile, name: str, content: bytes, *, keeps_docstrings: bool) -> None:
    if name.endswith(".py"):
        code = compile(content, name, "exec", dont_inherit=True, optimize=0 if keeps_docstrings else 2)
        name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
    archive.writestr(ZipInfo(name), content)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(WORK))
    for name in ("quickbones.site.assembly", *IMPORTED_LATE):
        import_module(name)
    used = sorted({Path(file) for module in list(sys.modules.values()) if (file := getattr(module, "__file__", None))})
    library = Path(next(entry for entry in sys.path if entry.endswith(".zip")))
    with ZipFile(library) as whole, ZipFile(WORK / "python_stdlib.zip", "w") as trimmed:
        names = {path.relative_to(library).as_posix() for path in used if path.is_relative_to(library)}
        for name in sorted(names.intersection(whole.namelist())):
            # Pyodide's own modules read their docstrings.
            add(trimmed, name, whole.read(name), keeps_docstrings="pyodide" in name)
    with ZipFile(WORK / "game.zip", "w") as game:
        for path in used:
            if path.is_relative_to(WORK):
                add(game, path.relative_to(WORK).as_posix(), path.read_bytes(), keeps_docstrings=True)


if __name__ == "__main__":
    main()
