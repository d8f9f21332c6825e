"""The controls that choose which games the history lists."""

from collections.abc import Callable

from PySide6.QtCore import QDate, QDateTime, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDateEdit, QWidget

from minesweeper_qt.core.limits import LEVELS
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.modes import MODES, mode_named
from minesweeper_qt.records.record import CLASSIC
from minesweeper_qt.records.summary import Result
from minesweeper_qt.storage.queries.history import CUSTOM, Filter
from minesweeper_qt.ui.text import board_name, tooltip, translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import STRETCH, column, row
from minesweeper_qt.ui.widgets.spoken import NamedComboBox

from ..origin_box import OriginBox
from ..text import RESULTS, restart_meaning

# How many days each reaches back, today included.
_PERIODS = {
    phrase("History", "Today"): 1,
    phrase("History", "Last 7 days"): 7,
    phrase("History", "Last 30 days"): 30,
    phrase("History", "Last 365 days"): 365,
}
_CHOSEN_DATES = 0


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self, now: Callable[[], float]) -> None:
        super().__init__()
        self._now = now
        levels = {key: board_name(CLASSIC, size) for key, size in LEVELS.items()}
        levels[CUSTOM] = translate("History", "Custom")
        modes = {key: translate("Words", mode_named(key).name) for key in MODES}
        results = {result.value: translate("History", name) for result, name in RESULTS.items()}
        periods = {days: translate("History", name) for name, days in _PERIODS.items()}
        periods[_CHOSEN_DATES] = translate("History", "Between two dates")
        self.level = self._choice(translate("History", "Level"), translate("History", "All levels"), levels)
        self.mode = self._choice(translate("History", "Mode"), translate("History", "All modes"), modes)
        self.result = self._choice(
            translate("History", "Result"), translate("History", "All results"), results
        )
        self.period = self._choice(translate("History", "Date"), translate("History", "All dates"), periods)
        self.origin = OriginBox(offers_all=True)
        self.origin.activated.connect(self._on_chosen)
        self.restarts = QCheckBox(translate("History", "Show re&starts"))
        self.restarts.setToolTip(tooltip(restart_meaning()))
        self.restarts.setAccessibleDescription(restart_meaning())
        self.restarts.clicked.connect(self.changed)
        self._dates = QWidget()
        first, self.first_day = self._day(translate("History", "&From"), self._today().addMonths(-1))
        last, self.last_day = self._day(translate("History", "&To"), self._today())
        row(first, self.first_day, last, self.last_day, STRETCH, on=self._dates, margins=0)
        usual = row(self.level, self.mode, self.result, self.period, STRETCH, self.restarts)
        more = row((self.origin, Qt.AlignmentFlag.AlignLeft), (self._dates, 1))  # most players never see it
        column(usual, more, on=self, margins=0)
        self._dates.hide()

    def tab_order(self) -> list[QWidget]:
        return [*self._boxes(), self.first_day, self.last_day, self.restarts]

    def wanted(self) -> Filter:
        result, origin = self.result.currentData(), self.origin.currentData()
        return Filter(
            self.level.currentData(),
            self.mode.currentData(),
            Result(result) if result else None,
            *self._span(),
            restarts=self.restarts.isChecked(),
            imported=True if isinstance(origin, str) else origin,
            player=origin if isinstance(origin, str) else None,
        )

    def reset(self) -> None:
        """Leave nothing out, except the restarts if they are hidden."""
        for box in self._boxes():
            box.setCurrentIndex(0)
        self._on_chosen()

    def _boxes(self) -> list[QComboBox]:
        return [self.level, self.mode, self.result, self.period, self.origin]

    def _choice(self, name: str, anything: str, options: dict[str, str] | dict[int, str]) -> QComboBox:
        box = NamedComboBox()
        box.setAccessibleName(name)
        box.addItem(anything)
        for value, text in options.items():
            box.addItem(text, value)
        box.activated.connect(self._on_chosen)
        return box

    def _day(self, caption: str, day: QDate) -> tuple[QWidget, QDateEdit]:
        label, edit = plain_label(caption), QDateEdit(day)
        edit.setDisplayFormat("yyyy-MM-dd")
        edit.setCalendarPopup(True)
        edit.dateChanged.connect(self.changed)
        label.setBuddy(edit)
        return label, edit

    def _today(self) -> QDate:
        return QDateTime.fromSecsSinceEpoch(int(self._now())).date()

    def _span(self) -> tuple[float | None, float | None]:
        """Return the midnights before the first day and after the last, in the player's time zone."""
        if (days := self.period.currentData()) is None:
            return None, None
        if days == _CHOSEN_DATES:
            first, last = sorted([self.first_day.date(), self.last_day.date()], key=QDate.toJulianDay)
        else:
            first, last = self._today().addDays(1 - days), self._today()
        return first.startOfDay().toSecsSinceEpoch(), last.addDays(1).startOfDay().toSecsSinceEpoch()

    def _on_chosen(self) -> None:
        self._dates.setVisible(self.period.currentData() == _CHOSEN_DATES)
        self.changed.emit()
