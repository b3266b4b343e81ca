"""Whether `simulate` needs more memory for more games, on Linux or macOS.

python -m benchmarks.lab_memory
"""

import os
import subprocess
import sys

FEW, MANY = 1000, 20_000


def peak(games: int, jobs: int) -> int:
    """The most resident memory that the command, or any one of its workers, had."""
    args = f"-m quickbones simulate shove --bots guard,guard -o wins=1 --games {games} --jobs {jobs} --json"
    process = subprocess.Popen([sys.executable, *args.split()], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit("The simulation failed.")
    return usage.ru_maxrss


if __name__ == "__main__":
    for jobs in (1, 2):
        print(f"--jobs {jobs}: {MANY} games take {peak(MANY, jobs) / peak(FEW, jobs):.2f} times the memory of {FEW}")
