"""Runs AMD's and Intel's compilers, and reads how much memory each kernel's work-items spill to."""

import pathlib
import re
import subprocess
import tempfile

# For each kernel, the bytes of private memory that did not fit in registers: those of one
# work-item on AMD, and of one hardware thread on Intel.
Spills = dict[str, int]


class CompileError(Exception):
    """A compiler refused a program, or gave an answer that cannot be read."""


def run_compiler(command: list[str], folder: pathlib.Path) -> str:
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace",
                         check=False)
    if run.returncode != 0:
        raise CompileError(f"exit {run.returncode}\n{run.stderr or run.stdout}")
    return run.stdout


def compile_for_amd(packages: pathlib.Path, source: pathlib.Path, options: str) -> Spills:
    """Scalar registers that spill into vector registers touch no memory, and do not count."""
    libraries = packages / "usr/lib/x86_64-linux-gnu/amdgcn/bitcode"
    assembly = run_compiler(
        ["clang-19", "-x", "cl", "-target", "amdgcn-amd-amdhsa", "-mcpu=gfx1032", "-O3",
         "-mcode-object-version=4", f"--rocm-device-lib-path={libraries}", *options.split(),
         "-S", source.name, "-o", "-"], source.parent)
    kernels = re.findall(r"\.name: +(\w+)\n +\.private_segment_fixed_size: +(\d+)", assembly)
    # The slots of those can stay in the segment, with no instruction that uses it.
    uses_segment = re.search(r"^\s+(buffer|scratch)_(load|store)", assembly, re.MULTILINE)
    return {name: int(size) if uses_segment else 0 for name, size in kernels}


def compile_for_intel(packages: pathlib.Path, source: pathlib.Path, options: str) -> Spills:
    """The binary describes its kernels in YAML, in its section `.ze_info`."""
    libraries = [packages / root / "x86_64-linux-gnu" for root in ("lib", "usr/lib")]
    with tempfile.TemporaryDirectory() as name:
        folder = pathlib.Path(name)
        run_compiler(
            [str(libraries[0] / "ld-linux-x86-64.so.2"), "--library-path",
             ":".join(map(str, libraries)), str(packages / "usr/bin/ocloc"), "compile",
             "-file", str(source), "-device", "tgllp", "-options", options, "--format", "zebin",
             "-output", "program", "-output_no_suffix"], folder)
        binary = (folder / "program").read_bytes().decode("latin-1")
    listing = re.search(r"^kernels:\n((?: .*\n)*)", binary, re.MULTILINE)
    spills = {}
    for kernel in re.split(r"^  - name: +", listing[1] if listing else "", flags=re.MULTILINE)[1:]:
        buffers = re.findall(r"- type: +\w+\n +usage: +\w+\n +size: +(\d+)", kernel)
        spills[kernel.split()[0]] = sum(map(int, buffers))
    spills.pop("Intel_Symbol_Table_Void_Program", None)  # It only holds the program's constants.
    return spills


COMPILERS = {"amd": compile_for_amd, "intel": compile_for_intel}


def compile_program(vendor: str, packages: pathlib.Path, source: pathlib.Path) -> Spills:
    """Compiles a recorded program with the options that were recorded for it."""
    spills = COMPILERS[vendor](packages, source, source.with_suffix(".options").read_text())
    if not spills:
        raise CompileError("the compiler's output lists no kernel")
    return spills
