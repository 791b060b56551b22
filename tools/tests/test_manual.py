import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
PAGES = [*ROOT.glob("*.md"), *DOCS.glob("*.md")]


def text_of(page: Path) -> str:
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def targets_of(page: Path) -> list[tuple[Path, str]]:
    """The file and the anchor of each link inside the project."""
    links = re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", re.sub(r"`[^`\n]*`", "", text_of(page)))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in links]


def links_of(page: Path) -> set[Path]:
    return {file for file, _ in targets_of(page)}


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", text_of(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class ManualTest(unittest.TestCase):
    def test_links_lead_to_files(self) -> None:
        for page in PAGES:
            with self.subTest(page=page.name):
                self.assertEqual([each for each in links_of(page) if not each.exists()], [])

    def test_links_lead_to_headings(self) -> None:
        for page in PAGES:
            with self.subTest(page=page.name):
                self.assertEqual([f"{file.name}#{anchor}" for file, anchor in targets_of(page)
                                  if anchor and anchor not in anchors_of(file)], [])

    def test_the_readme_lists_every_page(self) -> None:
        index = text_of(ROOT / "README.md").split("\n## Manual\n")[1]
        listed = {ROOT / file for file in re.findall(r"\]\(([^)#]*)\)", index)}
        self.assertEqual(set(DOCS.glob("*.md")) - listed, set())

    def test_every_example_is_listed(self) -> None:
        listed = {each.parent for each in links_of(DOCS / "examples.md")}
        self.assertEqual({each.parent for each in ROOT.glob("examples/*/*.cpp")} - listed, set())
