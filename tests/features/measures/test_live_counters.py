"""The live counters in the Moves panel."""

import pytest

from minesweeper_qt.features.measures.counters_page import ALL_RESULTS, CountersPage
from minesweeper_qt.records.pointer import sampler
from tests.features.replay.viewer import WALL
from tests.features.statistics.visitor import plain
from tests.player import press_button, settle

from .reading import counters


@pytest.fixture
def player(launch):
    player = launch(layout=WALL)
    assert not counters(player)
    player.keys("Shift+F8")
    return player


def test_they_run_between_clicks_and_stop_with_the_game(player):
    assert counters(player) == ["0.00 s", "0", "0 + 0 + 0", "–", "0"]
    player.click(0, 0)
    player.time.advance(1.259)
    player.hover(3, 4)
    player.qtbot.waitUntil(lambda: counters(player) == ["1.25 s", "1", "1 + 0 + 0", "0.79", "80"])
    player.wait(5)  # in which the path so far is packed
    player.flag(3, 3)
    assert counters(player) == ["6.25 s", "2", "1 + 1 + 0", "0.32", "96"]
    player.time.advance(1.741)
    player.click(3, 1)
    player.wait(3)
    assert counters(player) == ["8.00 s", "3", "2 + 1 + 0", "0.38", "128"]
    player.keys("F2")
    assert counters(player)[:2] == ["0.00 s", "0"]


def test_a_right_flag_and_a_wrong_one_count_alike(launch, tmp_path):
    seen = []
    for layout in WALL, [*WALL[:3], "*..*."]:
        player = launch(layout=layout, folder=tmp_path / layout[3].replace("*", "m").replace(".", "s"))
        player.keys("Shift+F8")
        player.click(0, 0)
        player.flag(3, 1)
        seen.append(counters(player))
    assert seen[0] == seen[1] == ["0.00 s", "2", "1 + 1 + 0", "–", "51"]


def test_both_keys_open_and_close_the_one_panel(player):
    moves, seen = player.context.side_panel.dock.moves, []
    for key in "F8", "F8", "Shift+F8", "Shift+F8":
        player.keys(key)
        seen.append((bool(counters(player)), moves.isVisible()))
    assert seen == [(False, False), (True, True)] * 2
    assert player.context.side_panel.dock.tabs.count() == 1


def test_there_is_no_path_while_it_is_not_recorded(player):
    player.context.preferences.change(record_pointer=False)
    player.context.games.restart()
    player.click(0, 0)
    assert counters(player)[1::3] == ["1", "–"]


def test_they_are_spoken_once_and_come_back_at_the_next_start_until_closed(launch, player):
    assert player.announced[-1].startswith("Time 0.00 s. Clicks 0. ")
    player.quit()
    player = launch()
    assert counters(player)
    assert player.context.actions["moves"].isChecked()
    player.keys("Shift+F8")
    player.quit()
    assert not counters(launch())


def test_the_counter_and_the_library_follow_a_path_that_is_thinned(player, monkeypatch):
    monkeypatch.setattr(sampler, "SMALL_BOARD_BYTES", 150)
    player.click(0, 0)
    for col in 1, 2, 3, 4, 3, 2:
        player.hover(0, col)
        player.wait(5)
    player.keys("P")
    game = player.session.game
    assert (counters(player)[-1], len(game.path) < 4) == ("96", True)
    assert player.context.games.library.load(game.id).path == game.path


def results(player):
    labels = player.window.findChild(CountersPage).lines.values
    return {key: plain(labels[key].text()) for key in ALL_RESULTS if labels[key].isVisible()}


def test_the_result_joins_them_only_while_the_game_is_over(player):
    player.click(0, 0)
    player.time.advance(2)
    assert results(player) == {}
    player.lose()
    assert results(player) == {}
    press_button(player.window, "Show measures")
    player.qtbot.waitUntil(lambda: results(player).get("bbbv") == "1/4")
    assert results(player)["estimated_ms"] == "8.00 s"
    player.keys("Ctrl+Z")
    assert results(player) == {}
    player.win()
    player.qtbot.waitUntil(lambda: "zini" in results(player))
    assert "estimated_ms" not in results(player)
    player.keys("F2")
    assert results(player) == {}


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize("is_open_first", [True, False])
def test_all_measures_leave_room_for_the_last_moves_on_beginner(launch, is_open_first, language):
    player = launch(layout=["*.*.*.*.", *["........"] * 6, "*.***.**"], show_measures=True, language=language)
    if is_open_first:
        player.keys("F8")
    player.click(3, 3)
    for _ in range(20):
        player.flag(0, 2)
    player.wait(100)
    player.click(0, 0)
    if not is_open_first:
        player.keys("F8")
    page, moves = player.window.findChild(CountersPage), player.context.side_panel.dock.moves
    player.qtbot.waitUntil(page.lines.values["zini"].isVisible)
    settle()
    last = moves.visualRect(moves.model().index(moves.model().rowCount() - 1, 0))
    assert moves.viewport().rect().contains(last.center())
    assert moves.viewport().height() >= 6 * last.height()
    assert not page.verticalScrollBar().maximum()
    assert all(
        value.width() >= value.sizeHint().width() for value in page.lines.values.values() if value.text()
    )
