"""Board links, Tatham's game IDs as a written format, and Minegauler's boards."""

import json
import random

import pytest

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.catalogue import CODES, Format
from minesweeper_qt.formats.content import BoardFile
from minesweeper_qt.formats.reader import read
from minesweeper_qt.formats.writer import write
from tests.formats.samples import LAYOUT, RAWVF, VIEW

SITE = "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/"
LINK = f"{SITE}?b=43&m=808"
MGB = {"type": "regular", "x_size": 4, "y_size": 3, "mine_coords": [[1, 0], [3, 2]], "per_cell": 1}


def random_layout(rng, most=40):
    width, height, density = rng.randint(1, most), rng.randint(1, most), rng.random()
    return tuple("".join(rng.choices("*.", [density, 1 - density], k=width)) for _ in range(height))


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        "https://llamasweeper.com/#/game/board-editor?b=43&m=808",
        "llamasweeper.com/#/game/zini-explorer?b=43&m=808&c=0a1b&d=1",
        f"Can you do it in 5? {LINK}. I took 7!",
        f"[{LINK}]({LINK})",
        f'<a href="{SITE}?b=43&amp;m=808">',
        f"[InternetShortcut]\r\nURL={LINK}\r\n",
        "https://example.com/out?url=https%3A%2F%2Fllamasweeper.com%2F%3Fb%3D43%26m%3D808",
        LINK.upper(),
        "?m=808&b=43",
    ],
)
def test_a_link_is_found_in_any_text(text):
    assert read(text).content == BoardFile(LAYOUT)


@pytest.mark.parametrize(
    ("width", "height", "code"),
    [
        (9, 9, "1"),
        (16, 16, "2"),
        (30, 16, "3"),
        (8, 8, "88"),
        (12, 5, "1205"),
        (5, 12, "512"),
        (5, 100, "005100"),
    ],
)
def test_a_link_gives_its_size_as_the_sites_do(width, height, code):
    board = BoardFile(("." * width,) * height)
    assert f"?b={code}&m=" in write(board, Format.LINK).decode()
    assert read(f"{SITE}?b={code}").content == board


def test_a_link_is_written_for_either_site():
    assert write(BoardFile(LAYOUT), Format.LINK).decode() == LINK + "\n"
    assert read(write(BoardFile(LAYOUT), Format.LLAMA)).format is Format.LLAMA


def test_a_link_that_a_chat_has_wrapped_is_joined():
    board = BoardFile(LAYOUT * 20)
    text = write(board, Format.LINK).decode()
    assert read(f"> {text[:-20]}\n> {text[-20:]}").content == board


def test_a_site_named_above_a_grid_is_only_its_title():
    assert read("\n".join(["From llamasweeper.com", *LAYOUT])).content == BoardFile(LAYOUT)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LINK[:-1], "needs 3 characters after “m=”, and it has 2"),
        (LINK[:-1] + " a", "and it has 2"),
        (LINK + "0", "and it has 4"),
        (f"{SITE}?b=43&m=8z8", "some of its characters were changed"),
        (f"{SITE}?b=43&m=809", "some of its characters were changed"),
        (f"{SITE}?b=7&m=808", "“b=7” is not the size"),
        (f"{SITE}?b=03&m=808", "width must be from 1"),
        (SITE, "holds no board"),
        (f"{LINK} {SITE}?b=43&m=800", "more than one board"),
        ("https://example.com/?b=1", "not a board or a replay"),
    ],
)
def test_a_damaged_link_is_refused_with_the_cause(text, cause):
    with pytest.raises(ProblemError, match=cause):
        read(text)


@pytest.mark.parametrize("format_", CODES)
def test_any_layout_comes_back_from_its_code(format_):
    rng = random.Random(format_.name)
    for most in [2, 4, 12, 100] * 20:
        board = BoardFile(random_layout(rng, most))
        reading = read(write(board, format_))
        assert (reading.format, reading.content) == (format_, board)


@pytest.mark.parametrize("format_", CODES)
def test_a_code_that_is_cut_short_is_refused(format_):
    text = write(BoardFile(LAYOUT * 4), format_).decode().strip()
    for length in range(text.rindex("m") + 1, len(text)):
        with pytest.raises(ProblemError):
            read(text[:length])


def test_a_board_too_large_for_a_link_is_refused():
    with pytest.raises(ProblemError, match="sides of up to 100, and this board is 101×1"):
        write(BoardFile(("*" + "." * 100,)), Format.LINK)


@pytest.mark.parametrize(
    ("content", "start"),
    [
        (read(RAWVF).content, (0, 3)),
        (BoardFile(LAYOUT, VIEW), (0, 3)),
        (BoardFile(LAYOUT, start=(2, 0)).record(), (2, 0)),
    ],
    ids=["replay", "position", "challenge"],
)
def test_a_game_id_starts_from_a_cell_that_is_known_to_be_safe(content, start):
    assert read(write(content, Format.TATHAM)).content == BoardFile(LAYOUT, start=start)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(MGB),
        json.dumps(MGB, indent=2, sort_keys=True),
        f"Mine:\n```json\n{json.dumps(MGB)}\n```",
        '{"x_size":4,"y_size":3,"mine_coords":[[3,2],[1,0]]}',
    ],
)
def test_a_minegauler_board_is_read(text):
    reading = read(text.encode())
    assert (reading.format, reading.content) == (Format.MGB, BoardFile(LAYOUT))


def test_any_layout_comes_back_from_minegauler():
    rng = random.Random(1)
    for most in [2, 3, 30] * 20:
        layout = random_layout(rng, most)
        mines = [[x, y] for y, row in enumerate(layout) for x, cell in enumerate(row) if cell == "*"]
        fields = {
            "x_size": len(layout[0]),
            "y_size": len(layout),
            "mine_coords": rng.sample(mines, len(mines)),
        }
        assert read(json.dumps(fields)).content == BoardFile(layout)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (MGB | {"per_cell": 3}, "several mines in a cell"),
        (MGB | {"mine_coords": [[1, 0], [1, 0]]}, "several mines in a cell"),
        (MGB | {"type": "split_cell"}, "split cells"),
        (MGB | {"reach": 24}, "“reach” set to 24"),
        (MGB | {"type": "hexagons"}, "“type” set to hexagons"),
        ({"per_cell": 1, "coords": [[0, 1], [1, 0], [1, 1]], "dims": [8, 8]}, "an early Minegauler"),
        (MGB | {"mine_coords": [[4, 0]]}, "the mine at x 4, y 0 is off the board"),
        (MGB | {"mine_coords": [[-1, 0]]}, "off the board"),
        (MGB | {"mine_coords": [[1, True]]}, "“mine_coords” is missing or wrong"),
        (MGB | {"y_size": "3"}, "“y_size” is missing or wrong"),
        (MGB | {"x_size": 10**9}, "width must be from 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_minegauler_variants_and_damage_are_refused_by_name(fields, cause):
    with pytest.raises(ProblemError, match=cause):
        read(json.dumps(fields))


def test_a_minegauler_board_that_is_cut_short_is_never_taken_for_a_grid():
    text = json.dumps(MGB, indent=1)
    for length in range(text.index("y_size"), len(text)):
        with pytest.raises(ProblemError, match="Minegauler board is damaged"):
            read(text[:length])
