"""The history as a table, read from the library a page at a time."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from ...core.problem import phrase
from ...session.jobs import Slices
from ...storage import history
from ...storage.database import Database
from ...storage.history import Entry, Filter, Order
from ...ui.board.model import Index
from ...ui.text import tooltip, translate
from .text import board_text, date, efficiency_text, rate_text, result_meaning, result_text, time_text

_PAGE = 100
_PAGES_AT_ONCE = 50  # when many rows are chosen
_ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole
_ALIGNMENT = Qt.ItemDataRole.TextAlignmentRole
_TOOLTIP = Qt.ItemDataRole.ToolTipRole


class _HistoryColumn(NamedTuple):
    title: str
    order: Order
    text: Callable[[Entry], str]
    meaning: str = ""


_COLUMNS = [
    _HistoryColumn(phrase("History", "Started"), Order.STARTED, lambda entry: date(entry.started_at)),
    _HistoryColumn(phrase("History", "Board"), Order.BOARD, board_text),
    _HistoryColumn(phrase("History", "Result"), Order.RESULT, result_text),
    _HistoryColumn(phrase("History", "Time"), Order.TIME, time_text),
    _HistoryColumn(
        "3BV",
        Order.BBBV,
        lambda entry: str(entry.summary.bbbv or ""),
        phrase("History", "The fewest clicks that clear the board without flags."),
    ),
    _HistoryColumn("3BV/s", Order.RATE, rate_text, phrase("History", "The 3BV cleared each second.")),
    _HistoryColumn(
        phrase("History", "Clicks"),
        Order.CLICKS,
        lambda entry: str(entry.summary.clicks or ""),
        phrase("History", "Every click, wasted ones included."),
    ),
    _HistoryColumn(
        phrase("History", "Efficiency"),
        Order.EFFICIENCY,
        efficiency_text,
        phrase("History", "The 3BV cleared for each click."),
    ),
]
STARTED, BOARD, RESULT, TIME, *MEASURES = range(len(_COLUMNS))


class HistoryModel(QAbstractTableModel):
    """Reads only the pages that are looked at, and leaves sorting and filtering to the database."""

    def __init__(self, database: Database, parent: QObject) -> None:
        super().__init__(parent)
        self._database = database
        self._order, self._descending, self._wanted = Order.STARTED, True, Filter()
        self._pages: dict[int, list[Entry]] = {}
        self._count = 0

    def load(self, wanted: Filter) -> None:
        self.beginResetModel()
        self._wanted = wanted
        self._pages.clear()
        self._count = self.count(wanted)
        self.endResetModel()

    def count(self, wanted: Filter) -> int:
        return self._database.read(lambda db: history.count(db, wanted))

    def is_outdated(self) -> bool:
        """Say whether another window has added or deleted games, so that rows have moved."""
        return self.count(self._wanted) != self._count

    def entry(self, row: int) -> Entry | None:
        """Return the game in a row, unless another window has since deleted it."""
        number, offset = divmod(row, _PAGE)
        if number not in self._pages:
            self._pages[number] = self._read(number * _PAGE, _PAGE)
        return self._pages[number][offset] if offset < len(self._pages[number]) else None

    def ids(self, rows: list[int]) -> Slices[list[str]]:
        """Find the games in some rows, given in order. A row that was shown gives the game that it showed."""
        found: list[str] = []
        start, batch = 0, list[Entry]()
        for row in rows:
            if row // _PAGE in self._pages:
                found += [entry.id] if (entry := self.entry(row)) else []
                continue
            if row >= start + len(batch):
                yield len(found) / len(rows)
                start, batch = row, self._read(row, min(_PAGES_AT_ONCE * _PAGE, rows[-1] + 1 - row))
                if not batch:
                    break
            found.append(batch[row - start].id)
        return found

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(_COLUMNS)

    def data(self, index: Index, role: int = _DISPLAY) -> object:
        if role in (_DISPLAY, _TOOLTIP) and (entry := self.entry(index.row())):
            text = _COLUMNS[index.column()].text(entry)
            if role == _DISPLAY:
                return text
            if index.column() == RESULT and (meaning := result_meaning(entry)):
                return tooltip(meaning)
            return tooltip(text) if index.column() in (BOARD, RESULT) else None  # they may be cut short
        return _alignment(index.column()) if role == _ALIGNMENT else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == _DISPLAY:
            return translate("History", _COLUMNS[section].title)
        if role == _TOOLTIP:
            return tooltip(translate("History", _COLUMNS[section].meaning))
        return _alignment(section) if role == _ALIGNMENT else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        wanted = _COLUMNS[column].order, order == Qt.SortOrder.DescendingOrder
        if wanted != (self._order, self._descending):
            self._order, self._descending = wanted
            self.load(self._wanted)

    def _read(self, start: int, length: int) -> list[Entry]:
        return self._database.read(
            lambda db: history.page(db, self._order, self._descending, start, length, self._wanted)
        )


def _alignment(column: int) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignRight if column >= TIME else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter
