"""The decks that have been opened, which stay in the gallery. Each is known by its title."""

import json
import sqlite3
from contextlib import suppress

from minesweeper_qt.knowledge.deck import Deck
from minesweeper_qt.knowledge.study_json import DAMAGE, deck_fields, deck_of_fields

VERSION = 1


def kept_decks(db: sqlite3.Connection) -> list[Deck]:
    """Return the decks in the order in which they came, except any that is damaged or newer."""
    rows = db.execute("SELECT CAST(deck AS BLOB) FROM decks WHERE deck IS NOT NULL ORDER BY key")
    return [deck for (text,) in rows if (deck := _decode(text))]


def keep_deck(db: sqlite3.Connection, deck: Deck) -> None:
    """Add a deck, in place of any with its title."""
    db.execute("DELETE FROM decks WHERE title = ? AND deck IS NULL", [deck.title])
    query = """INSERT INTO decks (title, deck) VALUES (?, ?)
               ON CONFLICT (title) DO UPDATE SET deck = excluded.deck"""
    db.execute(query, [deck.title, _encode(deck)])


def keep_deck_if_new(db: sqlite3.Connection, deck: Deck) -> None:
    """Add the deck of a game, unless one with its title is kept or has been removed."""
    db.execute("INSERT OR IGNORE INTO decks (title, deck) VALUES (?, ?)", [deck.title, _encode(deck)])


def remove_deck(db: sqlite3.Connection, title: str) -> None:
    """The title stays, so that resuming a study does not bring its deck back."""
    db.execute("UPDATE decks SET deck = NULL WHERE title = ?", [title])


def merge_decks(db: sqlite3.Connection) -> None:
    """Add the decks of a library attached as `backup`. Where both have a title, this library's deck stays."""
    db.execute(
        """INSERT INTO main.decks (title, deck) SELECT title, deck FROM backup.decks WHERE true ORDER BY key
           ON CONFLICT (title) DO UPDATE SET deck = coalesce(deck, excluded.deck)"""
    )


def keep_sound_decks(db: sqlite3.Connection) -> None:
    """Delete the rows that are damaged."""
    rows = db.execute("SELECT key, CAST(title AS BLOB), CAST(deck AS BLOB) FROM decks").fetchall()
    db.executemany("DELETE FROM decks WHERE key = ?", [[key] for key, *row in rows if not _is_sound(*row)])


def _is_sound(title: bytes, text: bytes | None) -> bool:
    if text is None:
        return True
    if deck := _decode(text):
        return deck.title.encode() == title
    with suppress(*DAMAGE):
        return bool(json.loads(text)["version"] > VERSION)
    return False


def _encode(deck: Deck) -> str:
    return json.dumps({"version": VERSION} | deck_fields(deck), ensure_ascii=False, separators=(",", ":"))


def _decode(text: bytes) -> Deck | None:
    with suppress(*DAMAGE):
        fields = json.loads(text)
        if fields["version"] == VERSION:
            return deck_of_fields(fields)
    return None
