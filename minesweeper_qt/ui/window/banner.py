"""What the strip under the board shows: a game's message, features' notes on it, and notices."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QAction, QResizeEvent

from ..style.appearance import Appearance
from ..text import translate
from .banner_card import BannerCard, Message

_BRIEFLY_MS = 5000


class Note(NamedTuple):
    """A feature's addition to the message. Of several with a text, the one of highest priority shows."""

    text: str = ""  # in place of the detail
    priority: int = 0  # above 0 it stands out; below 0, nobody asked for it, and it gives way to a notice
    keeps_detail: bool = False  # after the text, where there is room for both
    action: QAction | None = None  # a button, before the message's own
    title: str = ""  # a note that has one takes the whole banner, but for the badge
    actions: tuple[QAction, ...] = ()  # the buttons of such a note
    lead: str = ""  # a few words before its text
    links: tuple[QAction, ...] = ()  # on the line of the lead


class Banner(BannerCard):
    spoken = Signal(str)
    notice_opened = Signal(str)  # one that has no room to be read whole

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance)
        self.message = self._plain = Message("")
        self.notices: list[str] = []  # each stays until it is dismissed, behind only a later result or a hint
        self._notes: dict[QObject, Note] = {}
        self._warning = ""
        self._result_is_newer = False
        self._brief_timer = QTimer(self, interval=_BRIEFLY_MS, singleShot=True)
        self._brief_timer.timeout.connect(lambda: self.set_note(self, None))
        self._dismiss, self._read_all = QAction(self), QAction(self)
        self._dismiss.triggered.connect(lambda: self.withdraw(self.notices[0]))
        self._read_all.triggered.connect(lambda: self.notice_opened.emit(self.notices[0]))
        self.badge_clicked.connect(self.show_note_briefly)

    def show_message(self, message: Message) -> None:
        self._plain = message
        for note in sorted(self._notes.values(), key=lambda note: note.priority):
            text, detail = note.text, self._plain.detail
            if note.keeps_detail:
                message = message._replace(detail=f"{text}\n{detail}", shorter=(f"{text}  {detail}", text))
            elif note.title:
                message = message._replace(
                    title=note.title, detail=text, shorter=(), actions=note.actions, is_raised=True
                )
            elif text:
                message = message._replace(detail=text, shorter=())
                message = message._replace(is_raised=message.is_raised or note.priority > 0)
            if text or note.title or note.links:
                message = message._replace(lead=note.lead, links=note.links)
            if note.action is not None:
                message = message._replace(actions=(note.action, *message.actions))
        if self._warning:
            message = message._replace(badge=translate("Banner", "Not saved"), why=self._warning)
        if message != self.message:
            self._result_is_newer = bool(message.icon) and (self._result_is_newer or not self.message.icon)
            self.message = message
            self._refresh()

    def set_note(self, owner: QObject, note: Note | None) -> None:
        if note and note.title and note.priority >= 0 and note != self._notes.get(owner):
            self._notes.pop(self, None)  # a brief text gives way to what was asked for since
        if self._notes.pop(owner, None) or note:
            self._notes |= {owner: note} if note else {}
            self.show_message(self._plain)

    def show_note_briefly(self, text: str) -> None:
        """Show a text in place of the detail, for a few seconds or until the next move."""
        self.set_note(self, Note(text, priority=10))
        self._brief_timer.start()
        self.spoken.emit(text)

    def notify(self, text: str) -> None:
        if text not in self.notices:
            self.notices.append(text)
            self._result_is_newer = False
            self._refresh()

    def withdraw(self, text: str) -> None:
        if text in self.notices:
            self.notices.remove(text)
            self._refresh()

    def warn_unsaved(self, text: str) -> None:
        """Give a notice that no result hides, and that stays as the badge. An empty text ends it."""
        old, self._warning = self._warning, text
        self.withdraw(old)
        self.show_message(self._plain)
        if text:
            self.notify(text)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        is_asked_for = any(note.title and note.priority >= 0 for note in self._notes.values())
        if not self.notices or is_asked_for or (self._result_is_newer and self._warning not in self.notices):
            self.display(self.message)
            return
        self._dismiss.setText(translate("Banner", "OK"))
        self._read_all.setText(translate("Banner", "Read All"))
        title = self.message.title if self.message.icon else translate("Banner", "Notice")
        notice = Message(title, self.notices[0], "warning", actions=(self._dismiss,))
        self.display(notice)
        if not self.fits(notice.detail):
            self.display(notice._replace(actions=(self._read_all, self._dismiss)))
