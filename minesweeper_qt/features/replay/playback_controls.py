"""The buttons under a replay, and the keys of its window."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QWidget

from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.icon_button import IconButton
from minesweeper_qt.ui.widgets.layouts import STRETCH, row
from minesweeper_qt.ui.widgets.spoken import NamedComboBox

from .playback import SPEEDS, Playback


def add_keys(window: QWidget, keys: str, handler: Callable[[], object]) -> QAction:
    """Make some keys, with spaces between them, call a function wherever the focus is in a window."""
    action = QAction(window)
    action.setShortcuts([QKeySequence(key) for key in keys.split()])
    action.triggered.connect(lambda: handler())
    window.addAction(action)
    return action


class PlaybackControls(QWidget):
    def __init__(
        self, playback: Playback, switches: Sequence[QAction], appearance: Appearance, window: QWidget
    ) -> None:
        """Each of the `switches` gets a check box."""
        super().__init__()
        self._playback = playback
        self._toggle = add_keys(window, "Space P", playback.toggle)
        self._toggle.setAutoRepeat(False)
        self._back = add_keys(window, "Left", playback.step_back)
        self._on = add_keys(window, "Right", playback.step_on)
        add_keys(window, "Home", partial(playback.go_to, 0))
        add_keys(window, "End", lambda: playback.go_to(len(playback.replay.frames) - 1))
        add_keys(window, "+ =", partial(self._shift_speed, 1))
        add_keys(window, "-", partial(self._shift_speed, -1))
        self._play_button = IconButton(self._toggle, appearance, "play", size=40)
        self.speed = NamedComboBox()
        self.speed.addItems([f"{speed:g}×" for speed in SPEEDS])
        self.speed.setCurrentIndex(SPEEDS.index(playback.speed))
        self.speed.currentIndexChanged.connect(self._set_speed)
        self.boxes = {switch: QCheckBox() for switch in switches}
        for switch, box in self.boxes.items():
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.toggled.connect(switch.setChecked)
            switch.toggled.connect(box.setChecked)
        back, on = (
            IconButton(self._back, appearance, "step-back"),
            IconButton(self._on, appearance, "step-on"),
        )
        buttons = back, self._play_button, on
        self._switches = row(*self.boxes.values(), spacing=14)
        row(
            *buttons,
            self.speed,
            STRETCH,
            self._switches,
            on=self,
            margins=(0, 0, 12, 0),
            spacing=4,
        )
        playback.toggled.connect(self._show_playing)

    def stack_switches(self) -> None:
        """Put one check box under the other, for a narrow screen."""
        self._switches.setDirection(QBoxLayout.Direction.TopToBottom)
        self._switches.setSpacing(0)
        if layout := self.layout():
            layout.activate()  # or its old least width would hold the window open

    def retranslate(self) -> None:
        self._back.setText(translate("Replay", "Previous move"))
        self._on.setText(translate("Replay", "Next move"))
        self.speed.setAccessibleName(translate("Replay", "Speed"))
        self.speed.setToolTip(f"{self.speed.accessibleName()} (+, −)")
        self._show_playing()

    def _show_playing(self) -> None:
        playing = self._playback.playing
        self._toggle.setText(translate("Replay", "Pause") if playing else translate("Replay", "Play"))
        self._play_button.set_icon_name("pause" if playing else "play")

    def _set_speed(self, index: int) -> None:
        self._playback.speed = SPEEDS[index]

    def _shift_speed(self, by: int) -> None:
        self.speed.setCurrentIndex(min(max(self.speed.currentIndex() + by, 0), len(SPEEDS) - 1))
