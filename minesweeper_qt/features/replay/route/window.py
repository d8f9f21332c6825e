"""A window that plays a short route, beside the replay that it is compared with."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from minesweeper_qt.records.playthrough import standard_rules
from minesweeper_qt.records.record import Record, Setup
from minesweeper_qt.records.replay_frames import ReplayFrames
from minesweeper_qt.records.routes.detours import RouteComparison
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.text import BETWEEN, app_title, translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.language import keep_translated
from minesweeper_qt.ui.widgets.layouts import column
from minesweeper_qt.ui.widgets.tool_window import ToolWindow

from ..board import ReplayBoard
from ..playback import Playback
from ..playback_controls import PlaybackControls
from ..review.explanations import move_stage

_CLICK_MS = 500
_MARGIN = 10


class RouteWindow(ToolWindow):
    def __init__(
        self, comparison: RouteComparison, context: Context, cell_size: int, parent: QWidget
    ) -> None:
        super().__init__(parent, "route")
        self._length, self._spoken = len(comparison.route), ""
        events = tuple(click.event(index * _CLICK_MS) for index, click in enumerate(comparison.route))
        frames = ReplayFrames(Record(Setup.fixed(comparison.layout), events), standard_rules)
        self.playback = Playback(frames, context.jobs, self)
        self.board = ReplayBoard(self.playback, context)
        self.board.take_navigation(self.commands)
        self.words = plain_label(bold=True)
        self.controls = PlaybackControls(self.playback, [], context.appearance, self)
        column(self.words, (self.board, 1), self.controls, on=self, margins=_MARGIN, spacing=0)
        self.words.setIndent(_MARGIN)
        self.playback.moved.connect(self._on_moved)
        self.closing.connect(self.playback.pause)
        keep_translated(self, self._retranslate)
        around = QSize(0, self.words.sizeHint().height() + self.controls.sizeHint().height())
        around += QSize(2 * _MARGIN, 2 * _MARGIN)
        self.resize(self.board.size_within(cell_size, parent.size() - around) + around)
        self.board.setFocus()
        self.playback.play()

    def _retranslate(self) -> None:
        self.setWindowTitle(translate("Route", "Short Route – {app}").format(app=app_title()))
        self.controls.retranslate()
        self._describe()

    def _on_moved(self) -> None:
        self.board.show_moment()
        self._describe()
        if not self.playback.playing:
            self.board.view.announce(self._spoken)

    def _describe(self) -> None:
        stage, spoken = move_stage(self.playback.frame, None)
        count = translate("Route", "Click {number} of {count}")
        count = count.format(number=self.playback.index, count=self._length)
        self.words.setText(BETWEEN.join([count, stage.title]) if self.playback.index else stage.title)
        self._spoken = f"{count}\n{spoken}"
