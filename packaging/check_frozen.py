"""Freeze the game on Linux and play it from outside, to show that the build holds all that it needs.

    python3 packaging/check_frozen.py

The self-check covers what the game can see for itself. The rest is here: real keys and pixels, sound, a
screen reader and the console program.
"""

import json
import shutil
import subprocess
import sys
from array import array
from dataclasses import replace
from pathlib import Path
from tempfile import mkdtemp

import playing
from deck_template import TEMPLATES
from desktop import Desktop, expect, private_desktop, run_checks, wait_for
from environment import ROOT
from installers import freeze
from playing import Board, Program
from project import CONSOLE_PROGRAM, FROZEN, NAME, PROGRAM, VERSION
from system import ensure_debian_packages

_COUNT_CELLS = """
import pyatspi
board = pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), lambda it: it.getRoleName() == "table")
print(board.queryTable().nRows, board.queryTable().nColumns)
"""


def fresh(desktop: Desktop) -> Program:
    data = Path(mkdtemp(dir=desktop.folder))
    (data / "settings.json").write_text(json.dumps({"version": 1, "theme": "light", "language": "en"}))
    return Program(desktop, [FROZEN / PROGRAM, "--data-dir", data], data)


def has_loaded(process: int, file: str) -> bool:
    """Say whether a process has mapped the build's own copy of a file."""
    lines = Path(f"/proc/{process}/maps").read_text().splitlines()
    return any(str(FROZEN.resolve()) in line and line.endswith(file) for line in lines)


def the_self_check_passes_on_x11(desktop: Desktop) -> None:
    playing.check_itself(desktop, [FROZEN / PROGRAM], "xcb")


def the_self_check_passes_on_wayland(desktop: Desktop) -> None:
    """Weston has no screen, and the game is not told of the X11 display."""
    screen = f"--width={desktop.SCREEN.right}", f"--height={desktop.SCREEN.bottom}"
    headless = "--backend=headless-backend.so", "--use-pixman", "--idle-time=0"
    desktop.start("weston", *headless, "--socket=headless", "--no-config", *screen)
    wait_for((desktop.folder / "headless").exists, "Weston to start")
    wayland = "env", "--unset=DISPLAY", "WAYLAND_DISPLAY=headless"
    playing.check_itself(desktop, [*wayland, FROZEN / PROGRAM], "wayland")


def the_self_check_fails_in_a_build_that_lacks_a_plugin(desktop: Desktop) -> None:
    broken = shutil.copytree(FROZEN, desktop.folder / "broken", symlinks=True)
    next(broken.rglob("libqxcb.so")).unlink()
    done = subprocess.run(
        [broken / PROGRAM, "--self-check"], env=desktop.variables, capture_output=True, text=True, check=False
    )
    expect(done.returncode == 1 and 'plugin "xcb"' in done.stdout, f"the plugin to be named:\n{done.stdout}")


def every_feature_and_mode_is_found(desktop: Desktop) -> None:
    """Features and modes are imported by name, unseen by PyInstaller. Its archive lists names as text."""
    archive = (FROZEN / PROGRAM).read_bytes()
    for folder in "features", "modes":
        for file in (ROOT / "minesweeper_qt" / folder).rglob("[a-z]*.py"):
            module = ".".join(file.relative_to(ROOT).with_suffix("").parts)
            expect(module.encode() in archive, f"the module {module}")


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


def a_binary_replay_opens_in_a_window_of_its_own(desktop: Desktop) -> None:
    program = fresh(desktop)
    with program.running(playing.write_binary_replay(desktop.folder)) as process:
        wait_for(lambda: "Review" in desktop.title(), "the review window")
        wait_for(lambda: has_loaded(process, "libcomposeplatforminputcontextplugin.so"), "the compose key")
        program.press_until("ctrl+w", lambda: desktop.title() == NAME, "the game's own window")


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
    deck = desktop.folder / "deck.csv"
    deck.write_bytes(TEMPLATES["zh_CN"].rows.encode("gbk"))
    expect("动物" in console("check-deck", deck), "a deck in GBK to be read")
    played = json.loads(console("autoplay", "--level", "beginner", "--games", "200", "--jobs", "2", "--json"))
    expect(played["games"] == 200, "two processes to play every game")


def main() -> int:
    ensure_debian_packages(
        "pulseaudio", "pulseaudio-utils", "dbus", "at-spi2-core", "python3-pyatspi", "weston"
    )
    freeze()
    with private_desktop() as desktop:
        return run_checks(
            desktop,
            the_self_check_passes_on_x11,
            the_self_check_passes_on_wayland,
            the_self_check_fails_in_a_build_that_lacks_a_plugin,
            every_feature_and_mode_is_found,
            a_binary_replay_opens_in_a_window_of_its_own,
            a_move_is_heard,
            a_screen_reader_finds_the_board,
            the_console_program_has_every_command,
        )


if __name__ == "__main__":
    sys.exit(main())
