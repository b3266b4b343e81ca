"""python -m scripts.site [--out FOLDER] [--url ADDRESS] [--source ADDRESS]"""

import argparse
import sys
from pathlib import Path

from scripts.client.toolchain import ROOT, BuildError
from scripts.site.engine import pack_engine
from scripts.site.layout import lay_out, write


def address(text: str) -> str:
    if not text.startswith(("https://", "http://")):
        raise argparse.ArgumentTypeError(f"'{text}' does not begin with https:// or http://")
    return text


def main() -> None:
    parser = argparse.ArgumentParser(prog="make site", description="Build Quickbones as plain files.")
    parser.add_argument("--out", type=Path, default=ROOT / "dist" / "site", help="The folder, which is replaced.")
    parser.add_argument("--url", type=address, help="Where the site will be, for link previews and for sharing.")
    parser.add_argument("--source", type=address, help="Where players can get Quickbones, to run a server.")
    flags = parser.parse_args()
    try:
        files = lay_out(pack_engine(), url=flags.url, source=flags.source)
        write(files, flags.out)
    except BuildError as error:
        sys.exit(str(error))
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, to {flags.out}")


if __name__ == "__main__":
    main()
