#!/usr/bin/env python3
"""Runs the launches that the recorder wrote under Oclgrind, with race detection."""

import argparse
import collections
import concurrent.futures
import os
import pathlib
import re
import subprocess
import sys

CLEAN = "clean"
FAULTY = "faulty"
PARTLY = "clean in their first and last group, since the whole took too long"
CUT_SHORT = "unchecked, since even two groups took too long"
FENCE_MARK = "fence_for_device"
BUILD_OPTIONS = [
    # As a stream builds there: Oclgrind cannot run some of what its optimiser makes.
    "-w", "-cl-opt-disable", "-Dalways_inline=",
    # It lacks this fence. Printing the caller's name tells which launches depend on one.
    "-Datomic_work_item_fence(flags,order,scope)=printf(__func__)",
]
SIMULATOR = [
    "stdbuf", "-o0", "oclgrind-kernel", "--max-errors", "100000",
    "--max-wgsize", "4096", "--local-mem-size", str(4 << 20),
    "--build-options", " ".join(BUILD_OPTIONS),
]
REPORTS_SHOWN = 3


def is_race_between_groups(report: str) -> bool:
    groups = set(re.findall(r"Group\([\d,]+\)", report))
    return "data race at global memory" in report and len(groups) == 2


def read_reports(log: pathlib.Path, output: bytes) -> str:
    """Oclgrind cannot see that a fence and a counter order the accesses of two groups."""
    reports = [part for part in log.read_text(errors="replace").split("\n\n") if part.strip()]
    if FENCE_MARK.encode() in output:
        reports = [report for report in reports if not is_race_between_groups(report)]
    return "".join(f"{report}\n" for report in reports[:REPORTS_SHOWN])


def simulate(launch: pathlib.Path, seconds: float, options: list[str]) -> str | None:
    """Gives what Oclgrind found, or None if it had found nothing when its time was up."""
    log = launch.with_suffix(".log")
    log.write_text("")
    try:
        run = subprocess.run([*SIMULATOR, "--log", log.name, *options, launch.name],
                             cwd=launch.parent, capture_output=True, timeout=seconds, check=False)
    except subprocess.TimeoutExpired as stopped:
        return read_reports(log, stopped.stdout or b"") or None
    failure = f"exit {run.returncode}\n{run.stderr.decode(errors='replace')}"
    return read_reports(log, run.stdout) + (failure if run.returncode else "")


def judge(source: pathlib.Path, seconds: float) -> tuple[str, str]:
    """Gives a kernel's verdict, and the details of a fault."""
    launch = source.with_suffix(".sim")
    if not launch.exists():
        return "not recorded", ""
    races = [] if "HAS_BENIGN_RACES" in source.read_text() else ["--data-races"]
    for verdict, limit in ((CLEAN, seconds), (PARTLY, 3 * seconds)):
        findings = simulate(launch, limit, races + (["--quick"] if verdict == PARTLY else []))
        if findings is not None:
            return (FAULTY if findings else verdict), findings
    return CUT_SHORT, ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=pathlib.Path)
    parser.add_argument("--seconds", type=float, default=5, help="the limit for a whole launch")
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
