"""The player's settings, and the JSON file that keeps them."""

import json
from contextlib import suppress
from dataclasses import astuple
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from minesweeper_qt.core.limits import LEVELS, Size, check_size
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.modes import MODES, mode_named
from minesweeper_qt.records.gestures import ClickChord, Questions
from minesweeper_qt.records.record import CLASSIC

from .files import FileFault, explained, read_limited, set_aside, write_atomically
from .locks import locked
from .notices import Notice, Notify

VERSION = 1
SYSTEM = "system"  # as a theme or a language: follow the system's
_MAX_BYTES = 2**20
_OLD_MEASURE_KEYS = "more_measures", "history_measures"


class Settings(NamedTuple):
    size: Size = LEVELS["beginner"]
    mode: str = CLASSIC  # of new games
    questions: Questions = Questions.CYCLE
    click_chord: ClickChord = ClickChord.SINGLE
    only_hit_mine: bool = False
    fade_finished: bool = False  # numbers with nothing left to tell
    theme: str = SYSTEM
    language: str = SYSTEM
    motion: bool = True
    sound: bool = True
    geometry: str = ""  # Qt's own description of the window, in base 64
    cell_size: int = 0  # in logical pixels; 0 until the player has chosen one
    custom_size: Size = Size(24, 20, 80)
    show_measures: bool = False  # 3BV and the rest, wherever there is room for them
    hint_warned: bool = False  # the player has agreed that a hint costs the rank
    odds_warned: bool = False  # likewise the probabilities
    restart_warned: bool = False  # likewise restarting a game that is not over
    guide_offered: bool = False  # the first launch's offer of a guided game has been answered
    flag_around: bool = False  # a right click on a number flags neighbours that must all be mines
    keys_follow_pointer: bool = False
    cancel_slips: bool = False  # a click that is released on another cell does nothing
    record_pointer: bool = True
    study_mode: str = "learn"  # the way of playing a knowledge map that was chosen last
    last_deck: str = ""  # the name of a shipped deck, or the title of another
    live_counters: bool = False  # the Moves panel, which holds them, was left open
    pupil_name: str = ""  # the name that was last handed in
    player_name: str = ""  # for exported replays
    keys: str = ""  # the player's own keys, as lines of an action's name and its keys


class SettingsFile:
    """Writes only the settings that were changed here, so that two running copies keep each other's."""

    def __init__(self, path: Path, notify: Notify) -> None:
        self._path = path
        self._notify = notify
        self._unsaved: dict[str, object] = {}
        self._is_newer = False
        self.settings = Settings()

    def load(self) -> None:
        with suppress(ProblemError):  # an unreadable folder is reported by the first write
            stored = self._read()
            self.settings = self.settings._replace(**_decode(stored))

    def change(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        self._unsaved |= {name: _encode(value) for name, value in changes.items()}

    def flush(self, wait_s: float = 0) -> None:
        """Write the changes. If that raises ProblemError, they wait for the next call.

        `wait_s` is how long to wait for another copy that is writing its own.
        """
        if self._unsaved and not self._is_newer:
            with explained(), locked(self._path, wait_s):
                stored = self._read() | self._unsaved | {"version": VERSION}
                if not self._is_newer:
                    write_atomically(self._path, json.dumps(stored, indent=2).encode())
        self._unsaved.clear()

    def _read(self) -> dict[str, Any]:
        stored: object = None
        try:
            stored = json.loads(read_limited(self._path, _MAX_BYTES))
        except ProblemError as problem:
            if problem.reason is FileFault.MISSING:
                return {}
            if problem.reason not in (FileFault.TOO_LARGE, FileFault.NOT_A_FILE):
                raise
        except (ValueError, RecursionError):
            pass
        if not isinstance(stored, dict) or type(stored.get("version")) is not int:
            return self._salvage({})
        if stored["version"] > VERSION:
            self._is_newer = True
            self._notify(ProblemError(Notice.SETTINGS_NEWER))
            return {}
        if [key for key in _OLD_MEASURE_KEYS if stored.pop(key, None) is True]:
            stored["show_measures"] = True  # the old keys go, or the switch could never be turned off
        sound = _decode(stored)
        if any(name in stored and name not in sound for name in Settings._fields):
            return self._salvage({name: _encode(value) for name, value in sound.items()})
        return stored

    def _salvage(self, sound: dict[str, Any]) -> dict[str, Any]:
        self._notify(ProblemError(Notice.SETTINGS_DAMAGED, path=set_aside(self._path)))
        self._unsaved = sound | self._unsaved
        return sound


def _encode(value: object) -> object:
    if isinstance(value, Size):
        return astuple(value)
    return value.value if isinstance(value, Enum) else value


def _deals(mode: Any) -> bool:
    return mode in MODES and mode_named(mode).has_levels


def _decode(stored: dict[str, Any]) -> dict[str, Any]:
    """Return those stored settings that have a usable value."""
    sound: dict[str, Any] = {"mode": "no-guess"} if stored.get("no_guess") is True else {}  # its older key
    for name, default in Settings._field_defaults.items():
        value, kind = stored.get(name), type(default)
        with suppress(ValueError, TypeError):
            if kind is Size and isinstance(value, list):
                check_size(*value)
                sound[name] = Size(*value)
            elif issubclass(kind, Enum):
                sound[name] = kind(value)
            elif type(value) is kind and (name != "mode" or _deals(value)):
                sound[name] = value
    return sound
