"""The sortable list of every game."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QPushButton, QTableView, QVBoxLayout, QWidget

from ...core.problem import phrase
from ...records.metrics import bbbv_rate, efficiency
from ...records.summary import Result
from ...storage import history
from ...storage.database import Database
from ...storage.history import Entry, Order
from ...ui.board.model import Index
from ...ui.text import board_name, moment, percent, seconds, translate

_PAGE = 100
_ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole
_ALIGNMENT = Qt.ItemDataRole.TextAlignmentRole
_FIRST_NUMBER = 3  # the columns from here on are aligned right
_RESULTS = {
    Result.WON: phrase("History", "Won"),
    Result.LOST: phrase("History", "Lost"),
    Result.UNFINISHED: phrase("History", "Unfinished"),
}


def rate_text(entry: Entry) -> str:
    game = entry.summary
    rate = None if game.bbbv_solved is None else bbbv_rate(game.bbbv_solved, game.time_ms or 0)
    return "" if rate is None else f"{rate:.2f}"


def _result_text(entry: Entry) -> str:
    game, text = entry.summary, translate("History", _RESULTS[entry.summary.result])
    if game.practice:
        return translate("History", "{result} (practice)").format(result=text)
    return translate("History", "{result} (assisted)").format(result=text) if game.assisted else text


def _efficiency_text(entry: Entry) -> str:
    game = entry.summary
    return "" if game.bbbv_solved is None else percent(efficiency(game.bbbv_solved, game.clicks or 0))


_COLUMNS: list[tuple[str, Order, Callable[[Entry], str]]] = [
    (phrase("History", "Started"), Order.STARTED, lambda entry: moment(entry.started_at)),
    (
        phrase("History", "Board"),
        Order.BOARD,
        lambda entry: entry.summary.title or board_name(*entry.category),
    ),
    (phrase("History", "Result"), Order.RESULT, _result_text),
    (
        phrase("History", "Time"),
        Order.TIME,
        lambda e: "" if e.summary.time_ms is None else seconds(e.summary.time_ms),
    ),
    ("3BV", Order.BBBV, lambda entry: str(entry.summary.bbbv or "")),
    ("3BV/s", Order.RATE, rate_text),
    (phrase("History", "Clicks"), Order.CLICKS, lambda entry: str(entry.summary.clicks or "")),
    (phrase("History", "Efficiency"), Order.EFFICIENCY, _efficiency_text),
]


class HistoryModel(QAbstractTableModel):
    """Reads only the pages that are looked at, and leaves the sorting to the database."""

    def __init__(self, database: Database, parent: QObject) -> None:
        super().__init__(parent)
        self._database = database
        self._order, self._descending = Order.STARTED, True
        self._pages: dict[int, list[Entry]] = {}
        self._count = 0

    def reload(self) -> None:
        self.beginResetModel()
        self._pages.clear()
        self._count = self._database.read(history.count)
        self.endResetModel()

    def entry(self, row: int) -> Entry | None:
        """Return the game in a row, unless another window has since deleted it."""
        number, offset = divmod(row, _PAGE)
        if number not in self._pages:
            self._pages[number] = self._database.read(
                lambda db: history.page(db, self._order, self._descending, number * _PAGE, _PAGE)
            )
        return self._pages[number][offset] if offset < len(self._pages[number]) else None

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(_COLUMNS)

    def data(self, index: Index, role: int = _DISPLAY) -> object:
        if role == _DISPLAY and (entry := self.entry(index.row())):
            return _COLUMNS[index.column()][2](entry)
        return _alignment(index.column()) if role == _ALIGNMENT else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == _DISPLAY:
            return translate("History", _COLUMNS[section][0])
        return _alignment(section) if role == _ALIGNMENT else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order, self._descending = _COLUMNS[column][1], order == Qt.SortOrder.DescendingOrder
        self.reload()


def _alignment(column: int) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignRight if column >= _FIRST_NUMBER else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter


class HistoryPage(QWidget):
    opened = Signal(str)  # a game's id
    replayed = Signal(str)

    def __init__(self, database: Database) -> None:
        super().__init__()
        self.model = HistoryModel(database, self)
        self.table = table = QTableView(showGrid=False, wordWrap=False)
        table.setAlternatingRowColors(True)
        table.setObjectName("history")
        table.setAccessibleName(translate("Statistics", "History"))
        table.setModel(self.model)
        table.setTabKeyNavigation(False)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.verticalHeader().hide()
        header = table.horizontalHeader()
        header.setHighlightSections(False)  # it would look at every row to see if a column is selected
        header.setDefaultSectionSize(self.fontMetrics().averageCharWidth() * 14)
        for column in range(_FIRST_NUMBER):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        table.activated.connect(self._open)
        self._open_button = QPushButton(translate("History", "&Open Game"), autoDefault=False)
        self._open_button.clicked.connect(self._open)
        self._replay_button = QPushButton(translate("History", "&Replay"), autoDefault=False)
        self._replay_button.clicked.connect(self._replay)
        table.selectionModel().currentChanged.connect(self._enable)
        self.model.modelReset.connect(self._enable)
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(self._open_button)
        buttons.addWidget(self._replay_button)
        column_of_parts = QVBoxLayout(self)
        column_of_parts.setContentsMargins(0, 8, 0, 4)
        column_of_parts.addWidget(table)
        column_of_parts.addLayout(buttons)
        self._enable()

    def showEvent(self, event: QShowEvent) -> None:
        if not self.table.isSortingEnabled():
            self.table.setSortingEnabled(True)  # which sorts, and so reads the first page

    def refresh(self) -> None:
        self.model.reload()

    def _chosen(self) -> Entry | None:
        index = self.table.currentIndex()
        return self.model.entry(index.row()) if index.isValid() else None

    def _enable(self) -> None:
        for button in self._open_button, self._replay_button:
            button.setEnabled(self._chosen() is not None)

    def _open(self) -> None:
        if entry := self._chosen():
            self.opened.emit(entry.id)

    def _replay(self) -> None:
        if entry := self._chosen():
            self.replayed.emit(entry.id)
