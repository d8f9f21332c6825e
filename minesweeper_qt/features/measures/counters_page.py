"""The counters in the Moves panel. Until the game ends, none of them rests on where the mines are."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent

from minesweeper_qt.records.counts import Clicks
from minesweeper_qt.records.measures.game_measures import GameMeasures
from minesweeper_qt.session.preferences import Preferences
from minesweeper_qt.ui.measure_text import LIVE_MEASURES, measure_name, measure_text
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.language import keep_translated
from minesweeper_qt.ui.widgets.measure_grid import MeasureLines
from minesweeper_qt.ui.widgets.measures_switch import MeasuresSwitch
from minesweeper_qt.ui.widgets.scrolling_page import ScrollingPage

# The measures that join the counters when the game has ended.
_MAIN_RESULTS = "bbbv", "rate", "ioe"
_SHORT_RESULTS = "thrp", "corr", "rqp", "stnb", "openings", "islands", "zini"
ALL_RESULTS = *_MAIN_RESULTS, "estimated_ms", *_SHORT_RESULTS
_SCALES = {"live_ms": 2.0} | dict.fromkeys(["live_clicks", *_MAIN_RESULTS], 1.3)


class Counts(NamedTuple):
    time_ms: int
    clicks: Clicks
    path: float | None


class CountersPage(ScrollingPage):
    def __init__(self, preferences: Preferences) -> None:
        whole = [key for key in (*LIVE_MEASURES, *ALL_RESULTS) if key not in _SHORT_RESULTS]
        lines = MeasureLines({key: _SCALES.get(key, 1) for key in whole}, _SHORT_RESULTS)
        super().__init__(lines)
        self.lines = lines
        self.setObjectName("live_counters")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._remark = plain_label(role="muted", scale=0.9, wrap=True)
        lines.grid.setContentsMargins(12, 6, 14, 8)
        for line, widget in enumerate([self._remark, MeasuresSwitch(preferences)], len(lines.values)):
            lines.grid.addWidget(widget, line, 0, 1, 2)
        keep_translated(self, self._retranslate)

    def show_counts(self, counts: Counts) -> None:
        time_ms, clicks, path = counts
        kinds, rate = " + ".join(map(str, clicks)), clicks.total * 1000 / time_ms if time_ms else None
        values = time_ms, clicks.total, kinds, rate, path
        self.lines.show_values(dict(zip(LIVE_MEASURES, values, strict=True)))

    def show_result(self, game: GameMeasures | None, is_won: bool, is_wanted: bool) -> None:
        texts = {key: measure_text(key, game) if game else "" for key in ALL_RESULTS}
        self.lines.show_values(texts | {"estimated_ms": ""} if is_won else texts)
        self._remark.setVisible(is_wanted and game is None)

    def spoken(self) -> str:
        shown = {key: value.text() for key, value in self.lines.values.items() if value.text()}
        return translate("Announcer", ". ").join(f"{measure_name(key)} {text}" for key, text in shown.items())

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A screen reader hears the counters once, as they are now, and not at each change."""
        self.setAccessibleDescription(self.spoken())
        super().focusInEvent(event)

    def _retranslate(self) -> None:
        self.setAccessibleName(translate("Counters", "Counters"))
        self._remark.setText(
            translate("Counters", "3BV and efficiency would give mines away, so they come with the result.")
        )
        self.lines.retranslate()
