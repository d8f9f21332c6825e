"""Telling a screen reader of a board's cursor and outcomes. This is imported only once a reader is active.

Each text goes out in one event only, so a reader that understands several kinds cannot say it twice.
"""

from collections import deque
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QAbstractButton, QAccessibleWidget, QApplication, QWidget

from minesweeper_qt.core import Phase

from ...text import translate
from ...widgets.spoken import USES_ORCA, announce
from ..painting.area import Block

if TYPE_CHECKING:
    from ..view import BoardView

_KEPT_ITEMS = 16  # a reader that lags behind a held key still asks about the earlier ones
_KEPT_TEXTS = 4  # while the window is in the background
_SETTLE_MS = 400  # Orca skips a focus event if another arrives before it has dealt with the first


def speaker_for(view: "BoardView") -> "BoardSpeaker":
    return OrcaSpeaker(view) if USES_ORCA else BoardSpeaker(view)


class BoardSpeaker(QObject):
    """For Windows and macOS: the table reports its cursor, and an outcome is an announcement event."""

    reports_cursor = False

    def __init__(self, view: "BoardView") -> None:
        super().__init__(view)
        self._view = view

    def say(self, text: str) -> None:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._view, text))

    def on_cursor_moved(self) -> None:
        """The table sends a focus event of its own."""

    def on_cell_changed(self) -> None:
        row, col = self._view.cursor_cell
        event = QAccessibleEvent(self._view, QAccessible.Event.NameChanged)
        event.setChild((row + 1) * (self._view.board_model.board.width + 1) + col + 1)  # headers count too
        QAccessible.updateAccessibility(event)


class OrcaSpeaker(BoardSpeaker):
    """For AT-SPI. Orca 43 ignores announcements, and reads a whole row when a cell in it gets the focus.

    What it does say, wherever its own focus has strayed, is the name of a newly focused object. So all that
    happens in one turn of the event loop becomes the name of one new `SpokenItem`.
    """

    reports_cursor = True

    def __init__(self, view: "BoardView") -> None:
        super().__init__(view)
        _install_factory()
        self._items: deque[SpokenItem] = deque()
        self._texts: deque[str] = deque(maxlen=_KEPT_TEXTS)
        self._cell_text = ""  # as it was at the last utterance
        self._entered, self._moved, self._changed = True, False, False
        self._turn_ended = QTimer(self, singleShot=True, interval=0)
        self._turn_ended.timeout.connect(self._speak)
        self._settled = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settled.timeout.connect(self._speak_sequel)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._on_focus_changed)
        self._turn_ended.start()

    def say(self, text: str) -> None:
        self._texts.append(text)
        self._turn_ended.start()

    def on_cursor_moved(self) -> None:
        self._moved |= self._view.cursor_shown  # of a click, only the outcome is said
        self._turn_ended.start()

    def on_cell_changed(self) -> None:
        self._changed = True
        self._turn_ended.start()

    def _on_focus_changed(self, _old: QWidget | None, new: QWidget | None) -> None:
        self._hide_item()
        self._entered = True
        (self._turn_ended if new is self._view else self._settled).start()

    def _focus(self) -> QWidget | None:
        """Return the focused widget, or None while another window or a menu is in front."""
        focus = QApplication.focusWidget()
        is_here = focus is not None and focus.window() is self._view.window()
        return focus if is_here and not QApplication.activePopupWidget() else None

    def _speak(self) -> None:
        view, focus = self._view, self._focus()
        if focus is None:
            return
        cell, place = view.board_model.describe(*view.cursor_cell), []
        if focus is view and self._entered:
            paused = view.board_model.board.phase is Phase.PAUSED  # as a dialog leaves it
            place = [view.accessibleName(), translate("Announcer", "Paused") if paused else cell]
        elif focus is view and (self._moved or (self._changed and cell != self._cell_text)):
            place = [cell]
        self._cell_text = cell
        self._entered = self._moved = self._changed = False
        if not place and (self._settled.isActive() or not self._texts):
            return
        if isinstance(focus, QAbstractButton) and focus.isCheckable():
            self._notify()  # Orca says "checked" only of what it takes to have the focus
        else:
            self._focus_new_item(_joined([*self._texts, *place]))

    def _speak_sequel(self) -> None:
        """Add to an outcome without cutting it short, as a new focus would. A loss's verdict comes so."""
        if self._texts and self._focus() and self._items and self._items[-1].isVisible():
            self._notify()
        else:
            self._speak()

    def _focus_new_item(self, name: str) -> None:
        self._hide_item()
        item = SpokenItem(self._view, _unlike(name, self._items[-1].accessibleName() if self._items else ""))
        self._items.append(item)
        QAccessible.updateAccessibility(QAccessibleEvent(item, QAccessible.Event.Focus))
        if len(self._items) > _KEPT_ITEMS:
            self._items.popleft().deleteLater()
        if self._texts:
            self._settled.start()
        else:
            self._settled.stop()
        self._texts.clear()

    def _notify(self) -> None:
        announce(self._view, _joined([*self._texts]))
        self._texts.clear()

    def _hide_item(self) -> None:
        if self._items:
            self._items[-1].hide()


class SpokenItem(QWidget):
    """An unpainted widget over the cursor's cell, where a magnifier follows it. It never takes the keys."""

    def __init__(self, view: "BoardView", name: str) -> None:
        super().__init__(view.parentWidget())  # not in the table, whose children must all be cells
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(view.rect_of(Block.at(*view.cursor_cell)).translated(view.pos()))
        self.show()


class _SpokenItemInterface(QAccessibleWidget):
    def state(self) -> QAccessible.State:
        state = super().state()
        state.focusable, state.focused = True, not state.invisible
        return state


def _interface_for(_class_name: str, widget: QObject) -> QAccessibleWidget | None:
    """Qt owns what a factory returns. PySide would free one given to `registerAccessibleInterface` too."""
    if isinstance(widget, SpokenItem):
        return _SpokenItemInterface(widget, QAccessible.Role.ListItem)  # Orca does not say this role
    return None


@cache
def _install_factory() -> None:
    QAccessible.installFactory(_interface_for)


def _joined(texts: list[str]) -> str:
    """Make one utterance of some texts, each said once."""
    stop = translate("Announcer", ". ")
    return stop.join(dict.fromkeys(text.removesuffix(stop.strip()) for text in texts))


def _unlike(text: str, last: str) -> str:
    """Qt and Orca drop a text that is the same as the last, so a repeat gets a space at its end."""
    return f"{text} " if text == last else text
