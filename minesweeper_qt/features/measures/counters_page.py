"""The counters' page of the side panel. Until the game ends, nothing on it rests on where the mines are."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QFont
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.records.measures.game_measures import GameMeasures
from minesweeper_qt.records.playthrough import Clicks
from minesweeper_qt.ui.measure_text import measure_meaning, measure_name, measure_text
from minesweeper_qt.ui.text import seconds, tooltip, translate
from minesweeper_qt.ui.widgets.basic import plain_label
from minesweeper_qt.ui.widgets.scrolling_page import ScrollingPage

_UNKNOWN = "–"


class _Row(NamedTuple):
    caption: str
    meaning: str
    scale: float = 1.3


_ROWS = {
    "time": _Row(phrase("Counters", "Time"), phrase("Counters", "Since the first cell was opened."), 2.0),
    "clicks": _Row(phrase("Counters", "Clicks"), phrase("Counters", "Every click, wasted ones included.")),
    "kinds": _Row(
        phrase("Counters", "Left, right, chord"), phrase("Counters", "The clicks of each kind."), scale=1
    ),
    "rate": _Row(phrase("Counters", "Clicks a second"), phrase("Counters", "Clicks divided by time.")),
    "path": _Row(
        phrase("Counters", "Path"), phrase("Counters", "How far the pointer has moved. A cell is 16 wide.")
    ),
}
# The measures that join the counters when the game has ended.
MAIN_RESULTS = "bbbv", "rate", "ioe"
ALL_RESULTS = *MAIN_RESULTS, "estimated_ms", "thrp", "corr", "rqp", "stnb", "openings", "islands", "zini"


class Counts(NamedTuple):
    time_ms: int
    clicks: Clicks
    path: float | None


class CountersPage(ScrollingPage):
    def __init__(self) -> None:
        sheet = QWidget()
        super().__init__(sheet)
        self.setObjectName("live_counters")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._captions = {name: plain_label(role="muted") for name in _ROWS}
        self.values = {name: _value_label(row.scale) for name, row in _ROWS.items()}
        self._result_captions = {key: plain_label(role="muted") for key in ALL_RESULTS}
        self.results = {key: _value_label(1.3 if key in MAIN_RESULTS else 1) for key in ALL_RESULTS}
        self._remark = plain_label(role="muted", scale=0.9, wrap=True)
        grid = QGridLayout(sheet)
        grid.setContentsMargins(12, 10, 14, 12)
        grid.setVerticalSpacing(5)
        grid.setColumnStretch(1, 1)
        self._lines = [(self._captions[name], self.values[name]) for name in _ROWS]
        self._lines += [(self._result_captions[key], self.results[key]) for key in ALL_RESULTS]
        for line, (caption, value) in enumerate(self._lines):
            grid.addWidget(caption, line, 0)
            grid.addWidget(value, line, 1)
        grid.setRowStretch(len(self._lines), 1)
        grid.addWidget(self._remark, len(self._lines) + 1, 0, 1, 2)
        self.show_result(None)
        self._retranslate()

    def show_counts(self, counts: Counts) -> None:
        time_ms, clicks, path = counts
        texts = {
            "time": seconds(time_ms),
            "clicks": str(clicks.total),
            "kinds": " + ".join(map(str, clicks)),
            "rate": f"{clicks.total * 1000 / time_ms:.2f}" if time_ms else _UNKNOWN,
            "path": _UNKNOWN if path is None else f"{path:.0f}",
        }
        for name, text in texts.items():
            self.values[name].setText(text)

    def show_result(self, game: GameMeasures | None, keys: Sequence[str] = ()) -> None:
        for key, value in self.results.items():
            value.setText(measure_text(key, game) if game and key in keys else "")
            for label in self._result_captions[key], value:
                label.setVisible(bool(value.text()))
        self._remark.setVisible(game is None)

    def spoken(self) -> str:
        entries = (f"{caption.text()} {value.text()}" for caption, value in self._lines if value.text())
        return translate("Announcer", ". ").join(entries)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A screen reader hears the counters once, as they are now, and not at each change."""
        self.setAccessibleDescription(self.spoken())
        super().focusInEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._retranslate()
        super().changeEvent(event)

    def _retranslate(self) -> None:
        self.setAccessibleName(translate("Counters", "Counters"))
        self._remark.setText(
            translate("Counters", "3BV and efficiency would give mines away, so they come with the result.")
        )
        for name, row in _ROWS.items():
            self._captions[name].setText(translate("Counters", row.caption))
            for label in self._captions[name], self.values[name]:
                label.setToolTip(tooltip(translate("Counters", row.meaning)))
        for key, caption in self._result_captions.items():
            caption.setText(measure_name(key))
            for label in caption, self.results[key]:
                label.setToolTip(tooltip(measure_meaning(key)))


def _value_label(scale: float) -> QLabel:
    label = plain_label(scale=scale, bold=scale > 1)
    font = label.font()
    font.setFeature(QFont.Tag("tnum"), 1)  # digits of one width do not jitter
    label.setFont(font)
    label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return label
