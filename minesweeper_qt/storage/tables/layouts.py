"""The layouts that the library has met: begun in a game, or let out of one. It keeps only a key of each."""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import suppress

from minesweeper_qt.core.symbols import HOLE
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import Kind, Layout

from .mine_bits import layout_to_bits


def layout_key(layout: Layout) -> str | None:
    """Return a layout's key. One with holes has none, since no daily board or challenge can be like it."""
    if any(HOLE in row for row in layout):
        return None
    return bits_key(len(layout[0]), len(layout), layout_to_bits(layout))


def bits_key(width: int, height: int, bits: bytes) -> str:
    from hashlib import blake2b  # late, since the first paint does not need it

    return blake2b(b"%d %d " % (width, height) + bits, digest_size=16).hexdigest()


def given_away(game: Playthrough) -> Layout | None:
    """Return a game's fixed layout, once the game has been begun or has let its mines out."""
    is_given_away = game.steps or any(event.kind is Kind.EXPORT for event in game.events)
    return game.setup.layout if is_given_away else None


def add(db: sqlite3.Connection, game_id: str, keys: Iterable[str | None]) -> None:
    db.executemany("INSERT OR IGNORE INTO layouts VALUES (?, ?)", [(key, game_id) for key in keys])


def is_in_another_game(db: sqlite3.Connection, key: str, game_id: str) -> bool:
    query = "SELECT 1 FROM layouts WHERE layout = ? AND id != ? LIMIT 1"
    return bool(db.execute(query, [key, game_id]).fetchall())


def teach_keys(db: sqlite3.Connection) -> None:
    """Give SQL the functions `deal_key` and `setup_key`. Both answer NULL for a damaged row."""

    def deal_key(width: int, height: int, bits: bytes) -> str | None:
        with suppress(TypeError, OverflowError):
            return bits_key(width, height, bits)
        return None

    def setup_key(setup: bytes) -> str | None:
        with suppress(ValueError, LookupError, TypeError):
            return layout_key(json.loads(setup)["layout"])
        return None

    db.create_function("deal_key", 3, deal_key)
    db.create_function("setup_key", 1, setup_key)
