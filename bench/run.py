#!/usr/bin/env python3
"""Runs the benchmarks in a build folder, one after the other."""

import argparse
import subprocess
import sys
from pathlib import Path

from compare.measure import measure
from compare.report import draw_chart, save, tables
from linalg import measure as linalg
from programs import against_peers
from programs.jobs import TOPICS
from programs.measure import PEERS, measured_rows, plan
from programs.report import heading, is_sound, memory_line, row_line, summary
from signals import measure as signals

LIBRARIES = {"linalg": (linalg.measure, linalg.OTHER_PEERS),
             "signals": (signals.measure, signals.OTHER_PEERS)}


def compare(programs: Path, arguments: argparse.Namespace) -> None:
    scales = arguments.scale or ([1] if arguments.quick else [1, 0.1, 10])
    device, rows = measure(programs, arguments.workload or [], scales, arguments.quick)
    text = (f"Device: {device}\nMedians of wall time; a ratio is the peer's time over Clade's; "
            f"every result checked\n\n{tables(rows)}")
    print(text)
    folder = arguments.output or programs / "results"
    save(device, rows, text, folder / "results")
    draw_chart(device, rows, folder / "results.svg")
    print(f"The results are in {folder}")


def whole_programs(topic: str, programs: Path, arguments: argparse.Namespace) -> bool:
    """Prints and saves each row when it is measured. False if Clade fails or results differ."""
    clade = programs / "programs_bench"
    folder = arguments.output or programs / "results"
    family, device, rows = plan(topic, clade, arguments.workload or [])
    peers = [] if arguments.no_peers else list(dict.fromkeys(arguments.peer or PEERS))
    text = heading(device, peers)
    print(text, end="", flush=True)
    for count, row in enumerate(measured_rows(clade, family, rows, peers), 1):
        line = row_line(row, peers)
        print(line, end="", flush=True)
        text += line
        save(device, rows[:count], text, folder / topic)
    ending = summary(rows) + (memory_line(rows[-1]) if topic == "training" and rows else "")
    print(ending)
    save(device, rows, text + ending, folder / topic)
    draw_chart(device, rows, folder / f"{topic}.svg")
    print(f"The results are in {folder}")
    return all(map(is_sound, rows))


def against_libraries(topic: str, programs: Path, arguments: argparse.Namespace) -> bool:
    """False if Clade fails or results differ."""
    measure_all, others = LIBRARIES[topic]
    device, rows = measure_all(programs, arguments.workload or [])
    text = (f"Device: {device}\nMedians of wall time; a ratio is the peer's time over Clade's; "
            f"samples of every result compared\n\n{against_peers.table(rows, others)}")
    print(text)
    save(device, rows, text, (arguments.output or programs / "results") / topic)
    return all(map(against_peers.is_sound, rows))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Example: ./dev bench compare --quick --workload matmul")
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("topics", nargs="*", help="the benchmarks to run; all by default")
    options = parser.add_argument_group("options of the topics that have peers")
    options.add_argument("--workload", action="append", help="only work with this in its name")
    options.add_argument("--output", type=Path, help="the folder for the table, JSON and chart")
    options = parser.add_argument_group("options of 'compare'")
    options.add_argument("--scale", action="append", type=float,
                         help="so many times the work; by default 1, 0.1 and 10")
    options.add_argument("--quick", action="store_true",
                         help="one scale, no other OpenCL library, and no time to first result")
    choice = parser.add_argument_group(
        "options of 'programs' and 'training'").add_mutually_exclusive_group()
    choice.add_argument("--peer", action="append", choices=PEERS,
                        help="PyTorch eager, torch.compile or JAX, from the python3 on the PATH; "
                        "all by default")
    choice.add_argument("--no-peers", action="store_true", help="time only Clade, unchecked")
    arguments = parser.parse_args()
    folder = arguments.build / "bench"
    programs = {path.name.removesuffix("_bench"): path for path in sorted(folder.glob("*_bench"))}
    if "programs" in programs:
        programs["training"] = programs["programs"]
    is_right = True
    for topic in arguments.topics or programs:
        if topic not in programs:
            parser.error(f"no benchmark '{topic}'; there are: {', '.join(programs)}")
        print(f"\n## {topic}\n", flush=True)
        if topic == "compare":
            compare(folder, arguments)
        elif topic in TOPICS:
            is_right &= whole_programs(topic, folder, arguments)
        elif topic in LIBRARIES:
            is_right &= against_libraries(topic, folder, arguments)
        else:
            subprocess.run([programs[topic]], check=True)
    if not is_right:
        sys.exit("Clade failed or its results differ from a peer's.")


if __name__ == "__main__":
    main()
