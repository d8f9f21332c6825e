"""A cheaper way on the board, with its clicks numbered, and a dot for each cell that the player clicked."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.records.routes.detours import Detour
from minesweeper_qt.ui.board.overlay import Overlay
from minesweeper_qt.ui.board.painting.area import Area
from minesweeper_qt.ui.proofs.deduction_text import joined
from minesweeper_qt.ui.proofs.marks import Mark, draw_disc, draw_mark
from minesweeper_qt.ui.style.icons import draw_icon
from minesweeper_qt.ui.style.theme import Theme

from .words import click_sentence


class DetourOverlay(Overlay):
    z = 25
    detour: Detour | None = None

    def paint(self, painter: QPainter, area: Area, theme: Theme) -> None:
        if self.detour is None:
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        size, clicks = area.size, self.detour.way.clicks
        for action, row, col in clicks:
            rect = QRectF(area.rect(row, col))
            if action == "chord":
                pixels = round(size * painter.device().devicePixelRatio())
                painter.drawImage(rect, draw_mark(Mark.CLUE, pixels, theme))
            elif action == "flag":
                draw_icon(painter, "flag", rect.adjusted(size / 5, size / 5, 0, 0), theme.text)
        painter.setPen(QPen(QColor(theme.window), max(size / 24, 1), c=Qt.PenCapStyle.RoundCap))
        painter.setBrush(QColor(theme.warning))
        for cell in self.detour.cells:
            corner = QRectF(area.rect(*cell)).topRight() + QPointF(-size, size) / 4.5
            painter.drawEllipse(corner, size / 8, size / 8)
        for number, (action, row, col) in enumerate(clicks, 1):
            rect = QRectF(area.rect(row, col))
            if action == "open":
                place = rect.adjusted(size / 8, size / 4, -size / 4, -size / 8)
            else:  # on the corner, clear of the digit or the flag
                left, top = max(rect.left() - size / 7, area.left), max(rect.top() - size / 7, area.top)
                place = QRectF(left, top, size * 0.54, size * 0.54)
            draw_disc(painter, place, str(number), theme)

    def caption(self, cell: Cell) -> str:
        clicks = enumerate(self.detour.way.clicks if self.detour else (), 1)
        return joined(*(click_sentence(number, click) for number, click in clicks if click[1:] == cell))
