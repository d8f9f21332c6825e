"""The file that a pupil hands in: a name, a quest, and the log of every attempt at it.

`docs/reference/save-format.md` describes it.
"""

import json
import re
from enum import Enum
from typing import Any, NamedTuple

from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.knowledge.marking import MAX_NAME, AttemptMark, Pupil, Status, tidy_name
from minesweeper_qt.knowledge.study_json import DAMAGE, StudyFault, study_of
from minesweeper_qt.modes import mode_named, rules_of
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import Event, Kind, Setup

from . import save

VERSION = 1
MAX_BYTES = 16 * 2**20
HEAD_BYTES = 4096  # enough to know one by

_FORMAT = "minesweeper-qt hand-in"
_SIGNATURE = re.compile(rf'\W*\{{\s*"format"\s*:\s*"{_FORMAT}"'.encode())
_WITHOUT_LOG = {status.value: status for status in (Status.DELETED, Status.PRACTICE)}


class HandInFault(Enum):
    FOREIGN = phrase("Problem", "It is not a file that Hand In wrote.")
    SAVE = phrase("Problem", "It is a saved game or a handed-out quest. Results come from Hand In.")
    GARBLED = phrase("Problem", "The file is damaged or cut short. Ask for it to be handed in again.")
    FIELD = phrase("Problem", "The file is damaged: “{name}” is missing or wrong.")
    ATTEMPT = phrase("Problem", "The file is damaged: attempt {number} makes no sense.")
    NEWER = phrase(
        "Problem", "The file is in format {version}, from a newer version of the game. Update to open it."
    )
    TOO_LARGE = phrase("Problem", "The attempts are too long for one file: the limit is {limit} MiB.")


class Attempt(NamedTuple):
    id: str
    log: tuple[Event, ...] | Status  # or why it has none
    is_resumed: bool = False  # it was finished after a later one began


class HandIn(NamedTuple):
    pupil: str
    setup: Setup
    attempts: tuple[Attempt, ...]  # the first first
    saw_targets: bool = False  # outside any attempt

    def marked(self, file: str) -> Pupil:
        """Follow the logs. Raise ProblemError if one contradicts itself."""
        marks = []
        for number, attempt in enumerate(self.attempts, 1):
            try:
                marks.append(_mark(self.setup, attempt))
            except ProblemError as problem:
                raise ProblemError(HandInFault.ATTEMPT, number=number) from problem
        return Pupil(self.pupil, tuple(marks), (file,), self.saw_targets)


def is_hand_in(data: bytes) -> bool:
    """Say whether the data is a hand-in or the start of one, even if an editor has re-encoded it."""
    return bool(_SIGNATURE.match(data[:HEAD_BYTES].replace(b"\0", b"")))


def check_kind(head: bytes) -> None:
    """Raise ProblemError, which says what the file is instead, unless it starts like a hand-in."""
    if not head.strip():
        raise ProblemError(save.SaveFault.EMPTY)
    if not is_hand_in(head):
        raise ProblemError(HandInFault.SAVE if save.is_save(head) else HandInFault.FOREIGN)


def encode(hand_in: HandIn) -> bytes:
    fields = {
        "format": _FORMAT,
        "version": VERSION,
        "pupil": hand_in.pupil,
        "saw_targets": hand_in.saw_targets,
        "quest": save.encode_setup(hand_in.setup),
    }
    header = "".join(
        f'"{name}": {json.dumps(value, ensure_ascii=False)},\n' for name, value in fields.items()
    )
    attempts = ",\n".join(map(_encode_attempt, hand_in.attempts))
    data = f'{{\n{header}"attempts": [\n{attempts}\n]\n}}\n'.encode()
    if len(data) > MAX_BYTES:
        raise ProblemError(HandInFault.TOO_LARGE, limit=MAX_BYTES >> 20)
    return data


def decode(data: bytes) -> HandIn:
    check_kind(data[:HEAD_BYTES])
    try:
        fields = json.loads(data)
    except DAMAGE as error:
        raise ProblemError(HandInFault.GARBLED) from error
    version, name, entries = fields.get("version"), fields.get("pupil"), fields.get("attempts")
    _require(type(version) is int and version > 0, "version")
    if version > VERSION:
        raise ProblemError(HandInFault.NEWER, version=version)
    _require(type(name) is str and 0 < len(tidy_name(name)) <= MAX_NAME, "pupil")
    _require(type(fields.get("saw_targets")) is bool, "saw_targets")
    _require(type(entries) is list and bool(entries), "attempts")
    setup = _decode_quest(fields.get("quest"))
    attempts = tuple(_decode_attempt(entry, number, setup) for number, entry in enumerate(entries, 1))
    _require(len({attempt.id for attempt in attempts}) == len(attempts), "attempts")
    return HandIn(tidy_name(name), setup, attempts, fields["saw_targets"])


def _mark(setup: Setup, attempt: Attempt) -> AttemptMark:
    if isinstance(attempt.log, Status):
        return AttemptMark(attempt.id, attempt.log)
    game = Playthrough(attempt.id, setup, rules_of(setup))
    for event in attempt.log:
        if game.outcome is None:
            game.apply(event)
    if any(event.kind is Kind.COPY for event in attempt.log):  # a finished save of someone else's has it last
        game.is_copy = True
    return AttemptMark.of(game, attempt.is_resumed)


def _encode_attempt(attempt: Attempt) -> str:
    if isinstance(attempt.log, Status):
        return json.dumps({"id": attempt.id, "no_log": attempt.log.value})
    events = ", ".join(map(save.encode_event, attempt.log))
    return f'{{"id": "{attempt.id}", "resumed": {json.dumps(attempt.is_resumed)}, "events": [{events}]}}'


def _decode_quest(fields: Any) -> Setup:
    _require(type(fields) is dict, "quest")
    try:
        setup = save.decode_setup(fields)
        study = study_of(setup) if mode_named(setup.mode).has_deck else None
    except ProblemError as problem:
        if problem.reason is StudyFault.NEWER:
            raise
        raise ProblemError(HandInFault.FIELD, name="quest") from problem
    _require(bool(study and study.quest and study.checks_flags and not setup.opened), "quest")
    return setup


def _decode_attempt(entry: Any, number: int, setup: Setup) -> Attempt:
    try:
        if re.fullmatch("[0-9a-f]{32}", entry["id"]):
            if "no_log" in entry:
                return Attempt(entry["id"], _WITHOUT_LOG[entry["no_log"]])
            events = (save.decode_event(each, n, setup.size) for n, each in enumerate(entry["events"], 1))
            if type(entry["events"]) is list and type(entry["resumed"]) is bool:
                return Attempt(entry["id"], tuple(events), entry["resumed"])
    except DAMAGE as error:
        raise ProblemError(HandInFault.ATTEMPT, number=number) from error
    raise ProblemError(HandInFault.ATTEMPT, number=number)


def _require(condition: bool, name: str) -> None:
    if not condition:
        raise ProblemError(HandInFault.FIELD, name=name)
