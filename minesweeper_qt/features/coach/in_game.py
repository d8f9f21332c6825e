"""Hints and probabilities for the game on screen, and what taking them does to its record."""

from ...core import Phase
from ...core.problem import phrase
from ...modes.classic import Aid
from ...records.record import MARKS, Kind
from ...session.session import Cause, Change
from ...ui.context import Context, Feature
from ...ui.proofs.heat_map import HeatMapController
from ...ui.proofs.stages import Stage
from ...ui.shell.banner import Note
from ...ui.shell.side_panel import Page
from ...ui.text import translate
from .hints import Hints
from .page import CoachPage


class GameCoach(Feature):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._session, self._panel, view = context.session, context.side_panel, context.board.view
        self.hints = hints = Hints(context.board, context.jobs)
        self.odds = odds = HeatMapController(view, context.actions["probabilities"], context.jobs)
        widget = CoachPage(hints, odds, context.actions["hint"], context.appearance, view)
        self.page = Page(widget, "Coach", phrase("Coach", "Coach"))
        self._notice = ""
        context.side_panel.dock.add(self.page)
        context.side_panel.page_changed.connect(self._on_page_changed)
        context.session.changed.connect(self._on_state_changed)
        context.preferences.changed.connect(self._on_odds_changed)  # the language may be another
        hints.given.connect(lambda: self._session.note_help(Kind.HINT))
        odds.revealed.connect(self._on_odds_revealed)
        odds.changed.connect(self._on_odds_changed)
        odds.set_available(self._in_play())

    def on_hint(self) -> None:
        self._panel.show_page(self.page)
        if self._session.state.field is None:
            self.hints.tell(_first_move)
        else:
            self.hints.advance()

    def on_probabilities(self) -> None:
        if self.odds.switch.isChecked():
            self._panel.show_page(self.page)

    def _in_play(self) -> bool:
        state = self._session.state
        return state.field is not None and state.phase in (Phase.IDLE, Phase.PLAYING)

    def _on_state_changed(self, change: Change) -> None:
        before, after, cause, move = change
        if move is not None and move.kind in MARKS and before.phase is after.phase:
            self.hints.on_cell_marked((move.row, move.col))  # a mark changes no odds
            return
        if cause is not Cause.PAUSE:
            self.hints.clear()
        self.hints.set_hidden(after.phase is Phase.PAUSED)
        if cause is Cause.LOAD:
            self.odds.switch.setChecked(False)
            if Aid.HINTS not in self._session.mode.aids:
                self._panel.remove_page(self.page)
            else:
                self._panel.dock.add(self.page)
        self.odds.set_available(self._in_play())

    def _on_page_changed(self) -> None:
        if self._panel.showing != self.page:
            self.hints.clear()

    def _on_odds_revealed(self) -> None:
        self._session.note_help(Kind.ODDS)
        self.context.board.view.announce(translate("Coach", "The probabilities are showing."))

    def _on_odds_changed(self) -> None:
        """Keep anything but exact odds labelled in the banner too, since the panel can be closed."""
        odds = self.odds
        needs_a_word = odds.is_slow or odds.problem or not (odds.sheet is None or odds.sheet.exact)
        if (notice := odds.summary() if needs_a_word else "") != self._notice:
            self._notice = notice
            self.context.banner.set_note(self, Note(notice))
            if notice:
                self.context.board.view.announce(notice)


def _first_move() -> Stage:
    return Stage(translate("Coach", "Open any cell."), translate("Coach", "The first one is always safe."))
