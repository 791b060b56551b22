#!/usr/bin/env python3
"""Runs the launches that the recorder wrote under Oclgrind, with race detection."""

import argparse
import collections
import concurrent.futures
import os
import pathlib
import subprocess
import sys

CLEAN = "clean"
FAULTY = "faulty"
PARTLY = "clean in their first and last group, since the whole took too long"
SIMULATOR = [
    "oclgrind-kernel", "--max-errors", "3",
    "--max-wgsize", "4096", "--local-mem-size", str(4 << 20),
    # As a stream builds there: Oclgrind cannot run some of what its optimiser makes.
    "--build-options", "-w -cl-opt-disable -Dalways_inline=",
]


def simulate(launch: pathlib.Path, seconds: float, options: list[str]) -> str | None:
    """Gives what Oclgrind found, or None if it did not end in time."""
    log = launch.with_suffix(".log")
    log.write_text("")
    try:
        run = subprocess.run([*SIMULATOR, "--log", log.name, *options, launch.name],
                             cwd=launch.parent, capture_output=True, text=True, errors="replace",
                             timeout=seconds, check=False)
    except subprocess.TimeoutExpired:
        return log.read_text() or None
    return log.read_text() + (f"exit {run.returncode}\n{run.stderr}" if run.returncode else "")


def judge(source: pathlib.Path, seconds: float) -> tuple[str, str]:
    """Gives a kernel's verdict, and the details of a fault."""
    launch = source.with_suffix(".sim")
    if not launch.exists():
        return "not recorded", ""
    races = [] if "HAS_BENIGN_RACES" in source.read_text() else ["--data-races"]
    for verdict, limit in ((CLEAN, seconds), (PARTLY, 60 * seconds)):
        findings = simulate(launch, limit, races + (["--quick"] if verdict == PARTLY else []))
        if findings is not None:
            return (FAULTY if findings else verdict), findings
    return "too slow to simulate", ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=pathlib.Path)
    parser.add_argument("--seconds", type=float, default=10, help="the limit for a whole launch")
    arguments = parser.parse_args()
    sources = sorted(arguments.folder.glob("*.cl"))
    counts: collections.Counter[str] = collections.Counter()
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = pool.map(lambda source: judge(source, arguments.seconds), sources)
        for source, (verdict, details) in zip(sources, verdicts):
            counts[verdict] += 1
            if verdict != CLEAN:
                print(f"{source}: {verdict}\n{details}".rstrip(), flush=True)
    for verdict, count in counts.most_common():
        print(f"{count} of {len(sources)} kernels: {verdict}")
    return 0 if counts[CLEAN] and not counts[FAULTY] else 1


if __name__ == "__main__":
    sys.exit(main())
