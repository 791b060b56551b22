#!/usr/bin/env python3
"""Makes one program of the code on a Markdown page, so that the page cannot go stale.

Usage: tools/doc_code.py extract PAGE.md OUTPUT.cpp
       tools/doc_code.py run PAGE.md PROGRAM
       tools/doc_code.py project PAGE.md FOLDER

A `cpp` block goes into `main`, in a scope inside that of the block before it; a `cpp top-level`
block, and any `#include`, goes in front. A `c` block that starts with `// NAME.cl` is a file in the
program's working folder. A `text` block is what the program prints, all such blocks in order.
A block inside an HTML comment counts too, for what a reader need not see. `project` writes
main.cpp, those files, and the `cmake` blocks as CMakeLists.txt.
"""

import json
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

_BLOCK = re.compile(r"^```([^\n]*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
_INCLUDE = re.compile(r"^#include .*$", re.MULTILINE)
_FILE_NAME = re.compile(r"// (\w+\.cl)\n")


@dataclass
class Block:
    kind: str
    text: str
    line: int


def blocks_of(page: str) -> list[Block]:
    return [Block(each[1], each[2], page.count("\n", 0, each.start(2)) + 1)
            for each in _BLOCK.finditer(page)]


def program_of(page: str, path: str) -> str:
    includes: list[str] = []
    in_front: list[str] = []
    in_main: list[str] = []
    for block in blocks_of(page):
        if block.kind.split(" ")[0] != "cpp":
            continue
        includes += _INCLUDE.findall(block.text)
        name = json.dumps(path, ensure_ascii=False)
        code = f"#line {block.line} {name}\n{_INCLUDE.sub('', block.text)}"
        (in_front if block.kind == "cpp top-level" else in_main).append(code)
    if not in_main:
        raise ValueError(f"{path} has no code to run")
    return "\n".join([*includes, *in_front, "int main()",
                      *("{\n" + code for code in in_main), "}" * len(in_main), ""])


def files_of(page: str) -> dict[str, str]:
    return {name[1]: block.text for block in blocks_of(page)
            if block.kind == "c" and (name := _FILE_NAME.match(block.text))}


def output_of(page: str) -> str:
    return "".join(block.text for block in blocks_of(page) if block.kind == "text")


def run(page: str, program: Path) -> int:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files_of(page).items():
            Path(folder, name).write_text(text, "utf-8")
        printed = subprocess.run([program.resolve()], cwd=folder, stdout=subprocess.PIPE,
                                 encoding="utf-8", check=True).stdout
    if printed == output_of(page):
        return 0
    print(f"The page says:\n{output_of(page)}\nbut its code prints:\n{printed}", file=sys.stderr)
    return 1


def write_project(page: str, path: str, folder: Path) -> None:
    lists = "".join(block.text for block in blocks_of(page) if block.kind == "cmake")
    files = files_of(page) | {"main.cpp": program_of(page, path), "CMakeLists.txt": lists}
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")


def main(arguments: list[str]) -> int:
    if len(arguments) != 3 or arguments[0] not in ("extract", "run", "project"):
        print(__doc__, file=sys.stderr)
        return 2
    action, path, target = arguments
    page = Path(path).read_text("utf-8")
    if action == "run":
        return run(page, Path(target))
    if action == "project":
        write_project(page, path, Path(target))
    else:
        Path(target).write_text(program_of(page, path), "utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
