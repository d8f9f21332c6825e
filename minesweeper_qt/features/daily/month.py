"""A month as a grid of days, each with its result.

The days are buttons, and not a table's cells, of which Orca reads a whole row at a time.
"""

from calendar import monthrange
from collections.abc import Mapping
from datetime import date, timedelta

from PySide6.QtCore import QLocale, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from minesweeper_qt.storage.queries.daily import Day
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.cards import draw_card
from minesweeper_qt.ui.style.icons import draw_icon
from minesweeper_qt.ui.style.theme import Shape, disabled_ink, mix, scaled_font
from minesweeper_qt.ui.text import minutes, translate
from minesweeper_qt.ui.widgets.icon_button import is_enter

from .text import day_name, result_text

FIRST_DAY = date(2000, 1, 1)
_WEEKS = 6
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -7, Qt.Key.Key_Down: 7}
_PAGES = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class MonthGrid(QWidget):
    """A month's weeks begin on Monday, as the boards' do. Only its days up to today can be chosen."""

    day_changed = Signal()
    day_activated = Signal()

    def __init__(
        self, today: date, days: Mapping[date, Day], locale: QLocale, appearance: Appearance
    ) -> None:
        super().__init__()
        self.today = self.day = today
        self.days, self._locale, self.appearance = days, locale, appearance
        self._buttons: dict[date, DayButton] = {}
        metrics = self.fontMetrics()
        self._heading = metrics.lineSpacing() + 10
        self.setFixedSize(
            7 * (metrics.horizontalAdvance("00:00") + 34),
            self._heading + _WEEKS * (2 * metrics.lineSpacing() + 16),
        )
        self.setAccessibleName(translate("Daily", "Calendar"))
        self.go_to(today)

    def go_to(self, day: date, afresh: bool = False) -> None:
        """Another month has new buttons, so that no day that has the focus changes its name."""
        self.day, old = min(max(day, FIRST_DAY), self.today), self._buttons
        had_focus = any(button.hasFocus() for button in old.values())
        if afresh or self.day not in old:
            self._buttons = self._new_buttons()
        for when, button in self._buttons.items():  # Tab stops at one day only
            button.setFocusPolicy(
                Qt.FocusPolicy.StrongFocus if when == self.day else Qt.FocusPolicy.ClickFocus
            )
        if had_focus:
            self.focus_day()
        if old is not self._buttons:
            for button in old.values():
                button.hide()
                button.deleteLater()
        self.update()
        self.day_changed.emit()

    def focus_day(self) -> None:
        self._buttons[self.day].setFocus()

    def begin_day(self, today: date, days: Mapping[date, Day]) -> None:
        """Follow midnight. A cursor on the old today moves with it."""
        chosen = today if self.day == self.today else self.day
        self.today, self.days = today, days
        self.go_to(chosen, afresh=True)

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

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.width() // 7
        with QPainter(self) as painter:
            draw_card(painter, QRectF(self.rect()), self.appearance.theme)
            painter.setPen(QColor(self.appearance.theme.muted))
            for col in range(7):
                name = self._locale.dayName(col + 1, QLocale.FormatType.ShortFormat)
                painter.drawText(
                    QRect(col * width, 0, width, self._heading), Qt.AlignmentFlag.AlignCenter, name
                )

    def _new_buttons(self) -> dict[date, "DayButton"]:
        (blanks, count), buttons = monthrange(self.day.year, self.day.month), {}
        size = QSize(self.width() // 7, (self.height() - self._heading) // -(-(blanks + count) // 7))
        before: QWidget | None = self._buttons[max(self._buttons)] if self._buttons else None
        for number in range(count):
            day, (row, col) = self.day.replace(day=number + 1), divmod(blanks + number, 7)
            facts = [day_name(day, self._locale), *[translate("Daily", "Today")] * (day == self.today)]
            facts.append(
                result_text(self.days.get(day)) if day <= self.today else translate("Daily", "Not yet")
            )
            button = buttons[day] = DayButton(self, day)
            button.setAccessibleName(translate("Announcer", ". ").join(facts))
            button.setGeometry(
                col * size.width(), self._heading + row * size.height(), size.width(), size.height()
            )
            button.show()
            if before is not None:  # or Qt would put it last in the dialog
                QWidget.setTabOrder(before, button)
            before = button
        return buttons


class DayButton(QAbstractButton):
    """A day of the streak is filled in. Every result has a shape of its own, and not only a colour."""

    def __init__(self, month: MonthGrid, day: date) -> None:
        super().__init__(month)
        self._month, self._day = month, day
        self.setEnabled(day <= month.today)
        self.pressed.connect(lambda: month.go_to(day))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the keys are the month's

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._month.day_activated.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._draw(painter)

    def _draw(self, painter: QPainter) -> None:
        month, day, theme = self._month, self._day, self._month.appearance.theme
        result = month.days.get(day) if day <= month.today else None
        is_won, counts = result is not None and result.is_won, result is not None and result.is_cleared
        ground = theme.accent if counts else mix(theme.panel, theme.accent, 0.2 if is_won else 0.06)
        ink = theme.on_accent if counts else theme.text if day <= month.today else disabled_ink(theme)
        tile, radius = (
            QRectF(self.rect()).adjusted(4, 4, -4, -4),
            7 * (theme.shape is Shape.ROUNDED),
        )
        top = tile.adjusted(0, 2, 0, -tile.height() / 2)
        bottom = top.translated(0, top.height())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if day <= month.today:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(ground))
            painter.drawRoundedRect(tile, radius, radius)
        if day == month.day:
            painter.setPen(QPen(QColor(theme.text if self.hasFocus() else theme.muted), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(tile.adjusted(-2, -2, 2, 2), radius * 1.25, radius * 1.25)
        painter.setPen(QColor(ink))
        painter.setFont(scaled_font(self.font(), 1, bold=day == month.today))
        painter.drawText(top, Qt.AlignmentFlag.AlignCenter, str(day.day))
        painter.setFont(scaled_font(self.font(), 0.9))
        side = bottom.height()
        if result is not None and result.perfect_ms is not None:
            painter.drawText(bottom, Qt.AlignmentFlag.AlignCenter, minutes(result.perfect_ms))
            star = QRectF(tile.right() - 0.8 * side - 1, tile.top() + 2, 0.8 * side, 0.8 * side)
            draw_icon(painter, "star", star, ink, ground)
        elif result is not None:
            square = QRectF(bottom.center().x() - side / 2, bottom.top(), side, side)
            icon = "tick" if is_won else "pause" if result.unfinished_id else "mine"
            draw_icon(painter, icon, square, ink if is_won else theme.muted, ground)
        elif day == month.today:
            painter.drawText(bottom, Qt.AlignmentFlag.AlignCenter, translate("Daily", "Today"))
