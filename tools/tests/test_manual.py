import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"


def links_of(page: Path) -> set[Path]:
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\(([^)#:]+)[)#]", prose)
    return {(page.parent / target).resolve() for target in targets}


class ManualTest(unittest.TestCase):
    def test_links_lead_to_files(self) -> None:
        for page in [*ROOT.glob("*.md"), *DOCS.glob("*.md")]:
            with self.subTest(page=page.name):
                self.assertEqual([each for each in links_of(page) if not each.exists()], [])

    def test_the_index_lists_every_page(self) -> None:
        index = DOCS / "README.md"
        self.assertEqual(set(DOCS.glob("*.md")) - links_of(index), {index})

    def test_every_example_is_listed(self) -> None:
        listed = {each.parent for each in links_of(DOCS / "examples.md")}
        self.assertEqual({each.parent for each in ROOT.glob("examples/*/*.cpp")} - listed, set())
