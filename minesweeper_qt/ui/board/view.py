"""The table view. It keeps the grid, the scrolling and the cursor; its delegate and overlays paint."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, cast

from PySide6 import QtGui
from PySide6.QtCore import QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView, QWidget

from minesweeper_qt.core.grid import Cell

from ..style.appearance import Appearance
from .delegates import TileDelegate
from .model import BoardModel, Index
from .overlay import CursorOverlay, Overlay
from .painting.area import Area, Block

if TYPE_CHECKING:
    from .speech.screen_reader import BoardSpeaker

_SEPARATE_RECTS = 6  # a dirty region in more pieces is painted as one
_CELL_BY_CELL = 60  # a dirty region of more cells is painted in bulk

LookFilter = Callable[[list[str], Block], list[str]]  # changes the looks of a block, as motion does


class BoardView(QTableView):
    announced = Signal(str)
    reader_met = Signal(str)  # at the first focus with a screen reader, and with what that has been told

    def __init__(self, model: BoardModel, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self.setViewport(QWidget())  # to wrap Qt's own, PySide would first load every class of widget
        self.board_model = model
        self.appearance = appearance
        self.tiles = TileDelegate(appearance, self)
        self.look_filter: LookFilter | None = None
        self.shake = 0  # how far the picture is pushed sideways; where a click lands does not move
        self.cell_size = 24
        self.glides = True  # whether a wheel's notch scrolls smoothly
        self._speaker: BoardSpeaker | None = None
        self._has_met_reader = False
        self._early_texts: list[str] | None = []  # until the first focus; Qt finds a reader only by then
        self._cursor = CursorOverlay()
        self.overlays: list[Overlay] = [self._cursor]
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
        return (
            (row, col) if row < self.board_model.board.height and col < self.board_model.board.width else None
        )

    def rect_of(self, block: Block) -> QRect:
        size, (rows, cols) = self.cell_size, block
        rect = QRect(cols.start * size, rows.start * size, len(cols) * size, len(rows) * size)
        return rect.translated(-self.offset())

    def block_in(self, rect: QRect) -> Block:
        rect, size, position = rect.translated(self.offset()), self.cell_size, self.board_model.board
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
        wanted = self.rect_of(Block.at(row, col).with_rim(self.board_model.board))
        seen = self.viewport().rect()
        if not seen.intersects(wanted):
            self.centre_on(row, col)
        elif not seen.contains(wanted):
            across = min(wanted.left(), 0) + max(wanted.right() - seen.right(), 0)
            down = min(wanted.top(), 0) + max(wanted.bottom() - seen.bottom(), 0)
            self.scroll_to(self.offset() + QPoint(across, down))

    # The keyboard cursor

    @property
    def cursor_cell(self) -> Cell:
        index = self.currentIndex()
        return max(index.row(), 0), max(index.column(), 0)

    @property
    def cursor_shown(self) -> bool:
        return self._cursor.cell is not None

    def set_cursor(self, cell: Cell, shown: bool) -> None:
        self._draw_cursor(cell if shown else None)
        self.setCurrentIndex(self.board_model.createIndex(*cell))

    def step_cursor(self, down: int, across: int) -> None:
        """Move the cursor, no further than the edge, and show it."""
        (row, col), position = self.cursor_cell, self.board_model.board
        cell = min(max(row + down, 0), position.height - 1), min(max(col + across, 0), position.width - 1)
        self.set_cursor(cell, shown=True)
        if cell == (row, col) and (speaker := self._active_speaker()):  # silence would seem a lost key
            speaker.on_cursor_moved()
        self.reveal(*cell)

    def currentChanged(self, current: Index, previous: Index) -> None:
        speaker = self._active_speaker() if self.hasFocus() else self._speaker
        if speaker and speaker.reports_cursor:
            speaker.on_cursor_moved()
        else:
            super().currentChanged(current, previous)  # which reports the cell to screen readers
        if self.cursor_shown:
            self._draw_cursor(self.cursor_cell)

    def _draw_cursor(self, cell: Cell | None) -> None:
        old, self._cursor.cell = self._cursor.cell, cell
        for changed in filter(None, (old, cell)):
            self.update_block(Block.at(*changed))

    def _home_cursor(self) -> None:
        self.set_cursor((0, 0), self.cursor_shown)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the board's keys are actions; a table's own would search for typed digits

    # Screen readers

    def announce(self, text: str) -> None:
        self.announced.emit(text)
        if text and self._early_texts is not None:
            self._early_texts.append(text)
        elif text and (speaker := self._active_speaker()):
            speaker.say(text)

    def speak_cursor_cell(self) -> None:
        """Tell screen readers that the cursor's cell has a new name, which `dataChanged` does not."""
        if speaker := self._active_speaker():
            speaker.on_cell_changed()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        texts, self._early_texts = self._early_texts, None
        if speaker := self._active_speaker():  # from now on it follows the focus
            for text in texts or ():
                speaker.say(text)
            if not self._has_met_reader:
                self._has_met_reader = True
                self.reader_met.emit(" ".join(texts or ()))

    def _active_speaker(self) -> "BoardSpeaker | None":
        if not QtGui.QAccessible.isActive():  # not imported by name, as its enums would slow start-up
            return None
        if self._speaker is None:
            from .speech.screen_reader import speaker_for

            self._speaker = speaker_for(self)
        return self._speaker

    # Painting

    def stop_motion(self) -> None:
        for overlay in self.overlays:
            overlay.stop()

    def add_overlay(self, overlay: Overlay) -> None:
        self.overlays = sorted([*self.overlays, overlay], key=lambda each: each.z)
        self.board_model.captions.append(overlay.caption)

    def remove_overlay(self, overlay: Overlay) -> None:
        self.overlays.remove(overlay)
        self.board_model.captions.remove(overlay.caption)

    def update_block(self, block: Block) -> None:
        self.viewport().update(self.rect_of(block))

    def paintEvent(self, event: QPaintEvent) -> None:
        region, theme, offset = event.region(), self.appearance.theme, self.offset()
        pieces = cast(Iterable[QRect], region)  # it is iterable, though its stub does not say so
        rects = list(pieces) if region.rectCount() <= _SEPARATE_RECTS else [event.rect()]
        blocks = [self.block_in(rect.translated(-self.shake, 0)) for rect in rects]
        in_bulk = sum(block.cells for block in blocks) > _CELL_BY_CELL or self.look_filter is not None
        if not in_bulk:
            super().paintEvent(event)
        self._cursor.slim, self._cursor.focused = self.tiles.has_text, self.hasFocus()
        with QPainter(self.viewport()) as painter:
            for rect, block in zip(rects, blocks, strict=True):
                painter.setClipRect(rect)
                area = Area(block, self.cell_size, self.shake - offset.x(), -offset.y())
                if self.shake or not self.rect_of(block).contains(rect):
                    for bare in cast(
                        Iterable[QRect], QRegion(rect) - self.rect_of(block).translated(self.shake, 0)
                    ):
                        painter.fillRect(bare, QColor(theme.tray))
                if in_bulk and block.cells:
                    looks = self.board_model.looks(block)
                    looks = self.look_filter(looks, block) if self.look_filter else looks
                    self.tiles.paint_area(painter, area, looks, self.board_model.labels)
                for overlay in self.overlays if block.cells else ():
                    painter.save()
                    overlay.paint(painter, area, theme)
                    painter.restore()
