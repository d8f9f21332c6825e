"""Gathering a pupil's attempts at a quest, to be handed in."""

from contextlib import suppress

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.hand_in import Attempt, HandIn
from minesweeper_qt.knowledge.marking import Status
from minesweeper_qt.knowledge.study import Study
from minesweeper_qt.knowledge.study_json import study_of
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import Event, Record

from ..queries.map_results import attempt_ids, resumed_attempts
from ..tables import layouts
from .games import Library


def gather_attempts(library: Library, game: Playthrough) -> HandIn:
    """Return all the attempts at the quest of a game, which the library may not have yet. It has no name."""
    study = study_of(game.setup)
    key = study.result_key or ""
    ids = library.database.read(lambda db: attempt_ids(db, key))
    ids += [game.id] if game.steps and game.id not in ids else []
    records = {each: game.record() if each == game.id else _load(library, each) for each in ids}
    resumed = library.database.read(lambda db: resumed_attempts(db, key))
    attempts = tuple(Attempt(each, _log(record, study), each in resumed) for each, record in records.items())
    let_out_by = library.database.read(lambda db: layouts.games_with(db, layouts.quest_key(key)))
    return HandIn("", game.setup, attempts, saw_targets=not let_out_by <= records.keys())


def _load(library: Library, game_id: str) -> Record | None:
    """A damaged log must not keep the others from being handed in."""
    with suppress(ProblemError):
        return library.load(game_id)
    return None


def _log(record: Record | None, study: Study) -> tuple[Event, ...] | Status:
    with suppress(ProblemError):
        if record is not None:
            its = study_of(record.setup)
            is_alike = (its.study_mode, its.start, its.checks_flags) == (study.study_mode, study.start, True)
            return record.events if is_alike else Status.PRACTICE
    return Status.DELETED
