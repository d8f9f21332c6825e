from functools import partial

import pytest

from minesweeper_qt.features.statistics.text import day
from minesweeper_qt.features.train.window import TrainWindow
from minesweeper_qt.solver.deduction import Habit, PatternName
from minesweeper_qt.storage.training import progress as training
from minesweeper_qt.storage.training.reviews import store_findings
from minesweeper_qt.training.diagnosis.findings import Ending, Findings, PatternCount
from minesweeper_qt.training.diagnosis.review import review_for_training
from minesweeper_qt.ui.charts.bars import ColumnChart
from tests.features.statistics.visitor import choose, keys, manage, notice, open_statistics, plain, tab_to
from tests.player import press_button
from tests.storage.shelf import Shelf
from tests.training.games import FACING_A_ONE, OPEN_FIELD, WALL, played

from .trainee import open_insights

SOLVED = (Habit.SLIP, PatternCount(90, 0, 45_000)), (PatternName.HOLE, PatternCount(2, 0, 7000))


@pytest.fixture
def shelf(tmp_path):
    (tmp_path / "data").mkdir()
    shelf = Shelf(tmp_path / "data" / "library.sqlite3")
    yield shelf
    shelf.database.close()


def add(shelf, count, findings=None):
    """Store reviewed games, which without other findings are lost by a missed 1-2-1."""
    games = [shelf.store(played(WALL, FACING_A_ONE)) for _ in range(count)]
    found = {game.id: findings or review_for_training(game.record()) for game in games}
    shelf.database.write(partial(store_findings, found=found))


def answers(page):
    return [plain(card.answer.text()) for card in (page.losses, page.misses, page.slowness, page.progress)]


def test_without_games_it_says_what_will_be_shown(launch):
    page = open_insights(launch())
    assert notice(page).startswith("No games to learn from yet")
    assert not page.start.isVisible()


def test_too_few_games_show_their_counts_and_no_conclusion(launch, shelf):
    add(shelf, 9)
    page = open_insights(launch())
    assert page.advice.heading.text() == "Too few games to draw a conclusion"
    assert all(answer.startswith("Too few") for answer in answers(page))
    assert page.misses.accessibleDescription() == "1-2-1: 9 of 9, 9 lost"


def test_enough_games_answer_each_question_and_the_keyboard_starts_the_lesson(launch, shelf):
    add(shelf, 6)
    add(shelf, 15, Findings(Ending.WON, 100, 4, SOLVED))
    add(shelf, 2, Findings(Ending.FORCED_GUESS, 100, 1, SOLVED))
    add(shelf, 19, Findings(Ending.WON, 100, 1, SOLVED))
    add(shelf, 1, Findings(Ending.FAILED))
    player = launch()
    page = open_insights(player)
    assert answers(page) == [
        "A mistake lost 6 of your 8 lost games: 75 %.",
        "How often each went wrong when it came up, and the games that it lost.",
        "Slowest: Hole, which takes you 3.5 s on average.",
        "Yes. Your mistakes in 100 moves fell from 4.4 to 1.0. "
        "Your time for a pattern shows no clear change.",
    ]
    assert plain(page.advice.answer.text()).startswith(
        "You missed it 6 of the 6 times that it came up. That lost 6 of your 42 games."
    )
    assert page.basis.text() == "From 42 of your latest finished games. 1 game could not be reviewed."
    assert page.findChild(ColumnChart).ends == (day(1_800_000_000),) * 2
    for widget in page.progress, page.start:
        tab_to(page.window(), widget)
    keys(page.window(), "Space")
    assert player.window.findChild(TrainWindow).page.lesson == "1-2-1"


@pytest.mark.parametrize(
    ("last", "trend"),
    [
        (2, "Your mistakes in 100 moves have stayed at 2.0."),
        (17, "Not clearly. Mistakes in 100 moves went from 2.0 to 3.0, which may be chance."),
    ],
)
def test_a_change_within_chance_says_so(launch, shelf, last, trend):
    missed = (PatternName.HOLE, PatternCount(0, 1, 0)), (PatternName.ONE_ONE, PatternCount(0, 1, 0))
    add(shelf, 29, Findings(Ending.WON, 100, 2, missed))
    add(shelf, 1, Findings(Ending.WON, 100, last, missed))
    assert answers(open_insights(launch()))[-1] == trend


def test_once_the_lesson_is_passed_the_button_starts_the_puzzles_of_its_pattern(launch, shelf):
    add(shelf, 10)
    newer = shelf.store(played(("*......*", ".......*"), (0, 7), start=(0, 4)))
    shelf.database.write(partial(store_findings, found={newer.id: review_for_training(newer.record())}))
    shelf.database.write(lambda db: training.add_answer(db, "1-2-1", True, 1))
    player = launch()
    press_button(open_insights(player), "Solve Its Puzzles")
    assert player.window.findChild(TrainWindow).page.stored.puzzle.cause == "1-2-1"


def test_clear_empties_the_page_and_restore_fills_it_and_tells_of_the_training(launch, shelf, tmp_path):
    add(shelf, 1)
    shelf.database.write(lambda db: db.execute("UPDATE puzzles SET tries = 1, step = 1, answered_at = 5"))
    player = launch()
    page = open_insights(player)
    player.activate()
    open_statistics(player)
    manage(player, "Back Up")
    player.choose_file(tmp_path / "backup.sqlite3")
    manage(player, "Clear")
    player.answer("Clear Statistics")
    player.answer("Close")
    come_back_to(page, player)
    assert notice(page)
    player.activate()
    window = open_statistics(player)
    manage(player, "Restore")
    player.choose_file(tmp_path / "backup.sqlite3")
    assert window.outcome.text() == "1 game restored. Your training progress was restored."
    player.answer("Close")
    come_back_to(page, player)
    assert notice(page) is None


def come_back_to(page, player):
    page.activateWindow()
    player.qtbot.waitUntil(page.isActiveWindow)


def test_escape_leads_back_to_the_home_page(launch):
    window = open_insights(launch()).window()
    keys(window, "Esc")
    assert window.home.isVisible()


def test_choosing_a_level_sums_up_its_games_alone(launch, shelf):
    add(shelf, 2)
    game = shelf.store(played(OPEN_FIELD, (0, 1), start=(0, 0)))
    shelf.database.write(partial(store_findings, found={game.id: review_for_training(game.record())}))
    page = open_insights(launch())
    assert page.misses.accessibleDescription() == "1-2-1: 2 of 2, 2 lost\nPoor guess: 1 of 1, 1 lost"
    choose(page.level, "9×9, 7 mines")
    assert page.misses.accessibleDescription() == "Poor guess: 1 of 1, 1 lost"
    assert page.basis.text() == "From one of your finished games."
