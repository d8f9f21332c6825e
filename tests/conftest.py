"""Every test gets a home folder of its own, and those that ask for `launch` a real window."""

import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"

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
