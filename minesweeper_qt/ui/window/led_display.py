"""A number in seven-segment lamps, sunk into the window."""

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QColor, QPainter

from ..style.theme import Theme, mix

# The segments have their usual letters: `a` to `f` go clockwise from the top, and `g` is the middle.
_LIT = dict(
    zip(
        "0123456789-",
        ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg", "g"],
        strict=True,
    )
)
_UNLIT_GLOW = 0.17


def draw_led_display(painter: QPainter, box: QRect, text: str, theme: Theme) -> None:
    """Fill a box with digits and minus signs. The painter's units must be device pixels."""
    rim = max(1, round(box.height() / 24))
    painter.fillRect(box, QColor("#ffffff"))
    painter.fillRect(box.adjusted(0, 0, -rim, -rim), QColor(theme.border))
    painter.fillRect(box.adjusted(rim, rim, -rim, -rim), QColor(theme.led_ground))
    margin = rim + round(box.height() / 11)
    space = max(2, round(box.height() / 12))
    pitch = (box.width() - 2 * margin + space) // len(text)
    digit = QRect(0, box.y() + margin, pitch - space, box.height() - 2 * margin)
    digit.moveLeft(box.x() + (box.width() - pitch * len(text) + space) // 2)
    lit, unlit = QColor(theme.led), QColor(mix(theme.led_ground, theme.led, _UNLIT_GLOW))
    for character in text:
        for letter, corners in _segments(digit).items():
            painter.setBrush(lit if letter in _LIT[character] else unlit)
            painter.drawPolygon(corners)
        digit.translate(pitch, 0)


def _segments(digit: QRect) -> dict[str, list[QPointF]]:
    """Return the outline of each segment, with its long edges between pixels."""
    thickness = max(2, round(min(digit.height() / 7.5, digit.width() / 3.5)))
    half, gap = thickness / 2, max(0.5, thickness / 6)
    left, right = digit.x() + half, digit.x() + digit.width() - half
    reach = (digit.height() - thickness) // 2
    top, middle, bottom = (digit.y() + half + reach * level for level in range(3))

    def outline(start: float, end: float, line: float) -> list[tuple[float, float]]:
        start, end = start + gap, end - gap
        one_side = [(start, line), (start + half, line - half), (end - half, line - half)]
        return [*one_side, (end, line), (end - half, line + half), (start + half, line + half)]

    level = {"a": top, "g": middle, "d": bottom}
    upright = {"f": (top, left), "b": (top, right), "e": (middle, left), "c": (middle, right)}
    return {
        letter: [QPointF(x, y) for x, y in outline(left, right, line)] for letter, line in level.items()
    } | {
        letter: [QPointF(x, y) for y, x in outline(start, start + reach, line)]
        for letter, (start, line) in upright.items()
    }
