"""Moving from one game to another: new, restarted, resumed, opened from a file, or taken back."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QObject

from minesweeper_qt.core import Phase, State
from minesweeper_qt.core.grid import Grid
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.core.slices import Slices
from minesweeper_qt.modes import may_rank, mode_named, playable, rules_of
from minesweeper_qt.records.playthrough import Playthrough, pencil_strokes
from minesweeper_qt.records.record import OPENS, Event, Kind, Layout, Record, Setup, new_id
from minesweeper_qt.storage.library.games import Library, LibraryFault
from minesweeper_qt.storage.library.shown import ShownGames
from minesweeper_qt.storage.locks import Claims
from minesweeper_qt.storage.queries import history
from minesweeper_qt.storage.tables.layouts import layout_key

from .autosave import Autosave
from .session import Session

_key_of = lru_cache(maxsize=1)(layout_key)  # each tick of a daily board's clock asks for it


class _Kept(NamedTuple):
    game: Playthrough
    elapsed_ms: int


class GameSwitcher(QObject):
    """Following a long record takes seconds, so whatever may do that returns Slices, to be run as a job.

    A job that fails or is cancelled leaves the game on screen as it was.
    """

    def __init__(
        self, session: Session, library: Library, autosave: Autosave, claims: Claims, shown: ShownGames
    ) -> None:
        super().__init__(session)
        self._session = session
        self._autosave = autosave
        self.library = library
        self.claims = claims
        self._shown = shown
        self._replaced: _Kept | None = None
        self._was_playing = False
        autosave.renamed.connect(lambda: claims.claim(session.game.id))
        session.changed.connect(self._let_go_of_replaced)
        session.changed.connect(self._check_for_shown)
        for signal in session.starting, session.clock.ticked:
            signal.connect(self.check_standing)

    def start(self, setup: Setup) -> None:
        """Begin a game. The one that it replaces can be taken back until the first move."""
        game_id = new_id()
        if self._has_met(setup, game_id):
            setup = replace(setup, known=True)
        game = Playthrough(game_id, setup, rules_of(setup))
        if self._session.game.steps:
            self._replaced = _Kept(self._session.game, self._session.play_ms())
            self._was_playing = self._session.state.phase is Phase.PLAYING
        self._show(_Kept(game, 0))

    def restart(self) -> None:
        """Play the same mines again, as practice. That gives away the game they come from.

        A board without a move is as good as restarted, and stays as it is.
        """
        if self._session.game.steps and (layout := self._session.state.layout()):
            setup = self._session.mode.restarted(self._session.game.setup, layout)
            if setup.known:
                self._note_help(_Kept(self._session.game, self._session.play_ms()))
            self.start(setup)

    @property
    def can_take_back(self) -> bool:
        return self._replaced is not None and not self._session.game.steps

    def take_back(self) -> None:
        if self._replaced is not None and self.can_take_back:
            self._return_to(self._replaced)
            if self._was_playing:
                self._session.resume()

    def resume(self, game_id: str) -> Slices[None]:
        kept = yield from self._find(game_id)
        if kept is None:
            raise ProblemError(LibraryFault.GONE)
        self._return_to(kept)

    def open_save(self, record: Record, may_cost_rank: bool) -> Slices[bool]:
        """Go on from a save, without ever giving a game a second result or a clean slate.

        A save that is level with the library's game resumes it, with any pencil marks that it has.
        Any other is a copy: an earlier moment of a game that has since gone on, or a game whose past this
        library cannot vouch for. A copy makes its original assisted. If that is not allowed, do nothing
        and return False. A save that only hands out a task begins a new game.
        """
        from hashlib import sha256  # late, to keep start-up short

        game = yield from _following(record)
        if setup := mode_named(record.setup.mode).handed_out(game):
            self.start(setup)
            return True
        # A copy never takes the original's id, which a backup may yet bring here with its result.
        copy_id = sha256(record.id.encode()).hexdigest()[:32]
        try:
            known = (yield from self._find(record.id)) or (yield from self._find(copy_id))
        except ProblemError as problem:
            if problem.reason is LibraryFault.IN_USE:
                raise
            known, copy_id = None, new_id()  # the library's record is damaged, but the save is sound
        if known is not None and _moment(known.game) == _moment(game):
            if game.counts.first_help and not may_rank(game):
                self._note_help(known)
            self._return_to(known._replace(elapsed_ms=max(known.elapsed_ms, record.elapsed_ms)))
            if game.state.pencil not in (None, known.game.state.pencil) and self._session.takes_pencil:
                self._take_pencil_from(game.state)
            return True
        if known is not None:
            if may_rank(known.game) and not may_cost_rank:
                self._release_others()
                return False
            self._note_help(known)
        game.id = copy_id if known is None else new_id()
        self._open_copy(game, record.elapsed_ms)
        return True

    def play_on_from(self, record: Record) -> Slices[None]:
        """Go on from any record, such as a moment of a replay, as a practice game of its own."""
        self._open_copy((yield from _following(replace(playable(record), id=new_id()))), record.elapsed_ms)

    def peek(self, game_id: str) -> Slices[Playthrough | None]:
        """Return a game only to be looked at, even one that another window has."""
        if kept := self._at_hand(game_id):
            return kept.game
        record = self.library.load(game_id)
        return None if record is None else (yield from _following(record))

    def ranked_matching(self, width: int, height: int, matches: Callable[[State], bool]) -> Slices[list[str]]:
        """Return the ids of the unfinished games that may still rank, and whose State matches."""
        stored = self.library.database.read(lambda db: history.unassisted_waiting(db, width, height))
        found = []
        for game_id in dict.fromkeys([*(kept.game.id for kept in self._all_at_hand()), *stored]):
            with suppress(ProblemError):  # it is damaged
                if (game := (yield from self.peek(game_id))) and may_rank(game) and matches(game.state):
                    found.append(game_id)
        return found

    def note_help(self, game_id: str, kind: Kind) -> Slices[None]:
        """Make any game assisted, unless it has ended."""
        try:
            if kept := (yield from self._find(game_id)):
                self._note_help(kept, kind)
        except ProblemError as problem:
            if problem.reason is not LibraryFault.IN_USE:
                raise
            self._shown.add(game_id)
        self._release_others()

    def take_in_unsaved(self) -> Slices[None]:
        """Store the games that an earlier run left beside the library."""
        unsaved = self.library.unsaved
        for game_id, key in unsaved.games():
            with suppress(ProblemError):  # its window is still open, or the library is still locked
                if kept := (yield from self._find(game_id)):
                    self._autosave.keep(*kept)
                self.library.meet(key, game_id)
                if not (kept or self.library.database.is_newer):
                    unsaved.discard(game_id)
        self._release_others()

    def note_seen(self, layout: Layout, game_id: str) -> None:
        """Note that the player was shown the mines of a game from elsewhere."""
        key = layout_key(layout)
        try:
            self.library.meet(key, game_id)
        except ProblemError:
            self.library.unsaved.note_layout(key, game_id)
        self._check_layout()

    def check_standing(self) -> None:
        """Take in what other windows have done to the standing of the game on screen."""
        self._check_for_shown()
        self._check_layout()

    def _has_met(self, setup: Setup, game_id: str) -> bool:
        if setup.known or setup.layout is None or not mode_named(setup.mode).hides_layout:
            return False
        key = _key_of(setup.layout)
        return key is not None and self.library.has_met(key, except_in=game_id)

    def _check_layout(self) -> None:
        game = self._session.game
        if self._session.mode.hides_layout and may_rank(game) and self._has_met(game.setup, game.id):
            self._session.note_help(Kind.EXPORT)

    def _check_for_shown(self) -> None:
        game = self._session.game
        if game.id in self._shown:
            self._note_help(_Kept(game, 0), Kind.SHOWN)
            if game not in self._autosave.unsaved:
                self._shown.discard(game.id)

    def _all_at_hand(self) -> list[_Kept]:
        games = [(self._session.game, self._session.play_ms()), *self._autosave.unsaved.items()]
        return [_Kept(*each) for each in games] + ([self._replaced] if self._replaced else [])

    def _at_hand(self, game_id: str) -> _Kept | None:
        return next((kept for kept in self._all_at_hand() if kept.game.id == game_id), None)

    def _find(self, game_id: str) -> Slices[_Kept | None]:
        """Return a game from memory or else from the library, and claim it for this window."""
        if kept := self._at_hand(game_id):
            return kept
        if not self.claims.claim(game_id):
            raise ProblemError(LibraryFault.IN_USE)
        try:
            if (record := self.library.load(game_id)) is None:
                return None
            game = yield from _following(record)
        except (ProblemError, GeneratorExit):
            self._release_others()
            raise
        game.started_at = record.started_at
        self.library.adopt(game)
        return _Kept(game, record.elapsed_ms)

    def _note_help(self, kept: _Kept, kind: Kind = Kind.EXPORT) -> None:
        game, elapsed_ms = kept
        if not may_rank(game):
            return
        if game is self._session.game:
            self._session.note_help(kind)
        else:
            game.apply(Event(max(elapsed_ms, game.time_ms), kind))
            self._autosave.keep(game, elapsed_ms)

    def _take_pencil_from(self, state: State) -> None:
        """These are ordinary strokes, so Undo brings back the marks that they replace."""
        game, time_ms = self._session.game, self._session.play_ms()
        strokes = [Event(time_ms, Kind.RUB_OUT), *pencil_strokes(state, time_ms)]
        if game.state.phase is Phase.PAUSED:
            strokes = [Event(time_ms, Kind.RESUME), *strokes, Event(time_ms, Kind.PAUSE)]
        for stroke in strokes:
            game.apply(stroke)
        self._show(_Kept(game, time_ms))

    def _open_copy(self, game: Playthrough, elapsed_ms: int) -> None:
        game.apply(Event(max(elapsed_ms, game.time_ms), Kind.COPY))
        self._return_to(_Kept(game, elapsed_ms))

    def _return_to(self, kept: _Kept) -> None:
        self._replaced = None
        if kept.game is self._session.game:
            self._session.pause()
        else:
            self._show(kept)

    def _show(self, kept: _Kept) -> None:
        self.claims.claim(kept.game.id)
        self._session.begin(*kept)
        self._check_layout()
        self._release_others()

    def _let_go_of_replaced(self) -> None:
        if self._replaced is not None and not self.can_take_back:
            self._replaced = None
            self._release_others()

    def _release_others(self) -> None:
        self.claims.keep_only(self._session.game.id, self._replaced.game.id if self._replaced else "")


def _following(record: Record) -> Slices[Playthrough]:
    game = Playthrough.before(record, rules_of(record.setup))
    for done, event in enumerate(record.events):
        game.apply(event)
        yield done / len(record.events)
    return game


def _moment(game: Playthrough) -> tuple[Setup, list[Event], Grid]:
    """Return what two copies of a game share if they are level, whatever marks came and went."""
    return (
        game.setup,
        [step.move for step in game.steps[: game.index] if step.move.kind in OPENS],
        game.state.cells,
    )
