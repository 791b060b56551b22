#!/usr/bin/env python3
"""Writes the type stub of the extension `clade._core`, which must be importable.

Usage: tools/python_stub.py python/clade/_core.pyi
"""

import importlib
import sys
from pathlib import Path

from nanobind.stubgen import StubGen

# Arrays compare by elements, and `x += y` may give another array than `x`.
_HEAD = """# Written by tools/python_stub.py.
# mypy: disable-error-code="override,misc"

"""


def main(target: str) -> None:
    module = importlib.import_module("clade._core")
    generator = StubGen(module, include_private=True, quiet=True)
    generator.put(module)
    Path(target).write_text(_HEAD + generator.get(), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
