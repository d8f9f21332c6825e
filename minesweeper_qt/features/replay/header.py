"""The facts of a replay that do not change as it plays: its board, result, time, origin and warning."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from minesweeper_qt.core import Phase
from minesweeper_qt.modes import mode_named
from minesweeper_qt.records.pointer.recording import Recording
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.text import BETWEEN, board_name, moment, say, seconds, translate
from minesweeper_qt.ui.widgets.icon_button import Icon
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import column, row

from .playback import Playback

_LONGEST_NAME = 60  # characters; a file may hold any number
_ICON_SIZE = 20


class ReplayHeader(QWidget):
    def __init__(self, recording: Recording, playback: Playback, appearance: Appearance) -> None:
        super().__init__()
        self._recording, self._playback = recording, playback
        self.title = plain_label(scale=1.3, bold=True, wrap=True)
        self.result = plain_label(wrap=True)
        self.origin = plain_label(role="muted", wrap=True)
        lines = column(self.title, self.result, self.origin, on=self, margins=0, spacing=1)
        self.warning = plain_label(wrap=True)
        if recording.dispute:
            icon = Icon(appearance, _ICON_SIZE, "warning"), Qt.AlignmentFlag.AlignTop
            lines.addLayout(row(icon, (self.warning, 1), margins=(0, 6, 0, 0), spacing=8))
        playback.loaded.connect(self.retranslate)

    def retranslate(self) -> None:
        recording, setup = self._recording, self._recording.record.setup
        self.title.setText(board_name(setup.mode, setup.size))
        self.result.setText(self._result() if self._playback.is_loaded else "")
        date = moment(recording.started_at) if recording.started_at else ""
        names = (_shortened(name) for name in (recording.player, recording.program))
        self.origin.setText(BETWEEN.join(filter(None, (date, *names))))
        self.origin.setVisible(bool(self.origin.text()))
        self.warning.setText(" ".join(map(say, recording.dispute.problems())) if recording.dispute else "")

    def _result(self) -> str:
        last = self._playback.replay.frames[-1]
        if not mode_named(self._recording.record.setup.mode).is_timed:
            is_solved = last.state.phase is Phase.VICTORY
            return translate("Replay", "Solved") if is_solved else translate("Replay", "Unfinished")
        if last.state.phase is Phase.VICTORY:
            text = translate("Replay", "Cleared in {time}")
        elif last.state.phase is Phase.DEFEAT:
            text = translate("Replay", "Lost after {time}")
        else:
            text = translate("Replay", "Unfinished after {time}")
        left_ms = max(self._recording.record.elapsed_ms, last.time_ms)  # the clock ran on after the last move
        return text.format(time=seconds(last.clock_at(left_ms)))


def _shortened(name: str) -> str:
    name = " ".join(name.split())
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
