"""The strip under the board. It is always there, so a result never covers the board or moves it."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from ..style.appearance import Appearance
from ..style.widgets import Icon, plain_label
from ..text import BETWEEN, tooltip, translate
from .actions import plain_text

_NARROW = 720
_BRIEFLY_MS = 5000


class Message(NamedTuple):
    title: str
    detail: str = ""
    icon: str = ""  # a message with an icon stands out on a card
    badge: str = ""
    actions: tuple[QAction, ...] = ()
    shorter: tuple[str, ...] = ()  # other details, for when there is no room for the whole
    why: str = ""  # of the badge, for when it is asked


class Note(NamedTuple):
    """A feature's addition to the message. Of several with a text, the one of highest priority shows."""

    text: str = ""  # in place of the detail
    priority: int = 0
    brief: str = ""  # the text in a word or two. A note that has this shares the room with the detail.
    action: QAction | None = None  # a button, before the message's own


class Banner(QWidget):
    spoken = Signal(str)

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.message = self._shown = self._plain = Message("")
        self._notes: dict[QObject, Note] = {}
        self.notices: list[str] = []  # each stays until it is dismissed, behind only a later result
        self._result_is_newer = False
        self._brief_timer = QTimer(self, interval=_BRIEFLY_MS, singleShot=True)
        self._brief_timer.timeout.connect(lambda: self.set_note(self, None))
        self._dismiss = QAction(self)
        self._dismiss.triggered.connect(self._next_notice)
        self._icon = Icon(appearance, 36)
        self._title = plain_label(scale=1.15, bold=True)
        self._badge = QPushButton()
        self._badge.setObjectName("badge")
        self._badge.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._badge.setAutoDefault(True)
        self._badge.clicked.connect(self._explain_badge)
        self._detail = plain_label(role="muted", wrap=True)
        self._buttons: list[QPushButton] = []
        self._card = QFrame()
        self._card.setObjectName("card")
        self._card.setProperty("raised", False)
        self._lay_out()

    def show_message(self, message: Message) -> None:
        self._plain = message
        for text, _, brief, action in sorted(self._notes.values(), key=lambda note: note.priority):
            if brief:
                detail = self._plain.detail
                shorter = f"{text}  {detail}", f"{brief}\n{detail}", f"{brief}{BETWEEN}{detail}"
                message = message._replace(detail=f"{text}\n{detail}", shorter=shorter)
            elif text:
                message = message._replace(detail=text, shorter=())
            if action is not None:
                message = message._replace(actions=(action, *message.actions))
        if message != self.message:
            self._result_is_newer = bool(message.icon) and (self._result_is_newer or not self.message.icon)
            self.message = message
            self._refresh()

    def set_note(self, owner: QObject, note: Note | None) -> None:
        if self._notes.pop(owner, None) or note:
            self._notes |= {owner: note} if note else {}
            self.show_message(self._plain)

    def show_note_briefly(self, text: str) -> None:
        """Show a text in place of the detail, for a few seconds or until the next move."""
        self.set_note(self, Note(text, priority=1))
        self._brief_timer.start()
        self.spoken.emit(text)

    def notify(self, text: str) -> None:
        if text not in self.notices:
            self.notices.append(text)
            self._result_is_newer = False
            self._refresh()

    def withdraw(self, text: str) -> None:
        """Take away a notice that is no longer true."""
        if text in self.notices:
            self.notices.remove(text)
            self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._refresh()

    def _lay_out(self) -> None:
        heading = QHBoxLayout()
        heading.addWidget(self._title)
        heading.addWidget(self._badge, alignment=Qt.AlignmentFlag.AlignVCenter)
        heading.addStretch()
        words = QWidget()
        words.setSizePolicy(
            QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored
        )  # text never resizes the window
        lines = QVBoxLayout(words)
        lines.setContentsMargins(0, 0, 0, 0)
        lines.setSpacing(1)
        lines.addStretch()
        lines.addLayout(heading)
        lines.addWidget(self._detail)
        lines.addStretch()
        heading.setSpacing(8)
        self._words = words
        self._row = QHBoxLayout(self._card)
        self._row.setContentsMargins(12, 2, 12, 2)
        self._row.setSpacing(10)
        self._row.addWidget(self._icon)
        self._row.addWidget(words, 1)
        self._outer = QHBoxLayout(self)
        self._outer.addWidget(self._card)

    def _explain_badge(self) -> None:
        if why := self._shown.why:
            self.show_note_briefly(why)

    def _next_notice(self) -> None:
        del self.notices[:1]
        self._refresh()

    def _refresh(self) -> None:
        message, narrow = self.message, self.width() < _NARROW
        is_notice = bool(self.notices) and not self._result_is_newer
        if is_notice:
            self._dismiss.setText(translate("Banner", "OK"))
            message = Message("", self.notices[0], "warning", actions=(self._dismiss,))
        self._shown = message
        self._icon.set_name(message.icon)
        self._icon.setVisible(bool(message.icon) and self.width() >= 480)
        for label, text in (
            (self._title, message.title),
            (self._badge, message.badge),
            (self._detail, message.detail),
        ):
            label.setText(text)
            label.setVisible(bool(text))
        self._badge.setToolTip(tooltip(message.why))
        self._badge.setAccessibleDescription(message.why)
        self._card.setToolTip(tooltip(message.detail) if message.icon else "")
        self._show_buttons(message.actions[:1] if narrow else message.actions)
        if self._card.property("raised") != bool(message.icon):
            self._card.setProperty("raised", bool(message.icon))
            self._card.setStyleSheet("* {}" if message.icon else "")  # restyles it, without loading QStyle
        side = 6 if self.width() < 560 else 20
        self._outer.setContentsMargins(side, 4, side, 8)
        lines = (3 if narrow else 2) * (self.fontMetrics().lineSpacing() + 2)  # Chinese runs taller
        height = self._title.fontMetrics().height() + lines + 20
        if is_notice:  # the one kind of text that must be read whole, however long
            self._row.activate()
            height = max(height, self._detail.heightForWidth(max(self._words.width(), 160)) + 28)
        self.setFixedHeight(height)
        self._outer.activate()
        self._row.activate()
        heading = self._title.sizeHint().width() + self._badge.sizeHint().width() + 8
        if heading > self._words.width():  # the title has the time in it, and matters more than a button
            self._show_buttons(())
            self._row.activate()
        if message.shorter:
            for detail in message.detail, *message.shorter:
                self._detail.setText(detail)
                if self._detail.heightForWidth(self._words.width()) <= lines + 2:
                    break

    def _press(self, index: int) -> None:
        self._shown.actions[index].trigger()

    def _show_buttons(self, actions: tuple[QAction, ...]) -> None:
        while len(self._buttons) < len(actions):
            button = QPushButton()
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(self._press, len(self._buttons)))
            self._row.addWidget(button)
            self._buttons.append(button)
        for index, button in enumerate(self._buttons):
            if index < len(actions):
                button.setText(plain_text(actions[index].text()))
            elif button.hasFocus() and (board := self.window().findChild(QWidget, "board")):
                board.setFocus()
            button.setVisible(index < len(actions))
