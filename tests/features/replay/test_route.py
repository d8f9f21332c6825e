"""The price of a game in the review: in clicks, in chance to win, and in luck."""

from minesweeper_qt.core import Phase
from minesweeper_qt.features.replay.route.window import RouteWindow
from tests.records.routes.clicking import LEDGE

from .viewer import Viewer


def reviewing(player, layout, *cells):
    player.deal(layout, 0, 0)
    for cell in cells:
        player.wait(0.5)
        player.click(*cell)
    player.keys("F7")
    viewer = Viewer(player)
    viewer.items()
    return viewer


def ask_for_the_route(viewer):
    viewer.keys("C")
    viewer.qtbot.waitUntil(lambda: viewer.window.route_job.comparison is not None)


def one_by_one(player):
    return reviewing(player, LEDGE, (3, 0), (3, 2), (4, 0), (4, 1), (4, 2))


def test_the_route_is_neither_shown_nor_sought_until_it_is_asked_for(launch):
    viewer = one_by_one(launch())
    summary = viewer.panel.status.text()
    assert (viewer.window.route_job.comparison, viewer.panel.links.isVisible()) == (None, False)
    assert viewer.panel.luck.text() == "Luck played no part: there was no guess."
    ask_for_the_route(viewer)
    assert viewer.box("Fewest clicks").isChecked()
    assert "cleared in 4 clicks. This game took 6." in viewer.announced[-1]
    assert [item.split("·", 1)[1].split() for item in viewer.items()] == [
        ["2", "extra", "clicks", "·", "provable"]
    ]
    viewer.keys("C")
    assert (viewer.panel.status.text(), viewer.items(), viewer.panel.links.isVisible()) == (
        summary,
        [],
        False,
    )


def test_a_place_shows_and_speaks_the_cheaper_way_until_the_route_is_put_away(launch):
    viewer = one_by_one(launch())
    ask_for_the_route(viewer)
    viewer.keys("Home", "Right")
    plain = viewer.window.board.view.grab().toImage()
    viewer.keys("N")
    assert "You took 5 clicks here, and 3 would have opened as much." in viewer.words()
    assert "could be proved right at the time" in viewer.words()
    assert "Click 2: flag row 4, column 2." in viewer.announced[-1]
    assert viewer.window.board.way.caption((3, 1)) == "Click 2: flag row 4, column 2."
    assert viewer.window.board.view.grab().toImage() != plain
    viewer.keys("C")
    assert viewer.window.board.way.caption((3, 1)) == ""


def test_the_route_plays_to_a_win_in_one_window_of_its_own(launch):
    viewer = one_by_one(launch())
    ask_for_the_route(viewer)
    viewer.press("Watch the route (Shift+C)")
    viewer.press("Watch the route (Shift+C)")
    (window,) = viewer.window.findChildren(RouteWindow)
    window.controls.speed.setCurrentIndex(window.controls.speed.count() - 1)
    viewer.qtbot.waitUntil(lambda: window.playback.at_end)
    assert window.playback.frame.state.phase is Phase.VICTORY
    assert window.words.text().startswith("Click 4 of 4")


def test_a_game_that_can_still_be_played_keeps_its_mines_secret(launch):
    player = launch(layout=LEDGE)
    player.click(0, 0)
    player.keys("F7")
    viewer = Viewer(player)
    viewer.keys("C", "Shift+C")
    assert "once the game has ended" in viewer.panel.status.text()
    assert not viewer.window.findChildren(RouteWindow)


def test_a_guess_is_priced_in_chance_to_win_and_the_game_in_luck(launch):
    viewer = reviewing(launch(), [".....*", "......"], (1, 5))
    assert viewer.panel.luck.text().replace("\N{NO-BREAK SPACE}", " ") == (
        "Lucky. The chance of getting through this game’s one guess was 50 %."
    )
    viewer.keys("Home", "N")
    assert viewer.words().endswith("Chance to win with this move: 50 %. No move had more.")
