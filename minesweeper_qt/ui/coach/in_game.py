"""Hints and probabilities for the game on screen, and what taking them does to its record."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject

from ...core import Phase
from ...core.problem import phrase
from ...records.record import MARKS, Kind, Mode
from ...session.session import Cause, Change
from ..banner import Message
from ..parts import Parts
from ..words import translate
from .hints import Hints
from .odds import Odds
from .page import CoachPage
from .stages import Stage


class GameCoach(QObject):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window)
        self._parts, self._session = parts, parts.session
        self.hints = hints = Hints(parts.board)
        self.odds = odds = Odds(parts.board.view, parts.actions["probabilities"])
        self.page = CoachPage(hints, odds, parts.actions["hint"], parts.appearance, parts.board.view)
        self._notice = ""
        parts.side_panel.add_page(self.page, "Coach", phrase("Coach", "Coach"))
        parts.side_panel.page_changed.connect(self._follow_panel)
        parts.status.amendments.append(self._amend)
        parts.session.changed.connect(self._follow)
        parts.window.closing.connect(self._close)
        hints.given.connect(lambda: self._session.note_help(Kind.HINT))
        hints.spoken.connect(parts.announcer.announce)
        odds.revealed.connect(self._note_odds)
        odds.changed.connect(self._follow_odds)
        odds.follow(self._in_play())

    def hint(self) -> None:
        self.show_page()
        if self._session.state.field is None:
            self.hints.tell(_first_move)
        else:
            self.hints.advance()

    def show_page(self) -> None:
        self._parts.side_panel.show_page(self.page)
        # The board must have its new size before anything is scrolled into view.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def _in_play(self) -> bool:
        state = self._session.state
        return state.field is not None and state.phase in (Phase.IDLE, Phase.PLAYING)

    def _follow(self, change: Change) -> None:
        before, after, cause, move = change
        if move is not None and move.kind in MARKS and before.phase is after.phase:
            self.hints.follow_mark((move.row, move.col))  # a mark changes no odds
            return
        if cause is not Cause.PAUSE:
            self.hints.clear()
        self.hints.set_hidden(after.phase is Phase.PAUSED)
        if cause is Cause.LOAD:
            self.odds.switch.setChecked(False)
            self._parts.side_panel.offer_page(self.page, self._session.game.setup.mode is not Mode.LESSON)
        self.odds.follow(self._in_play())

    def _follow_panel(self) -> None:
        if not self._parts.side_panel.is_showing(self.page):
            self.hints.clear()

    def _note_odds(self) -> None:
        self._session.note_help(Kind.ODDS)
        self._parts.announcer.announce(translate("Coach", "The probabilities are showing."))

    def _follow_odds(self) -> None:
        """Keep anything but exact odds labelled in the banner too, since the panel can be closed."""
        notice = self.odds.summary() if self._odds_need_a_word() else ""
        if notice != self._notice:
            self._notice = notice
            self._parts.status.refresh()
            if notice:
                self._parts.announcer.announce(notice)

    def _odds_need_a_word(self) -> bool:
        odds = self.odds
        return odds.thinker.slow or odds.problem is not None or not (odds.sheet is None or odds.sheet.exact)

    def _amend(self, message: Message) -> Message:
        return message._replace(detail=self.odds.summary()) if self._odds_need_a_word() else message

    def _close(self) -> None:
        self.odds.switch.setChecked(False)
        self.hints.thinker.close()
        self.odds.thinker.close()


def _first_move() -> Stage:
    return Stage(translate("Coach", "Open any cell."), translate("Coach", "The first one is always safe."))
