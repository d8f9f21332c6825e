"""A month as a table of days, each with its result."""

from calendar import monthrange
from collections.abc import Mapping
from datetime import date, timedelta

from PySide6.QtCore import QLocale, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from minesweeper_qt.storage.queries.daily import Day
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.icons import draw_icon
from minesweeper_qt.ui.style.theme import Shape, disabled_ink, mix, scaled_font
from minesweeper_qt.ui.text import minutes, translate
from minesweeper_qt.ui.widgets.icon_button import is_enter

from .text import day_name, result_text

FIRST_DAY = date(2000, 1, 1)
_WEEKS = 6
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -7, Qt.Key.Key_Down: 7}
_PAGES = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class MonthTable(QTableWidget):
    """A month's weeks begin on Monday, as the boards' do. Only its days up to today can be chosen."""

    day_changed = Signal()
    day_activated = Signal()

    def __init__(
        self, today: date, days: Mapping[date, Day], locale: QLocale, appearance: Appearance
    ) -> None:
        super().__init__(_WEEKS, 7)
        self.today = self.day = today
        self.days, self._locale = days, locale
        self.setAccessibleName(translate("Daily", "Calendar"))
        self.setItemDelegate(DayDelegate(self, appearance))
        self.setHorizontalHeaderLabels(
            [locale.dayName(n, QLocale.FormatType.ShortFormat) for n in range(1, 8)]
        )
        self.verticalHeader().hide()
        for header in self.horizontalHeader(), self.verticalHeader():
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setSectionsClickable(False)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.currentCellChanged.connect(self._on_cell_changed)
        self.itemDoubleClicked.connect(lambda: self.day_activated.emit())
        self._fill()
        self.go_to(today)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        height = _WEEKS * (2 * metrics.lineSpacing() + 16) + self.horizontalHeader().sizeHint().height()
        return QSize(7 * (metrics.horizontalAdvance("00:00") + 34), height)

    def day_at(self, row: int, col: int) -> date:
        first = self.day.replace(day=1)
        return first + timedelta(7 * row + col - first.weekday())

    def go_to(self, day: date) -> None:
        before, self.day = self.day, min(max(day, FIRST_DAY), self.today)
        if self.day.replace(day=1) != before.replace(day=1):
            self._fill()
        self.setCurrentCell(*divmod((self.day - self.day_at(0, 0)).days, 7))
        self.day_changed.emit()

    def begin_day(self, today: date, days: Mapping[date, Day]) -> None:
        """Follow midnight. A cursor on the old today moves with it."""
        chosen = today if self.day == self.today else self.day
        self.today, self.days = today, days
        self._fill()
        self.go_to(chosen)

    def turn(self, months: int) -> None:
        year, month = divmod(self.day.year * 12 + self.day.month - 1 + months, 12)
        self.go_to(date(year, month + 1, min(self.day.day, monthrange(year, month + 1)[1])))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _STEPS:
            self.go_to(self.day + timedelta(_STEPS[key]))
        elif key in _PAGES:
            self.turn(_PAGES[key])
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.go_to(self.today if key is Qt.Key.Key_End else self.day.replace(day=1))
        elif is_enter(event) or key is Qt.Key.Key_Space:
            self.day_activated.emit()
        else:
            event.ignore()

    def _fill(self) -> None:
        for row, col in (divmod(number, 7) for number in range(_WEEKS * 7)):
            day, item = self.day_at(row, col), self.item(row, col)
            if item is None:
                self.setItem(row, col, item := QTableWidgetItem())
            is_shown = day.month == self.day.month
            is_open = is_shown and day <= self.today
            facts = [day_name(day, self._locale), *[translate("Daily", "Today")] * (day == self.today)]
            facts.append(result_text(self.days.get(day)) if is_open else translate("Daily", "Not yet"))
            item.setText(str(day.day) if is_shown else "")
            spoken = translate("Announcer", ". ").join(facts) if is_shown else ""
            item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
            item.setFlags(Qt.ItemFlag.ItemIsEnabled if is_open else Qt.ItemFlag.NoItemFlags)
        for row in range(1, _WEEKS):
            self.setRowHidden(row, self.day_at(row, 0).month != self.day.month)

    def _on_cell_changed(self, row: int, col: int) -> None:
        if row >= 0 and self.day_at(row, col) != self.day:
            self.go_to(self.day_at(row, col))


class DayDelegate(QStyledItemDelegate):
    """A day of the streak is filled in. Every result has a shape of its own, and not only a colour."""

    def __init__(self, table: MonthTable, appearance: Appearance) -> None:
        super().__init__(table)
        self._table, self._appearance = table, appearance

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        table, theme = self._table, self._appearance.theme
        if not (number := index.data()):
            return
        day = table.day_at(index.row(), index.column())
        result = table.days.get(day) if day <= table.today else None
        is_won, counts = result is not None and result.is_won, result is not None and result.is_cleared
        ground = theme.accent if counts else mix(theme.panel, theme.accent, 0.2 if is_won else 0.06)
        ink = theme.on_accent if counts else theme.text if day <= table.today else disabled_ink(theme)
        tile, radius = (
            QRectF(table.visualRect(index)).adjusted(4, 4, -4, -4),
            7 * (theme.shape is Shape.ROUNDED),
        )
        top = tile.adjusted(0, 2, 0, -tile.height() / 2)
        bottom = top.translated(0, top.height())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if day <= table.today:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(ground))
            painter.drawRoundedRect(tile, radius, radius)
        if day == table.day:
            painter.setPen(QPen(QColor(theme.text if table.hasFocus() else theme.muted), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(tile.adjusted(-2, -2, 2, 2), radius * 1.25, radius * 1.25)
        painter.setPen(QColor(ink))
        painter.setFont(scaled_font(table.font(), 1, bold=day == table.today))
        painter.drawText(top, Qt.AlignmentFlag.AlignCenter, number)
        painter.setFont(scaled_font(table.font(), 0.9))
        side = bottom.height()
        if result is not None and result.perfect_ms is not None:
            painter.drawText(bottom, Qt.AlignmentFlag.AlignCenter, minutes(result.perfect_ms))
            star = QRectF(tile.right() - 0.8 * side - 1, tile.top() + 2, 0.8 * side, 0.8 * side)
            draw_icon(painter, "star", star, ink, ground)
        elif result is not None:
            square = QRectF(bottom.center().x() - side / 2, bottom.top(), side, side)
            icon = "tick" if is_won else "pause" if result.unfinished_id else "mine"
            draw_icon(painter, icon, square, ink if is_won else theme.muted, ground)
        elif day == table.today:
            painter.drawText(bottom, Qt.AlignmentFlag.AlignCenter, translate("Daily", "Today"))
        painter.restore()
