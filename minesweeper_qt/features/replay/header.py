"""The facts of a replay that do not change as it plays: its board, result, time, date and player."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from ...core import Phase
from ...records.mouse_import import Recording
from ...ui.style.widgets import plain_label
from ...ui.text import BETWEEN, board_name, moment, seconds, translate
from .playback import Playback

_LONGEST_NAME = 60  # characters; a file may hold any number


class ReplayHeader(QWidget):
    def __init__(self, recording: Recording, date: float | None, playback: Playback) -> None:
        super().__init__()
        self._recording, self._date, self._playback = recording, date, playback
        self.title = plain_label(scale=1.3, bold=True, wrap=True)
        self.result = plain_label(wrap=True)
        self.origin = plain_label(role="muted", wrap=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(1)
        for label in self.title, self.result, self.origin:
            column.addWidget(label)
        playback.loaded.connect(self.retranslate)

    def retranslate(self) -> None:
        recording, setup = self._recording, self._recording.record.setup
        self.title.setText(board_name(setup.mode, setup.size))
        self.result.setText(self._result() if self._playback.is_loaded else "")
        date = "" if self._date is None else moment(self._date)
        names = (_shortened(name) for name in (recording.player, recording.program))
        self.origin.setText(BETWEEN.join(filter(None, (date, *names))))
        self.origin.setVisible(bool(self.origin.text()))

    def _result(self) -> str:
        last = self._playback.replay.frames[-1]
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
