"""Short motion: a ripple, a shake, confetti, a ring. It changes only the picture, so no input waits."""

import math
from functools import partial

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPen

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import VisibleBoard
from minesweeper_qt.core.symbols import HIT_MINE, OTHER_MINE

from ..style.theme import Theme
from .overlay import Overlay
from .painting.area import Area, Block
from .painting.looks import COVERS, LIFTING, looks_of
from .view import BoardView, LookFilter

_CONFETTI = 90
_GOLDEN = (math.sqrt(5) - 1) / 2  # its multiples spread evenly, so confetti needs no random numbers


class Motion(Overlay):
    """Plays one effect at a time. Starting one, or `stop`, ends the last at once."""

    z = 50

    def __init__(self, view: BoardView) -> None:
        self._view = view
        self._block: Block | None = None  # what the effect touches, if not everything
        self._celebrating = self._shaking = False
        self._ringed: tuple[Cell, bool] | None = None  # with whether the ring moves
        self.animation = QVariantAnimation(view)
        self.animation.setStartValue(0.0)
        self.animation.setEndValue(1.0)
        self.animation.valueChanged.connect(self._frame)
        self.animation.finished.connect(self._clear)
        view.add_overlay(self)

    def stop(self) -> None:
        if self.animation.state() == QVariantAnimation.State.Running:
            self.animation.stop()
            self._clear()

    def ripple(self, before: VisibleBoard, centre: Cell, opened: Block) -> None:
        """Lift the covers of a flood outwards from the cell that began it."""
        seen = self._view.block_in(self._view.rect_of(opened) & self._view.viewport().rect())
        if seen.cells:
            corners = [
                (row, col) for row in (seen.rows[0], seen.rows[-1]) for col in (seen.cols[0], seen.cols[-1])
            ]
            reach = max(math.dist(centre, corner) for corner in corners)
            self._play(
                min(90 + round(10 * reach), 280), partial(self._rippled, before, centre, reach), opened
            )

    def explode(self) -> None:
        self._play(900, self._blinked)
        self._shaking = True

    def celebrate(self) -> None:
        self._play(1500)
        self._celebrating = True

    def point_to(self, cell: Cell, moves: bool) -> None:
        """Ring a cell for a moment. A ring that moves closes in on it, twice."""
        self._play(1200)
        self._ringed = cell, moves

    def paint(self, painter: QPainter, area: Area, theme: Theme) -> None:
        if self._celebrating:
            self._paint_confetti(painter, theme)
        elif self._ringed is not None:
            cell, moves = self._ringed
            radius = area.size * (0.9 + 2 * moves * (1 - self._time() * 2 % 1) ** 2)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(theme.text), max(area.size / 10, 2)))
            painter.drawEllipse(QRectF(area.rect(*cell)).center(), radius, radius)

    def _paint_confetti(self, painter: QPainter, theme: Theme) -> None:
        time, room = self._time(), self._view.viewport().size()
        size = min(max(room.width() / 70, 6), 14)
        colours = [
            QColor(colour) for colour in (theme.hit_burst, theme.flag, *theme.digits[:2], theme.accent)
        ]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(min(1, 5 * (1 - time)))
        for piece in range(_CONFETTI):
            aim, force = piece / _CONFETTI, piece * _GOLDEN % 1
            x = 0.5 + (aim - 0.5) * 1.3 * (1 - (1 - time) ** 2)
            y = 1 - (2.2 + 1.6 * force) * time + 3.3 * time * time
            painter.save()
            painter.translate(x * room.width(), y * room.height())
            painter.rotate(piece * 47 + time * (force - 0.5) * 1400)
            painter.fillRect(QRectF(-size / 2, -size / 4, size, size / 2), colours[piece % len(colours)])
            painter.restore()

    def _play(
        self, duration_ms: int, look_filter: LookFilter | None = None, block: Block | None = None
    ) -> None:
        self.stop()
        self._view.look_filter, self._block = look_filter, block
        self.animation.setDuration(duration_ms)
        self.animation.start()

    def _time(self) -> float:
        return self.animation.currentTime() / self.animation.duration()

    def _frame(self) -> None:
        if self._shaking:
            time = min(self._time() / 0.4, 1)
            self._view.shake = round(7 * (1 - time) * math.sin(time * 7 * math.pi))
        if self._block is None:
            self._view.viewport().update()
        else:
            self._view.update_block(self._block)

    def _clear(self) -> None:
        self._celebrating = self._shaking = False
        self._ringed, self._view.shake, self._view.look_filter = None, 0, None
        self._frame()

    def _blinked(self, looks: list[str], block: Block) -> list[str]:
        dark = int(self._time() * 5) % 2  # two blinks, slower than the three a second that can do harm
        return [row.replace(HIT_MINE, OTHER_MINE) for row in looks] if dark else looks

    def _rippled(
        self, before: VisibleBoard, centre: Cell, reach: float, looks: list[str], block: Block
    ) -> list[str]:
        radius = 1.5 + reach * (1 - (1 - self._time()) ** 2)
        stretch = partial(_stretch, centre, block.cols)
        rippled = []
        for row, old, new in zip(block.rows, looks_of(before, block), looks, strict=True):
            (left, right), (inner_left, inner_right) = stretch(radius + 1.5, row), stretch(radius, row)
            rippled.append(
                old[:left]
                + _lifting(old[left:inner_left], new[left:inner_left])
                + new[inner_left:inner_right]
                + _lifting(old[inner_right:right], new[inner_right:right])
                + old[right:]
            )
        return rippled


def _stretch(centre: Cell, cols: range, radius: float, row: int) -> tuple[int, int]:
    """Return the part of a row, as a slice of `cols`, that is within a radius of the centre."""
    spare, middle = radius**2 - (row - centre[0]) ** 2, centre[1] - cols.start
    start, stop = (middle, middle) if spare < 0 else (middle - int(spare**0.5), middle + int(spare**0.5) + 1)
    return min(max(start, 0), len(cols)), min(max(stop, 0), len(cols))


def _lifting(old: str, new: str) -> str:
    pairs = zip(old, new, strict=True)
    return "".join(LIFTING if was != now and was in COVERS else now for was, now in pairs)
