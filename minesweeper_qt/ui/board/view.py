"""The table view. It keeps the grid, the scrolling and the cursor; its delegates paint."""

from collections.abc import Iterable
from typing import cast

from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QColor,
    QKeyEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView, QWidget

from ...core.grid import Cell
from ...records.gestures import Pressed
from ..theme import Theme
from .area import Area, Block
from .delegates import AreaDelegate, CursorDelegate, TileDelegate
from .model import BoardModel, Index

_SEPARATE_RECTS = 6  # a dirty region in more pieces is painted as one


class BoardView(QTableView):
    def __init__(self, model: BoardModel, theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("board")
        self.setViewport(QWidget())  # to wrap Qt's own, PySide would first load every class of widget
        self.board = model
        self.tiles = TileDelegate(model, theme, self)
        self.overlays: list[AreaDelegate] = []  # painted over the tiles, in order
        self.shake = 0  # how far the picture is pushed sideways; where a click lands does not move
        self.cell_size = 24
        self._cursor = CursorDelegate(self)
        for header in self.horizontalHeader(), self.verticalHeader():
            header.hide()
            header.setMinimumSectionSize(1)
            header.setDefaultSectionSize(self.cell_size)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setAutoScroll(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setItemDelegate(self.tiles)
        self.setModel(model)
        model.modelReset.connect(self._home_cursor)
        self._home_cursor()

    # Geometry

    def set_cell_size(self, size: int) -> None:
        if size != self.cell_size:
            self.cell_size = size
            self.horizontalHeader().setDefaultSectionSize(size)
            self.verticalHeader().setDefaultSectionSize(size)
            self.viewport().update()

    def offset(self) -> QPoint:
        """Return how far the board is scrolled."""
        return QPoint(self.horizontalOffset(), self.verticalOffset())

    def scroll_to(self, offset: QPoint) -> None:
        self.horizontalScrollBar().setValue(offset.x())
        self.verticalScrollBar().setValue(offset.y())

    def cell_at(self, point: QPointF) -> Cell | None:
        """Return the cell at a point of the viewport, or None off the board."""
        if not (0 <= point.x() < self.viewport().width() and 0 <= point.y() < self.viewport().height()):
            return None
        row = int(point.y() + self.verticalOffset()) // self.cell_size
        col = int(point.x() + self.horizontalOffset()) // self.cell_size
        return (row, col) if row < self.board.position.height and col < self.board.position.width else None

    def rect_of(self, block: Block) -> QRect:
        size, (rows, cols) = self.cell_size, block
        rect = QRect(cols.start * size, rows.start * size, len(cols) * size, len(rows) * size)
        return rect.translated(-self.offset())

    def block_in(self, rect: QRect) -> Block:
        rect, size, position = rect.translated(self.offset()), self.cell_size, self.board.position
        return Block(
            range(max(rect.top() // size, 0), min(rect.bottom() // size + 1, position.height)),
            range(max(rect.left() // size, 0), min(rect.right() // size + 1, position.width)),
        )

    def centre_on(self, row: int, col: int) -> None:
        self.scroll_to(
            self.offset() + self.rect_of(Block.at(row, col)).center() - self.viewport().rect().center()
        )

    def reveal(self, row: int, col: int) -> None:
        """Bring a cell and its neighbours into view: by a nudge if it is near, else to the middle."""
        wanted = self.rect_of(Block.at(row, col).with_rim(self.board.position))
        seen = self.viewport().rect()
        if not seen.intersects(wanted):
            self.centre_on(row, col)
        elif not seen.contains(wanted):
            across = min(wanted.left(), 0) + max(wanted.right() - seen.right(), 0)
            down = min(wanted.top(), 0) + max(wanted.bottom() - seen.bottom(), 0)
            self.scroll_to(self.offset() + QPoint(across, down))

    # The keyboard cursor, and pressed cells

    @property
    def cursor_cell(self) -> Cell:
        index = self.currentIndex()
        return max(index.row(), 0), max(index.column(), 0)

    @property
    def cursor_shown(self) -> bool:
        return self._cursor.cell is not None

    def set_cursor(self, cell: Cell, shown: bool) -> None:
        self._draw_cursor(cell if shown else None)
        self.setCurrentIndex(self.board.createIndex(*cell))

    def step_cursor(self, down: int, across: int) -> None:
        """Move the cursor, no further than the edge, and show it."""
        (row, col), position = self.cursor_cell, self.board.position
        cell = min(max(row + down, 0), position.height - 1), min(max(col + across, 0), position.width - 1)
        self.set_cursor(cell, shown=True)
        self.reveal(*cell)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if self.cursor_shown:
            self._draw_cursor(self.cursor_cell)

    def speak_cursor_cell(self) -> None:
        """Tell screen readers that the cursor's cell has a new name, which `dataChanged` does not."""
        if QAccessible.isActive():
            row, col = self.cursor_cell
            event = QAccessibleEvent(self, QAccessible.Event.NameChanged)
            event.setChild((row + 1) * (self.board.position.width + 1) + col + 1)  # the headers count too
            QAccessible.updateAccessibility(event)

    def announce(self, text: str) -> None:
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def set_pressed(self, pressed: Pressed | None) -> None:
        old, self.tiles.pressed = self.tiles.pressed, pressed
        if old != pressed:
            for cell, area in filter(None, (old, pressed)):
                block = Block.at(*cell)
                self.update_block(block.with_rim(self.board.position) if area else block)

    def _draw_cursor(self, cell: Cell | None) -> None:
        old, self._cursor.cell = self._cursor.cell, cell
        for changed in filter(None, (old, cell)):
            self.update_block(Block.at(*changed))

    def _home_cursor(self) -> None:
        self.set_cursor((0, 0), self.cursor_shown)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the board's keys are actions; a table's own would search for typed digits

    # Painting

    def set_theme(self, theme: Theme) -> None:
        self.tiles.theme = theme
        self.viewport().update()

    def set_won(self, won: bool) -> None:
        if won != self.tiles.won:
            self.tiles.won = won
            self.viewport().update()

    def update_block(self, block: Block) -> None:
        self.viewport().update(self.rect_of(block))

    def paintEvent(self, event: QPaintEvent) -> None:
        region, theme, offset = event.region(), self.tiles.theme, self.offset()
        pieces = cast(Iterable[QRect], region)  # it is iterable, though its stub does not say so
        rects = pieces if region.rectCount() <= _SEPARATE_RECTS else [event.rect()]
        self._cursor.slim, self._cursor.focused = self.tiles.has_text, self.hasFocus()
        with QPainter(self.viewport()) as painter:
            for rect in rects:
                painter.setClipRect(rect)
                block = self.block_in(rect.translated(-self.shake, 0))
                if self.shake or not self.rect_of(block).contains(rect):
                    painter.fillRect(rect, QColor(theme.tray))
                if block.cells:
                    area = Area(block, self.cell_size, self.shake - offset.x(), -offset.y())
                    for delegate in self.tiles, *self.overlays, self._cursor:
                        painter.save()
                        delegate.paint_area(painter, area, theme)
                        painter.restore()
