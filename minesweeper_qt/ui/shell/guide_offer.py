"""The first launch's offer of a guided game. It stands in the banner until it is answered or play begins."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from ..actions.actions import key_name
from ..context import Context
from ..text import translate
from ..window.banner import Note


class GuideOffer(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._context = context
        self._accept, self._decline = QAction(self), QAction(self)
        self._accept.triggered.connect(context.actions["guide"].trigger)
        self._decline.triggered.connect(lambda: context.preferences.change(guide_offered=True))
        context.session.changed.connect(self.refresh)
        context.preferences.changed.connect(self.refresh)
        context.window.shown.connect(self._speak)
        self.refresh()

    def refresh(self) -> None:
        context = self._context
        if context.session.state.field is not None or context.preferences.settings.guide_offered:
            context.banner.set_note(self, None)
            self.deleteLater()
            return
        self._accept.setText(translate("Guide", "Show Me"))
        self._decline.setText(translate("Guide", "Skip"))
        text = translate(
            "Guide", "Learn Minesweeper in two minutes on a real board, or open any cell to play."
        )
        title = translate("Guide", "New here?")
        context.banner.set_note(self, Note(text, -1, title=title, actions=(self._accept, self._decline)))

    def _speak(self) -> None:
        message = self._context.banner.message
        if self._accept in message.actions:
            way = translate("Guide", "{key} goes to the Show Me button.")
            key = key_name(self._context.actions["next_pane"])
            self._context.board.view.announce(f"{message.title} {message.detail} {way.format(key=key)}")
