"""Playing a built program from outside: by its pixels, its window titles and the files that it writes."""

import json
import runpy
import sqlite3
import subprocess
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from desktop import Box, CheckError, Desktop, expect, wait_for
from environment import ROOT

SAMPLE_SAVE = ROOT / "tests" / "formats" / "samples" / "save-1.msqt"
_SIDE = 16  # of an Intermediate board
_TURNS_BETWEEN_PRESSES = 30
_SHADING = 16  # how far the face of a tile strays from its theme's colour


def theme(name: str) -> dict[str, str]:
    colours: dict[str, str] = json.loads((ROOT / "resources" / "themes" / f"{name}.json").read_bytes())
    return colours


def write_binary_replay(folder: Path) -> Path:
    """Write the tests' small won game as an EVF, which only ms_toollib can read."""
    file = folder / "won.evf"
    file.write_bytes(runpy.run_path(str(ROOT / "tests" / "formats" / "samples.py"))["evf"]())
    return file


@dataclass(frozen=True)
class Program:
    """A way to start the game, and the folder where it then keeps its library."""

    desktop: Desktop
    command: Sequence[str | Path]
    data: Path
    variables: Mapping[str, str] = field(default_factory=dict)

    @contextmanager
    def running(self, *arguments: str | Path) -> Iterator[int]:
        """Start the game and yield its process id. Afterwards it must quit at Ctrl+Q, with no complaint."""
        variables = self.desktop.variables | dict(self.variables)
        pipe = subprocess.PIPE
        command = [*self.command, *arguments]
        self.point_away()
        with subprocess.Popen(
            command, cwd=self.desktop.folder, env=variables, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
        ) as game:
            try:
                wait_for(lambda: self.desktop.title() or game.poll() is not None, "a window")
                expect(game.poll() is None, "the game to keep running")
                self.find(theme("light")["window"])
                yield game.pid
                self.press_until("ctrl+q", lambda: game.poll() is not None, "the game to quit")
                complaint = game.communicate(timeout=60)[0].decode(errors="replace")
            except (CheckError, subprocess.SubprocessError) as error:
                error.add_note(f"The keyboard is in {self.desktop.title()!r}.")
                error.add_note(f"The screen is in {self.desktop.keep_screen(f'failure-{game.pid}')}.")
                game.kill()
                error.add_note(game.communicate()[0].decode(errors="replace"))
                raise
            finally:
                game.kill()
                wait_for(lambda: not self.desktop.title(), "the window to go")
        expect(game.returncode == 0 and not complaint, f"a quiet exit, not {game.returncode} {complaint!r}")
        expect(not list(self.data.rglob("errors.log")), "no error log")

    def press(self, key: str) -> None:
        self.desktop.xdotool("key", key)

    def press_until(self, key: str, probe: Callable[[], object], what: str) -> None:
        """Repeat a key now and then, since one is lost while the keyboard passes between two windows."""
        turns = count()

        def attempt() -> object:
            if not (found := probe()) and next(turns) % _TURNS_BETWEEN_PRESSES == 0:
                self.press(key)
            return found

        wait_for(attempt, what)

    def click(self, box: Box, button: int = 1) -> None:
        middle = (box.left + box.right) // 2, (box.top + box.bottom) // 2
        self.desktop.xdotool("mousemove", *middle, "click", button)
        self.point_away()

    def point_away(self) -> None:
        self.desktop.xdotool("mousemove", 0, 0)

    def find(self, colour: str) -> Box:
        """Wait for a colour to show, and to stay where it is."""
        seen: list[Box | None] = []

        def settled() -> Box | None:
            seen.append(self.desktop.screenshot().find(colour, self.desktop.SCREEN))
            return seen[-1] if seen[-4:].count(seen[-1]) == 4 else None

        return wait_for(settled, f"the colour {colour} on the screen")

    def stored(self, query: str) -> list[Any]:
        """Return the first column of a query of the game's library."""
        try:
            with closing(
                sqlite3.connect(f"{(self.data / 'library.sqlite3').as_uri()}?mode=ro", uri=True)
            ) as db:
                return [row[0] for row in db.execute(query)]
        except sqlite3.OperationalError:  # it is made with the first move
            return []


class Board:
    """An Intermediate board in the light theme, as it shows. It is measured while it is all covered."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._colours = theme("light")
        # Only a tile's foot has the theme's exact colour. The board's edges are within a cell of those.
        feet = program.find(self._colours["covered"])
        margin = (feet.right - feet.left) // _SIDE
        near = Box(feet.left - margin, feet.top - margin, feet.right + margin, feet.bottom)
        left, top, right, _ = (
            program.desktop.screenshot().find(self._colours["covered"], near, _SHADING) or feet
        )
        step = (right - left) / _SIDE
        # The middle half of each cell, row by row
        xs, ys = ([round(start + (n + 0.25) * step) for n in range(_SIDE)] for start in (left, top))
        self.cells = [Box(x, y, x + round(step / 2), y + round(step / 2)) for y in ys for x in xs]
        self.middle = self.cells[_SIDE * _SIDE // 2 + _SIDE // 2]

    def view(self) -> str:
        """Return a character a cell: U covered, F flagged, and O for anything else."""
        screen = self._program.desktop.screenshot()

        def symbol(cell: Box) -> str:
            if not screen.find(self._colours["covered"], cell, _SHADING):
                return "O"
            return "F" if screen.find(self._colours["flag"], cell) else "U"

        return "".join(map(symbol, self.cells))

    def wait_until_it_shows(self, view: str, what: str) -> None:
        wait_for(lambda: self.view() == view, what)

    def open_middle(self) -> None:
        self._program.click(self.middle)
        wait_for(lambda: self.view().count("O") >= 9, "the first click to open a patch")


def open_flag_undo_quit_and_resume(program: Program) -> None:
    with program.running("--level", "intermediate", "--seed", "1"):
        board = Board(program)
        board.open_middle()
        views = [wait_for(lambda: view if (view := board.view()) == board.view() else None, "a still board")]
        for _ in range(2):
            program.click(board.cells[views[-1].index("U")], button=3)
            views.append(views[-1].replace("U", "F", 1))
            board.wait_until_it_shows(views[-1], "a flag")
        program.press("ctrl+z")
        board.wait_until_it_shows(views[1], "Ctrl+Z to take back the second flag")
    games = program.stored("SELECT id FROM games ORDER BY key")
    with program.running():
        program.click(board.middle)  # it reopens paused
        board.wait_until_it_shows(views[1], "the same game after a relaunch")
        program.press("ctrl+y")
        board.wait_until_it_shows(views[2], "Ctrl+Y to bring back the second flag")
    expect(
        games and program.stored("SELECT id FROM games ORDER BY key") == games, "no new game in the library"
    )


def check_itself(
    desktop: Desktop, command: Sequence[str | Path], platform: str, variables: Mapping[str, str] | None = None
) -> None:
    """Run the self-check, and read its report from the file, as one must on Windows. Qt may not complain."""
    file = desktop.folder / "self-check.txt"
    file.unlink(missing_ok=True)
    done = subprocess.run(
        [*command, "--self-check", "--report", file.name],
        cwd=desktop.folder,
        env=desktop.variables | dict(variables or {}),
        input=b"",
        capture_output=True,
        check=False,
    )
    expect(file.exists(), f"a report, not {done}")
    report = file.read_text("utf-8")
    expect(
        done.returncode == 0 and "\nsaid " not in report, f"a quiet pass, not {done.returncode}:\n{report}"
    )
    expect(f"having run on {platform}" in report, f"the game to run on {platform}:\n{report}")


def see_the_save(program: Program) -> None:
    """The window is named after the sample save, and shows its board once it is resumed."""
    wait_for(lambda: program.desktop.title().startswith(SAMPLE_SAVE.name), "the save's name in the title")
    program.click(program.find(theme("light")["window"]))
    program.find(theme("light")["flag"])
