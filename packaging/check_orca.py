"""Play the checkout beside a real Orca, and hold each step to what Orca's own log says that it spoke.

    python3 packaging/check_orca.py [--python PYTHON]

Without `--python`, the game runs in `.venv`, which is set up if need be.
"""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path
from tempfile import mkdtemp

from desktop import CheckError, Desktop, expect, private_desktop, run_checks
from environment import PLAYING, ROOT, Environment
from orca_log import SpeechLog, running_orca
from playing import Board, Program
from system import ensure_qt_libraries

_SIDE = 16
_CORNER = "...*", "....", "...*", "*.*."  # the rest of the board has no mines
_MOST_FOCUS_STEPS = 8
_VARIABLES = {
    "PYTHONPATH": str(ROOT),
    "MALLOC_PERTURB_": "165",  # makes the use of a freed accessible object crash
    # Qt warns of optional calls that it lacks, and whenever Orca is slow to pass a key on.
    "QT_LOGGING_RULES": "qt.accessibility.atspi=false;default.warning=false",
}


@dataclass
class Listener:
    """A player who goes by ear. Expected utterances are patterns, in which * stands for any text."""

    desktop: Desktop
    log: SpeechLog
    python: Path
    mistakes: list[str] = field(default_factory=list)

    @contextmanager
    def playing(self, *opening: str, settings: str = '{"version": 1, "theme": "light"}') -> Iterator[Program]:
        data = Path(mkdtemp(dir=self.desktop.folder))
        (data / "settings.json").write_text(settings)
        rows = (row.ljust(_SIDE, ".") for row in (*_CORNER, *[""] * (_SIDE - len(_CORNER))))
        (data / "board.txt").write_text("\n".join(rows))
        command = self.python, "-m", "minesweeper_qt", "--data-dir", data
        program = Program(self.desktop, command, data, _VARIABLES)
        self.mistakes.clear()
        self.log.listen(0)
        with program.running(data / "board.txt"):
            self.hear("start", "*Minesweeper Qt frame", *opening)
            yield program
        expect(not self.mistakes, f"other speech at: {', '.join(self.mistakes)}")

    def hear(self, step: str, *expected: str) -> None:
        heard = self.log.listen(len(expected))
        if len(heard) == len(expected) and all(map(fnmatchcase, heard, expected)):
            print(f"        {step}: {' | '.join(heard)}", flush=True)
        else:
            self.mistakes.append(step)
            print(f"  WRONG {step}: heard {heard}, not {list(expected)}", flush=True)

    def press(self, key: str, *expected: str) -> None:
        self.desktop.xdotool("key", key)
        self.hear(key, *expected)

    def find(self, key: str, control: str) -> None:
        """Press a key until Orca names a control. What it says of ordinary controls is not checked."""
        for _ in range(_MOST_FOCUS_STEPS):
            self.desktop.xdotool("key", key)
            if any(fnmatchcase(text, control) for text in self.log.listen(1)):
                return
        raise CheckError(f"Expected {key} to lead to {control}.")


_FIRST_CELL = "*Minefield. Row 1, column 1, covered"


def a_game_is_played_with_the_keys(player: Listener) -> None:
    with player.playing(_FIRST_CELL):
        player.press("Return", "9 cells opened")
        player.press("Right", "Row 1, column 2, empty")
        player.press("Down", "Row 2, column 2, empty")
        player.press("Left", "Row 2, column 1, empty")
        player.press("Up", "Row 1, column 1, empty")
        player.press("Up", "Row 1, column 1, empty")  # at the edge
        for _ in range(2):
            player.press("n", "right: empty; below right: empty; below: empty")
        for _ in range(2):
            player.press("t", "Mines left: 4; Seconds played: *")
        player.press("Tab", "Row 1, column 4, covered")
        player.press("Tab", "Row 2, column 4, covered")
        player.press("Return", "Opened: 2")
        player.press("shift+Tab", "Row 1, column 5, covered")
        player.press("Left", "Row 1, column 4, covered")
        player.press("f", "flag; mines left: 3")
        player.press("ctrl+z", "Undone: Flag row 1, column 4")
        player.press("ctrl+y", "Redone: Flag row 1, column 4")
        player.press("p", "Paused")
        player.press("p", "Resumed")
        player.press("Down", "Row 2, column 4, 2")
        player.press("Down", "Row 3, column 4, covered")
        player.press("Return", "Mine hit after *", "*mine*")  # the loss, and then its verdict
        player.press("Up", "Row 2, column 4, 2")
        player.press("Down", "Row 3, column 4, exploded mine")
        player.press("ctrl+z", "Undone: Open row 3, column 4: mine!")
        player.press("f", "flag; mines left: 2")
        player.press("Up", "Row 2, column 4, 2")
        player.press("Return", "3 cells opened")  # a chord
        player.press("ctrl+End", "Row 16, column 16, covered")
        player.press("Return", "* cells opened")
        player.press("ctrl+Home", "Row 1, column 1, empty")
        player.press("Tab", "Row 4, column 1, covered")
        player.press("Tab", "Row 4, column 2, covered")
        player.press("Return", "Cleared in *")
        player.press("F2", "New game*")
        player.press("ctrl+1", "New game*")


def clicks_and_moves_from_other_controls_are_heard(player: Listener) -> None:
    with player.playing(_FIRST_CELL) as program:
        cells = Board(program).cells
        for cell, button, expected in (0, 1, "9 cells opened"), (3, 3, "flag; mines left: 3"):
            program.click(cells[cell], button)
            player.hear(f"mouse button {button}", expected)
        player.find("F6", "Practice push button")  # the banner's badge
        player.press("ctrl+z", "Undone: Flag row 1, column 4")
        player.press("space", "The mines could be known beforehand*")
        player.find("F6", "Undo push button")
        player.press("ctrl+y", "Redone: Flag row 1, column 4")
        player.press("space", "Undone: Flag row 1, column 4")
        player.find("Tab", "Flag*")  # a button that stays down
        player.press("p", "Paused")
        player.press("p", "Resumed")
        player.desktop.xdotool("mousemove", *cells[_SIDE + 3][:2], "mousedown", 1)
        player.hear("a press that brings the focus back", "Minefield. Row 2, column 4, covered")
        player.desktop.xdotool("mouseup", 1)
        player.hear("its release", "Opened: 2")
        player.find("F8", "*Moves*")
        player.press("ctrl+z", "Undone: Open row 2, column 4")
        player.find("F6", "*page tab")
        player.press("ctrl+y", "Redone: Open row 2, column 4")
        player.find("Tab", "Close the panel push button")
        player.press("ctrl+z", "Undone: Open row 2, column 4")
        player.press("space", "Minefield. Row 2, column 4, covered")
        player.find("F9", "Statistics*")
        player.press("Escape", "*Minesweeper Qt frame", "*Minefield*Paused*")


def a_notice_a_hint_and_a_held_key_are_heard(player: Listener) -> None:
    with player.playing(f"*settings*{_FIRST_CELL}", settings="damaged"):
        player.press("Return", "9 cells opened")
        player.desktop.xdotool("key", "h")
        player.hear("h", "*There is a safe move*")
        player.press("h", "Pattern: *Look at *")
        player.press("Right", "Row 1, column 2, empty*")
        player.desktop.xdotool("key", "--delay", 20, *["Down"] * 8, *["Right"] * 12)  # as if they were held
        expect(player.log.listen(1)[-1:] == ["Row 9, column 14, covered"], "the last of many quick moves")


def main() -> int:
    parser = argparse.ArgumentParser(description="Check what Orca says while the game is played.")
    parser.add_argument("--python", type=Path, help="a Python that has the game's packages")
    python = parser.parse_args().python
    ensure_qt_libraries(on_screen=True)
    if python is None:
        environment = Environment()
        environment.prepare(PLAYING)
        python = environment.python
    with private_desktop() as desktop, running_orca(desktop) as log:
        return run_checks(
            Listener(desktop, log, python.absolute()),
            a_game_is_played_with_the_keys,
            clicks_and_moves_from_other_controls_are_heard,
            a_notice_a_hint_and_a_held_key_are_heard,
        )


if __name__ == "__main__":
    sys.exit(main())
