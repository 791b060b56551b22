#!/usr/bin/env python3
"""Checks that each module includes only what it stands on, and that public headers stay public.

Usage, from the root of the checkout: tools/check_includes.py FILE...
"""

import re
import sys
from pathlib import Path, PurePosixPath

STANDS_ON: dict[str, list[str]] = {
    "base": [],
    "async": ["base"],
    "raw": ["base"],
    "device": ["raw", "async"],
    "memory": ["device"],
    "program": ["memory"],
    "queue": ["program"],
    "graph": ["base"],
    "compiler": ["graph"],
    "runtime": ["queue"],
    "ops": ["runtime", "compiler"],
    "interpreter": ["ops"],
    "tensor": ["interpreter"],
    "autodiff": ["tensor"],
    "io": ["tensor"],
    "gl": ["tensor"],
    "mpi": ["tensor"],
}

# The module that clade/clade.hpp reaches up to.
_UMBRELLA = {"clade": "autodiff"}
_USERS_OF_THE_PUBLIC_API = ("cli", "examples")
_SYSTEM_HEADER = re.compile(r"sys/.*|(aclapi|dlfcn|fcntl|io|poll|pthread|spawn|unistd|windows)\.h")
_SYSTEM_SPECIFIC = ("src/base/system/", "cli/system/")
_INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)[>"]')


def reachable(module: str) -> set[str]:
    return {module}.union(*(reachable(below) for below in STANDS_ON[module]))


def module_of(path: str) -> str:
    """The module of a path below include/clade/ or src/."""
    name = path.split("/")[0].removesuffix(".hpp")
    return _UMBRELLA.get(name, name)


def problem_in_library(module: str, is_public: bool, header: str, is_quoted: bool) -> str | None:
    if header.startswith(("CL/", "OpenCL/")):
        return "the library declares OpenCL itself, in the raw module"
    is_ours = is_quoted or header.startswith("clade/")
    if is_public and is_quoted:
        return "a public header includes no private one"
    if is_public and not is_ours and not re.fullmatch(r"[a-z_]+", header):
        return "a public header includes no third-party or system header"
    included = module_of(header.removeprefix("clade/"))
    if is_ours and included not in STANDS_ON:
        return "a header's path starts with its module"
    if is_ours and included not in reachable(module):
        return f"{module} does not stand on {included}"
    return None


def problem(path: PurePosixPath, header: str, is_quoted: bool) -> str | None:
    top = path.parts[0]
    if ".." in header and top in ("include", "src", *_USERS_OF_THE_PUBLIC_API):
        return "a header's path does not climb out of its folder"
    is_portable = top in ("src", "cli") and not str(path).startswith(_SYSTEM_SPECIFIC)
    if is_portable and _SYSTEM_HEADER.fullmatch(header):
        return f"what differs between systems goes in {' or '.join(_SYSTEM_SPECIFIC)}"
    if top in _USERS_OF_THE_PUBLIC_API:
        is_private = header.startswith(tuple(f"{module}/" for module in STANDS_ON))
        return f"{top}/ uses public headers only" if is_private else None
    if top not in ("include", "src"):
        return None
    module = module_of(path.parts[2 if top == "include" else 1])
    if module not in STANDS_ON:
        return f"{module} is not a module"
    return problem_in_library(module, top == "include", header, is_quoted)


def check(path: str, text: str) -> list[str]:
    findings = []
    for number, line in enumerate(text.splitlines(), start=1):
        include = _INCLUDE.match(line)
        if include and (reason := problem(PurePosixPath(path), include[2], include[1] == '"')):
            findings.append(f"{path}:{number}: error: includes {include[2]}, but {reason}")
    return findings


def main(paths: list[str]) -> int:
    findings = [each for path in paths for each in check(path, Path(path).read_text("utf-8"))]
    for finding in findings:
        print(finding)
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
