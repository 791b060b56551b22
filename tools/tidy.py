#!/usr/bin/env python3
"""Runs clang-tidy on one unity file per folder, so that headers are parsed once for many files.

Usage, from the root of the checkout: tools/tidy.py BUILD_FOLDER FILE.cpp...
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

# Warnings are the compiler's business, and GCC's optimisation flags mean nothing here.
_PARSER_FLAG = re.compile(r"-(D|I|std=|isystem|pthread)|[^-]")
_HEADER = re.compile(r'^#include (<.+>|".+\.hpp")', re.MULTILINE)
_CLANG_TIDY = shutil.which("clang-tidy-22") or "clang-tidy-19"


@dataclass
class Unit:
    name: str
    files: list[Path] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)

    def source(self) -> str:
        return "".join(map(include, sorted(self.files)))


class Programs(Unit):
    """Programs of one file each. All their headers come first, and then each in a namespace."""

    def source(self) -> str:
        headers = {header for path in self.files for header in _HEADER.findall(path.read_text())}
        return "".join(f"#include {header}\n" for header in sorted(headers)) + "".join(
            f"namespace program{number} {{\n{include(path)}}}\n"
            for number, path in enumerate(sorted(self.files)))


def include(path: Path) -> str:
    return f'#include "{path}"  // NOLINT(bugprone-suspicious-include)\n'


def parser_flags(command: str) -> list[str]:
    arguments = shlex.split(command)
    flags = [each for each in arguments[1:arguments.index("-o")] if _PARSER_FLAG.match(each)]
    return [each for each in flags if each != "-DNDEBUG"]


def collect_units(build: Path, files: set[Path]) -> list[Unit]:
    """Groups files by module and by target: two programs in one folder each have a `main`."""
    units: dict[str, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        path = Path(entry["file"]).resolve()
        target = re.search(r"CMakeFiles/([^/]+)\.dir/", entry["command"])
        if path in files and target:
            name = "-".join([*path.parent.relative_to(Path.cwd()).parts[:2], target[1]])
            unit = units.setdefault(name, Unit(name))
            unit.files.append(path)
            # The longest list has any definitions that only one file gets.
            unit.flags = max(unit.flags, parser_flags(entry["command"]), key=len)
    return sorted(join_examples(units.values()), key=lambda unit: -len(unit.files))


def join_examples(units: Iterable[Unit]) -> list[Unit]:
    """Parsing the headers is nearly all that an example costs."""
    examples = Programs("examples")
    others = []
    for unit in units:
        if unit.name.startswith("examples-"):
            examples.files += unit.files
            examples.flags += [*unit.flags, f"-I{unit.files[0].parent}"]
        else:
            others.append(unit)
    return [*others, examples] if examples.files else others


def tidy(build: Path, unit: Unit) -> bool:
    source = build / "unity" / f"{unit.name}.cpp"
    source.parent.mkdir(exist_ok=True)
    source.write_text(unit.source())
    start = time.monotonic()
    result = subprocess.run(
        [_CLANG_TIDY, "--quiet", "--config-file=.clang-tidy", str(source), "--", *unit.flags],
        capture_output=True, text=True, check=False)
    report = "" if result.returncode == 0 else result.stdout + result.stderr
    print(f"{report}clang-tidy {unit.name}: {time.monotonic() - start:.0f} s", flush=True)
    return result.returncode == 0


def main(arguments: list[str]) -> int:
    build = Path(arguments[0])
    units = collect_units(build, {Path(name).resolve() for name in arguments[1:]})
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda unit: tidy(build, unit), units))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
