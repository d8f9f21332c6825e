"""The counters' page of the side panel. Nothing on it rests on where the mines are."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QFont
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from ...core.problem import phrase
from ...records.playthrough import Clicks
from ...ui.style.scrolling_page import ScrollingPage
from ...ui.style.widgets import plain_label
from ...ui.text import seconds, tooltip, translate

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
        self._remark = plain_label(role="muted", scale=0.9, wrap=True)
        grid = QGridLayout(sheet)
        grid.setContentsMargins(12, 10, 14, 12)
        grid.setVerticalSpacing(8)
        grid.setColumnStretch(1, 1)
        for line, name in enumerate(_ROWS):
            grid.addWidget(self._captions[name], line, 0)
            grid.addWidget(self.values[name], line, 1)
        grid.setRowStretch(len(_ROWS), 1)
        grid.addWidget(self._remark, len(_ROWS) + 1, 0, 1, 2)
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

    def spoken(self) -> str:
        entries = (f"{self._captions[name].text()} {self.values[name].text()}" for name in _ROWS)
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


def _value_label(scale: float) -> QLabel:
    label = plain_label(scale=scale, bold=scale > 1)
    font = label.font()
    font.setFeature(QFont.Tag("tnum"), 1)  # digits of one width do not jitter
    label.setFont(font)
    label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return label
