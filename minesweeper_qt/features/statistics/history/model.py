"""The history as a table, read from the library a page at a time."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.core.slices import Slices
from minesweeper_qt.session.jobs import Jobs
from minesweeper_qt.storage.library.database import Database
from minesweeper_qt.storage.queries import history
from minesweeper_qt.storage.queries.history import Entry, Filter, Order
from minesweeper_qt.ui.board.model import Index
from minesweeper_qt.ui.measure_text import FURTHER_MEASURES, measure_meaning, measure_name
from minesweeper_qt.ui.text import BETWEEN, tooltip, translate

from ..text import (
    bbbv_text,
    board_text,
    date,
    efficiency_text,
    rate_text,
    result_meaning,
    result_text,
    time_text,
)
from .measures import ShownMeasures

_PAGE = 100
_PAGES_AT_ONCE = 50  # when many rows are chosen
_ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole
_ALIGNMENT = Qt.ItemDataRole.TextAlignmentRole
_TOOLTIP = Qt.ItemDataRole.ToolTipRole
_DESCRIPTION = Qt.ItemDataRole.AccessibleDescriptionRole


class _HistoryColumn(NamedTuple):
    title: str
    order: Order
    text: Callable[[Entry], str]


_COLUMNS = [
    _HistoryColumn(phrase("History", "Started"), Order.STARTED, lambda entry: date(entry.started_at)),
    _HistoryColumn(phrase("History", "Board"), Order.BOARD, board_text),
    _HistoryColumn(phrase("History", "Result"), Order.RESULT, result_text),
    _HistoryColumn(phrase("History", "Time"), Order.TIME, time_text),
    # The title of each of these is the key of a measure. The further measures follow them.
    _HistoryColumn("bbbv", Order.BBBV, bbbv_text),
    _HistoryColumn("rate", Order.RATE, rate_text),
    _HistoryColumn("clicks", Order.CLICKS, lambda entry: str(entry.summary.clicks or "")),
    _HistoryColumn("ioe", Order.EFFICIENCY, efficiency_text),
]
STARTED, BOARD, RESULT, TIME, *MEASURES = range(len(_COLUMNS))
FURTHER = dict(enumerate(FURTHER_MEASURES, len(_COLUMNS)))
_MEASURE_KEYS = {column: _COLUMNS[column].title for column in MEASURES} | FURTHER


class HistoryModel(QAbstractTableModel):
    """Reads only the pages that are looked at, and leaves sorting and filtering to the database."""

    sorting_by_measure = Signal()  # by one that games have only once they are measured

    def __init__(self, database: Database, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._database = database
        self._measures = ShownMeasures(database, jobs, self)
        self._measures.arrived.connect(self._on_measures_arrived)
        self._order: Order | str = Order.STARTED
        self._descending, self._wanted = True, Filter()
        self._pages: dict[int, list[Entry]] = {}
        self._count = 0
        self.has_measures = False

    @property
    def is_sorted_by_measure(self) -> bool:
        return isinstance(self._order, str)

    def load(self, wanted: Filter) -> None:
        self.beginResetModel()
        self._wanted = wanted
        self._pages.clear()
        self._count = self.count(wanted)
        self.endResetModel()

    def show_measures(self, shown: bool) -> None:
        """Add or remove their columns. A screen reader would count columns that were only hidden."""
        if shown != self.has_measures:
            (self.beginInsertColumns if shown else self.beginRemoveColumns)(_ROOT, MEASURES[0], max(FURTHER))
            self.has_measures = shown
            self.endInsertColumns() if shown else self.endRemoveColumns()

    def forget_rows(self) -> None:
        """Have the rows read again when they are next looked at. The selection stays."""
        self._pages.clear()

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
        return 0 if parent.isValid() else max(FURTHER) + 1 if self.has_measures else MEASURES[0]

    def data(self, index: Index, role: int = _DISPLAY) -> object:
        if role in (_TOOLTIP, _DESCRIPTION) and index.column() in _MEASURE_KEYS:
            return self.headerData(index.column(), Qt.Orientation.Horizontal, role)
        if role in (_DISPLAY, _TOOLTIP) and (entry := self.entry(index.row())):
            if key := FURTHER.get(index.column()):
                return self._measures.text(entry, key)
            text = _COLUMNS[index.column()].text(entry)
            if role == _DISPLAY:
                return text
            if index.column() == RESULT and (meaning := result_meaning(entry)):
                return tooltip(meaning)
            return tooltip(text) if index.column() in (BOARD, RESULT) else None  # they may be cut short
        return _alignment(index.column()) if role == _ALIGNMENT else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        if orientation != Qt.Orientation.Horizontal:
            entry = self.entry(section) if role == _DISPLAY else None
            return entry and BETWEEN.join([result_text(entry), date(entry.started_at), board_text(entry)])
        key = _MEASURE_KEYS.get(section)
        if role == _DISPLAY:
            return measure_name(key) if key else translate("History", _COLUMNS[section].title)
        if key and role in (_TOOLTIP, _DESCRIPTION):
            return tooltip(measure_meaning(key)) if role == _TOOLTIP else measure_meaning(key)
        return _alignment(section) if role == _ALIGNMENT else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        wanted = FURTHER.get(column) or _COLUMNS[column].order, order == Qt.SortOrder.DescendingOrder
        if wanted != (self._order, self._descending):
            self._order, self._descending = wanted
            if self.is_sorted_by_measure:
                self.sorting_by_measure.emit()
            self.load(self._wanted)

    def _on_measures_arrived(self) -> None:
        if self.has_measures:
            self.dataChanged.emit(self.index(0, min(FURTHER)), self.index(self._count - 1, max(FURTHER)))

    def _read(self, start: int, length: int) -> list[Entry]:
        return self._database.read(
            lambda db: history.page(db, self._order, self._descending, start, length, self._wanted)
        )


def _alignment(column: int) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignRight if column >= TIME else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter
