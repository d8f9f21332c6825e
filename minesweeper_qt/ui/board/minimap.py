"""A map of a board that does not fit, which shows and moves the part in view."""

from math import ceil

from PySide6.QtCore import QModelIndex, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from minesweeper_qt.core import Phase
from minesweeper_qt.core.symbols import COVERED, FLAG, HIT_MINE, HOLE, OTHER_MINE, QUESTION, WRONG_FLAG

from ..style.theme import mix
from .view import BoardView


class Minimap(QWidget):
    """Each pixel of the minimap samples one cell, so a move redraws a few pixels at most."""

    def __init__(self, view: BoardView, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("minimap")
        self._view = view
        self._step = 1
        self._rows: list[bytes] = []
        self._colours: list[int] = []
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()
        view.board_model.dataChanged.connect(self._resample)
        view.horizontalScrollBar().valueChanged.connect(self._repaint)
        view.verticalScrollBar().valueChanged.connect(self._repaint)

    def place(self, room: QRect) -> None:
        position = self._view.board_model.board
        size = QSize(position.width, position.height).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        self.setGeometry(QRect(room.topLeft(), size.expandedTo(QSize(16, 16))))
        self.refresh()

    def refresh(self) -> None:
        if self.isHidden():
            return
        position, theme = self._view.board_model.board, self._view.appearance.theme
        pixels = max(self.width(), self.height()) * self.devicePixelRatio()
        self._step = ceil(max(position.width, position.height) / pixels)
        self._rows = [self._sample(row) for row in range(0, position.height, self._step)]
        covered = mix(theme.covered, theme.covered_edge, 0.5)
        colours = {COVERED: covered, QUESTION: covered, HOLE: theme.tray, FLAG: theme.flag}
        colours |= dict.fromkeys(HIT_MINE + OTHER_MINE + WRONG_FLAG, theme.mine)
        self._colours = [QColor(colours.get(chr(code), theme.open)).rgb() for code in range(128)]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        view, theme = self._view, self._view.appearance.theme
        blank = view.board_model.board.phase is Phase.PAUSED
        with QPainter(self) as painter:
            if blank:
                painter.fillRect(self.rect(), QColor(theme.tray))
            else:
                width, data = len(self._rows[0]), b"".join(self._rows)
                image = QImage(data, width, len(self._rows), width, QImage.Format.Format_Indexed8)
                image.setColorTable(self._colours)
                painter.drawImage(self.rect(), image)
            painter.setPen(QColor(theme.border))
            painter.drawRect(QRectF(self.rect()).adjusted(0, 0, -1, -1))
            if not blank:
                across, down = self._scale()
                seen = QRectF(view.offset(), view.viewport().size())
                box = QRectF(seen.x() * across, seen.y() * down, seen.width() * across, seen.height() * down)
                painter.setPen(QPen(QColor(theme.text), 2, j=Qt.PenJoinStyle.MiterJoin))
                painter.drawRect(box.toAlignedRect().intersected(self.rect().adjusted(1, 1, -1, -1)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        across, down = self._scale()
        middle = QPoint(round(event.position().x() / across), round(event.position().y() / down))
        self._view.scroll_to(middle - self._view.viewport().rect().center())

    def _scale(self) -> tuple[float, float]:
        position, size = self._view.board_model.board, self._view.cell_size
        return self.width() / (position.width * size), self.height() / (position.height * size)

    def _sample(self, row: int) -> bytes:
        return self._view.board_model.board.view_row(row)[:: self._step].encode()

    def _resample(self, top_left: QModelIndex, bottom_right: QModelIndex) -> None:
        if not self.isHidden():
            for index in range(ceil(top_left.row() / self._step), bottom_right.row() // self._step + 1):
                if (sample := self._sample(index * self._step)) != self._rows[index]:
                    self._rows[index] = sample
                    self.update()

    def _repaint(self) -> None:
        self.update()
