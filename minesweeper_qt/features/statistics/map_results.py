"""The Knowledge Maps page: each study that was played, by deck, quest, way, attempt, score and time."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QPushButton, QTableView, QWidget

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.storage.files import write_atomically
from minesweeper_qt.storage.queries.map_results import StudyResult, results_csv, score_of, study_results
from minesweeper_qt.ui.board.model import Index
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.text import seconds, tooltip, translate
from minesweeper_qt.ui.widgets.dialogs import reporting
from minesweeper_qt.ui.widgets.file_dialogs import ask_where_to_save
from minesweeper_qt.ui.widgets.icon_button import is_enter
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import row

from .cards import page_column
from .library_menu import suggested_path
from .text import date, result_meaning, study_mode_text, study_status

_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole


class _StudyColumn(NamedTuple):
    title: str
    text: Callable[[StudyResult], str]
    order: Callable[[StudyResult], Any] | None = None  # if not that of the text


def _mistakes(result: StudyResult) -> str:
    return "" if (count := result.entry.summary.mistakes) is None else str(count)


def _score(result: StudyResult) -> str:
    score = score_of(result.entry)
    return translate("Maps", "{points} of {targets}").format(**score._asdict()) if score else ""


def _share(result: StudyResult) -> float:
    return score.points / max(score.targets, 1) if (score := score_of(result.entry)) else -1


_COLUMNS = [
    _StudyColumn(
        phrase("History", "Started"), lambda r: date(r.entry.started_at), lambda r: r.entry.started_at
    ),
    _StudyColumn(phrase("History", "Deck"), lambda r: r.deck),
    _StudyColumn(phrase("History", "Quest"), lambda r: r.quest),
    _StudyColumn(phrase("History", "Way"), lambda r: study_mode_text(r.study_mode)),
    _StudyColumn(phrase("History", "Result"), lambda r: study_status(r.entry)),
    _StudyColumn(phrase("History", "Attempt"), lambda r: str(r.attempt or ""), lambda r: r.attempt or 0),
    _StudyColumn(phrase("History", "Score"), _score, _share),
    _StudyColumn(phrase("History", "Mistakes"), _mistakes, lambda r: r.entry.summary.mistakes or 0),
    _StudyColumn(phrase("History", "Time"), lambda r: seconds(r.time_ms), lambda r: r.time_ms),
]
_STARTED, _DECK, _QUEST, _WAY, _RESULT, _ATTEMPT = range(6)


class StudiesModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.results: list[StudyResult] = []
        self._sorting = _STARTED, Qt.SortOrder.DescendingOrder

    def show(self, results: list[StudyResult]) -> None:
        column, order = _COLUMNS[self._sorting[0]], self._sorting[1]
        self.beginResetModel()
        key = column.order or (lambda result: column.text(result).casefold())
        self.results = sorted(results, key=key, reverse=order == Qt.SortOrder.DescendingOrder)
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._sorting = column, order
        self.show(self.results)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.results)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(_COLUMNS)

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        result, column = self.results[index.row()], index.column()
        if role == _ROLE.DisplayRole:
            return _COLUMNS[column].text(result)
        if role == _ROLE.ToolTipRole and column in (_DECK, _QUEST, _RESULT):  # the names may be cut short
            return tooltip(
                result_meaning(result.entry) if column == _RESULT else _COLUMNS[column].text(result)
            )
        return _alignment(column) if role == _ROLE.TextAlignmentRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> object:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == _ROLE.DisplayRole:
            return translate("History", _COLUMNS[section].title)
        return _alignment(section) if role == _ROLE.TextAlignmentRole else None


def _alignment(column: int) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignRight if column >= _ATTEMPT else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter


class StudiesPage(QWidget):
    open_asked = Signal(str)  # a game's id
    exported = Signal(str)  # what happened, in words

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._database = context.database
        self.model = StudiesModel(self)
        self.table = table = QTableView(showGrid=False, wordWrap=False)
        table.setObjectName("knowledge-maps")
        table.setAccessibleName(translate("Statistics", "Knowledge Maps"))
        table.setModel(self.model)
        table.setAlternatingRowColors(True)
        table.setTabKeyNavigation(False)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.verticalHeader().hide()
        header = table.horizontalHeader()
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(100)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        for names in _DECK, _QUEST:
            header.setSectionResizeMode(names, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(_STARTED, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(_STARTED, self.fontMetrics().horizontalAdvance("0") * 18)
        header.setSortIndicator(_STARTED, Qt.SortOrder.DescendingOrder)
        table.setSortingEnabled(True)
        self._total = plain_label(role="muted")
        self._open_button = QPushButton(translate("History", "&Open Game"), autoDefault=False)
        self._export_button = QPushButton(translate("History", "&Export Results…"), autoDefault=False)
        page_column((table, 1), row((self._total, 1), self._open_button, self._export_button), on=self)
        for signal in table.doubleClicked, self._open_button.clicked:
            signal.connect(self._open)
        for signal in table.selectionModel().selectionChanged, self.model.modelReset:
            signal.connect(lambda: self._open_button.setEnabled(table.selectionModel().hasSelection()))
        self._export_button.clicked.connect(self._ask_to_export)
        self.refresh()

    def tab_order(self) -> list[QWidget]:
        return [self.table, self._open_button, self._export_button]

    def refresh(self) -> None:
        self.model.show(self._database.read(study_results))
        self._total.setText(translate("History", "%Ln game(s)", "", len(self.model.results)))
        self.table.setAccessibleDescription(self._total.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.table.hasFocus():
            self._open()
        else:
            super().keyPressEvent(event)

    def _open(self) -> None:
        if (at := self.table.currentIndex().row()) >= 0:
            self.open_asked.emit(self.model.results[at].entry.id)

    def _ask_to_export(self) -> None:
        title, kind = (translate("History", "Export Results"), translate("Statistics", "CSV tables (*.csv)"))
        ask_where_to_save(self.window(), title, suggested_path("knowledge-maps", ".csv"), kind, self._export)

    def _export(self, path: Path) -> None:
        with reporting(self.window(), translate("History", "The results were not exported.")):
            results = self._database.read(study_results)
            write_atomically(path, results_csv(results))
            self.exported.emit(translate("Statistics", "%n game(s) exported.", "", len(results)))
