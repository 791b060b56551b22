import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import check_includes


class CheckIncludesTest(unittest.TestCase):
    def test_allows_what_a_module_stands_on(self) -> None:
        for path, header in [
                ("src/queue/queue.cpp", '"raw/check.hpp"'),
                ("src/ops/cpu/sort.cpp", "<clade/graph/shape.hpp>"),
                ("src/base/log.cpp", "<fmt/core.h>"),
                ("include/clade/clade.hpp", "<clade/tensor.hpp>"),
                ("include/clade/device/device.hpp", "<string_view>"),
                ("cli/run.cpp", '"arguments.hpp"'),
                ("cli/run.cpp", "<memory>"),
                ("cli/run.cpp", "<clade/base/error.hpp>"),
                ("cli/system/child.cpp", "<sys/wait.h>"),
                ("tests/raw/khronos_test.cpp", "<CL/cl.h>")]:
            with self.subTest(path):
                self.assertEqual(check_includes.check(path, f"#include {header}"), [])

    def test_names_each_breach(self) -> None:
        for path, header, reason in [
                ("src/device/device.cpp", "<clade/queue.hpp>", "device does not stand on queue"),
                ("src/compiler/plan.cpp", '"raw/check.hpp"', "compiler does not stand on raw"),
                ("src/graph/node.cpp", "<clade/clade.hpp>", "graph does not stand on autodiff"),
                ("include/clade/clade.hpp", "<clade/io.hpp>", "autodiff does not stand on io"),
                ("src/async/task.cpp", "<CL/cl.h>", "declares OpenCL itself"),
                ("src/base/log.cpp", '"../raw/check.hpp"', "does not climb"),
                ("src/base/log.cpp", '"system.hpp"', "starts with its module"),
                ("src/attic/junk.cpp", "<string>", "attic is not a module"),
                ("include/clade/base/log.hpp", "<fmt/core.h>", "no third-party"),
                ("include/clade/base/log.hpp", '"base/system.hpp"', "no private one"),
                ("src/io/npy.cpp", "<unistd.h>", "differs between systems"),
                ("cli/run.cpp", '"base/system.hpp"', "public headers only")]:
            with self.subTest(path=path, header=header):
                [finding] = check_includes.check(path, f"\n#  include {header}")
                self.assertIn(f"{path}:2:", finding)
                self.assertIn(reason, finding)

    def test_a_breach_fails_the_command(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "src/base/log.cpp")
            source.parent.mkdir(parents=True)
            source.write_text("#include <clade/raw.hpp>\n")
            result = subprocess.run([sys.executable, check_includes.__file__, "src/base/log.cpp"],
                                    cwd=folder, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 1)
        self.assertIn("base does not stand on raw", result.stdout)
