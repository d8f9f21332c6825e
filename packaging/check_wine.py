"""Build the Windows installer on Linux, and then install it, play it and uninstall it under Wine.

python3 packaging/check_wine.py
"""

import json
import shlex
import shutil
import struct
import sys
from dataclasses import dataclass, replace
from pathlib import Path

import playing
import wine
from desktop import Desktop, expect, private_desktop, run_checks, wait_for
from installers import build_under_wine
from playing import SAMPLE_SAVE, Program
from project import CONSOLE_PROGRAM, MAX_INSTALLER_BYTES, NAME, PROGRAM, VERSION

_ENTRY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{PROGRAM}"
_CLASSES = r"HKCU\Software\Classes"
_KEYS = _ENTRY, rf"{_CLASSES}\.msqt", rf"{_CLASSES}\MinesweeperQt.Save"
_WINDOWED, _CONSOLE = 2, 3  # Windows subsystems


@dataclass(frozen=True)
class Machine:
    desktop: Desktop
    setup: Path
    home: Path

    @property
    def installed(self) -> Path:
        return self.home / "AppData" / "Local" / "Programs" / NAME

    @property
    def shortcut(self) -> Path:
        return self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs" / f"{NAME}.lnk"

    @property
    def game(self) -> Program:
        data = self.home / "AppData" / "Local" / PROGRAM
        return Program(self.desktop, ["wine", self.installed / f"{PROGRAM}.exe"], data, wine.VARIABLES)

    def run(self, *command: str | Path, check: bool = True) -> str:
        return wine.run(*command, check=check, DISPLAY=self.desktop.variables["DISPLAY"])

    def default_of(self, key: str) -> str:
        return self.run("reg", "query", key, "/ve").partition("REG_SZ")[2].strip()

    def has_key(self, key: str) -> bool:
        return "REG_SZ" in self.run("reg", "query", key, check=False)


def _subsystem(program: bytes) -> int:
    (header,) = struct.unpack_from("<I", program, 0x3C)
    return int(struct.unpack_from("<H", program, header + 0x5C)[0])


def the_installer_is_small_and_needs_no_administrator(machine: Machine) -> None:
    setup = machine.setup.read_bytes()
    expect(len(setup) <= MAX_INSTALLER_BYTES, f"a smaller installer than {len(setup)} bytes")
    expect(b'level="asInvoker"' in setup, "a manifest that asks for no rights")


def it_installs(machine: Machine) -> None:
    machine.run(machine.setup, "/S")
    expect(machine.shortcut.exists(), "a Start-menu entry")
    expect(all(map(machine.has_key, _KEYS)), "an uninstaller and a file type in the registry")
    for name, subsystem in (PROGRAM, _WINDOWED), (CONSOLE_PROGRAM, _CONSOLE):
        program = (machine.installed / f"{name}.exe").read_bytes()
        expect(_subsystem(program) == subsystem, "a console for the console program alone")
        expect(f"{VERSION}\0".encode("utf-16-le") in program, f"a version resource in {name}")


def it_plays_and_resumes(machine: Machine) -> None:
    playing.open_flag_undo_quit_and_resume(machine.game)


def the_self_check_passes(machine: Machine) -> None:
    playing.check_itself(machine.desktop, machine.game.command, "windows", wine.VARIABLES)


def a_save_opens_through_its_file_type(machine: Machine) -> None:
    """Follow the registry as Explorer would. Wine's own shell ignores the file types of a single user."""
    kind = machine.default_of(rf"{_CLASSES}\.msqt")
    command = shlex.split(machine.default_of(rf"{_CLASSES}\{kind}\shell\open\command"))
    save = wine.windows_path(Path(shutil.copy(SAMPLE_SAVE, machine.home)))
    game = replace(machine.game, command=["wine", *(word.replace("%1", save) for word in command)])
    with game.running():
        playing.see_the_save(game)


def the_console_program_reads_a_binary_replay(machine: Machine) -> None:
    replay = wine.windows_path(playing.write_binary_replay(machine.home))
    report = machine.run(
        machine.installed / f"{CONSOLE_PROGRAM}.exe", "analyze", "--json", replay, check=False
    )
    expect(report.startswith("{"), f"a report, not {report!r}")
    expect(json.loads(report)["result"] == "won", "the replay to be a win")


def the_installer_leaves_a_running_game_whole(machine: Machine) -> None:
    marker = machine.installed / "_internal" / "untouched"
    marker.touch()
    with machine.game.running():
        machine.run(machine.setup, "/S", check=False)
        expect(marker.exists(), "the installer to stop before it removes the game's libraries")


def upgrading_and_uninstalling_leave_the_games(machine: Machine) -> None:
    library = machine.game.data / "library.sqlite3"
    games = library.read_bytes()
    leftover = machine.installed / "_internal" / "from-an-older-version.dll"
    leftover.touch()
    machine.run(machine.setup, "/S")
    expect(not leftover.exists(), "an upgrade to remove the older version's files")
    machine.run(machine.installed / "uninstall.exe", "/S")
    wait_for(lambda: not any(map(machine.has_key, _KEYS)), "the registry to be cleared")
    expect(not machine.installed.exists() and not machine.shortcut.exists(), "the program to be gone")
    expect(library.read_bytes() == games, "the library to be as it was")


def check(setup: Path) -> int:
    with private_desktop() as desktop, wine.session(desktop.variables["DISPLAY"]):
        home = next(path for path in (wine.PREFIX / "drive_c" / "users").iterdir() if path.name != "Public")
        machine = Machine(desktop, setup, home)
        for earlier in machine.installed, machine.game.data:
            shutil.rmtree(earlier, ignore_errors=True)
        machine.shortcut.unlink(missing_ok=True)
        for key in _KEYS:
            machine.run("reg", "delete", key, "/f", check=False)
        return run_checks(
            machine,
            the_installer_is_small_and_needs_no_administrator,
            it_installs,
            it_plays_and_resumes,
            the_self_check_passes,
            a_save_opens_through_its_file_type,
            the_console_program_reads_a_binary_replay,
            the_installer_leaves_a_running_game_whole,
            upgrading_and_uninstalling_leave_the_games,
        )


if __name__ == "__main__":
    sys.exit(check(build_under_wine()))
