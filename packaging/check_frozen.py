"""Freeze the game on Linux and play it from outside, to show that the build holds all that it needs.

    python3 packaging/check_frozen.py

Add a check here for any feature that brings resources, a library or a process of its own.
"""

import json
import subprocess
import sys
from array import array
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

import playing
from deck_template import TEMPLATES
from desktop import Desktop, expect, private_desktop, run_checks, wait_for
from environment import ROOT
from installers import freeze
from playing import Board, Program, theme
from project import CONSOLE_PROGRAM, FROZEN, NAME, PROGRAM, VERSION
from system import ensure_debian_packages

_GALLERY = "Knowledge Maps"
_LESSON = "SELECT title FROM games WHERE mode = 'lesson'"
_COUNT_CELLS = """
import pyatspi
board = pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), lambda it: it.getRoleName() == "table")
print(board.queryTable().nRows, board.queryTable().nColumns)
"""


def fresh(desktop: Desktop, theme: str = "light", language: str = "en") -> Program:
    data = Path(mkdtemp(dir=desktop.folder))
    (data / "settings.json").write_text(json.dumps({"version": 1, "theme": theme, "language": language}))
    return Program(desktop, [FROZEN / PROGRAM, "--data-dir", data], data, theme=theme)


def has_loaded(process: int, file: str) -> bool:
    """Say whether a process has mapped the build's own copy of a file."""
    lines = Path(f"/proc/{process}/maps").read_text().splitlines()
    return any(str(FROZEN) in line and line.endswith(file) for line in lines)


def open_flag_undo_quit_and_resume(desktop: Desktop) -> None:
    playing.open_flag_undo_quit_and_resume(fresh(desktop))


def every_theme_paints_the_window(desktop: Desktop) -> None:
    for file in sorted((ROOT / "resources" / "themes").glob("*.json")):
        program = fresh(desktop, theme=file.stem)
        with program.running():
            program.find(theme(file.stem)["covered"])


def chinese_and_qts_plugins_load(desktop: Desktop) -> None:
    program = fresh(desktop, language="zh_CN")
    with program.running() as process:
        program.press_until("ctrl+comma", partial(_has_title, desktop, "首选项"), "a title in Chinese")
        for file in "qtbase_zh_CN.qm", "libqsvg.so", "libcomposeplatforminputcontextplugin.so":
            wait_for(partial(has_loaded, process, file), f"{file} to load")
        program.press_until("Escape", lambda: "扫雷" in desktop.title(), "the game's title in Chinese")


def every_feature_and_mode_is_found(desktop: Desktop) -> None:
    """Features and modes are imported by name, unseen by PyInstaller. Its archive lists names as text."""
    archive = (FROZEN / PROGRAM).read_bytes()
    for folder in "features", "modes":
        for file in (ROOT / "minesweeper_qt" / folder).rglob("[a-z]*.py"):
            module = ".".join(file.relative_to(ROOT).with_suffix("").parts)
            expect(module.encode() in archive, f"the module {module}")
    program = fresh(desktop)
    dialogs = {
        "F1": "How to Play",
        "ctrl+5": "Custom Board",
        "F9": "Statistics",
        "ctrl+e": "Export",
        "ctrl+l": "Choose a Board",
    }
    with program.running():
        for key, title in dialogs.items():
            program.press_until(key, partial(_has_title, desktop, title), title)
            _close_with(program, "Escape")


def _has_title(desktop: Desktop, title: str) -> bool:
    return desktop.title() == title


def a_move_is_heard(desktop: Desktop) -> None:
    socket = desktop.variables["PULSE_SERVER"].removeprefix("unix:")
    modules = "module-null-sink", f"module-native-protocol-unix socket={socket}"
    desktop.start("pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={module}" for module in modules))
    wait_for(lambda: desktop.output("pactl", "list", "short", "sinks"), "PulseAudio to start")
    recording = desktop.folder / "sound.raw"
    desktop.start("parec", "--device=null.monitor", "--format=s16ne", "--latency-msec=50", recording)

    def loudest() -> int:
        data = recording.read_bytes()
        return max(array("h", data[: len(data) // 2 * 2]), default=0)

    def flag_and_listen() -> bool:  # more than once, since sound loads a little after the window shows
        program.click(board.cells[0], button=3)
        return loudest() > 500

    program = fresh(desktop)
    with program.running("--level", "intermediate", "--seed", "1"):
        board = Board(program)
        wait_for(lambda: recording.exists() and recording.stat().st_size, "the recording to start")
        expect(loudest() == 0, "silence before the first move")
        board.open_middle()
        wait_for(flag_and_listen, "a sound")


def a_worker_deals_a_no_guess_board_and_gives_a_hint(desktop: Desktop) -> None:
    playing.a_worker_deals_a_no_guess_board_and_gives_a_hint(fresh(desktop))


def a_binary_replay_opens_in_a_window_of_its_own(desktop: Desktop) -> None:
    program = fresh(desktop)
    with program.running(playing.write_binary_replay(desktop.folder)):
        wait_for(lambda: "Review" in desktop.title(), "the review window")
        program.press("alt+F4")


def a_shipped_deck_is_played(desktop: Desktop) -> None:
    program = fresh(desktop)
    with program.running():
        program.press_until("ctrl+k", lambda: desktop.title() == _GALLERY, "the gallery")
        _start_lesson(program)


def a_deck_in_gbk_is_played(desktop: Desktop) -> None:
    deck = desktop.folder / "deck.csv"
    deck.write_bytes(TEMPLATES["zh_CN"].rows.encode("gbk"))
    _play_chinese_template(desktop, deck)


def a_deck_in_a_workbook_is_played(desktop: Desktop) -> None:
    _play_chinese_template(desktop, next(FROZEN.rglob("template.zh_CN.xlsx")))


def _play_chinese_template(desktop: Desktop, deck: Path) -> None:
    program = fresh(desktop)
    with program.running(deck):
        wait_for(lambda: desktop.title() == "Check the Deck", "the deck's preview")
        program.press_until("alt+a", lambda: desktop.title() == _GALLERY, "the gallery")
        _start_lesson(program)
    expect("动物" in program.stored(_LESSON)[0], "the deck's own title in the library")


def _start_lesson(program: Program) -> None:
    _close_with(program, "alt+s")
    program.press_until("Return", lambda: program.stored(_LESSON), "a lesson in the library")


def _close_with(program: Program, key: str) -> None:
    program.press_until(key, lambda: program.desktop.title() == NAME, "the dialog to close")


def a_screen_reader_finds_the_board(desktop: Desktop) -> None:
    bus = {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={desktop.folder}/dbus.socket"}
    desktop.start("dbus-daemon", "--session", f"--address={bus['DBUS_SESSION_BUS_ADDRESS']}")
    wait_for((desktop.folder / "dbus.socket").exists, "D-Bus to start")
    reader = "env", *map("=".join, bus.items()), "/usr/bin/python3", "-c", _COUNT_CELLS
    # Qt warns of an optional call that it lacks, whenever a reader connects.
    qt = {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "QT_LOGGING_RULES": "qt.accessibility.atspi=false"}
    with replace(fresh(desktop), variables=bus | qt).running():
        wait_for(lambda: desktop.output(*reader) == "8 8", "a table of 8 by 8 cells")


def the_console_program_has_every_command(desktop: Desktop) -> None:
    def console(*arguments: str | Path) -> str:
        command = [FROZEN / CONSOLE_PROGRAM, *arguments]
        return subprocess.check_output(command, env=desktop.variables, text=True, timeout=120)

    expect(console("--version").strip() == f"{NAME} {VERSION}", "the project's version")
    usage = console("--help")
    for module in (ROOT / "minesweeper_qt" / "cli").glob("[a-z]*.py"):
        expect(module.stem.rstrip("_").replace("_", "-") in usage, f"the command {module.stem}")
    replay = json.loads(console("analyze", "--json", playing.write_binary_replay(desktop.folder)))
    expect(replay["result"] == "won", "the binary replay to be a win")
    for kind in "xlsx", "ods", "xls":
        sample = ROOT / "tests" / "formats" / "samples" / f"shown.{kind}"
        expect("Topics: 14" in console("check-deck", "--accept-cells", sample), f"an .{kind} deck to be read")
    played = json.loads(console("autoplay", "--level", "beginner", "--games", "200", "--jobs", "2", "--json"))
    expect(played["games"] == 200, "two processes to play every game")


def main() -> int:
    ensure_debian_packages("pulseaudio", "pulseaudio-utils", "dbus", "at-spi2-core", "python3-pyatspi")
    freeze()
    with private_desktop() as desktop:
        return run_checks(
            desktop,
            open_flag_undo_quit_and_resume,
            every_theme_paints_the_window,
            chinese_and_qts_plugins_load,
            every_feature_and_mode_is_found,
            a_worker_deals_a_no_guess_board_and_gives_a_hint,
            a_binary_replay_opens_in_a_window_of_its_own,
            a_shipped_deck_is_played,
            a_deck_in_gbk_is_played,
            a_deck_in_a_workbook_is_played,
            a_move_is_heard,
            a_screen_reader_finds_the_board,
            the_console_program_has_every_command,
        )


if __name__ == "__main__":
    sys.exit(main())
