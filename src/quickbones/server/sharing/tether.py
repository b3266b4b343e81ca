"""Runs a command until this process's input ends, which it does even if the server is killed.

    python tether.py COMMAND ...

A tunnel that outlived its server would leave a way into the machine.
"""

import os
import signal
import subprocess
import sys
import threading


def main(command: list[str]) -> None:
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: None)
    try:
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=sys.stdout, stderr=sys.stdout)
    except OSError as error:
        sys.exit(f"{command[0]} cannot be run: {error.strerror}")

    def end_with_input() -> None:
        os.read(0, 1)
        child.kill()  # Asked politely, cloudflared would wait 30 s for its connections.

    threading.Thread(target=end_with_input, daemon=True).start()
    child.wait()


if __name__ == "__main__":
    main(sys.argv[1:])
