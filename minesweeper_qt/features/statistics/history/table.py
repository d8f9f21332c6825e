"""The view of the history, with a bar for each game's progress."""

from PySide6.QtCore import QItemSelectionModel, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QKeySequence, QPainter, QPalette, QPen, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from minesweeper_qt.records.summary import Result
from minesweeper_qt.ui.board.model import Index
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.theme import Shape, mix
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.spoken import select_a_row

from .model import BOARD, FURTHER, MEASURES, RESULT, STARTED, TIME, HistoryModel

_DIGITS = {STARTED: 18, BOARD: 19, RESULT: 30, TIME: 12, **dict.fromkeys(MEASURES, 9)}  # the least widths
_DIGITS |= dict.fromkeys(FURTHER, 9)
_NAME_DIGITS, _MOST_DIGITS = 36, 46
_ROWS_MEASURED = 30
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
        self._model = model
        self.setModel(model)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setItemDelegate(_FigureDelegate(model, appearance, self))
        self.setItemDelegateForColumn(RESULT, _ResultDelegate(model, appearance, self))
        header, metrics = self.horizontalHeader(), self.fontMetrics()
        # A header that knows the selection looks at every row, to see whether its column is selected.
        header.setSelectionModel(QItemSelectionModel(model, self))
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setResizeContentsPrecision(_ROWS_MEASURED)
        header.setSortIndicator(STARTED, Qt.SortOrder.DescendingOrder)
        self.setSortingEnabled(True)
        self._digit = metrics.horizontalAdvance("0")
        names = self.verticalHeader()
        names.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        names.setHighlightSections(False)
        names.setTextElideMode(Qt.TextElideMode.ElideRight)
        names.setFixedWidth(_NAME_DIGITS * self._digit)
        names.hide()
        self.horizontalScrollBar().valueChanged.connect(self._name_rows)
        model.modelReset.connect(self._fit_columns)
        self.doubleClicked.connect(self.open_asked)

    def show_measures(self, shown: bool) -> None:
        if not shown and self.horizontalHeader().sortIndicatorSection() > TIME:
            self.sortByColumn(STARTED, Qt.SortOrder.DescendingOrder)
        self._model.show_measures(shown)
        self._fit_columns()

    def chosen_rows(self) -> list[int]:
        selection = self.selectionModel().selection()  # as spans: a list of its cells would take seconds
        spans = map(selection.at, range(selection.count()))
        return sorted({row for span in spans for row in range(span.top(), span.bottom() + 1)})

    def keyboardSearch(self, search: str) -> None:
        """Do nothing: a search for a typed letter would read every game."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        select_a_row(self)
        super().focusInEvent(event)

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

    def _name_rows(self, scrolled: int) -> None:
        """Once the results scroll out of sight, each row's heading tells how its game ended."""
        self.verticalHeader().setVisible(scrolled > self.horizontalHeader().sectionPosition(RESULT) > 0)

    def _fit_columns(self) -> None:
        """Share any spare width between Board and Result. With too little, the table scrolls sideways."""
        header = self.horizontalHeader()
        shown = {
            column: max(_DIGITS[column] * self._digit, header.sectionSizeHint(column))
            for column in range(header.count())
        }
        if self._model.has_measures:  # it scrolls in any case, so names and badges can have their room
            for column in BOARD, RESULT:
                wanted = min(self.sizeHintForColumn(column), _MOST_DIGITS * self._digit)
                shown[column] = max(shown[column], wanted)
        spare = max(self.viewport().width() - sum(shown.values()), 0)
        extra = {BOARD: spare - spare // 3, RESULT: spare // 3}  # a study's board has a long name
        for column, width in shown.items():
            self.setColumnWidth(column, width + extra.get(column, 0))


class _HistoryDelegate(QStyledItemDelegate):
    def __init__(self, model: HistoryModel, appearance: Appearance, parent: QTableView) -> None:
        super().__init__(parent)
        self._model, self._appearance = model, appearance


class _FigureDelegate(_HistoryDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        """Grey the figures of a game that was not won, which would otherwise pass for records."""
        super().initStyleOption(option, index)
        entry = self._model.entry(index.row())
        if index.column() >= TIME and entry and entry.summary.result is not Result.WON:
            palette = option.palette
            palette.setColor(QPalette.ColorRole.Text, QColor(self._appearance.theme.muted))
            option.palette = palette


class _ResultDelegate(_HistoryDelegate):
    """The bar of an imported game is hollow, as its dot is in a plot."""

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
            if entry.imported:
                painter.setPen(QPen(QColor(colour), 1.3))
                painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(left, top, width, _BAR_HEIGHT), radius, radius)
        painter.restore()
