"""The view of the history, with a bar for each game's progress."""

from PySide6.QtCore import QItemSelectionModel, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from minesweeper_qt.records.summary import Result
from minesweeper_qt.ui.board.model import Index
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.theme import Shape, mix
from minesweeper_qt.ui.text import translate

from .model import BOARD, FURTHER, MEASURES, RESULT, STARTED, TIME, HistoryModel

_DIGITS = {STARTED: 18, BOARD: 19, RESULT: 30, TIME: 10, **dict.fromkeys(MEASURES, 9)}  # the least widths
_DIGITS |= dict.fromkeys(FURTHER, 9)
_NAME_DIGITS = 31
_BAR_WIDTH, _BAR_HEIGHT, _BAR_GAP = 44, 6, 6


class HistoryTable(QTableView):
    open_asked = Signal()
    delete_asked = Signal()

    def __init__(self, model: HistoryModel, appearance: Appearance) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setAlternatingRowColors(True)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setObjectName("history")
        self.setAccessibleName(translate("Statistics", "History"))
        self.setModel(model)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setItemDelegateForColumn(RESULT, _ResultDelegate(model, appearance, self))
        header, metrics = self.horizontalHeader(), self.fontMetrics()
        # A header that knows the selection looks at every row, to see whether its column is selected.
        header.setSelectionModel(QItemSelectionModel(model, self))
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSortIndicator(STARTED, Qt.SortOrder.DescendingOrder)
        self.setSortingEnabled(True)
        digit = metrics.horizontalAdvance("0")
        self._least_widths = {
            column: max(digits * digit, header.sectionSizeHint(column)) for column, digits in _DIGITS.items()
        }
        names = self.verticalHeader()
        names.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        names.setHighlightSections(False)
        names.setTextElideMode(Qt.TextElideMode.ElideRight)
        names.setFixedWidth(_NAME_DIGITS * digit)
        self.doubleClicked.connect(self.open_asked)

    def show_measures(self, shown: bool, further: bool = False) -> None:
        for column in MEASURES:
            self.setColumnHidden(column, not shown)
        for column in FURTHER:
            self.setColumnHidden(column, not (shown and further))
        self.verticalHeader().setVisible(shown and further)  # it names the rows once they scroll sideways
        self._fit_columns()
        self.scroll_to_column(TIME if shown and further else STARTED)

    def scroll_to_column(self, column: int) -> None:
        self.updateGeometries()
        self.horizontalScrollBar().setValue(self.horizontalHeader().sectionPosition(column))

    def chosen_rows(self) -> list[int]:
        selection = self.selectionModel().selection()  # as spans: a list of its cells would take seconds
        spans = map(selection.at, range(selection.count()))
        return sorted({row for span in spans for row in range(span.top(), span.bottom() + 1)})

    def keyboardSearch(self, search: str) -> None:
        """Do nothing: a search for a typed letter would read every game."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.open_asked.emit()
        elif event.matches(QKeySequence.StandardKey.Delete) or event.key() == Qt.Key.Key_Backspace:
            self.delete_asked.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _fit_columns(self) -> None:
        """Share any spare width between Board and Result. With too little, the table scrolls sideways."""
        shown = {
            column: width for column, width in self._least_widths.items() if not self.isColumnHidden(column)
        }
        spare = max(self.viewport().width() - sum(shown.values()), 0)
        extra = {BOARD: spare - spare // 3, RESULT: spare // 3}  # a study's board has a long name
        for column, width in shown.items():
            self.setColumnWidth(column, width + extra.get(column, 0))


class _ResultDelegate(QStyledItemDelegate):
    def __init__(self, model: HistoryModel, appearance: Appearance, parent: QTableView) -> None:
        super().__init__(parent)
        self._model, self._appearance = model, appearance

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        """Leave the place of an icon empty, for the bar."""
        super().initStyleOption(option, index)
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
        option.decorationSize = QSize(_BAR_WIDTH + _BAR_GAP, _BAR_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if (entry := self._model.entry(index.row())) is None:
            return
        theme, game, cell = self._appearance.theme, entry.summary, QRectF(option.rect)
        ground = theme.panel
        ink = {Result.WON: theme.digits[1], Result.LOST: theme.warning}.get(game.result, theme.accent)
        if option.state & QStyle.StateFlag.State_Selected:
            ground, ink = theme.accent, theme.on_accent
        share = 1 if game.result is Result.WON else game.progress
        radius = _BAR_HEIGHT / 2 if theme.shape is Shape.ROUNDED else 0
        left, top = cell.left() + _BAR_GAP, round(cell.center().y() - _BAR_HEIGHT / 2)
        painter.save()
        painter.setClipRect(cell)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, width in (mix(ground, ink, 0.25), _BAR_WIDTH), (ink, _BAR_WIDTH * share):
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(QRectF(left, top, width, _BAR_HEIGHT), radius, radius)
        painter.restore()
