"""The calendar: the streak, a month of results, and a button that plays the chosen day."""

from collections.abc import Callable, Mapping
from datetime import date

from PySide6.QtCore import QDate, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout, QDialog, QDialogButtonBox

from minesweeper_qt.storage.queries.daily import Day, streak_of
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.text import BETWEEN, translate
from minesweeper_qt.ui.widgets.dialogs import ACCEPTS, CLOSE
from minesweeper_qt.ui.widgets.icon_button import IconButton
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import STRETCH, column, fixed, row

from .month import FIRST_DAY, MonthGrid
from .text import board_facts, day_name, locale_of, result_text, streak_text

_ABOVE_MONTH = 2  # the streak and its rule
_LOOK_MS = 1000  # at the date, which a suspend or a new time zone can change at any moment
_FRAME = 40  # pixels, for the title bar


class CalendarDialog(QDialog):
    chosen = Signal(object)  # a date

    def __init__(
        self, context: Context, today: Callable[[], date], days: Callable[[], Mapping[date, Day]]
    ) -> None:
        super().__init__(context.window)
        self.setWindowTitle(translate("Daily", "Daily Board"))
        self._locale = locale_of(context.preferences.settings)
        self._today, self._days = today, days
        self._rule = rule = translate(
            "Daily",
            "Win a board on its day, at any try, to keep the streak. "
            "A first attempt won without help is perfect, and earns a star.",
        )
        self._streak, self._longest = plain_label(scale=1.3, bold=True), plain_label(role="muted")
        self._month, self._day, self._facts = plain_label(bold=True), plain_label(bold=True), plain_label()
        self._earlier = QAction(translate("Daily", "Previous month"), self)
        self._later = QAction(translate("Daily", "Next month"), self)
        earlier = IconButton(self._earlier, context.appearance, "step-back")
        later = IconButton(self._later, context.appearance, "step-on")
        self._grid = grid = MonthGrid(today(), days(), self._locale, context.appearance)
        buttons = QDialogButtonBox()
        self._play = buttons.addButton("", ACCEPTS)
        buttons.addButton(CLOSE)
        month = column(row((self._month, 1), earlier, later), grid)
        heading = row((self._streak, 1), self._longest)
        about = plain_label(rule, role="muted", wrap=True)
        for label in self._streak, self._longest, about:  # or Orca says them, and then the description too
            label.setBuddy(grid)
        words = column(heading, about, STRETCH, self._day, self._facts, buttons)
        self._earlier.triggered.connect(lambda: grid.turn(-1))
        self._later.triggered.connect(lambda: grid.turn(1))
        grid.day_changed.connect(self._show_day)
        for signal in grid.day_activated, buttons.accepted:
            signal.connect(self._choose)
        buttons.rejected.connect(self.reject)
        midnight = QTimer(self, interval=_LOOK_MS)
        midnight.timeout.connect(self._follow_date)
        midnight.start()
        self._show_streak()
        self._show_day()
        self._arrange(month, words)
        self._play.setDefault(True)
        grid.focus_day()

    def _arrange(self, month: QBoxLayout, words: QBoxLayout) -> None:
        """Put the month among the words, or beside them on a screen that is too low for that."""
        whole = fixed(row(words, on=self, margins=(18, 18, 18, 14)))
        words.insertLayout(_ABOVE_MONTH, month)
        if whole.sizeHint().height() + _FRAME > self.screen().availableGeometry().height():
            words.removeItem(month)
            whole.insertLayout(0, month)
            whole.insertSpacing(1, 12)

    def _follow_date(self) -> None:
        if (today := self._today()) != self._grid.today:
            self._grid.begin_day(today, self._days())
            self._show_streak()

    def _show_streak(self) -> None:
        streak = streak_of(self._grid.days, self._grid.today)
        self._streak.setText(streak_text(streak.current))
        self._longest.setText(translate("Daily", "Longest: %n day(s)", "", streak.longest))
        self.setAccessibleDescription(f"{self._streak.text()}. {self._longest.text()}. {self._rule}")

    def _show_day(self) -> None:
        day, today = self._grid.day, self._grid.today
        result = self._grid.days.get(day)
        pattern = translate("Daily", "MMMM yyyy", "a month and its year, as a Qt date format")
        self._month.setText(self._locale.toString(QDate(day.year, day.month, 1), pattern))
        self._earlier.setEnabled(day.replace(day=1) > FIRST_DAY)
        self._later.setEnabled(day < today.replace(day=1))
        self._day.setText(day_name(day, self._locale))
        self._facts.setText(f"{board_facts(day)}\n{self._status(day, result)}")
        if result is None:
            self._play.setText(translate("Daily", "&Play"))
        elif result.unfinished_id:
            self._play.setText(translate("Daily", "&Resume"))
        elif result.is_won:
            self._play.setText(translate("Daily", "&Practise"))
        else:
            self._play.setText(translate("Daily", "&Try Again"))

    def _status(self, day: date, result: Day | None) -> str:
        is_past = day < self._grid.today and not (result and (result.is_won or result.unfinished_id))
        return BETWEEN.join([result_text(result), *[translate("Words", "Outside the streak")] * is_past])

    def _choose(self) -> None:
        self.accept()
        self.chosen.emit(self._grid.day)
