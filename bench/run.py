#!/usr/bin/env python3
"""Runs the benchmarks in a build folder, one after the other."""

import argparse
import importlib.util
import subprocess
import sys
from collections import defaultdict
from pathlib import Path


def output_of(*command: object) -> list[str]:
    words = [str(word) for word in command]
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()


def print_table(lines: list[str]) -> None:
    times: dict[str, dict[str, float]] = defaultdict(dict)
    for line in lines:
        workload, contestant, milliseconds = line.split("\t")
        times[workload][contestant] = float(milliseconds)
    print("| Work | Clade, ms | Peers, ms (their time over Clade's) |\n|---|---|---|")
    for workload, peers in times.items():
        clade = peers.pop("Clade")
        others = "; ".join(f"{name} {ms:.3f} ({ms / clade:.2f})" for name, ms in peers.items())
        print(f"| {workload} | {clade:.3f} | {others} |")


def run_tensor_bench(program: Path, log2_elements: int, workload: str) -> None:
    device, count, *lines = output_of(program, log2_elements, workload)
    if "NVIDIA" in device and importlib.util.find_spec("torch"):
        peer = Path(__file__).parent / "tensor" / "torch_peer.py"
        lines += output_of(sys.executable, peer, count, workload)
    print(f"Device: {device}\n{count} floats; medians of wall time; every result checked\n")
    print_table(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("topics", nargs="*", help="the benchmarks to run; all by default")
    parser.add_argument("--log2-elements", type=int, default=0,
                        help="the tensors' size; by default 26 on a GPU and 24 on a CPU")
    parser.add_argument("--workload", default="", help="only formulas with this in their name")
    arguments = parser.parse_args()
    programs = {path.name.removesuffix("_bench"): path
                for path in sorted((arguments.build / "bench").glob("*_bench"), reverse=True)}
    for topic in arguments.topics or programs:
        if topic not in programs:
            parser.error(f"no benchmark '{topic}'; there are: {', '.join(programs)}")
        print(f"\n## {topic}\n", flush=True)
        if topic == "tensor":
            run_tensor_bench(programs[topic], arguments.log2_elements, arguments.workload)
        else:
            subprocess.run([programs[topic]], check=True)


if __name__ == "__main__":
    main()
