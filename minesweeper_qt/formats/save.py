"""The save file: a game's record as one JSON object. `docs/reference/save-format.md` describes it."""

import json
import logging
import re
from binascii import a2b_base64, b2a_base64
from collections.abc import Sized
from enum import Enum
from typing import Any, TypeVar

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.limits import Size, check_cell, check_size
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.modes import MODES, follow, mode_named
from minesweeper_qt.records.log_limits import MAX_EVENTS, MAX_MS, MAX_PIECES
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import ON_A_CELL, OPENS, TRAVEL, Event, Kind, Layout, Pieces, Record, Setup

EXTENSION = ".msqt"
VERSION = 3
MAX_BYTES = 64 * 2**20
MAX_DETAILS = 2_500_000  # characters, which is more than the largest deck needs
MAX_SEED = 2**63 - 1

_FORMAT = "minesweeper-qt save"
_LATEST_DATE = 3 * 10**10  # in the year 2920, up to which every system can show one
_MOST_OPENED = 1000  # cells at the start
_KINDS = {kind.value: kind for kind in Kind}
# Parsed JSON can take thirty times its size, so its punctuation is counted first. An event has four commas,
# two quotes and one opening bracket, and the rest is room for the other fields.
_MAX_PUNCTUATION = {b",": 5_000_000, b'"': 3_000_000, b"[{:": 1_500_000}
_T = TypeVar("_T")


class SaveFault(Enum):
    EMPTY = phrase("Problem", "The file is empty.")
    FOREIGN = phrase("Problem", "This is not a Minesweeper Qt save.")
    CUT_SHORT = phrase("Problem", "The save is cut short: its end is missing.")
    GARBLED = phrase("Problem", "The save is damaged: it is not valid JSON near line {line}.")
    NEWER = phrase(
        "Problem", "The save is in format {version}, from a newer version of the game. Update to open it."
    )
    TOO_LARGE = phrase("Problem", "The save is too large: the limit is {limit} MiB.")
    TOO_LONG = phrase("Problem", "The game is too long: a save holds up to {limit} events.")
    CROWDED = phrase("Problem", "The save is too large: it holds more values than {limit} events can have.")
    FIELD = phrase("Problem", "The save is damaged: “{name}” is missing or wrong.")
    EVENT = phrase("Problem", "The save is damaged: event {number} makes no sense.")
    MISMATCH = phrase("Problem", "The save contradicts itself: its layout differs from its size or mines.")


def is_save(data: bytes) -> bool:
    """Say whether the data is a save or the start of one, even if an editor has re-encoded it."""
    head, tail = (part.replace(b"\0", b"") for part in (data[:4096], data[-4096:]))
    opens_object = head.lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").startswith(b"{")
    signature = f'{{\n"format": "{_FORMAT}"'.encode()
    return opens_object and (_FORMAT.encode() in head + tail or signature.startswith(head))


def encode(record: Record) -> bytes:
    """Return the save of any record, or raise ProblemError if it would not open. It is followed to see."""
    _check_count(record.events)
    _decode_header(_header(record))
    return encode_game(follow(record), record.elapsed_ms, record.started_at)


def encode_game(game: Playthrough, elapsed_ms: int, started_at: float | None = None) -> bytes:
    """Return the save of a game. It is quicker than `encode`, as the game has checked its events."""
    record = game.record(elapsed_ms)
    _decode_header(fields := _header(record))
    fields |= {} if started_at is None else {"started_at": int(started_at)}
    header = "".join(f'"{name}": {json.dumps(value)},\n' for name, value in fields.items())
    events = ",\n".join(map(encode_event, record.events))
    body = f'{header}"events": [\n{events}\n]'
    if record.path:
        pieces = ",\n".join(f'"{b2a_base64(piece, newline=False).decode()}"' for piece in record.path)
        try:
            return _checked(f'{body},\n"path": [\n{pieces}\n]')
        except ProblemError as problem:  # the longest logs leave no room, and the game matters more
            logging.getLogger(__name__).info("The pointer's path was left out of a save: %s", problem)
    return _checked(body)


def decode(data: bytes) -> Record:
    """Read a save. Whether its moves hold together shows when a Playthrough follows them."""
    fields = _parse(data)
    game_id, setup = _decode_header(fields)
    entries = _field(fields, "events", list)
    _check_count(entries)
    events = tuple(decode_event(entry, number, setup.size) for number, entry in enumerate(entries, 1))
    elapsed_ms = _number(fields, "elapsed_ms", events[-1].time_ms if events else 0, MAX_MS)
    started_at = _number(fields, "started_at", 0, _LATEST_DATE) if "started_at" in fields else None
    return Record(setup, events, elapsed_ms, game_id, _decode_path(fields), started_at)


def encode_setup(setup: Setup) -> dict[str, object]:
    size = setup.size
    fields: dict[str, object] = {"mode": setup.mode, "known": setup.known}
    fields |= {"width": size.width, "height": size.height, "mines": size.mines}
    fields |= {"seed": setup.seed} if setup.layout is None else {"layout": setup.layout}
    fields |= {"opened": setup.opened} if setup.opened else {}
    return fields | ({setup.mode: setup.details} if setup.details else {})


def decode_setup(fields: dict[str, Any]) -> Setup:
    mode = _field(fields, "mode", str)
    if mode not in MODES:
        raise ProblemError(SaveFault.FIELD, name="mode")
    has_details = mode_named(mode).has_details
    details = _field(fields, mode, str) if has_details or mode in fields else ""
    if len(details) > MAX_DETAILS:
        raise ProblemError(SaveFault.FIELD, name=mode)
    known = _field(fields, "known", bool)
    size = Size(*(_field(fields, name, int) for name in ("width", "height", "mines")))
    if "layout" not in fields and not has_details:
        check_size(size.width, size.height, size.mines)
        return Setup(size, _number(fields, "seed", -MAX_SEED, MAX_SEED), None, mode, known, details)
    layout = _rows(fields.get("layout"))
    if layout is None:
        raise ProblemError(SaveFault.FIELD, name="layout")
    if Setup.fixed(layout).size != size:
        raise ProblemError(SaveFault.MISMATCH)
    setup = Setup(size, None, layout, mode, known, details, _cells(fields, "opened", size))
    if setup.opened:
        setup.start()  # which raises ProblemError if they end the game
    return setup


def _header(record: Record) -> dict[str, object]:
    fields = {"format": _FORMAT, "version": VERSION, "id": record.id, "elapsed_ms": record.elapsed_ms}
    return fields | encode_setup(record.setup)


def _decode_header(fields: dict[str, Any]) -> tuple[str, Setup]:
    version = _number(fields, "version", 1, MAX_SEED)
    if version > VERSION:
        raise ProblemError(SaveFault.NEWER, version=version)
    game_id = _field(fields, "id", str)
    if not re.fullmatch("[0-9a-f]{32}", game_id):
        raise ProblemError(SaveFault.FIELD, name="id")
    return game_id, decode_setup(fields)


def _checked(fields: str) -> bytes:
    data = f"{{\n{fields}\n}}\n".encode()
    _check_length(data)
    _check_values(data)
    return data


def _decode_path(fields: dict[str, Any]) -> Pieces:
    """Return the pieces, still packed. One that is damaged must not cost the game, and unpacks as nothing."""
    texts = _rows(fields.get("path", ()))
    if texts is None or len(texts) > MAX_PIECES:
        raise ProblemError(SaveFault.FIELD, name="path")
    return tuple(map(_decode_piece, texts))


def _decode_piece(text: str) -> bytes:
    try:
        return a2b_base64(text)
    except ValueError:
        return b""


def _check_count(events: Sized) -> None:
    if len(events) > MAX_EVENTS:
        raise ProblemError(SaveFault.TOO_LONG, limit=MAX_EVENTS)


def _check_length(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise ProblemError(SaveFault.TOO_LARGE, limit=MAX_BYTES >> 20)


def _check_values(data: bytes) -> None:
    if any(sum(map(data.count, marks)) > most for marks, most in _MAX_PUNCTUATION.items()):
        raise ProblemError(SaveFault.CROWDED, limit=MAX_EVENTS)


def _parse(data: bytes) -> dict[str, Any]:
    _check_length(data)
    if not data.strip():
        raise ProblemError(SaveFault.EMPTY)
    if not is_save(data):
        raise ProblemError(SaveFault.FOREIGN)
    _check_values(data)
    try:
        fields: dict[str, Any] = json.loads(data)
    except (ValueError, RecursionError) as error:
        if not data.rstrip(b"\0 \t\r\n").endswith(b"}"):
            raise ProblemError(SaveFault.CUT_SHORT) from error
        line = data.count(b"\n", 0, error.start) + 1 if isinstance(error, UnicodeDecodeError) else 1
        raise ProblemError(SaveFault.GARBLED, line=getattr(error, "lineno", line)) from error
    if fields.get("format") != _FORMAT:
        raise ProblemError(SaveFault.FOREIGN)
    return fields


def _field(fields: dict[str, Any], name: str, kind: type[_T]) -> _T:
    value = fields.get(name)
    if type(value) is not kind:  # not isinstance, to which True is an int
        raise ProblemError(SaveFault.FIELD, name=name)
    return value


def _number(fields: dict[str, Any], name: str, least: int, most: int) -> int:
    value = _field(fields, name, int)
    if not least <= value <= most:
        raise ProblemError(SaveFault.FIELD, name=name)
    return value


def _cells(fields: dict[str, Any], name: str, size: Size) -> tuple[Cell, ...]:
    """Return the cells of a field that may be left out."""
    value, rows, cols = fields.get(name, ()), range(size.height), range(size.width)
    if not isinstance(value, list | tuple) or len(value) > _MOST_OPENED:
        raise ProblemError(SaveFault.FIELD, name=name)
    for cell in value:
        is_pair = isinstance(cell, list | tuple) and list(map(type, cell)) == [int, int]
        if not (is_pair and cell[0] in rows and cell[1] in cols):
            raise ProblemError(SaveFault.FIELD, name=name)
    return tuple((row, col) for row, col in value)


def _rows(value: Any) -> Layout | None:
    is_rows = isinstance(value, list | tuple) and all(isinstance(row, str) for row in value)
    return tuple(value) if is_rows else None


def encode_event(event: Event) -> str:
    text = f'[{event.time_ms}, "{event.kind.value}"'
    if event.kind in ON_A_CELL:
        text += f", {event.row}, {event.col}"
    elif event.kind in TRAVEL:
        text += f", {event.steps}"
    if event.layout is not None:
        text += f", {json.dumps(event.layout, indent=2)}"
    return text + "]"


def decode_event(entry: object, number: int, size: Size) -> Event:
    if type(entry) is list and len(entry) > 1 and type(entry[0]) is int and type(entry[1]) is str:
        time_ms, kind, rest = entry[0], _KINDS.get(entry[1]), entry[2:]
        if kind is not None and 0 <= time_ms <= MAX_MS:
            layout = _rows(rest[2]) if len(rest) == 3 and kind in OPENS else None
            if kind in ON_A_CELL:
                if (len(rest) == 2 or layout is not None) and type(rest[0]) is type(rest[1]) is int:
                    check_cell(size.width, size.height, rest[0], rest[1])
                    return Event(time_ms, kind, rest[0], rest[1], 0, layout)
            elif kind in TRAVEL:
                if len(rest) == 1 and type(rest[0]) is int:
                    return Event(time_ms, kind, 0, 0, rest[0])
            elif not rest:
                return Event(time_ms, kind)
    raise ProblemError(SaveFault.EVENT, number=number)
