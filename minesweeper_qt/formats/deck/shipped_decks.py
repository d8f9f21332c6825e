"""The decks that ship with the game, which are ordinary deck files, and the template for teachers."""

from dataclasses import replace
from functools import cache

from minesweeper_qt.knowledge.deck import Deck
from minesweeper_qt.resources import resource

from .reader import read_deck

SHIPPED = ("elements", "europe", "programming")


def shipped_decks(language: str) -> list[Deck]:
    """Return the decks in a language such as "en" or "zh_CN", or else in English."""
    return [shipped_deck(name, language) for name in SHIPPED]


@cache
def shipped_deck(name: str, language: str) -> Deck:
    return replace(read_deck(_shipped_file(name, language, "csv"), encoding="utf-8"), name=name)


def template(language: str) -> bytes:
    """Return a workbook with a small deck to start from."""
    return _shipped_file("template", language, "xlsx")


def _shipped_file(name: str, language: str, extension: str) -> bytes:
    own, english = (resource("decks", f"{name}.{code}.{extension}") for code in (language, "en"))
    return (own if own.exists() else english).read_bytes()
