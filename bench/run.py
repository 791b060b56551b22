#!/usr/bin/env python3
"""Runs the benchmarks in a build folder, one after the other."""

import argparse
import importlib.util
import json
import subprocess
from pathlib import Path

from compare.measure import measure
from compare.report import draw_chart, tables


def compare(programs: Path, arguments: argparse.Namespace) -> None:
    scales = arguments.scale or ([1] if arguments.quick else [1, 0.1, 10])
    device, rows = measure(programs, arguments.workload or [], scales, arguments.quick)
    text = (f"Device: {device}\nMedians of wall time; a ratio is the peer's time over Clade's; "
            f"every result checked\n\n{tables(rows)}")
    print(text)
    folder = arguments.output or programs / "results"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "results.md").write_text(text, encoding="utf-8")
    results = {"version": 1, "device": device, "rows": rows}
    (folder / "results.json").write_text(json.dumps(results, indent=1), encoding="utf-8")
    if importlib.util.find_spec("matplotlib"):
        draw_chart(device, rows, folder / "results.svg")
    else:
        print("No chart is drawn without matplotlib.")
    print(f"The results are in {folder}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Example: ./dev bench compare --quick --workload matmul")
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("topics", nargs="*", help="the benchmarks to run; all by default")
    options = parser.add_argument_group("options of the topic 'compare'")
    options.add_argument("--workload", action="append", help="only work with this in its name")
    options.add_argument("--scale", action="append", type=float,
                         help="so many times the work; by default 1, 0.1 and 10")
    options.add_argument("--quick", action="store_true",
                         help="one scale, no other OpenCL library, and no time to first result")
    options.add_argument("--output", type=Path, help="the folder for the table, JSON and chart")
    arguments = parser.parse_args()
    folder = arguments.build / "bench"
    programs = {path.name.removesuffix("_bench"): path for path in sorted(folder.glob("*_bench"))}
    for topic in arguments.topics or programs:
        if topic not in programs:
            parser.error(f"no benchmark '{topic}'; there are: {', '.join(programs)}")
        print(f"\n## {topic}\n", flush=True)
        if topic == "compare":
            compare(folder, arguments)
        else:
            subprocess.run([programs[topic]], check=True)


if __name__ == "__main__":
    main()
