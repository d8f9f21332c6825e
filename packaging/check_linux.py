"""Build the Linux installers, validate them, and play them: the .deb in a minimal Debian with no Python.

    sudo python3 packaging/check_linux.py

It needs root, for debootstrap and chroot. The minimal Debian is kept in `build/debian`.
"""

import os
import platform
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import playing
from desktop import Desktop, expect, private_desktop, run_checks, wait_for
from installers import build
from playing import SAMPLE_SAVE, Program, theme
from project import APP_ID, BUILD, CONSOLE_PROGRAM, MAX_INSTALLER_BYTES, PROGRAM, SAVE_TYPE, VERSION
from system import ensure_debian_packages, say

_BASE, _ROOT = BUILD / "debian" / "base", BUILD / "debian" / "root"
_HOME = "/home/player"
_PLAYER = 1000
_TOOLS = (
    "appstream",
    "debootstrap",
    "desktop-file-utils",
    "libglib2.0-bin",
    "lintian",
    "shared-mime-info",
    "weston",
)


@dataclass(frozen=True)
class Bench:
    desktop: Desktop
    deb: Path
    tarball: Path

    @property
    def game(self) -> Program:
        """The installed game, run by an ordinary user. Its mounts are private, and end with it."""
        user = f"--setuid={_PLAYER}", f"--setgid={_PLAYER}"
        command = ["unshare", "--mount-proc", f"--root={_ROOT}", *user, f"/usr/games/{PROGRAM}"]
        data = _ROOT / _HOME.lstrip("/") / ".local" / "share" / PROGRAM
        return Program(self.desktop, command, data, {"HOME": _HOME, "XDG_RUNTIME_DIR": _HOME})


def _run(*command: str | Path, **variables: str) -> str:
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, check=False)
    expect(done.returncode == 0, f"{command[0]} to succeed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return done.stdout


def _in_root(*command: str) -> str:
    variables = {"DEBIAN_FRONTEND": "noninteractive", "LC_ALL": "C.UTF-8"}
    return _run("unshare", "--mount-proc", f"--root={_ROOT}", *command, **variables)


def _fresh_root() -> None:
    whole = _BASE.with_suffix(".whole")
    if not whole.exists():
        say(f"Making a minimal Debian in {_BASE}")
        shutil.rmtree(_BASE, ignore_errors=True)
        _BASE.mkdir(parents=True)
        _run("debootstrap", "--variant=minbase", platform.freedesktop_os_release()["VERSION_CODENAME"], _BASE)
        whole.touch()
    shutil.rmtree(_ROOT, ignore_errors=True)
    _run("cp", "--archive", _BASE, _ROOT)
    _in_root("useradd", "--create-home", f"--uid={_PLAYER}", "player")


def the_deb_is_small_and_passes_lintian(bench: Bench) -> None:
    size = bench.deb.stat().st_size
    expect(size <= MAX_INSTALLER_BYTES, f"a smaller package than {size} bytes")
    _run("lintian", "--allow-root", "--fail-on", "error,warning", bench.deb)


def it_installs_where_there_is_no_python(bench: Bench) -> None:
    _fresh_root()
    shutil.copy(bench.deb, _ROOT / "tmp" / "game.deb")
    _in_root("apt-get", "update")
    _in_root("apt-get", "install", "--yes", "--no-install-recommends", "/tmp/game.deb")
    expect("python" not in _in_root("dpkg-query", "--show"), "no package of Python's")
    expect(
        _in_root(f"/usr/games/{CONSOLE_PROGRAM}", "--version").strip().endswith(VERSION),
        "the console program to run",
    )
    private = f"/usr/lib/{PROGRAM}/_internal"
    libraries = _in_root("find", private, "-name", "*.so*", "-not", "-name", "libqgtk3.so").split()
    links = _in_root("env", f"LD_LIBRARY_PATH={private}", "ldd", *libraries)
    expect("not found" not in links, "the dependencies to provide every library")


def the_desktop_files_are_valid(bench: Bench) -> None:
    share = _ROOT / "usr" / "share"
    expect(not _run("desktop-file-validate", share / "applications" / f"{PROGRAM}.desktop"), "no remark")
    _run("appstreamcli", "validate", "--no-net", share / "metainfo" / f"{APP_ID}.metainfo.xml")
    types = shutil.copytree(share / "mime", bench.desktop.folder / "share" / "mime")
    _run("update-mime-database", types)
    for name in "save.msqt", "save-without-an-extension":
        save = shutil.copy(SAMPLE_SAVE, bench.desktop.folder / name)
        found = _run(
            "gio", "info", "--attributes=standard::content-type", save, XDG_DATA_HOME=str(types.parent)
        )
        expect(SAVE_TYPE in found, f"{name} to be known as a save")


def it_plays_and_resumes(bench: Bench) -> None:
    playing.open_flag_undo_quit_and_resume(bench.game)


def the_self_check_passes(bench: Bench) -> None:
    _run(*bench.game.command, "--self-check", **bench.desktop.variables | dict(bench.game.variables))


def it_opens_a_save(bench: Bench) -> None:
    shutil.copy(SAMPLE_SAVE, _ROOT / "tmp")
    with bench.game.running(f"/tmp/{SAMPLE_SAVE.name}"):
        playing.see_the_save(bench.game)


def reinstalling_and_purging_leave_only_the_games(bench: Bench) -> None:
    library = bench.game.data / "library.sqlite3"
    games = library.read_bytes()
    _in_root("dpkg", "--install", "/tmp/game.deb")
    expect("warning" not in _in_root("sh", "-c", f"dpkg --purge {PROGRAM} 2>&1"), "no warning from dpkg")
    left = _in_root("find", "/etc", "/usr", "/var/lib", "-iname", "*minesweeper*")
    expect(not left, f"nothing of the package to be left, not {left}")
    expect(library.read_bytes() == games, "the library to be as it was")


def the_portable_build_plays_on_wayland(bench: Bench) -> None:
    """Weston runs in a window of the X11 desktop, which the game itself is not told of."""
    desktop = bench.desktop
    _run("tar", "--extract", "--file", bench.tarball, "--directory", desktop.folder)
    screen = f"--width={desktop.SCREEN.right - 40}", f"--height={desktop.SCREEN.bottom - 60}"
    desktop.start(
        "weston", "--backend=x11-backend.so", "--use-pixman", "--socket=wayland", "--no-config", *screen
    )
    wait_for(lambda: (desktop.folder / "wayland").exists() and desktop.title(), "Weston to start")
    data = desktop.folder / "portable"
    wayland = "env", "--unset=DISPLAY", "WAYLAND_DISPLAY=wayland"
    level = "--level", "intermediate", "--seed", "1"
    desktop.start(*wayland, desktop.folder / PROGRAM / PROGRAM, *level, "--data-dir", data)
    game = Program(desktop, [], data)
    board = playing.Board(game)
    board.open_middle()
    game.click(board.cells[board.view().index("U")], button=3)
    game.find(theme("light")["flag"])
    wait_for(lambda: len(game.stored("SELECT kind FROM events")) == 2, "both moves in the library")


def check(deb: Path, tarball: Path) -> int:
    with private_desktop() as desktop:
        return run_checks(
            Bench(desktop, deb, tarball),
            the_deb_is_small_and_passes_lintian,
            it_installs_where_there_is_no_python,
            the_desktop_files_are_valid,
            it_plays_and_resumes,
            the_self_check_passes,
            it_opens_a_save,
            reinstalling_and_purging_leave_only_the_games,
            the_portable_build_plays_on_wayland,
        )


if __name__ == "__main__":
    if sys.platform != "linux" or os.geteuid():
        sys.exit("This check needs root on Debian, for debootstrap and chroot.")
    ensure_debian_packages(*_TOOLS)
    sys.exit(check(*build()))
