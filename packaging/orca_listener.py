"""A player who goes by ear: each step of a visit to a screen is an action, and what Orca must then say."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp
from textwrap import shorten
from typing import NamedTuple

from desktop import CheckError, Desktop
from environment import ROOT
from orca_log import SpeechLog
from playing import Board, Program

_MOST_REPEATS = 24
_LONGEST_NAME = 40
_VARIABLES = {
    "PYTHONPATH": str(ROOT),
    "MALLOC_PERTURB_": "165",  # makes the use of a freed accessible object crash
    # Qt warns of optional calls that it lacks, and whenever Orca is slow to pass a key on.
    "QT_LOGGING_RULES": "qt.accessibility.atspi=false;default.warning=false",
}
_SETTINGS = json.dumps({"version": 1, "theme": "light", "guide_offered": True})
_NAMELESS = {"push button", "panel", "label", "combo box", "spin button", "check box not checked", "table"}
_UNFINISHED = re.compile(r"</?qt>|\{\w+\}|\w\(s\)")
_FEWEST_WORDS = 4  # a shorter utterance, such as a state, may rightly come twice


class Until(NamedTuple):
    """Keys that are pressed again and again, until the expected words come."""

    keys: str


class Mouse(NamedTuple):
    cell: int  # in reading order, on a 16×16 board that is all covered at the first such step
    action: str  # for xdotool


Step = tuple[str | Until | Mouse, str]  # a string is keys for xdotool; of several, only the last words count


@dataclass(frozen=True)
class Screen:
    """In expected speech, | stands between utterances, * for any text within one, and ** for anything."""

    arguments: Sequence[str | Path]
    steps: Sequence[Step]
    opening: str = "**Minefield. Row *"
    settings: str = _SETTINGS
    files: Mapping[str, str] = field(default_factory=dict)  # to be written in the working folder


def _name_of(action: str | Until | Mouse) -> str:
    if isinstance(action, Mouse):
        return action.action
    return f"{action.keys} …" if isinstance(action, Until) else shorten(action, _LONGEST_NAME)


def fault_in(heard: list[str], expected: str) -> str:
    """Say what is wrong with some speech, if anything. A wildcard excuses nothing nameless or doubled."""
    for index, text in enumerate(heard):
        if text in _NAMELESS:
            return "a control has no name"
        if _UNFINISHED.search(text):
            return "markup or a placeholder is read out"
        if len(text.split()) >= _FEWEST_WORDS and any(text in other for other in heard[:index]):
            return "something is said twice"
    pattern = re.escape(expected).replace(r"\*\*", ".*").replace(r"\*", "[^|]*")
    return "" if re.fullmatch(pattern, " | ".join(heard)) else f"expected “{expected}”"


@dataclass
class Listener:
    desktop: Desktop
    log: SpeechLog
    python: Path
    steps: int = 0  # that were spoken rightly

    def visit(self, screen: Screen) -> None:
        """Stop at the first wrong step, after which the keys could lead anywhere."""
        data = Path(mkdtemp(dir=self.desktop.folder))
        (data / "settings.json").write_text(screen.settings)
        for name, text in screen.files.items():
            (self.desktop.folder / name).write_text(text)
        command = self.python, "-m", "minesweeper_qt", "--data-dir", data
        program = Program(self.desktop, command, data, _VARIABLES)
        hands = _Hands(program)
        self.log.listen(lambda _: True)
        with program.running(*screen.arguments):
            self._judge("start", self._listen(screen.opening), screen.opening)
            for action, expected in screen.steps:
                if isinstance(action, Until):
                    heard = self._repeat(hands, action.keys, expected)
                else:
                    hands.do(action)
                    heard = self._listen(expected, only_last=isinstance(action, str) and " " in action)
                self._judge(_name_of(action), heard, expected)

    def _listen(self, expected: str, only_last: bool = False) -> list[str]:
        start = -1 if only_last else 0
        return self.log.listen(lambda heard: not fault_in(heard[start:], expected))[start:]

    def _repeat(self, hands: "_Hands", keys: str, expected: str) -> list[str]:
        """Return the speech that ends the search: what was expected, or silence or a fault met on the way."""
        for _ in range(_MOST_REPEATS):
            hands.do(keys)
            heard = self.log.listen()
            if not fault_in(heard, expected) or fault_in(heard, "**") or not heard:
                break
        return heard

    def _judge(self, step: str, heard: list[str], expected: str) -> None:
        print(f"        {step}: {' | '.join(heard)}", flush=True)
        if fault := fault_in(heard, expected):
            raise CheckError(f"At {step}, {fault}.")
        self.steps += 1


@dataclass
class _Hands:
    program: Program

    @cached_property
    def _board(self) -> Board:
        return Board(self.program)

    def do(self, action: str | Mouse) -> None:
        if isinstance(action, Mouse):
            place = self._board.cells[action.cell][:2]
            self.program.desktop.xdotool("mousemove", *place, *action.action.split())
        else:
            self.program.desktop.xdotool("key", "--delay", 20, *action.split())
