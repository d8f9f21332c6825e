"""What the self-check does in each launch. A step's name is its line in the report."""

import json
import os
import pkgutil
from collections.abc import Callable, Sequence
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

import minesweeper_qt
from minesweeper_qt.core import Phase
from minesweeper_qt.formats import save
from minesweeper_qt.modes import MODES, mode_named, no_guess_mode
from minesweeper_qt.parts import Parts
from minesweeper_qt.records.record import Kind
from minesweeper_qt.resources import resource
from minesweeper_qt.ui.style.theme import THEMES

from .journal import LAUNCHES
from .robot import Robot, Waiting, expect, until

_MIDDLE = 8 * 16 + 8  # of an Intermediate board
_WINDOWS = "help", "preferences", "custom", "choose_board", "export", "statistics", "train", "review"


def the_window_opens(robot: Robot) -> Waiting:
    robot.context.preferences.change(language="en", sound=False)  # buttons are found by their words
    yield from robot.see(robot.window)
    expect(robot.cells() == "U" * 16 * 16, "a covered Intermediate board")


def clicks_open_and_flag_cells(robot: Robot) -> Waiting:
    covered = robot.picture()
    robot.click(_MIDDLE)
    expect(robot.cells()[_MIDDLE] == "0", "the first click to open a patch")
    yield from until(lambda: robot.picture() != covered, "the patch to be painted")
    for flags in 1, 2:
        robot.click(robot.cells().index("U"), Qt.MouseButton.RightButton)
        expect(robot.cells().count("F") == flags, "a right click to flag a cell")


def keys_undo_and_redo(robot: Robot) -> Waiting:
    yield from robot.see(robot.window)
    for command, flags in ("undo", 1), ("redo", 2), ("undo", 1):
        robot.command(command)
        expect(robot.cells().count("F") == flags, f"the key to {command} a flag")
    _left_behind(robot).write_text(json.dumps([robot.session.game.id, robot.cells()]), "ascii")


def the_game_is_saved_to_a_file(robot: Robot) -> Waiting:
    robot.command("save")
    yield from robot.close((yield from robot.other_window()), "Return")
    file = yield from until(lambda: next(robot.game.folders.saves.glob(f"*{save.EXTENSION}"), None), "a save")
    kinds = {event.kind for event in save.decode(file.read_bytes()).events}
    expect({Kind.OPEN, Kind.UNDO, Kind.REDO} <= kinds, "the save to hold the moves")


def a_relaunch_resumes_the_game_and_its_redo(robot: Robot) -> Waiting:
    game, cells = json.loads(_left_behind(robot).read_bytes())
    yield from until(lambda: not robot.context.jobs.is_busy(robot.window), "the game to load")
    expect(robot.session.game.id == game, "the game of the first launch")
    expect(robot.session.state.phase is Phase.PAUSED, "the game to be paused")
    yield from robot.see(robot.window)
    robot.command("pause")
    expect(robot.cells() == cells, "the board as it was left")
    robot.command("redo")
    expect(robot.cells().count("F") == 2, "the key to redo the first launch's flag")


def every_feature_loads(robot: Robot) -> Waiting:
    for name, part in vars(Parts).items():
        if isinstance(part, cached_property):
            getattr(robot.game.parts, name)
            yield
    for key in MODES:
        mode_named(key)
    for module in pkgutil.walk_packages(minesweeper_qt.__path__, "minesweeper_qt."):
        if not module.name.endswith("__main__"):
            import_module(module.name)
    # These are imported late.
    for library in ("PySide6.QtMultimedia", "chardet", "platformdirs", "xlfmt", "xlrd"):
        import_module(library)
    if find_spec("ms_toollib"):  # it has no wheel for some machines
        import_module("ms_toollib")


def the_other_windows_open_and_close(robot: Robot) -> Waiting:
    robot.context.preferences.change(hint_warned=True, odds_warned=True)
    for command in _WINDOWS:
        robot.command(command)
        yield from robot.close((yield from robot.other_window()), "Ctrl+W")


def a_worker_deals_a_board_and_a_hint_is_given(robot: Robot) -> Waiting:
    answers: list[object] = []
    robot.context.jobs.in_process(os.getpid, robot.board, answers.append, answers.append)
    (answer,) = yield from until(lambda: answers, "a worker process to answer")
    expect(
        isinstance(answer, int) and answer != os.getpid(), f"an answer from another process, not: {answer}"
    )
    robot.context.games.start(no_guess_mode("normal").new_setup(robot.session.game.setup.size))
    yield
    robot.click(_MIDDLE)
    yield from until(lambda: robot.cells()[_MIDDLE] == "0", "a no-guess board to be dealt")
    robot.command("hint")
    yield from until(lambda: any(event.kind is Kind.HINT for event in robot.session.game.events), "a hint")


def a_shipped_deck_and_a_workbook_are_played(robot: Robot) -> Waiting:
    robot.command("decks")
    yield from _start_study(robot)
    robot.window.dropped.emit(resource("decks", "template.zh_CN.xlsx"))
    preview = yield from robot.other_window()
    robot.push("Add", preview)
    yield from _start_study(robot, preview)
    expect("动物" in mode_named("lesson").file_title(robot.session.game.setup), "the workbook's own title")


def every_theme_and_a_translation_show(robot: Robot) -> Waiting:
    expect(not QImage(str(resource("icons", "flag.svg"))).isNull(), "Qt to read the icons, which are SVG")
    for name in THEMES:
        robot.context.preferences.change(theme=name)
        yield
        colour = json.loads(resource("themes", f"{name}.json").read_bytes())["window"]
        picture = robot.window.grab().toImage()
        column = (picture.pixelColor(1, y).name() for y in range(picture.height()))
        expect(colour.lower() in column, f"the theme {name} to paint the window")
    robot.context.preferences.change(language="zh_CN")
    yield
    expect("扫雷" in robot.window.windowTitle(), "the title in Chinese")
    expect(QCoreApplication.translate("QPlatformTheme", "Cancel") != "Cancel", "Qt's own buttons in Chinese")


def _start_study(robot: Robot, but: QWidget | None = None) -> Waiting:
    before = robot.session.game.id
    gallery = yield from robot.other_window(but)
    robot.push("Start", gallery)
    yield from until(lambda: robot.session.game.id != before, "a new game")
    expect(robot.session.mode.has_deck, "a knowledge map")
    yield from robot.see(robot.window)
    robot.command("open_cell")
    yield from until(lambda: robot.session.game.steps, "a move on the map")


def _left_behind(robot: Robot) -> Path:
    """Where the first launch tells the second which game to expect."""
    return robot.game.folders.data / "left.json"


Step = Callable[[Robot], Waiting]
_FIRST = the_window_opens, clicks_open_and_flag_cells, keys_undo_and_redo, the_game_is_saved_to_a_file
_SECOND = (
    a_relaunch_resumes_the_game_and_its_redo,
    every_feature_loads,
    the_other_windows_open_and_close,
    a_worker_deals_a_board_and_a_hint_is_given,
    a_shipped_deck_and_a_workbook_are_played,
    every_theme_and_a_translation_show,
)
# For each launch, its arguments and its steps
SCRIPTS: dict[str, tuple[Sequence[str], Sequence[Step]]] = dict(
    zip(LAUNCHES, [(["--level=intermediate", "--seed=1"], _FIRST), ([], _SECOND)], strict=True)
)
