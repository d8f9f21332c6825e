"""The live figures beside a replay."""

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from ...core.problem import phrase
from ...records.metrics import bbbv_rate, efficiency
from ...records.summary import Bbbv
from ...solver.review import Judgement
from ...ui.style.widgets import plain_label
from ...ui.text import percent, seconds, tooltip, translate
from .playback import Playback
from .review_items import ReviewItem

_CAPTIONS = (
    phrase("Figures", "Time"),
    phrase("Figures", "Mines left"),
    phrase("Figures", "Clicks"),
    phrase("Figures", "3BV"),
    phrase("Figures", "3BV/s"),
    phrase("Figures", "Efficiency"),
)
_MEANINGS = {
    "3BV": phrase("Figures", "The fewest left clicks that clear this board, and how many of them are done."),
    "3BV/s": phrase("Figures", "Speed: the 3BV solved in each second."),
    "Efficiency": phrase("Figures", "The 3BV solved for each click."),
}
_COLUMNS = 3
_UNKNOWN = "–"


class Figures(QWidget):
    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self._playback = playback
        self.trail: list[Bbbv] = []  # one for each frame, once they have been counted
        self.moment = plain_label(scale=0.9, bold=True)
        self._captions = [plain_label(role="muted", scale=0.9) for _ in _CAPTIONS]
        self.values = [plain_label(scale=1.1, bold=True) for _ in _CAPTIONS]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.moment, 0, 0, 1, _COLUMNS)
        grid.setRowMinimumHeight(3, 6)
        for place, labels in enumerate(zip(self._captions, self.values, strict=True)):
            line, col = divmod(place, _COLUMNS)
            for row, label in enumerate(labels, 3 * line + 1):
                font = label.font()
                font.setFeature(QFont.Tag("tnum"), 1)  # digits of one width do not jitter
                label.setFont(font)
                label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                grid.addWidget(label, row, col)
                grid.setColumnStretch(col, 1)

    def retranslate(self) -> None:
        for text, caption, value in zip(_CAPTIONS, self._captions, self.values, strict=True):
            caption.setText(translate("Figures", text))
            value.setAccessibleDescription(caption.text())
            for label in (caption, value) if text in _MEANINGS else ():
                label.setToolTip(tooltip(translate("Figures", _MEANINGS[text])))
        self.show_moment()

    def name_moment(self, item: ReviewItem | None) -> None:
        """Say which moment the figures are of: a review item's leave out its move, unlike the result's."""
        if item is not None and isinstance(item.what, Judgement) and item.what.fatal:
            text = translate("Figures", "Just before the move that hit a mine")
        elif item is not None:
            text = translate("Figures", "Just before the move")
        elif self._playback.at_end:
            text = translate("Figures", "After the last move")
        else:
            text = translate("Figures", "At this moment")
        self.moment.setText(text)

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
        texts = seconds(clock_ms), str(frame.state.mines_left), str(clicks), bbbv, rate, share
        for label, text in zip(self.values, texts, strict=True):
            label.setText(text)
