import contextlib
import io
import shutil
import unittest
from pathlib import Path

import doc_code

PAGE = """Prose.
```cpp
#include <vector>
int x = 1;
```
```cpp top-level
void f() {}
```
```c
// k.cl
kernel void k() {}
```
```cmake
project(not_code)
```
"""


class DocCodeTest(unittest.TestCase):
    def test_puts_each_block_in_its_place_with_the_pages_lines(self) -> None:
        self.assertEqual(doc_code.program_of(PAGE, "p.md").split(),
                         '#include <vector> #line 7 "p.md" void f() {} '
                         'int main() { #line 3 "p.md" int x = 1; }'.split())
        self.assertEqual(doc_code.files_of(PAGE), {"k.cl": "// k.cl\nkernel void k() {}\n"})

    def test_refuses_a_page_without_code(self) -> None:
        with self.assertRaisesRegex(ValueError, "no code"):
            doc_code.program_of("Prose.", "p.md")

    def test_fails_unless_the_program_prints_what_the_page_says(self) -> None:
        list_files = Path(shutil.which("ls") or "ls")
        self.assertEqual(doc_code.run(PAGE + "```text\nk.cl\n```\n", list_files), 0)
        with contextlib.redirect_stderr(io.StringIO()):
            self.assertEqual(doc_code.run(PAGE + "```text\nother.cl\n```\n", list_files), 1)
