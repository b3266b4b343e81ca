"""Runs many seeds, and counts their failures by kind."""

import argparse
import gc
import sys
import time

from tests.simulation.run import Report, run


def main() -> int:
    parser = argparse.ArgumentParser("python -m tests.simulation", description=__doc__)
    parser.add_argument("first", type=int, help="the first seed")
    parser.add_argument("count", type=int, help="how many seeds")
    parser.add_argument("--trail", action="store_true", help="print every step")
    asked, began = parser.parse_args(), time.monotonic()
    gc.freeze()
    gc.set_threshold(50_000)
    failures: dict[str, list[Report]] = {}
    for seed in range(asked.first, asked.first + asked.count):
        report = run(seed)
        if asked.trail:
            print(*report.trail, sep="\n")
        if report.fault:
            failures.setdefault(report.fault.kind, []).append(report)
    for reports in failures.values():
        print(min(reports, key=lambda report: len(report.trail)), end="\n\n")
    for kind, reports in sorted(failures.items(), key=lambda each: -len(each[1])):
        print(f"{len(reports):5}  {kind}: seeds {', '.join(str(report.seed) for report in reports[:8])}")
    failed = sum(map(len, failures.values()))
    print(f"{failed} of {asked.count} seeds failed, in {time.monotonic() - began:.0f} s.")
    return 1 if failed else 0


sys.exit(main())
