"""The row of live figures over a replay."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from ...core.problem import phrase
from ...records.metrics import bbbv_rate, efficiency
from ...records.summary import Bbbv
from ...ui.style.widgets import plain_label
from ...ui.text import percent, seconds, translate
from .playback import Playback

_CAPTIONS = (
    phrase("Figures", "Time"),
    phrase("Figures", "Mines left"),
    phrase("Figures", "3BV"),
    phrase("Figures", "3BV/s"),
    phrase("Figures", "Clicks"),
    phrase("Figures", "Efficiency"),
)
_UNKNOWN = "–"


class Figures(QWidget):
    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self._playback = playback
        self.trail: list[Bbbv] = []  # one for each frame, once they have been counted
        self._captions = [plain_label(role="muted", scale=0.9) for _ in _CAPTIONS]
        self.values = [plain_label(scale=1.15, bold=True) for _ in _CAPTIONS]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        for row, labels in enumerate([self._captions, self.values]):
            for col, label in enumerate(labels):
                font = label.font()
                font.setFeature(QFont.Tag("tnum"), 1)  # digits of one width do not jitter
                label.setFont(font)
                label.setAlignment(Qt.AlignmentFlag.AlignCenter)
                label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                grid.addWidget(label, row, col)
                grid.setColumnStretch(col, 1)

    def retranslate(self) -> None:
        for text, caption, value in zip(_CAPTIONS, self._captions, self.values, strict=True):
            caption.setText(translate("Figures", text))
            value.setAccessibleDescription(caption.text())
        self.show_moment()

    def show_moment(self) -> None:
        frame = self._playback.frame
        clock_ms, clicks = frame.clock_at(self._playback.time_ms), frame.clicks.total
        bbbv = rate = share = _UNKNOWN
        if self.trail:
            solved, total = self.trail[self._playback.index]
            speed = bbbv_rate(solved, clock_ms)
            bbbv = f"{solved}/{total}" if total else _UNKNOWN
            rate = _UNKNOWN if speed is None else f"{speed:.2f}"
            share = percent(efficiency(solved, clicks)) if clicks else _UNKNOWN
        texts = seconds(clock_ms), str(frame.state.mines_left), bbbv, rate, str(clicks), share
        for label, text in zip(self.values, texts, strict=True):
            label.setText(text)
