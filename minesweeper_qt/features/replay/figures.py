"""The live figures beside a replay."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from minesweeper_qt.records.measures.game_measures import MeasureTrail
from minesweeper_qt.records.metrics import bbbv_rate, efficiency
from minesweeper_qt.records.summary import Bbbv
from minesweeper_qt.solver.advice.review import Judgement
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.measure_text import FURTHER_MEASURES, measure_text
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import column
from minesweeper_qt.ui.widgets.measure_grid import MeasureTiles
from minesweeper_qt.ui.widgets.measures_switch import MeasuresSwitch

from .playback import Playback
from .review.items import ReviewItem

_USUAL = "time_ms", "mines_left", "clicks", "bbbv", "rate", "ioe"


class Figures(QWidget):
    def __init__(self, playback: Playback, context: Context) -> None:
        super().__init__()
        self._playback, self._jobs = playback, context.jobs
        self.trail: list[Bbbv] = []  # one for each frame, once they have been counted
        self._measures: MeasureTrail | None = None  # once they have been asked for, and worked out
        self.moment = plain_label(scale=0.9, bold=True)
        self.usual, self.further = MeasureTiles(_USUAL), MeasureTiles(FURTHER_MEASURES)
        self.more = MeasuresSwitch(context.preferences)
        column(self.moment, self.usual, self.further, self.more, on=self, margins=0, spacing=0)
        self._show_further(self.more.isChecked())
        self.more.toggled.connect(self._on_more_toggled)
        playback.loaded.connect(self._measure)

    def retranslate(self) -> None:
        self.usual.retranslate()
        self.further.retranslate()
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
        frame, index, time_ms = self._playback.frame, self._playback.index, self._playback.time_ms
        clock_ms, clicks = frame.clock_at(time_ms), frame.clicks.total
        self.usual.show_values({"time_ms": clock_ms, "mines_left": frame.state.mines_left, "clicks": clicks})
        if self.trail:
            solved, total = self.trail[index]
            bbbv, ioe = f"{solved}/{total}" if total else None, efficiency(solved, clicks) if clicks else None
            self.usual.show_values({"bbbv": bbbv, "rate": bbbv_rate(solved, clock_ms), "ioe": ioe})
        if self.trail and self._measures and self.more.isChecked():
            game = self._measures.at(index, time_ms, self.trail[index])
            self.further.show_values({key: measure_text(key, game) for key in FURTHER_MEASURES})

    def _on_more_toggled(self, shown: bool) -> None:
        self._show_further(shown)
        self._measure()
        self.show_moment()

    def _show_further(self, shown: bool) -> None:
        """Only then does Tab stop at the figures, which would otherwise be in the way of the review."""
        self.further.setVisible(shown)
        for label in *self.usual.values.values(), *self.further.values.values():
            label.setFocusPolicy(Qt.FocusPolicy.TabFocus if shown else Qt.FocusPolicy.NoFocus)

    def _measure(self) -> None:
        def keep(_: None) -> None:
            self._measures = measures
            self.show_moment()

        if self.more.isChecked() and self._playback.is_loaded and self._measures is None:
            replay = self._playback.replay
            measures = MeasureTrail(replay, len(replay.frames) - 1)
            self._jobs.in_slices(measures.build(), self, keep)
