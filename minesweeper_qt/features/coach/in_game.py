"""Hints and probabilities for the game on screen, and what taking them does to its record."""

from functools import partial

from PySide6.QtGui import QAction

from minesweeper_qt.core import Phase
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import VisibleBoard
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.modes import may_rank, unopened_start
from minesweeper_qt.modes.base import Aid
from minesweeper_qt.records.record import MARKS, PENCIL, Kind
from minesweeper_qt.session.session import Cause, Change
from minesweeper_qt.ui.context import Context, Feature
from minesweeper_qt.ui.proofs.heat_map import HeatMapController
from minesweeper_qt.ui.proofs.marks import Mark
from minesweeper_qt.ui.proofs.stages import Stage
from minesweeper_qt.ui.questions.rank_warning import RankWarning, RankWords
from minesweeper_qt.ui.text import cell_name, translate
from minesweeper_qt.ui.window.banner import Note
from minesweeper_qt.ui.window.side_panel import Page

from .banner_hint import BannerHint
from .hints import Hints
from .page import CoachPage

_HINT_WORDS = RankWords(
    phrase("Rank", "Take a hint?"),
    phrase("Rank", "A hint makes this game assisted: it is kept, but sets no record."),
    phrase("Rank", "Hint Anyway"),
)
_ODDS_WORDS = RankWords(
    phrase("Rank", "Show the probabilities?"),
    phrase("Rank", "They make this game assisted: it is kept, but sets no record."),
    phrase("Rank", "Show Anyway"),
)


class GameCoach(Feature):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._session, self._panel, view = context.session, context.side_panel, context.board.view
        self.hints = hints = Hints(context.board, context.jobs)
        self.odds = odds = HeatMapController(view, context.actions["probabilities"], context.jobs)
        widget = CoachPage(hints, odds, context.actions["hint"], context, view)
        self.page = Page(widget, "Coach", phrase("Coach", "Coach"))
        self._notice = ""
        self._in_banner = BannerHint(context, hints, self._show_page)
        self._hint_warning = RankWarning(context, "hint_warned", _HINT_WORDS, self.on_hint)
        self._odds_warning = RankWarning(context, "odds_warned", _ODDS_WORDS, odds.switch.trigger)
        self._are_odds_held = False  # back, until the player has agreed to their cost
        self._are_odds_waiting = False  # for play, with their switch on
        self._were_odds_on = False  # until a loss, which shows its mines first
        self._key, self._switch_off = QAction(self), QAction(self)
        self._key.triggered.connect(self._show_page)
        self._switch_off.triggered.connect(odds.switch.trigger)
        context.side_panel.offer(self.page)
        context.session.changed.connect(self._on_state_changed)
        context.preferences.changed.connect(self._on_odds_changed)  # the language may be another
        context.window.escaped.connect(self._on_escaped)
        hints.given.connect(lambda: self._session.note_help(Kind.HINT))
        odds.revealed.connect(self._on_odds_revealed)
        odds.changed.connect(self._on_odds_changed)
        hints.stakes = odds.stakes = self._session.mode.stakes
        self._offer_odds()

    def on_hint(self) -> None:
        if self._session.state.field is None:
            self.hints.tell(_first_move)
        elif start := self._unopened_start():
            self.hints.tell(partial(_marked_start, start))
            view = self.context.board.view
            view.set_cursor(start, view.cursor_shown)
        elif self._hint_warning.allows() and not self._in_banner.turn_page():
            self.hints.advance()

    def on_probabilities(self) -> None:
        """The heat map follows the action's switch by itself, unless it is held back."""
        if not self.odds.switch.isChecked():
            self.context.board.view.announce(translate("Replay", "The probabilities are hidden."))
        elif not self._odds_warning.allows():
            self.odds.switch.setChecked(False)
        elif self._are_odds_held:
            self._offer_odds()

    def _on_escaped(self) -> None:
        if self.hints.stage is not None:
            self.context.board.view.announce(translate("Coach", "Hint closed"))
        self.hints.clear()
        if self._panel.showing == self.page:
            self._panel.close_panel()

    def _show_page(self) -> None:
        self._panel.show_page(self.page)

    def _offer_odds(self) -> None:
        self._are_odds_held = self._odds_warning.is_due
        game = self._session.game
        if game.state.phase is Phase.DEFEAT:
            self.odds.set_available(True, VisibleBoard.of(game.state_at(game.index - 1)))
        else:
            self.odds.set_available(self._in_play() and not self._are_odds_held)

    def _unopened_start(self) -> Cell | None:
        return unopened_start(self._session.game.setup, self._session.state)

    def _in_play(self) -> bool:
        """Before a first open that is sure to be safe, there are no odds to give."""
        state = self._session.state
        if state.phase is Phase.IDLE:
            return state.field is not None and not self._unopened_start()
        return state.phase is Phase.PLAYING

    def _on_state_changed(self, change: Change) -> None:
        before, after, cause, move = change
        if move is not None and move.kind in PENCIL and before.phase is after.phase:
            return  # a hint stays, to be followed with the pencil
        if move is not None and move.kind in MARKS and before.phase is after.phase:
            self.hints.on_cell_marked((move.row, move.col))  # a mark changes no odds
            return
        if cause is not Cause.PAUSE:
            self.hints.clear()
        self.hints.set_hidden(after.phase is Phase.PAUSED)
        if cause is Cause.LOAD:
            self.hints.stakes = self.odds.stakes = self._session.mode.stakes
            self.odds.switch.setChecked(False)
            if Aid.HINTS not in self._session.mode.aids:
                self._panel.remove_page(self.page)
            else:
                self._panel.offer(self.page)
        elif after.phase is Phase.DEFEAT:
            self._were_odds_on = self.odds.switch.isChecked()
            self.odds.switch.setChecked(False)
        self._offer_odds()
        if before.phase is Phase.DEFEAT and after.phase is not Phase.DEFEAT:
            if self._were_odds_on and cause is not Cause.LOAD:
                self.odds.switch.setChecked(True)
            self._were_odds_on = False

    def _on_odds_revealed(self) -> None:
        if self._in_play():  # after a loss they help with nothing
            self._session.note_help(Kind.ODDS)
        self.context.board.view.announce(translate("Coach", "The probabilities are showing."))

    def _on_odds_changed(self) -> None:
        """Say in the banner what the map shows. Anything but exact odds is spoken too."""
        odds = self.odds
        self._show_waiting_odds()
        is_shown = odds.sheet is not None or odds.is_slow or odds.problem is not None
        if odds.switch.isChecked() and not is_shown and self._in_play():
            return  # the next map is a moment away, and the banner should not blink
        self._key.setText(translate("Coach", "Legend"))
        if (notice := odds.summary() if is_shown else "") != self._notice:
            self._notice = notice
            over_verdict = int(self._session.state.phase is Phase.DEFEAT)
            self.context.banner.set_note(
                self, Note(notice, over_verdict, action=self._key) if notice else None
            )
            if notice and not (odds.sheet and odds.sheet.exact):
                self.context.board.view.announce(notice)

    def _show_waiting_odds(self) -> None:
        """While there is no map to show that the switch is on, say that it will cost the rank."""
        note, is_on = None, self.odds.switch.isChecked() and not self._are_odds_held
        if is_on and not self._in_play() and may_rank(self._session.game):
            self._switch_off.setText(translate("Coach", "Switch Off"))
            text = translate("Coach", "They will show when you play, and make this game assisted.")
            title = translate("Coach", "The probabilities are on")
            note = Note(text, 4, title=title, actions=(self._switch_off,))
            if not self._are_odds_waiting:
                self.context.board.view.announce(f"{title}. {text}")
        self._are_odds_waiting = note is not None
        self.context.banner.set_note(self._switch_off, note)


def _first_move() -> Stage:
    return Stage(translate("Coach", "Open any cell."), translate("Coach", "The first one is always safe."))


def _marked_start(cell: Cell) -> Stage:
    text = translate("Coach", "It is this board’s start, which is always safe.")
    return Stage(
        translate("Coach", "Open the ticked cell."),
        text,
        focus=cell,
        marks={cell: Mark.SAFE},
        spoken_title=translate("Coach", "Open this cell: {cell}.").format(cell=cell_name(*cell)),
    )
