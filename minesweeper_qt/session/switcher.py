"""Moving from one game to another: new, restarted, resumed, opened from a file, or taken back."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject

from ..core import Phase, State
from ..core.problem import ProblemError
from ..modes import rules_of
from ..records.playthrough import Playthrough
from ..records.record import Event, Kind, Record, Setup, new_id
from ..storage import history
from ..storage.library import Library, LibraryFault
from ..storage.locks import Claims
from .autosave import Autosave
from .jobs import Slices
from .session import Session


class _Kept(NamedTuple):
    game: Playthrough
    elapsed_ms: int


class GameSwitcher(QObject):
    """Following a long record takes seconds, so whatever may do that returns Slices, to be run as a job.

    A job that fails or is cancelled leaves the game on screen as it was.
    """

    def __init__(self, session: Session, library: Library, autosave: Autosave, claims: Claims) -> None:
        super().__init__(session)
        self._session = session
        self._autosave = autosave
        self.library = library
        self.claims = claims
        self._replaced: _Kept | None = None
        self._was_playing = False
        session.changed.connect(self._let_go_of_replaced)

    def start(self, setup: Setup) -> None:
        """Begin a game. The one that it replaces can be taken back until the first move."""
        game = Playthrough(new_id(), setup, rules_of(setup))
        if self._session.game.steps:
            self._replaced = _Kept(self._session.game, self._session.play_ms())
            self._was_playing = self._session.state.phase is Phase.PLAYING
        self._show(_Kept(game, 0))

    def restart(self) -> None:
        """Play the same mines again, as practice. That gives away the game they come from."""
        if layout := self._session.state.layout():
            setup = self._session.mode.restarted(self._session.game.setup, layout)
            if setup.known:
                self._mark_revealed(_Kept(self._session.game, self._session.play_ms()))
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

    def open_save(self, record: Record) -> Slices[None]:
        """Go on from a save, without ever giving a game a second result or a clean slate.

        A save that is level with the library's game simply resumes it. Any other is a copy: an earlier
        moment of a game that has since gone on, or a game whose past this library cannot vouch for.
        """
        from hashlib import sha256  # late, to keep start-up short

        game = yield from _following(record)
        # A copy never takes the original's id, which a backup may yet bring here with its result.
        copy_id = sha256(record.id.encode()).hexdigest()[:32]
        try:
            known = (yield from self._find(record.id)) or (yield from self._find(copy_id))
        except ProblemError as problem:
            if problem.reason is LibraryFault.IN_USE:
                raise
            known, copy_id = None, new_id()  # the library's record is damaged, but the save is sound
        if known is not None and _history(known.game) == _history(game):
            if game.assisted:
                self._mark_revealed(known)
            self._return_to(known._replace(elapsed_ms=max(known.elapsed_ms, record.elapsed_ms)))
            return
        if known is not None:
            self._mark_revealed(known)
        game.id = copy_id if known is None else new_id()
        self._open_copy(game, record.elapsed_ms)

    def play_on_from(self, record: Record) -> Slices[None]:
        """Go on from any record, such as a moment of a replay, as a practice game of its own."""
        self._open_copy((yield from _following(replace(record, id=new_id()))), record.elapsed_ms)

    def mark_mines_revealed(self, game_id: str) -> Slices[None]:
        """Note that a game's mines have been let out, which makes it assisted unless it has ended."""
        if kept := (yield from self._find(game_id)):
            self._mark_revealed(kept)
        self._release_others()

    def mark_matching_revealed(
        self, width: int, height: int, matches: Callable[[State], bool]
    ) -> Slices[None]:
        """Do so for each unassisted game that matches, of the one on screen and the latest waiting."""
        waiting = self.library.database.read(lambda db: history.waiting(db, history.LATEST + 1))
        game_ids = [
            entry.id
            for entry in waiting
            if (entry.category.size.width, entry.category.size.height) == (width, height)
            and not entry.summary.assisted
        ]
        for game_id in dict.fromkeys([self._session.game.id, *game_ids]):
            with suppress(ProblemError):  # it is damaged, or another window has it
                if (kept := (yield from self._find(game_id))) and matches(kept.game.state):
                    self._mark_revealed(kept)
        self._release_others()

    def _find(self, game_id: str) -> Slices[_Kept | None]:
        """Return a game from memory or else from the library, and claim it for this window."""
        at_hand = [(self._session.game, self._session.play_ms()), *self._autosave.unsaved.items()]
        for game, elapsed_ms in at_hand + ([self._replaced] if self._replaced else []):
            if game.id == game_id:
                return _Kept(game, elapsed_ms)
        if not self.claims.claim(game_id):
            raise ProblemError(LibraryFault.IN_USE)
        record = self.library.load(game_id)
        if record is None:
            return None
        try:
            game = yield from _following(record)
        except (ProblemError, GeneratorExit):
            self._release_others()
            raise
        self.library.adopt(game)
        return _Kept(game, record.elapsed_ms)

    def _mark_revealed(self, kept: _Kept) -> None:
        game, elapsed_ms = kept
        if not game.is_clean:
            return
        if game is self._session.game:
            self._session.note_help(Kind.EXPORT)
        else:
            game.apply(Event(max(elapsed_ms, game.time_ms), Kind.EXPORT))
            self._autosave.keep(game, elapsed_ms)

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
        self._release_others()

    def _let_go_of_replaced(self) -> None:
        if self._replaced is not None and not self.can_take_back:
            self._replaced = None
            self._release_others()

    def _release_others(self) -> None:
        self.claims.keep_only(self._session.game.id, self._replaced.game.id if self._replaced else "")


def _following(record: Record) -> Slices[Playthrough]:
    game = Playthrough(record.id, record.setup, rules_of(record.setup))
    for done, event in enumerate(record.events):
        game.apply(event)
        yield done / len(record.events)
    return game


def _history(game: Playthrough) -> tuple[Setup, int, list[Event]]:
    return game.setup, game.index, [step.move for step in game.steps]
