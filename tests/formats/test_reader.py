"""Recognising each format by its content, however the text was saved."""

import pickle
import re

import pytest

from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats import reader, save
from minesweeper_qt.formats.catalogue import Format
from minesweeper_qt.formats.content import BarePosition, BoardFile
from minesweeper_qt.formats.reader import read

from . import samples
from .samples import LAYOUT, VIEW

TEXTS = {
    "hex": (samples.HEX, Format.HEX, BoardFile(LAYOUT)),
    "mine": (samples.MINE, Format.MINE, BoardFile(LAYOUT, VIEW)),
    "mine position": (samples.MINE_POSITION, Format.MINE, BarePosition(StaticPosition(VIEW, 2))),
    "board": (samples.BOARD, Format.BOARD, BoardFile(LAYOUT, VIEW)),
    "rawvf": (samples.RAWVF_TOP + samples.RAWVF_BOARD, Format.RAWVF, BoardFile(LAYOUT)),
    "layout": ("\n".join(LAYOUT), Format.TEXT, BoardFile(LAYOUT)),
    "position": (
        "\n".join(["Minesweeper position 4x3, 2 mines", *VIEW]),
        Format.TEXT,
        BarePosition(StaticPosition(VIEW, 2)),
    ),
}


def separated(separator):
    return lambda text: re.sub(r"(?m)^[0-8*.UFH?]{4}$", lambda row: separator.join(row[0]), text)


HABITS = {
    "as it is": str,
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "capitals": str.upper,
    "small letters": str.lower,
    "blank lines": lambda text: "\n \n" + text.replace("\n", " \n\n") + "\n\n",
    "title": lambda text: f"Café puzzle no. 3\n\n{text}\nGood luck!".encode("cp1252"),
    "code fence": lambda text: f"Try this:\n```text\n{text}\n```\n",
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "indented": lambda text: "    " + text.replace("\n", "\n    "),
    **{
        f"{separator!r} between cells": separated(separator)
        for separator in [" ", "\t", ",", ";", ", ", "\xa0"]
    },
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("name", TEXTS)
def test_text_gives_the_same_board_however_it_was_saved(name, habit):
    text, format_, content = TEXTS[name]
    reading = read(HABITS[habit](text))
    assert (reading.format, reading.content) == (format_, content)


def test_mbf_bytes_are_read():
    assert read(samples.MBF).content == BoardFile(LAYOUT)


@pytest.mark.parametrize(
    "text",
    ["0403000201000302", "04 03 00 02\n01 00\n03 02", "0x04, 0x03, 0x00, 0x02, 0x01, 0x00, 0x03, 0x02"],
)
def test_hex_may_be_spaced_in_any_way(text):
    assert read(text).content == BoardFile(LAYOUT)


def test_a_grid_of_digits_is_not_taken_for_hex():
    assert read("1110\n0001\n0100").format is Format.TEXT
    assert read("UU10\nUU10\n2210\n0000").format is Format.TEXT
    assert read("10 10 10 10\n10 11 10 10").content.position.rows == ("UUUU", "UFUU")


def test_our_own_save_is_read_as_a_file_and_as_pasted_text():
    record = BoardFile(LAYOUT, VIEW).record()
    data = save.encode(record)
    assert read(data).content == read(f"```json\n{data.decode()}\n```").content == record


def test_the_emoji_rendering_of_a_board_file_is_read():
    top = samples.BOARD[: samples.BOARD.index("[real]")].replace("ascii", "emoji")
    body = "[real]\n1💣10\n1121\n001💣\n[view]\n1💥10\n❌⬜21\n⬜❓⬜💣"
    content = read(top + re.sub(r"\d", "\\g<0>\ufe0f\u20e3", body)).content
    assert content == BoardFile(LAYOUT, ("1X10", "#U21", "U?U@"))


def test_a_row_of_a_board_file_may_begin_with_a_wrong_flag():
    text = samples.BOARD.replace("1F10\nUU21\nUUUU", "1X10\n# the next row is no comment\n#U21\nUUU@")
    assert read(text).content.view == ("1X10", "#U21", "UUU@")


def test_flags_that_add_up_but_defy_the_numbers_give_only_a_position():
    assert read("3x1x1\nH1H").content.position.rows == ("U1U",)
    assert read("4x1x1\nH1HF").content == BarePosition(StaticPosition(("U1UF",), 1))


def test_the_java_spellings_of_a_mine_file_are_read():
    assert read("4x3x2\n1M10\nhh21\nhhhm").content == BoardFile(LAYOUT, VIEW)


@pytest.mark.parametrize("source", [samples.RAWVF, samples.BOARD, "1*1.\n##21\n####"])
def test_a_reading_can_cross_between_processes(source):
    reading = read(source)
    assert pickle.loads(pickle.dumps(reading)) == reading


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "empty"),
        (" \n\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a board or a replay"),
        (samples.MBF[:-2], "calls for 8 bytes, not 6"),
        (samples.MBF + b"\n", "calls for 8 bytes, not 9"),
        (bytes([0, 3, 0, 0]), "width must be from 1"),
        (bytes([4, 3, 0, 1, 4, 0]), "x 4, y 0 is off the board"),
        (bytes([4, 3, 0, 2, 1, 0, 1, 0]), "listed twice"),
        (samples.HEX[:-4], "calls for 8 bytes, not 7"),
        (samples.MINE[:-5], "size as 4x3x2, but the grid is 4×2"),
        (samples.BOARD.replace("mines: 2", "mines: 3"), "given as 3, but the board holds 2"),
        (samples.BOARD.replace("UU21", "UU31"), "disagree in row 2, column 3"),
        (samples.BOARD.replace("1121", "1122"), "The 2 in row 2, column 4"),
        (samples.BOARD.replace("rows: 3", "rows: 2"), "should have 2 rows, but it has 3"),
        (samples.BOARD.replace("rows: 3", "rows: many"), "Line 4 should give a whole number"),
        (samples.BOARD.replace("v0.1", "v2.0"), "version 2"),
        (samples.BOARD * 2, "second board"),
        (samples.BOARD[: samples.BOARD.index("[real]")], "neither"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_damaged_file_is_refused_with_the_cause(source, cause):
    with pytest.raises(ProblemError, match=cause):
        read(source)


def test_oversized_input_is_refused():
    with pytest.raises(ProblemError, match="larger than 16 MiB"):
        read(b"." * (reader.MAX_FOREIGN_BYTES + 1))
    with pytest.raises(ProblemError, match="more than 1000000 lines"):
        read(".\n" * 1_000_001)
