"""Layouts as the library keeps them: a deal's bits, and the key of each that a game has begun or let out.

A dealt layout has no holes, so it takes one bit a cell. The first cell is the highest bit.
"""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import suppress

from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.symbols import HOLE, MINE, SAFE
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import HELP, Kind, Layout

_TO_BITS = str.maketrans(MINE + SAFE, "10")
_FROM_BITS = str.maketrans("10", MINE + SAFE)


def layout_to_bits(layout: Layout) -> bytes:
    digits = "".join(layout).translate(_TO_BITS)
    return int(digits, 2).to_bytes((len(digits) + 7) // 8)


def layout_from_bits(bits: bytes, size: Size) -> Layout:
    text = f"{int.from_bytes(bits):0{size.width * size.height}b}".translate(_FROM_BITS)
    return tuple(text[start : start + size.width] for start in range(0, len(text), size.width))


def bits_fit(bits: bytes, size: Size) -> bool:
    """Say whether the bits hold a board's number of mines, all of them on the board."""
    mines = int.from_bytes(bits)
    return mines.bit_count() == size.mines and mines.bit_length() <= size.width * size.height


def layout_key(layout: Layout) -> str | None:
    """Return a layout's key. One with holes has none, since no daily board or challenge can be like it."""
    if any(HOLE in row for row in layout):
        return None
    return bits_key(len(layout[0]), len(layout), layout_to_bits(layout))


def bits_key(width: int, height: int, bits: bytes) -> str:
    from hashlib import blake2b  # late, since the first paint does not need it

    return blake2b(b"%d %d " % (width, height) + bits, digest_size=16).hexdigest()


def quest_key(result_key: str) -> str:
    """Return the key under which it is noted that a quest's targets were let out. Its map may have holes."""
    return result_key.partition("-")[2].rjust(32, "0")


def given_away(game: Playthrough) -> Layout | None:
    """Return a game's fixed layout, once the game has been begun or has let its mines out."""
    telling = HELP | {Kind.GUESS} if game.setup.opened else {Kind.EXPORT}  # hints need numbers to work on
    is_given_away = game.steps or any(event.kind in telling for event in game.events)
    return game.setup.layout if is_given_away else None


def add(db: sqlite3.Connection, game_id: str, keys: Iterable[str | None]) -> None:
    db.executemany("INSERT OR IGNORE INTO layouts VALUES (?, ?)", [(key, game_id) for key in keys])


def is_in_another_game(db: sqlite3.Connection, key: str, game_id: str) -> bool:
    query = "SELECT 1 FROM layouts WHERE layout = ? AND id != ? LIMIT 1"
    return bool(db.execute(query, [key, game_id]).fetchall())


def games_with(db: sqlite3.Connection, key: str) -> set[str]:
    return {game_id for (game_id,) in db.execute("SELECT id FROM layouts WHERE layout = ?", [key])}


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
