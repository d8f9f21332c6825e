"""The slim bar over the board: mines left, the new-game face and the clock, between a few buttons."""

from typing import NamedTuple

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from minesweeper_qt.core import Phase
from minesweeper_qt.session.session import Session

from ..actions.actions import Actions
from ..style.appearance import Appearance
from ..text import translate
from ..widgets.icon_button import IconButton
from ..widgets.language import keep_translated
from ..widgets.layouts import STRETCH, row
from .counter import Counter
from .level_button import LevelButton

_FACES = {Phase.PAUSED: "face-asleep", Phase.VICTORY: "face-cool", Phase.DEFEAT: "face-dead"}


LEAST_WIDTH = 412
_FACE = 44
_GAP = 6


def scale_for(cell_size: int, width: int) -> float:
    """Return how large the counters are beside cells of some size, in tenths so that they seldom change."""
    return max(min(cell_size * 10 // 40, width * 10 // LEAST_WIDTH, 16), 10) / 10


class Count(NamedTuple):
    icon: str
    caption: str  # to be translated in the context "Bar"
    value: int


class Bar(QWidget):
    def __init__(self, session: Session, actions: Actions, appearance: Appearance) -> None:
        super().__init__()
        self._session = session
        self.mines_left = Counter("mines_left", "mine", appearance)
        self.clock = Counter("clock", "clock", appearance)
        self.face = IconButton(actions["new"], appearance, "face-smile", size=_FACE)
        self.level = LevelButton(actions["choose_board"], appearance)
        self._scale: float = 1
        self.face.setObjectName("face")
        self.face.margin = 0.05
        undo = IconButton(actions["undo"], appearance, "undo")
        flag = IconButton(actions["flag_mode"], appearance, "flag")
        pause = IconButton(actions["pause"], appearance, "pause", "play")
        self._mute = mute = IconButton(actions["mute"], appearance, "sound-on", "sound-off")
        self._pencil = IconButton(actions["pencil"], appearance, "pencil")
        self._pencil.hide()
        left = row(undo, flag, STRETCH, self.mines_left, spacing=0)
        self._right = right = row(self.clock, STRETCH, self._pencil, pause, mute, spacing=0)
        whole = row((left, 1), self.face, (right, 1), on=self, margins=(_GAP, 4, _GAP, 2), spacing=_GAP)
        # The window moves the level beside the menus, if it has them. It is added last, because PySide wraps
        # the items of a layout as it is nested, and keeps the wrapper of one that Qt deletes.
        left.insertWidget(2, self.level)
        whole.setSizeConstraint(whole.SizeConstraint.SetNoConstraint)  # the scale follows the width
        self.setMinimumWidth(LEAST_WIDTH)
        session.changed.connect(self._on_state_changed)
        session.clock.ticked.connect(self._show_time)
        keep_translated(self, self._retranslate)
        self._on_state_changed()

    def height_at(self, scale: float) -> int:
        return max(round(_FACE * scale), round(self.fontMetrics().height() * 1.45 * scale) + 8) + 6

    def set_scale(self, scale: float) -> None:
        if scale != self._scale:
            self._scale = scale
            self.face.setFixedSize(round(_FACE * scale), round(_FACE * scale))
            self.mines_left.set_scale(scale)
            self.clock.set_scale(scale)
            self._make_room()
        self.setFixedHeight(self.height_at(scale))

    def show_count(self, count: Count) -> None:
        if (caption := translate("Bar", count.caption)) != self.mines_left.toolTip():
            self.mines_left.icon = count.icon
            self.mines_left.set_caption(caption)
            self.mines_left.update()
        self.mines_left.set_value(count.value)

    def show_pencil(self, shown: bool) -> None:
        self._pencil.setVisible(shown)
        self._make_room()

    def show_pressing(self, pressing: bool) -> None:
        session, plain = self._session, "face-worried" if pressing else "face-smile"
        is_poor = session.state.phase is Phase.VICTORY and not session.mode.is_triumph(session.game)
        self.face.set_icon_name(plain if is_poor else _FACES.get(session.state.phase, plain))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.level.fit()
        self._make_room()

    def _make_room(self) -> None:
        """A narrow bar has room for the pencil only in place of the mute button. Pause never moves."""
        room = (self.width() - self.face.width()) // 2 - 2 * _GAP
        clock = 0 if self.clock.isHidden() else max(self.clock.minimumWidth(), self.clock.sizeHint().width())
        is_wide = room >= clock + 3 * self._pencil.width()
        self._right.removeWidget(self._pencil)  # or PySide keeps a wrapper of the layout item that Qt deletes
        self._right.insertWidget(2 if is_wide else 3, self._pencil)
        self._mute.setVisible(is_wide or self._pencil.isHidden())

    def _retranslate(self) -> None:
        self.clock.set_caption(translate("Bar", "Seconds played"))

    def _on_state_changed(self) -> None:
        self.show_pressing(False)
        self.clock.setVisible(self._session.mode.is_timed)
        self._show_time()

    def _show_time(self) -> None:
        game = self._session.game
        ending = game.ending if game.state.phase.is_over else None
        self.clock.set_value((ending.time_ms if ending else self._session.clock_ms()) // 1000)
