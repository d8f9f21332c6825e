"""A small table of figures, whose headings explain themselves and whose records open their replays."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableWidget, QTableWidgetItem, QToolTip

from minesweeper_qt.ui.measure_text import UNDEFINED
from minesweeper_qt.ui.style.theme import scaled_font
from minesweeper_qt.ui.text import tooltip, translate
from minesweeper_qt.ui.widgets.icon_button import is_enter

from .cards import FocusAsSelection

_Align = Qt.AlignmentFlag
_LEAST_ROWS = 5  # a table with more may scroll
_GAME = Qt.ItemDataRole.UserRole


class Heading(NamedTuple):
    name: str
    meaning: str = ""


class TableCell(NamedTuple):
    text: str = UNDEFINED
    note: str = ""
    game_id: str = ""  # of the replay that it opens
    is_better: bool = False  # than the other in its row


class FigureTable(QTableWidget):
    replay_asked = Signal(str)  # a game's id

    def __init__(self, name: str, rows: Sequence[Heading], columns: Sequence[Heading]) -> None:
        super().__init__(len(rows), len(columns))
        self._rows, self._columns = rows, columns
        self.setObjectName("figure_table")
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        for place, heading in enumerate(rows):
            self.setVerticalHeaderItem(place, _item(heading.name, heading.meaning, _Align.AlignLeft))
        for place, heading in enumerate(columns):
            self.setHorizontalHeaderItem(place, _item(heading.name, heading.meaning, _Align.AlignRight))
        for header in self.horizontalHeader(), self.verticalHeader():
            header.setSectionsClickable(False)
            header.setHighlightSections(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        self.clicked.connect(self._replay)
        FocusAsSelection(self)

    def show_column(self, column: int, cells: Sequence[TableCell]) -> None:
        for row, cell in enumerate(cells):
            self.show_cell(row, column, cell)

    def show_cell(self, row: int, column: int, cell: TableCell) -> None:
        headings = self._rows[row], self._columns[column]
        meaning = " ".join(filter(None, (cell.note, *(heading.meaning for heading in headings))))
        item = _item(cell.text, meaning, _Align.AlignRight)
        spoken = translate("Statistics", "none yet") if cell.text == UNDEFINED else cell.text
        if cell.is_better:
            spoken = translate("Comparison", "{value}, the better").format(value=spoken)
            item.setFont(scaled_font(self.font(), 1, bold=True))
        caption = ", ".join(heading.name for heading in headings)
        item.setData(
            Qt.ItemDataRole.AccessibleTextRole,
            translate("Statistics", "{caption}: {value}").format(caption=caption, value=spoken),
        )
        if cell.game_id:
            font = self.font()
            font.setUnderline(True)
            item.setFont(font)
            item.setForeground(self.palette().link())
            item.setData(_GAME, cell.game_id)
        self.setItem(row, column, item)
        self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        scrolled = max(self.rowCount() - _LEAST_ROWS, 0) * self.verticalHeader().defaultSectionSize()
        return self.sizeHint() - QSize(0, scrolled)

    def sizeHint(self) -> QSize:
        across, down, columns = self.horizontalHeader(), self.verticalHeader(), range(self.columnCount())
        scroll_bar = self.verticalScrollBar().sizeHint().width() if self.rowCount() > _LEAST_ROWS else 0
        widest = max(
            max(across.sectionSizeHint(column), self.sizeHintForColumn(column)) for column in columns
        )
        return QSize(
            down.sizeHint().width() + widest * len(columns) + scroll_bar,
            across.sizeHint().height() + down.length() + 2,
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) or event.key() == Qt.Key.Key_Space:
            self._replay(self.currentIndex())
            return
        before = self.currentIndex()
        super().keyPressEvent(event)
        if (index := self.currentIndex()) != before:  # explain it, as for the pointer
            place = self.viewport().mapToGlobal(self.visualRect(index).center())
            QToolTip.showText(place, index.data(Qt.ItemDataRole.ToolTipRole), self)

    def _replay(self, index: QModelIndex) -> None:
        if game_id := index.data(_GAME):
            self.replay_asked.emit(game_id)


def _item(text: str, meaning: str, side: Qt.AlignmentFlag) -> QTableWidgetItem:
    item = QTableWidgetItem(text)
    item.setTextAlignment(side | _Align.AlignVCenter)
    item.setToolTip(tooltip(meaning))
    item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, meaning)
    return item
