"""The Knowledge Maps page: each lesson that was played, by deck, quest, way, mistakes and time."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QPushButton, QTableView, QVBoxLayout, QWidget

from ...core.problem import phrase
from ...storage.files import write_atomically
from ...storage.lesson_results import LessonResult, lesson_results, results_csv
from ...ui.board.model import Index
from ...ui.context import Context
from ...ui.shell.dialogs import reporting
from ...ui.shell.file_dialogs import ask_where_to_save
from ...ui.style.widgets import is_enter, plain_label
from ...ui.text import seconds, tooltip, translate
from .library_menu import suggested_path
from .text import date, lesson_status, result_meaning, study_mode_text

_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole


class _LessonColumn(NamedTuple):
    title: str
    text: Callable[[LessonResult], str]
    order: Callable[[LessonResult], Any] | None = None  # if not that of the text


def _mistakes(result: LessonResult) -> str:
    return "" if (count := result.entry.summary.mistakes) is None else str(count)


_COLUMNS = [
    _LessonColumn(
        phrase("History", "Started"), lambda r: date(r.entry.started_at), lambda r: r.entry.started_at
    ),
    _LessonColumn(phrase("History", "Deck"), lambda r: r.deck),
    _LessonColumn(phrase("History", "Quest"), lambda r: r.quest),
    _LessonColumn(phrase("History", "Way"), lambda r: study_mode_text(r.study_mode)),
    _LessonColumn(phrase("History", "Result"), lambda r: lesson_status(r.entry)),
    _LessonColumn(phrase("History", "Mistakes"), _mistakes, lambda r: r.entry.summary.mistakes or 0),
    _LessonColumn(phrase("History", "Time"), lambda r: seconds(r.time_ms), lambda r: r.time_ms),
]
_STARTED, _DECK, _QUEST, _WAY, _RESULT, _MISTAKES, _TIME = range(len(_COLUMNS))


class LessonsModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.results: list[LessonResult] = []
        self._sorting = _STARTED, Qt.SortOrder.DescendingOrder

    def show(self, results: list[LessonResult]) -> None:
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
    side = Qt.AlignmentFlag.AlignRight if column >= _MISTAKES else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter


class LessonsPage(QWidget):
    open_asked = Signal(str)  # a game's id
    exported = Signal(str)  # what happened, in words

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._database = context.database
        self.model = LessonsModel(self)
        self.table = table = QTableView(showGrid=False, wordWrap=False)
        table.setObjectName("lessons")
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
        row = QHBoxLayout()
        row.addWidget(self._total, 1)
        row.addWidget(self._open_button)
        row.addWidget(self._export_button)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 10, 0, 4)
        column.setSpacing(10)
        column.addWidget(table, 1)
        column.addLayout(row)
        for signal in table.doubleClicked, self._open_button.clicked:
            signal.connect(self._open)
        for signal in table.selectionModel().selectionChanged, self.model.modelReset:
            signal.connect(lambda: self._open_button.setEnabled(table.selectionModel().hasSelection()))
        self._export_button.clicked.connect(self._ask_to_export)
        self.refresh()

    def tab_order(self) -> list[QWidget]:
        return [self.table, self._open_button, self._export_button]

    def refresh(self) -> None:
        self.model.show(self._database.read(lesson_results))
        self._total.setText(translate("History", "%Ln game(s)", "", len(self.model.results)))
        self.table.setAccessibleDescription(self._total.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.table.hasFocus():
            self._open()
        else:
            super().keyPressEvent(event)

    def _open(self) -> None:
        if (row := self.table.currentIndex().row()) >= 0:
            self.open_asked.emit(self.model.results[row].entry.id)

    def _ask_to_export(self) -> None:
        title, kind = (
            translate("History", "Export Results"),
            translate("Statistics", "CSV tables (*.csv)"),
        )
        ask_where_to_save(self.window(), title, suggested_path("lessons", ".csv"), kind, self._export)

    def _export(self, path: Path) -> None:
        with reporting(self.window(), translate("History", "The results were not exported.")):
            results = self._database.read(lesson_results)
            write_atomically(path, results_csv(results))
            self.exported.emit(translate("Statistics", "%n game(s) exported.", "", len(results)))
