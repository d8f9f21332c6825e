"""The live figures beside a replay."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QSizePolicy, QToolTip, QVBoxLayout, QWidget

from minesweeper_qt.records.measures.game_measures import MeasureTrail
from minesweeper_qt.records.metrics import bbbv_rate, efficiency
from minesweeper_qt.records.summary import Bbbv
from minesweeper_qt.solver.advice.review import Judgement
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.measure_text import (
    FURTHER_MEASURES,
    UNDEFINED,
    measure_meaning,
    measure_name,
    measure_text,
    value_text,
)
from minesweeper_qt.ui.text import seconds, tooltip, translate
from minesweeper_qt.ui.widgets.basic import plain_label

from .playback import Playback
from .review.items import ReviewItem

_MINES_LEFT = "mines_left"
_USUAL = "time_ms", _MINES_LEFT, "clicks", "bbbv", "rate", "ioe"
_COLUMNS = 3


class Figures(QWidget):
    def __init__(self, playback: Playback, context: Context) -> None:
        super().__init__()
        self._playback, self._jobs, self._preferences = playback, context.jobs, context.preferences
        self.trail: list[Bbbv] = []  # one for each frame, once they have been counted
        self._measures: MeasureTrail | None = None  # once they have been asked for, and worked out
        self.moment = plain_label(scale=0.9, bold=True)
        self.usual, self.further = _FigureGrid(_USUAL), _FigureGrid(FURTHER_MEASURES)
        self.more = QCheckBox()
        self.more.setChecked(context.preferences.settings.more_measures)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for part in self.moment, self.usual, self.further, self.more:
            column.addWidget(part)
        self._show_further(self.more.isChecked())
        self.more.toggled.connect(self._on_more_toggled)
        playback.loaded.connect(self._measure)

    def retranslate(self) -> None:
        self.more.setText(translate("Measures", "More meas&ures"))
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
        texts = {
            "time_ms": seconds(clock_ms),
            _MINES_LEFT: str(frame.state.mines_left),
            "clicks": str(clicks),
        }
        if self.trail:
            solved, total = self.trail[index]
            texts["bbbv"] = f"{solved}/{total}" if total else UNDEFINED
            texts["rate"] = value_text("rate", bbbv_rate(solved, clock_ms))
            texts["ioe"] = value_text("ioe", efficiency(solved, clicks) if clicks else None)
        self.usual.show_values(texts)
        if self.trail and self._measures and self.more.isChecked():
            game = self._measures.at(index, time_ms, self.trail[index])
            self.further.show_values({key: measure_text(key, game) for key in FURTHER_MEASURES})

    def _on_more_toggled(self, shown: bool) -> None:
        self._preferences.change(more_measures=shown)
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


class _FigureGrid(QWidget):
    """Values under their captions. Each is explained when the pointer rests on it, or Tab reaches it."""

    def __init__(self, keys: tuple[str, ...]) -> None:
        super().__init__()
        self._captions = {key: plain_label(role="muted", scale=0.9) for key in keys}
        self.values = {key: plain_label(UNDEFINED, scale=1.1, bold=True) for key in keys}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        for place, key in enumerate(keys):
            line, col = divmod(place, _COLUMNS)
            for row, label in enumerate((self._captions[key], self.values[key]), 3 * line):
                font = label.font()
                font.setFeature(QFont.Tag("tnum"), 1)  # digits of one width do not jitter
                label.setFont(font)
                label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                grid.addWidget(label, row, col)
            grid.setColumnStretch(col, 1)
            grid.setRowMinimumHeight(3 * line + 2, 6)
            self.values[key].installEventFilter(self)

    def retranslate(self) -> None:
        for key, caption in self._captions.items():
            if key == _MINES_LEFT:
                name, meaning = (
                    translate("Figures", "Mines left"),
                    translate("Figures", "The mines, less the flags."),
                )
            else:
                name, meaning = measure_name(key), measure_meaning(key)
            caption.setText(name)
            self.values[key].setAccessibleDescription(f"{name}: {meaning}")
            for label in caption, self.values[key]:
                label.setToolTip(tooltip(f"{name}: {meaning}"))

    def show_values(self, texts: dict[str, str]) -> None:
        for key, text in texts.items():
            self.values[key].setText(text)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, QLabel):
            QToolTip.showText(watched.mapToGlobal(watched.rect().center()), watched.toolTip(), watched)
        return False
