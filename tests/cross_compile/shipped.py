"""Finds the shipped OpenCL C that a set of compiled programs does not reach."""

import pathlib
import re

ROOT = pathlib.Path(__file__).resolve().parents[2]
FOLDERS = ("src", "kernels", "examples")

# What only NVIDIA's GPUs run, and why.
NVIDIA_FILES = {
    "src/ops/attention/cl/wgmma.cl": "calls matrix_ptx.cl",
    "src/ops/attention/cl/mma.cl": "calls matrix_ptx.cl",
    "src/ops/attention/cl/fragments.cl": "is part of tensor_cores.cl's programs",
    "src/ops/attention/cl/tensor_cores.cl": "calls matrix_ptx.cl",
    "src/ops/product/cl/double_mma.cl": "calls matrix_ptx.cl",
    "src/ops/ptx.cl": "votes and ordered memory in inline PTX",
    "src/ops/probes.cl": "tries the functions of ptx.cl",
    "src/ops/product/cl/matrix_ptx.cl": "tensor cores in inline PTX",
    "src/ops/product/cl/matrix_probes.cl": "tries the functions of matrix_ptx.cl",
    "src/ops/product/cl/mma.cl": "calls matrix_ptx.cl",
    "src/ops/product/cl/wgmma.cl": "calls matrix_ptx.cl",
    "src/ops/product/cl/pipeline.cl": "calls matrix_ptx.cl",
    "src/ops/product/cl/align.cl": "aligns operands for tensor cores, and for nothing else",
}
# These are in other files, under LOOKS_BACK, which needs ptx.cl.
NVIDIA_KERNELS = {"clear_words", "count_rows"}

KERNEL = re.compile(r"^(?:kernel|\w+_KERNEL)\b[^{;\n]*\bvoid (\w+)\(", re.MULTILINE)
# The library replaces the first of these lines before the driver sees them, and adds the second.
REWRITTEN = re.compile(r"^ *# *(?:include|pragma once).*\n", re.MULTILINE)
ADDED = re.compile(r"^#line .*\n", re.MULTILINE)


def unreached(programs: list[tuple[str, set[str]]]) -> list[str]:
    """Takes each program's source and the kernels that came of it, and gives the complaints."""
    programs = [(ADDED.sub("", source), kernels) for source, kernels in programs]
    files = {path.relative_to(ROOT).as_posix(): path.read_text()
             for folder in FOLDERS for path in (ROOT / folder).rglob("*.cl")}
    complaints = [f"{name} is listed as NVIDIA's, but does not exist"
                  for name in sorted(NVIDIA_FILES.keys() - files.keys())]
    for name in sorted(files.keys() - NVIDIA_FILES.keys()):
        parts = REWRITTEN.split(files[name])
        holders = [kernels for source, kernels in programs if all(part in source for part in parts)]
        if not holders:
            complaints.append(f"no sample reaches {name}")
            continue
        missing = set(KERNEL.findall(files[name])).difference(NVIDIA_KERNELS, *holders)
        complaints += [f"no sample reaches {kernel} in {name}" for kernel in sorted(missing)]
    return complaints
