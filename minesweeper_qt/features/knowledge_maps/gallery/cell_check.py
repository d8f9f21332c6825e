"""The cells whose text cannot be known from their file, for the teacher to correct or agree with."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.deck.table import DoubtfulCell
from minesweeper_qt.ui.text import say, translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import column

_TEXT, _CAUSE = range(2)
_ROWS_SHOWN = 4


class CellCheck(QWidget):
    changed = Signal()  # a text, or the teacher's agreement

    def __init__(self) -> None:
        super().__init__()
        self._cells: list[DoubtfulCell] = []
        self._typed: dict[str, str] = {}
        self.table = QTableWidget(0, 2)
        self.table.setTabKeyNavigation(False)
        self.table.setCornerButtonEnabled(False)
        self.table.setWordWrap(False)
        self.table.setAccessibleName(translate("DeckDialog", "Cells to check"))
        self.table.setHorizontalHeaderLabels(
            [translate("DeckDialog", "Text in the deck"), translate("DeckDialog", "Why it must be checked")]
        )
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.table.setItemDelegate(editors := _Editors(self))
        self.agreed = QCheckBox(translate("DeckDialog", "These cells are no&w right"))
        caption = plain_label(
            translate("DeckDialog", "&Compare these cells with your sheet, and type over any that are wrong:")
        )
        caption.setBuddy(self.table)
        column(caption, self.table, self.agreed, on=self, margins=(0, 0, 0, 0), spacing=6)
        editors.opened.connect(lambda: self.agreed.setChecked(False))
        editors.entered.connect(self._on_entered)
        self.agreed.clicked.connect(self.changed)

    @property
    def is_settled(self) -> bool:
        return self.agreed.isChecked() or not self._cells

    @property
    def texts(self) -> dict[str, str]:
        """Return what the teacher has typed or agreed with, by the cell's name."""
        agreed = self._cells if self.agreed.isChecked() else []
        return {cell.name: cell.likeliest for cell in agreed} | self._typed

    def forget(self) -> None:
        self._typed = {}
        self.show_cells([])

    def show_cells(self, cells: Sequence[DoubtfulCell]) -> None:
        """The rows are built again only if the cells differ, so that the focus stays where it is."""
        self.setVisible(bool(cells))
        if list(cells) == self._cells:
            return
        if not set(cells) <= set(self._cells):
            self.agreed.setChecked(False)
        self._cells = list(cells)
        self.table.setRowCount(len(cells))
        self.table.setVerticalHeaderLabels([cell.name for cell in cells])
        for row, cell in enumerate(cells):
            cause = QTableWidgetItem(say(ProblemError(cell.doubt)))
            cause.setFlags(Qt.ItemFlag.ItemIsEnabled)
            self.table.setItem(row, _CAUSE, cause)
            self.table.setItem(row, _TEXT, QTableWidgetItem())
            self._show_text(row)
        self.table.setCurrentCell(0, _TEXT)
        rows = min(len(cells), _ROWS_SHOWN) * self.table.verticalHeader().defaultSectionSize()
        heading = self.table.horizontalHeader().sizeHint().height()
        self.table.setFixedHeight(rows + heading + 2 * self.table.frameWidth())

    def _on_entered(self, row: int, text: str) -> None:
        self._typed[self._cells[row].name] = text
        self._show_text(row)
        self.changed.emit()

    def _show_text(self, row: int) -> None:
        cell = self._cells[row]
        text = self._typed.get(cell.name, cell.likeliest)
        if item := self.table.item(row, _TEXT):
            item.setText(text)
            spoken = ": ".join([cell.name, text or translate("DeckDialog", "Empty")])
            item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, say(ProblemError(cell.doubt)))


class _Editors(QStyledItemDelegate):
    """Tells when typing begins, so that the deck is not added with a text half entered."""

    opened = Signal()
    entered = Signal(int, str)  # the row and its text

    def createEditor(
        self, parent: QWidget, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QWidget:
        self.opened.emit()
        editor = QLineEdit(parent)
        editor.setAccessibleName(index.data(Qt.ItemDataRole.AccessibleTextRole))
        return editor

    def setModelData(
        self, editor: QWidget, model: QAbstractItemModel, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        self.entered.emit(index.row(), editor.property("text"))
