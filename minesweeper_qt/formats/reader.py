"""The one way in for Open, drops, Paste and the console: any board or replay, recognised by its content."""

import codecs
import re
from contextlib import suppress
from dataclasses import replace
from enum import Enum

from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.solver.budget import OverBudgetError
from minesweeper_qt.solver.counting.odds import fitting_counts

from . import save
from .boards import challenge, jsminesweeper, link, mbf, metasweeper, minegauler, plain, tatham_save
from .catalogue import Format
from .content import BarePosition, Reading
from .decoding import decode_text, detect_encoding
from .lines import TextLine, split_lines
from .replays.reading import binary_replays, rawvf
from .text_grid.boxes import with_blanks_filled
from .text_grid.cells import RowFault
from .text_grid.dialects import interpret
from .text_grid.grid_finder import GridFault, find_grid

MEGABYTE = 1 << 20
MAX_FOREIGN_BYTES = 16 * MEGABYTE  # for everything but our own saves
MAX_BYTES = max(MAX_FOREIGN_BYTES, save.MAX_BYTES)

_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_BYTE_ORDER_MARKS = codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE
_HEADING_LINES = 200  # how far down a text its format may be announced


class ReadFault(Enum):
    EMPTY = phrase("Problem", "There is nothing to read: it is empty.")
    TOO_LARGE = phrase("Problem", "It is larger than {megabytes} MiB, too large for a board or a replay.")
    ENCODING = phrase(
        "Problem",
        "The file is not Unicode, and was read as {encoding}, which may be wrong. "
        "Save it as UTF-8, or paste its text. {problem}",
    )


def read(source: bytes | str) -> Reading:
    """Return what the bytes of a file, or a pasted text, hold. Raise ProblemError if they are unreadable.

    A binary replay takes a child process, so a window should call this in the background.
    """
    data = source[: MAX_BYTES + 1].encode(errors="replace") if isinstance(source, str) else source
    if len(data) <= save.MAX_BYTES and save.is_save(data):
        return Reading(Format.SAVE, save.decode(data))
    if len(data) > MAX_FOREIGN_BYTES:
        raise ProblemError(ReadFault.TOO_LARGE, megabytes=MAX_FOREIGN_BYTES // MEGABYTE)
    return with_fitting_count(_read_text(data.decode()) if isinstance(source, str) else _read_bytes(data))


def with_fitting_count(reading: Reading) -> Reading:
    """Give a position that states no mine count one that fits. If only one does, that is its count."""
    if not isinstance(content := reading.content, BarePosition) or content.mines_known:
        return reading
    try:
        counts = fitting_counts(content.position.rows)
    except OverBudgetError:
        return reading
    mines = min(counts, key=lambda count: abs(count - content.position.mines))
    fitted = BarePosition(content.position._replace(mines=mines), len(counts) == 1, (counts[0], counts[-1]))
    return replace(reading, content=fitted)


def _read_bytes(data: bytes) -> Reading:
    fits_mbf = len(data) == mbf.stated_length(data)
    if fits_mbf and mbf.starts_like_mbf(data):
        return Reading(Format.MBF, mbf.decode(data))
    if not (fits_mbf or data.startswith(_BYTE_ORDER_MARKS)) and (format_ := binary_replays.recognise(data)):
        return Reading(format_, binary_replays.decode(data, format_))
    encoding = detect_encoding(data)
    text = decode_text(data, encoding)
    if 2 * text.count("\0") == len(text):  # unmarked UTF-16 with no letters to tell it by
        text = text.replace("\0", "")
    try:
        return _read_text(text)
    except ProblemError as problem:
        if _is_damaged_mbf(data):
            return Reading(Format.MBF, mbf.decode(data))  # which names the damage
        is_guessed = not (data.isascii() or encoding.lower().startswith("utf") or _CONTROL.search(text))
        if is_guessed and isinstance(problem.reason, GridFault | RowFault):
            raise ProblemError(ReadFault.ENCODING, problem=problem, encoding=encoding) from problem
        raise


def _is_damaged_mbf(data: bytes) -> bool:
    """MBF has no signature, so this goes by a header that is no text, and a length or mines that suit it."""
    if data.startswith(_BYTE_ORDER_MARKS) or not _CONTROL.search(data[:4].decode("latin-1")):
        return False
    if len(data) == mbf.stated_length(data):
        return True
    is_utf16 = not _CONTROL.search(data[:64].replace(b"\0", b"").decode("latin-1"))
    return not is_utf16 and mbf.starts_like_mbf(data)


def _read_text(text: str) -> Reading:
    lines = split_lines(with_blanks_filled(text))
    if not lines:
        raise ProblemError(ReadFault.EMPTY)
    if lines[0].text.startswith("{") and save.is_save(
        data := text[text.find("{") : text.rfind("}") + 1].encode()
    ):
        return Reading(Format.SAVE, save.decode(data))
    if tatham_save.is_tatham_save(lines):
        return Reading(Format.TATHAM_SAVE, tatham_save.decode(lines))
    if rawvf.is_rawvf(lines):
        return Reading(Format.RAWVF, rawvf.decode(lines))
    if metasweeper.is_board_file(lines[:_HEADING_LINES]):
        return Reading(Format.BOARD, metasweeper.decode(lines))
    if _CONTROL.search(text):
        raise ProblemError(GridFault.NONE)
    if minegauler.is_mgb(text):
        return Reading(Format.MGB, minegauler.decode(text))
    if linked := link.decode(text):
        return Reading(Format.LLAMA if link.is_llamasweeper(text) else Format.LINK, linked)
    try:
        board = challenge.decode(text)
    except ProblemError:
        with suppress(ProblemError):  # it may be only the heading of a grid that looks like a code
            return _read_grid(lines)
        raise
    return _read_grid(lines) if board is None else Reading(Format.TATHAM, board)


def _read_grid(lines: list[TextLine]) -> Reading:
    if content := plain.decode(lines):
        return Reading(Format.TEXT, content)
    if board := mbf.decode_hex(lines):
        return Reading(Format.HEX, board)
    grid = find_grid(lines)
    if jsminesweeper.is_mine_grid(grid):
        return Reading(Format.MINE, jsminesweeper.decode(grid))
    return interpret(grid)
