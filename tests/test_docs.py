"""The manual's links lead somewhere, and its examples are true."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(name, language):
    return re.findall(f"```{language}\n(.*?)```", (ROOT / "docs" / name).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize("example", blocks("api.md", "python"), ids=lambda text: text.split()[1])
def test_an_example_of_the_interface_holds(example):
    assert "assert" in example
    exec(example, {})


def test_the_example_save_is_the_sample_that_the_tests_load():
    assert blocks("save-format.md", "json") == [
        (ROOT / "tests/formats/samples/save-1.msqt").read_text("utf-8")
    ]
