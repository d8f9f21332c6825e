"""The manual's links lead somewhere, its source paths exist, and its examples are true."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").rglob("*.md"))
every_page = pytest.mark.parametrize(
    "page", [README, *PAGES], ids=lambda page: page.relative_to(ROOT).as_posix()
)


def blocks(name, language):
    return re.findall(f"```{language}\n(.*?)```", (ROOT / "docs" / name).read_text("utf-8"), re.DOTALL)


def prose(page):
    return re.sub("```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    """Return the file and the anchor of each link within the project. The anchor may be empty."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / name if name else page).resolve(), anchor) for name, anchor in found]


def anchors(page):
    """Return the anchors that GitHub gives to a page's headings."""
    headings = re.findall("^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@every_page
def test_every_link_leads_to_a_file(page):
    assert [file for file, _ in links(page) if not file.exists()] == []


@every_page
def test_every_anchor_leads_to_a_heading(page):
    assert [(file, anchor) for file, anchor in links(page) if anchor and anchor not in anchors(file)] == []


@every_page
def test_every_source_path_exists(page):
    paths = re.findall(r"(?<=[` ])(?:[\w-]+/)+[\w-]+\.(?:py|spec)\b", prose(page))
    folders = ROOT, ROOT / "minesweeper_qt"
    assert [path for path in paths if not any((folder / path).exists() for folder in folders)] == []


def test_the_readme_lists_every_page():
    listed = {file for file, _ in links(README)}
    assert [page for page in PAGES if page.resolve() not in listed] == []


@pytest.mark.parametrize("example", blocks("reference/api.md", "python"), ids=lambda text: text.split()[1])
def test_an_example_of_the_interface_holds(example):
    assert "assert" in example
    exec(example, {})


def test_the_example_save_is_the_sample_that_the_tests_load():
    assert blocks("reference/save-format.md", "json") == [
        (ROOT / "tests/formats/samples/save-1.msqt").read_text("utf-8")
    ]
