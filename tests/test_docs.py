"""The manual against the product: its links, its example files and commands, and the menus that it names."""

import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from separatrix.gui.experiment.storage.file import experiment_in
from separatrix.main import parser
from separatrix.resources import FOLDER, VERSION
from tests.algorithms.manual import anchor

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text("utf-8")


def tokens(page):
    return MarkdownIt().enable("table").parse(text_of(page))


def anchors(page):
    found = tokens(page)
    return {anchor(found[at + 1].content) for at, token in enumerate(found) if token.type == "heading_open"}


def links(page):
    """The file and the anchor of each link and picture, other than those on the web."""
    for child in (child for token in tokens(page) for child in token.children or ()):
        target = child.attrs.get("href") or child.attrs.get("src")
        if target and "://" not in target:
            name, _, place = MarkdownIt().normalizeLinkText(target).partition("#")
            yield (page.parent / name).resolve() if name else page, place


def examples(language):
    return [token.content for page in PAGES for token in tokens(page) if token.info == language]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, place in links(page):
        assert file.exists()
        assert not place or place in anchors(file)


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    assert set(PAGES[1:]) <= {file for file, _ in links(PAGES[0])}
    assert set((ROOT / "docs" / "images").iterdir()) <= {file for page in PAGES for file, _ in links(page)}


def test_the_changelog_describes_this_version():
    assert f"\n## {VERSION}\n" in text_of(ROOT / "CHANGELOG.md")


def test_the_example_experiments_open():
    files = examples("toml")
    assert files
    for text in files:
        assert experiment_in(text, ROOT / "example.separatrix").models


def test_the_example_commands_are_accepted():
    commands = re.findall(r"\bseparatrix ([a-z].*)", "".join(examples("sh")))
    assert commands
    for command in commands:
        assert parser().parse_args(shlex.split(command, comments=True)).command


def test_the_menus_that_are_named_exist():
    catalogue = ElementTree.parse(FOLDER / "translations" / "separatrix_zh_CN.ts")
    texts = (each.text or "" for tag in ("source", "translation") for each in catalogue.iter(tag))
    labels = {re.sub(r"\(&.\)|&", "", text) for text in texts}
    paths = [bold for page in PAGES for bold in re.findall(r"\*\*(.+?)\*\*", " ".join(text_of(page).split()))]
    named = {label for path in paths if "▸" in path for label in path.split(" ▸ ")}
    assert named
    assert not named - labels
