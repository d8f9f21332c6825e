"""A long game's path has one length, wherever it is shown."""

import json
import math
from itertools import pairwise

import pytest
from PySide6.QtWidgets import QLabel

from minesweeper_qt.cli import main
from minesweeper_qt.features.statistics.history.model import FURTHER
from minesweeper_qt.records.pointer import sampler
from minesweeper_qt.records.pointer.path import PointerPath
from tests.features.measures.reading import counters
from tests.features.replay.viewer import WALL
from tests.features.statistics.visitor import column, open_history, open_statistics

ROUND = [(0, 4), (2, 4), (2, 1), (0, 0)]


@pytest.fixture(autouse=True)
def _little_room(monkeypatch):
    """A few seconds of play are then thinned as a long game is."""
    monkeypatch.setattr(sampler, "_FROM_BYTES", (0, 50, 100, 150))
    monkeypatch.setattr(sampler, "SMALL_BOARD_BYTES", 300)
    monkeypatch.setattr(sampler, "_THINNED_POINTS", 20)


def circle(player, times):
    for _ in range(times):
        for cell in ROUND * 3:
            player.time.advance(0.011)
            player.hover(*cell)
        player.wait(5)
    return ROUND * 3 * times


def length(cells):
    return 16 * sum(math.dist(*pair) for pair in pairwise(cells))


def test_it_is_the_same_live_after_a_relaunch_in_history_and_from_a_save(launch, tmp_path, capsys):
    player = launch(show_measures=True)
    player.keys("Shift+F8")
    player.deal(WALL, 0, 0)
    player.hover(1, 1)
    player.hover(0, 0)
    cells = [(0, 0), *circle(player, 10)]
    assert counters(player)[-1] == f"{length(cells):.0f}"
    player.quit()
    player = launch()
    assert counters(player)[-1] == f"{length(cells):.0f}"
    player.keys("P")
    cells += [*circle(player, 10), (3, 1)]
    player.click(3, 1)
    shown = f"{length(cells):.0f}"
    assert counters(player)[-1] == shown
    player.keys("Ctrl+I")
    assert f"Path: {shown}" in [label.accessibleName() for label in player.dialog().findChildren(QLabel)]
    player.answer("Close")
    player.keys("Ctrl+Z")
    circle(player, 10)  # which thins the path on both sides of the ending that counts
    player.keys("Ctrl+S")
    player.choose_file(file := tmp_path / "long.msqt")
    assert len(PointerPath(player.session.game.path).points) < len(cells) / 3
    assert main(["analyze", str(file), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["path"] == pytest.approx(length(cells), abs=0.06)
    page = open_history(open_statistics(player))
    number = next(number for number, key in FURTHER.items() if key == "path")
    player.qtbot.waitUntil(lambda: column(page, number) == [shown])
    player.answer("Close")


def test_a_first_open_by_key_has_a_length_although_the_pointer_is_moving(launch):
    player = launch(layout=WALL)
    player.keys("Shift+F8")
    player.hover(1, 1)
    player.hover(0, 0)
    player.keys("Ctrl+Home", "Return")
    player.time.advance(0.004)
    player.hover(0, 2)
    player.keys("P")
    assert counters(player)[-1] == "32"
