"""Every test gets a home folder of its own, and those that ask for `launch` a real window."""

import ctypes
import os
import sys
from contextlib import suppress
from functools import partial

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"
if sys.platform == "win32":  # there the offscreen platform has only the fonts of one folder
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + r"\Fonts")

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    for kind in "DATA", "CONFIG", "STATE", "CACHE":
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(home / kind.lower()))
    monkeypatch.setenv("XDG_DOCUMENTS_DIR", str(home))
    for folder in "LOCAL_APPDATA", "APPDATA", "PERSONAL":  # Windows has no XDG variables
        monkeypatch.setenv(f"WIN_PD_OVERRIDE_{folder}", str(home))


@pytest.fixture
def qtbot(qtbot):
    """Wait long enough for a worker process to start on a busy machine."""
    qtbot.waitUntil = partial(qtbot.waitUntil, timeout=30_000)
    return qtbot


@pytest.fixture
def needs_symlinks(tmp_path_factory):
    link = tmp_path_factory.mktemp("link") / "link"
    with suppress(OSError):
        link.symlink_to("target")
    if not link.is_symlink():
        pytest.skip(
            "Wine makes no symbolic links, and Windows only for an administrator or in Developer Mode"
        )


@pytest.fixture(autouse=True, scope="session")
def _lock_errors_as_on_windows():
    """Wine's `_locking` sets no errno when a lock is held. Windows sets EACCES."""
    if sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"):
        import msvcrt

        def locking(*arguments, call=msvcrt.locking):
            try:
                call(*arguments)
            except OSError:
                raise PermissionError from None

        msvcrt.locking = locking


@pytest.fixture
def launch(qtbot, tmp_path):
    """Return a function that starts the game and returns its Player. Launches in one test share their data.

    `launch("--level", "expert")` takes the real flags. `layout=[...]` fixes the mines, and other
    keywords are settings.
    """
    from .player import FakeTime, Player

    players, time = [], FakeTime()

    def start(*argv, folder=tmp_path / "data", **how):
        players.append(Player(qtbot, time, [*map(str, argv), "--data-dir", str(folder)], **how))
        return players[-1]

    start.time = time
    yield start
    left_open = [dialog.windowTitle() for player in players for dialog in player.dialogs()]
    for player in players:
        player.quit()
    assert not left_open
