"""The decks that ship with the game, and the template for teachers. All are ordinary deck files."""

from dataclasses import replace
from functools import cache

from ...knowledge.deck import Deck
from ...resources import resource
from .reader import read_deck

SHIPPED = ("elements", "europe", "programming")


def shipped_decks(language: str) -> list[Deck]:
    """Return the decks in a language such as "en" or "zh_CN", or else in English."""
    return [shipped_deck(name, language) for name in SHIPPED]


@cache
def shipped_deck(name: str, language: str) -> Deck:
    return replace(read_deck(_shipped_file(name, language)), name=name)


def template(language: str) -> bytes:
    """Return a small deck to start from. It has the byte-order mark by which Excel knows UTF-8."""
    return _shipped_file("template", language).decode("utf-8-sig").replace("\n", "\r\n").encode("utf-8-sig")


def _shipped_file(name: str, language: str) -> bytes:
    suffix = "zh_CN" if language.startswith("zh") else "en"
    return resource("decks", f"{name}.{suffix}.csv").read_bytes().replace(b"\r\n", b"\n")
