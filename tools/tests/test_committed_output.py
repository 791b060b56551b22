import os
import re
import unittest
from pathlib import Path

from generator.output import generate

ROOT = Path(__file__).resolve().parents[2]
REGISTRY = Path(os.environ.get("CLADE_REGISTRY", ""))


@unittest.skipUnless("CLADE_REGISTRY" in os.environ,
                     "no registry at hand: set CLADE_REGISTRY to the path of cl.xml")
class CommittedOutputTest(unittest.TestCase):
    def test_equals_what_the_generator_writes(self) -> None:
        files = generate(REGISTRY.read_bytes())
        stale = [name for name, text in files.items() if (ROOT / name).read_text() != text]
        self.assertEqual(stale, [], f"run in tools/: python3 -m generator {REGISTRY}")

    def test_leaves_out_no_constant_and_no_command(self) -> None:
        xml = re.sub(r"(?s)<!--.*?-->", "", REGISTRY.read_text("utf-8"))
        constants = re.findall(r'<enum [^>]*name="(\w+)"', xml)
        commands = re.findall(r"<proto>.*<name>(\w+)</name>", xml)
        self.assertGreater(len(commands), 250)
        for names, path in [(constants, "tests/raw/generated/values.inc"),
                            (commands, "src/raw/generated/command_facts.cpp")]:
            words = re.findall(r"\w+", (ROOT / path).read_text())
            self.assertEqual(set(names) - set(words), set())
