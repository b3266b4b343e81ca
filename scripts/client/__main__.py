"""python -m scripts.client [--watch]"""

import argparse
import sys
import time
from contextlib import suppress

from babel.messages.pofile import PoFileError

from scripts.client.build import fingerprint, update
from scripts.client.toolchain import BuildError

LOOK_SECONDS = 0.3


def try_update() -> bool:
    try:
        if update():
            print("Built the pages.", flush=True)
    except (BuildError, PoFileError) as error:
        print(error, file=sys.stderr, flush=True)
        return False
    return True


def watch() -> None:
    tried = None
    while True:
        with suppress(FileNotFoundError):  # An editor may be replacing a file.
            if (sources := fingerprint()) != tried:
                try_update()
                tried = sources
        time.sleep(LOOK_SECONDS)


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the browser client, if its sources have changed.")
    parser.add_argument("--watch", action="store_true", help="Go on doing so. A running server serves each new build.")
    if not parser.parse_args().watch:
        sys.exit(not try_update())
    with suppress(KeyboardInterrupt):
        watch()


if __name__ == "__main__":
    main()
