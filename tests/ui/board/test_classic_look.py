"""The Retro theme's square figures and LED counters, measured from the pixels that are drawn."""

from itertools import groupby

import pytest
from PySide6.QtGui import QColor

from minesweeper_qt.ui.board.painting.tiles import draw_tile
from minesweeper_qt.ui.style.theme import load_theme

pytestmark = pytest.mark.usefixtures("qapp")

CLASSIC = load_theme("classic")
# Where each segment's middle is, as shares of a digit's width and height.
SEGMENTS = {
    "a": (0.5, 0),
    "b": (1, 0.25),
    "c": (1, 0.75),
    "d": (0.5, 1),
    "e": (0, 0.75),
    "f": (0, 0.25),
    "g": (0.5, 0.5),
}


def colours(image):
    return [[image.pixelColor(x, y).name() for x in range(image.width())] for y in range(image.height())]


def lamps(counter):
    """Return the lit segments of each digit."""
    rows = colours(counter.grab().toImage())
    lamp = [[QColor(colour).red() > 2 * QColor(colour).green() for colour in row] for row in rows]
    top, *_, bottom = (y for y, row in enumerate(lamp) if any(row))
    used = [any(column) for column in zip(*lamp, strict=True)]
    digits = [list(xs) for on, xs in groupby(range(len(used)), used.__getitem__) if on]

    def is_lit(xs, across, down):
        return rows[round(top + down * (bottom - top))][round(xs[0] + across * (len(xs) - 1))] == CLASSIC.led

    return ["".join(name for name, place in SEGMENTS.items() if is_lit(xs, *place)) for xs in digits]


@pytest.mark.parametrize(("look", "ground"), [("@", "#c0c0c0"), ("X", "#ff0000")])
def test_mines_are_black_with_a_white_glint(look, ground):
    rows = colours(draw_tile(look, 32, CLASSIC))
    assert (rows[18][18], rows[13][13], rows[3][3]) == ("#000000", "#ffffff", ground)


def test_a_digits_strokes_are_sharp_and_even_at_every_size():
    for size in range(8, 130):
        middle = (size + max(1, round(size / 24))) // 2  # of the face, which lies beside a grid line
        column = [row[middle] for row in colours(draw_tile("8", size, CLASSIC))][size // 8 + 1 :]
        assert set(column) == {CLASSIC.open, CLASSIC.digits[7]}, size
        bars = [len(list(run)) for colour, run in groupby(column) if colour != CLASSIC.open]
        assert bars == [bars[0]] * 3, size


@pytest.mark.parametrize("size", [8, 12, 16, 33])
def test_the_digits_differ_in_shape_alone(size):
    plain = CLASSIC._replace(digits=("#000000",) * 8)
    assert len({str(colours(draw_tile(look, size, plain))) for look in "012345678"}) == 9


@pytest.mark.parametrize("scale", [0.85, 1, 1.3, 1.6])
@pytest.mark.parametrize(
    ("value", "lit"),
    [
        (10, ["abcdef", "bc", "abcdef"]),
        (-5, ["g", "abcdef", "acdfg"]),
        (2346789, ["abdeg", "abcdg", "bcfg", "acdefg", "abc", "abcdefg", "abcdfg"]),
    ],
)
def test_the_counters_light_their_segments_and_keep_their_text(launch, scale, value, lit):
    counter = launch(theme="classic").app.bar.mines_left
    counter.set_scale(scale)
    counter.set_value(value)
    assert (lamps(counter), counter.text()) == (lit, str(value))


def test_the_counters_follow_a_change_of_theme_without_moving(launch):
    player = launch(theme="light")
    counter = player.app.bar.clock
    size = counter.size()
    assert not any(CLASSIC.led in row for row in colours(counter.grab().toImage()))
    player.context.preferences.change(theme="classic")
    assert (lamps(counter), counter.size()) == (["abcdef"] * 3, size)
