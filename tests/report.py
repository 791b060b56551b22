#!/usr/bin/env python3
"""Reports on the tests in a log that support/test_log.cpp wrote."""

import argparse
import json
import signal
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Run:
    program: str
    runtime: str
    test: str
    failed: bool
    skipped: list[str]
    seconds: float
    cpu_seconds: float
    programs: int

    @property
    def name(self) -> str:
        return f"{self.program.removesuffix('_test')}: {self.test}"


def print_skips(runs: list[Run]) -> None:
    """Names each skipped test once for each reason, under the runtimes that skipped it."""
    runtimes: dict[tuple[str, str], set[str]] = defaultdict(set)
    for run in runs:
        for reason in run.skipped:
            runtimes[reason.strip(), run.name].add(run.runtime)
    tests: dict[tuple[str, str], list[str]] = defaultdict(list)
    for (reason, name), where in runtimes.items():
        tests[", ".join(sorted(where)), reason].append(name)
    for (places, reason), names in sorted(tests.items()):
        print(f"Skipped on {places}: {reason or 'no reason given'}")
        print("".join(f"    {name}\n" for name in sorted(names)), end="")

    nowhere = {run.name for run in runs} - {run.name for run in runs if not run.skipped}
    if nowhere:
        print("These ran whole on no runtime:")
        print("".join(f"    {name}\n" for name in sorted(nowhere)), end="")


def print_totals(runs: list[Run]) -> None:
    print(f"{'runtime':<10}{'passed':>8}{'skipped':>9}{'failed':>8}{'seconds':>9}{'programs':>10}")
    for runtime in sorted({run.runtime for run in runs}):
        own = [run for run in runs if run.runtime == runtime]
        count = Counter("failed" if run.failed else "skipped" if run.skipped else "passed"
                        for run in own)
        print(f"{runtime:<10}{count['passed']:>8}{count['skipped']:>9}{count['failed']:>8}"
              f"{sum(run.seconds for run in own):>9.0f}{sum(run.programs for run in own):>10}")


def print_costs(runs: list[Run]) -> None:
    print(f"{'seconds':>8}{'CPU':>8}{'programs':>10}  {'runtime':<10}test")
    for run in sorted(runs, key=lambda run: -run.seconds):
        print(f"{run.seconds:>8.2f}{run.cpu_seconds:>8.2f}{run.programs:>10}  "
              f"{run.runtime:<10}{run.name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path)
    parser.add_argument("--costs", action="store_true",
                        help="list each test's seconds and programs built, in place of the skips")
    arguments = parser.parse_args()
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # For `| head`.
    runs = [Run(**json.loads(line)) for line in arguments.log.read_text("utf-8").splitlines()]
    (print_costs if arguments.costs else print_skips)(runs)
    print_totals(runs)


if __name__ == "__main__":
    main()
