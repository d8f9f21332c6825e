"""The guided first game and its offer, through the real window."""

import random
import shutil
from pathlib import Path

import pytest

from minesweeper_qt.core import Phase
from minesweeper_qt.features.guided_game.tasks import Aim, next_task
from minesweeper_qt.modes import rules_of
from minesweeper_qt.modes.guided import LAYOUT, guided_setup
from minesweeper_qt.records.gestures import ClickChord
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import Event, Kind, new_id
from minesweeper_qt.records.summary import Result
from minesweeper_qt.storage.queries import history, statistics
from tests.player import press_button

OFFER = "New here?"


def press(player, text):
    press_button(player.context.banner, text)


def results(player):
    return [
        entry.summary.result for entry in player.context.database.read(lambda db: history.entries(db, "", []))
    ]


def test_the_first_launch_offers_five_steps_that_end_in_a_win(launch):
    player = launch(guide_offered=False)
    assert (player.banner.title, player.dialogs()) == (OFFER, [])
    press(player, "Show Me")
    titles = [player.banner.title]
    for act, cell in [
        (player.click, (5, 2)),
        (player.flag, (3, 3)),
        (player.click, (3, 2)),
        (player.click, (3, 2)),
        (player.click, (0, 6)),
    ]:
        assert cell in player.app.presenter.skin.overlay.marks
        act(*cell)
        titles.append(player.banner.title)
    assert player.phase is Phase.DEFEAT
    assert titles[:5] == [
        "1/5  Open a cell",
        "2/5  Flag a mine",
        "3/5  Read a number",
        "4/5  Chord",
        "5/5  Undo",
    ]
    press(player, "Undo")
    assert (player.banner.title, results(player)) == ("Your turn", [Result.UNFINISHED])
    press(player, "Hint")
    player.qtbot.waitUntil(lambda: player.banner.title.startswith("Hint 1"))
    player.win()
    assert (player.banner.title, results(player)) == ("Well played", [Result.WON])
    press(player, "New")
    assert (player.level, player.banner.title) == ("Beginner", "No best time yet")
    assert player.context.database.read(statistics.boards) == []


def test_one_that_an_earlier_release_stored_as_lost_is_won(launch, tmp_path):
    sample = Path(__file__).parents[2] / "storage" / "samples" / "library-3-guided.sqlite3"
    shutil.copy(sample, tmp_path / "library.sqlite3")
    assert results(launch(folder=tmp_path)) == [Result.WON]


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_keyboard_follows_it_and_every_step_is_spoken_and_fits(launch, language):
    player = launch(language=language)
    player.context.actions["guide"].trigger()
    player.keys("Left", "Right")
    for key in "Return", "F", "Return", "Return", "Return", "Ctrl+Z":
        player.keys(key)
        assert player.banner.detail in player.announced[-1]
        assert player.context.banner.fits(player.banner.shorter[0])
    assert next_task(player.session.game).aim is Aim.FINISH


@pytest.mark.parametrize("answer", [lambda player: press(player, "Skip"), lambda player: player.click(0, 0)])
def test_the_offer_goes_for_good_when_it_is_skipped_or_played_past(launch, answer):
    player = launch(guide_offered=False)
    player.keys("Ctrl+3")
    assert player.banner.title == OFFER
    answer(player)
    player.keys("F2")
    assert player.banner.title != OFFER
    player.quit()
    player = launch(guide_offered=False)
    assert player.banner.title != OFFER


def test_a_notice_shows_before_the_offer(launch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.json").write_text("{")
    player = launch(guide_offered=False)
    assert player.context.banner.shown.title == "Notice"
    press(player, "OK")
    assert player.context.banner.shown.title == OFFER


def test_help_repeats_it_and_skip_returns_to_the_game(launch):
    player = launch("--level", "expert")
    player.click(5, 5)
    game = player.session.game
    player.menu("Help", "How to Play")
    player.answer("Guided Game")
    press(player, "Skip")
    assert player.session.game is game


@pytest.mark.parametrize("again", [None, "restart", "guide"])
def test_skip_leaves_it_at_any_step_and_however_often_it_began(launch, again):
    player = launch("--level", "expert")
    player.click(5, 5)
    game_id = player.session.game.id
    player.menu("Help", "How to Play")
    player.answer("Guided Game")
    player.click(5, 2)
    if again:
        player.context.actions[again].trigger()
    press(player, "Skip")
    player.qtbot.waitUntil(lambda: player.session.game.id == game_id)


def test_the_key_that_a_step_names_works_after_a_button_was_pressed_by_keyboard(launch):
    player = launch(guide_offered=False)
    player.keys("F6", "Return", "Return")
    assert player.banner.title == "2/5  Flag a mine"
    player.keys("Return", "F6", "Return", "F")  # onto the mine, and back by the banner's Undo
    assert player.banner.title == "3/5  Read a number"


def test_slips_are_mended_by_name_and_skip_no_step(launch):
    player = launch()
    player.menu("Help", "How to Play")
    player.answer("Guided Game")
    titles = []
    slips = [
        (player.click, (0, 0)),
        (player.click, (5, 2)),
        *[(player.flag, (0, 0))] * 3,
        (player.click, (3, 3)),
    ]
    for act, cell in slips:
        act(*cell)
        titles.append(player.banner.title)
    step = "2/5  Flag a mine"
    assert titles == ["1/5  Open a cell", step, "A wrong flag", "A question mark", step, "Undo"]
    player.keys("Ctrl+Z")
    player.flag(3, 3)
    assert player.banner.title == "3/5  Read a number"


def test_it_never_names_a_click_that_flag_mode_has_swapped(launch):
    player = launch()
    player.menu("Help", "How to Play")
    player.answer("Guided Game")
    player.click(5, 2)
    player.keys("Ctrl+F")
    assert player.banner.detail.startswith("Flag mode is on")
    assert player.announced[-1] == player.banner.detail
    player.keys("Ctrl+F")
    assert "Right-click the mine" in player.banner.detail


def test_it_goes_on_after_a_relaunch_and_names_the_chord_that_is_set(launch):
    player = launch(click_chord=ClickChord.OFF)
    player.menu("Help", "How to Play")
    player.answer("Guided Game")
    player.click(5, 2)
    player.flag(3, 3)
    player.click(3, 2)
    player.quit()
    player = launch()
    assert not player.app.presenter.skin.overlay.marks
    player.keys("P")
    assert "Shift+click" in player.banner.detail


@pytest.mark.parametrize("seed", range(40))
def test_after_any_detour_its_advice_is_true_and_leads_to_the_end(seed):
    chance, setup = random.Random(seed), guided_setup()
    game = Playthrough(new_id(), setup, rules_of(setup))
    for _ in range(chance.randrange(10)):
        game.apply(Event(0, chance.choice([Kind.OPEN, Kind.MARK]), chance.randrange(8), chance.randrange(8)))
    for _ in range(60):
        task = next_task(game)
        if task.aim in (Aim.FINISH, Aim.DONE):
            break
        is_mine = task.aim in (Aim.FLAG, Aim.HIT)
        if task.aim is not Aim.UNQUESTION:
            assert all((LAYOUT[row][col] == "*") == is_mine for row, col in task.cells)
        if task.aim is Aim.UNDO:
            game.apply(Event(0, Kind.UNDO, steps=1))
        elif task.aim is Aim.CHORD:
            game.apply(Event(0, Kind.CHORD, *task.clue))
        else:
            marks = task.aim in (Aim.FLAG, Aim.UNFLAG, Aim.UNQUESTION)
            game.apply(Event(0, Kind.MARK if marks else Kind.OPEN, *task.cells[0]))
    assert task.aim is Aim.DONE or (task.aim is Aim.FINISH and game.outcome)
