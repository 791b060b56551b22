#!/usr/bin/python3
"""Runs Clade's Windows programs under Wine, which passes OpenCL calls on to the host's drivers.

Usage: under_wine.py BUILD_FOLDER [UNITTEST_ARGUMENT...]
"""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

BUILD = Path(sys.argv[1]).resolve()
WINE = {
    **{name: value for name, value in os.environ.items() if not name.startswith("CLADE_")},
    "WINEPREFIX": str(BUILD / "wine"),
    "WINEDEBUG": "-all",
    # Wine would offer to download Mono and Gecko, add menu entries, and open a debugger on a crash.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
    "LC_ALL": "C.UTF-8",
    "CLADE_DEVICE": "cpu",
    "OCL_ICD_VENDORS": "pocl.icd",
}
# No ANSI code page has all these letters.
ODD = "Grüße 日本"
SAXPY = """kernel void saxpy(float a, global const float* x, global float* y) {
  y[get_global_id(0)] += a * x[get_global_id(0)];
}
"""
RUN_SAXPY = ("run", "saxpy.cl", "a=2", "x=1,2,3", "y=10,20,30")


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class WineTest(unittest.TestCase):
    """Each test has a working folder and a cache of its own, both with odd names."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix=ODD)))
        self.cache = self.folder / f"{ODD} cache"
        self.variables = {"CLADE_CACHE_DIR": windows_path(self.cache)}
        self.write("saxpy.cl", SAXPY)

    def write(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_bytes(text.encode())

    def run_program(self, name: str, *words: str, status: int = 0) -> str:
        """Gives the standard output, or the errors if the program is meant to fail."""
        done = subprocess.run(
            ["wine", str(BUILD / "bin" / f"{name}.exe"), *words], cwd=self.folder, check=False,
            env=WINE | self.variables, capture_output=True, encoding="utf-8", timeout=300)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout if status == 0 else done.stderr

    def clade(self, *words: str, status: int = 0) -> str:
        return self.run_program("clade", *words, status=status)

    def report(self, *words: str) -> Any:
        return json.loads(self.clade(*words, "--json"))


class Programs(WineTest):
    def test_the_library(self) -> None:
        # GoogleTest's death tests cannot start in a folder that the ANSI code page cannot spell.
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.assertIn("[  PASSED  ]", self.run_program("library_test"))

    def test_the_examples(self) -> None:
        for name in "saxpy", "kmeans", "pipeline", "regression":
            with self.subTest(name):
                self.assertIn("ok: ", self.run_program(name))

    def test_an_exit_with_work_in_flight_is_clean(self) -> None:
        self.variables["CLADE_TRACE"] = f"{ODD}.json"
        self.run_program("globals")
        # The last step of the exit writes the commands' times into the trace.
        events = json.loads((self.folder / f"{ODD}.json").read_text())["traceEvents"]
        self.assertIn("churn", [event["name"] for event in events])


class Command(WineTest):
    def test_lists_the_devices(self) -> None:
        self.assertEqual(self.report("devices")[0]["platform"], "Portable Computing Language")
        self.assertIn("* 0:0", self.clade("devices"))
        self.assertIn("CL_DEVICE_NAME", self.clade("info"))

    def test_says_so_without_a_loader(self) -> None:
        self.variables["WINEDLLOVERRIDES"] = WINE["WINEDLLOVERRIDES"] + ";opencl="
        self.assertIn("no OpenCL loader was found (OpenCL.dll: ", self.clade("devices", status=1))

    def test_builds_crlf_sources_from_odd_paths(self) -> None:
        self.write(f"{ODD}/{ODD}.h", "#define TWICE(x) \\\r\n  (2 * (x))\r\n")
        self.write("other folder/one.h", "#define ONE 1\r\n")
        self.write(f"{ODD}/k.cl", f'\ufeff#include "{ODD}.h"\r\n#include <one.h>\r\n'
                   "kernel void k(global int* x) { *x = TWICE(*x) + ONE; }\r\n")
        source = (windows_path(self.folder / ODD / "k.cl"), "-I", ".\\other folder")
        self.assertIn("k(global int* x)", self.clade("build", *source))
        self.assertIn("x = [7]", self.clade("run", *source, "x=3", "--print", "x"))

    def test_names_the_line_of_a_build_error(self) -> None:
        self.write(f"{ODD}/bad.cl", "kernel void k(global int* x) {\r\n  *x = missing;\r\n}\r\n")
        errors = self.clade("build", f"{ODD}\\bad.cl", status=1)
        self.assertRegex(errors, f"{ODD}./?bad.cl:2:8: .*'missing'")

    def test_runs_a_kernel_and_checks_the_result(self) -> None:
        report = self.report(*RUN_SAXPY, "--print", "y", "--repeat", "3")
        self.assertEqual(report["printed"]["y"], [12, 24, 36])
        self.assertIn("y[2] is 36", self.clade(*RUN_SAXPY, "--expect", "y=12,24,37", status=1))
        self.assertIn("missing a value", self.clade("run", "saxpy.cl", status=2))

    def test_keeps_every_byte_of_64_bit_arrays(self) -> None:
        self.write("k.cl", "kernel void k(global long* x, long a) { x[get_global_id(0)] += a; }")
        # Text mode would change a line feed, and stop reading at a Ctrl-Z.
        values = np.array([0x0A, 0x0D, 0x1A, -2**40], np.int64)
        np.save(self.folder / f"{ODD}.npy", values)
        self.clade("run", "k.cl", f"x={ODD}.npy", f"a={2**50}", "--save", f"x={ODD}.npy")
        np.testing.assert_array_equal(np.load(self.folder / f"{ODD}.npy"), values + 2**50)

    def test_samples_pictures(self) -> None:
        self.write("k.cl", """kernel void k(read_only image2d_t in, sampler_t how,
                                            write_only image2d_t out) {
          int2 at = (int2)(get_global_id(0), get_global_id(1));
          write_imagef(out, at, read_imagef(in, how, at));
        }""")
        picture = Image.fromarray(np.arange(192, dtype=np.uint8).reshape(8, 8, 3))
        for name in f"{ODD}.png", f"{ODD}.jpg":
            picture.save(self.folder / name)
            self.clade("run", "k.cl", f"in={name}", "how=nearest", "out=zeros:8x8",
                       "--save", "out=out.png")
            with Image.open(self.folder / name) as old, Image.open(self.folder / "out.png") as new:
                np.testing.assert_array_equal(np.array(new)[..., :3], np.array(old))

    def test_replaces_a_file_whole_or_not_at_all(self) -> None:
        self.write("out/y.npy", "old")
        saved = self.folder / "out/y.npy"
        self.clade(*RUN_SAXPY, "--global", "99", "--save", "y=out\\y.npy", status=1)
        self.assertEqual(saved.read_text(), "old")
        self.assertIn("the same file", self.clade(
            *RUN_SAXPY, "--save", "y=out\\y.npy", "--save", "x=OUT/Y.NPY", status=2))
        # Wine shows a file's mode as an access list, except for the group's bits.
        for mode in 0o600, 0o644:
            saved.chmod(mode)
            self.clade(*RUN_SAXPY, "--save", "y=out\\y.npy")
            self.assertEqual(saved.stat().st_mode & 0o606, mode & 0o606)
        self.assertEqual(np.load(saved).tolist(), [12, 24, 36])
        self.assertEqual(list(saved.parent.iterdir()), [saved])

    def test_binds_and_tunes(self) -> None:
        self.clade("bind", "saxpy.cl", "-o", f"{ODD}.hpp")
        self.assertIn("class SaxpyProgram", (self.folder / f"{ODD}.hpp").read_text())
        self.clade("tune", "saxpy.cl", "a=2", "x=ones:64", "y=ones:64", "--try", "local=8,16")
        self.assertIn("saxpy", (self.cache / "tuning.json").read_text())

    def test_says_what_windows_lacks(self) -> None:
        for words in ["doctor"], ["doctor", "--device", "cpu"], ["check", "--", "app", "-x"]:
            self.assertIn("is not available on Windows", self.clade(*words, status=1))
        self.assertIn("on Windows", self.clade("build", "saxpy.cl", "-S", "k.s", status=1))


class DiskCache(WineTest):
    def compiles(self) -> bool:
        """Runs saxpy, and tells whether its source went to the driver."""
        self.variables |= {"CLADE_TRACE": "trace.json"}
        self.assertIn("y = [12.0,24.0,36.0]", self.clade(*RUN_SAXPY, "--print", "y"))
        events = json.loads((self.folder / "trace.json").read_text())["traceEvents"]
        (outcome,) = {event["args"]["outcome"] for event in events if "saxpy.cl" in event["name"]}
        return bool(outcome == "compiled")

    def test_stores_and_then_hits(self) -> None:
        self.assertEqual([self.compiles(), self.compiles()], [True, False])
        self.assertIn(windows_path(self.cache), self.clade("cache", "clear"))
        self.assertEqual(list(self.cache.iterdir()), [])

    def test_ignores_an_entry_that_others_may_write(self) -> None:
        self.assertTrue(self.compiles())
        for entry in self.cache.iterdir():
            self.assertEqual(entry.stat().st_mode & 0o007, 0)
            entry.chmod(0o666)
        self.assertEqual([self.compiles(), self.compiles()], [True, False])

    def test_is_in_the_local_application_data_by_default(self) -> None:
        self.variables = {}
        self.assertIn("\\AppData\\Local\\clade\n", self.clade("cache"))


def main() -> int:
    # A server that stays spares each program the start of Wine's services.
    Path(WINE["WINEPREFIX"]).mkdir(exist_ok=True)
    subprocess.run(["wineserver", "--persistent=60"], env=WINE, check=False)
    try:
        subprocess.run(["wine", "wineboot"], env=WINE, check=True, stdout=subprocess.DEVNULL,
                       stderr=subprocess.DEVNULL)
        tests = unittest.main(argv=[sys.argv[0], *sys.argv[2:]], verbosity=2, exit=False)
    finally:
        subprocess.run(["wineserver", "--kill"], env=WINE, check=False)
    return 0 if tests.result.wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main())
