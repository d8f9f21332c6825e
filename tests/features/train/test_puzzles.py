"""From a lost game to Insights, and on to its puzzle."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

from minesweeper_qt.core import Phase
from minesweeper_qt.features.replay.window import ReplayWindow
from minesweeper_qt.features.train.window import TrainWindow
from minesweeper_qt.solver import probabilities
from minesweeper_qt.storage.queries import history
from minesweeper_qt.storage.training.backlog import backlog
from tests.player import LEFT, PLAIN, press_button, settle
from tests.standings import is_assisted
from tests.training.games import FACING_A_ONE, OPEN_FIELD, START, WALL

from .trainee import Trainee, open_insights

DAY_S = 86_400


def lose_by_a_missed_1_2_1(player):
    player.deal(WALL, *START)
    player.click(*FACING_A_ONE)
    assert player.phase is Phase.DEFEAT


def train_window(player):
    (window,) = [each for each in player.window.findChildren(TrainWindow) if each.isVisible()]
    return window


def practise(player):
    player.context.requests.practise_game.emit(player.session.game.id)
    settle()
    return train_window(player).page


def open_puzzles(player):
    player.activate()
    player.menu("Learn", "Train")
    press_button(train_window(player), "Puzzles from your games")
    return train_window(player).page


def click_cell(page, is_wanted):
    """Click the first covered cell whose chance of a mine passes a test."""
    odds, view = probabilities(*page.exercise.position), page.board.view
    cells = ((r, c) for r, row in enumerate(odds) for c, odd in enumerate(row) if odd is not None)
    row, col = next((r, c) for r, c in cells if is_wanted(odds[r][c]))
    QTest.mouseClick(view.viewport(), LEFT, PLAIN, view.visualRect(view.model().index(row, col)).center())
    settle()


def safe(chance):
    return chance == 0


def test_a_missed_1_2_1_is_found_under_insights_set_as_a_puzzle_failed_and_met_again(launch):
    player = launch()
    lose_by_a_missed_1_2_1(player)
    insights = open_insights(player)
    player.qtbot.waitUntil(insights.misses.isVisible)
    assert insights.misses.accessibleDescription() == "1-2-1: 1 of 1, 1 lost"
    assert "Missed pattern: 1 of 1" in insights.losses.accessibleDescription()
    games = player.context.database.read(history.everything)

    press_button(insights, "Solve My Puzzles")
    page = train_window(player).page
    first_look = page.exercise.position.rows
    assert sorted(first_look) == ["0000000", "1212121", "UUUUUUU", "UUUUUUU"]
    click_cell(page, lambda chance: chance == 1)
    assert "You missed: 1-2-1. This puzzle returns in 10 minutes." in page.panel.note.text()
    page.proceed()
    assert page.panel.heading.text() == "No puzzle is waiting"
    assert player.context.database.read(history.everything) == games
    player.quit()

    player = launch()
    launch.time.suspend(590)
    page = open_puzzles(player)
    assert page.exercise is None
    launch.time.suspend(10)
    page.findChild(QTimer, "minutes").timeout.emit()
    assert page.panel.caption.text() == "One that you missed before"
    assert page.exercise.position.rows == first_look[::-1]
    click_cell(page, safe)
    assert "returns in 1 day." in page.panel.note.text()
    launch.time.suspend(DAY_S)
    press_button(page, "Next Puzzle")
    click_cell(page, safe)
    assert "returns in 3 days." in page.panel.note.text()


def test_practising_a_loss_does_not_wait_for_its_review_and_a_lucky_guess_is_wrong(launch):
    player = launch()
    lose_by_a_missed_1_2_1(player)
    page = practise(player)
    assert player.context.database.read(backlog).done == 0
    click_cell(page, lambda chance: 0 < chance < 1)
    assert "Solved: 0 of 1" in page.panel.note.text()


def test_the_move_in_the_game_is_also_offered_after_an_explanation_of_several_steps(launch):
    player = launch()
    lose_by_a_missed_1_2_1(player)
    page = practise(player)
    click_cell(page, lambda chance: 0 < chance < 1)
    press_button(page, "Next")
    press_button(page, "Show My Move in the Game")
    assert page.panel.heading.text() == "That cell is a mine."


def test_a_right_answer_ends_a_puzzle_and_leads_to_the_move_in_the_game_and_to_the_lesson(launch):
    player = launch()
    lose_by_a_missed_1_2_1(player)
    page = practise(player)
    click_cell(page, safe)
    assert "This puzzle will not return." in page.panel.note.text()
    praise = page.panel.heading.text()
    press_button(page, "Show My Move in the Game")
    assert page.panel.heading.text() != praise
    assert "mine" in page.panel.heading.text()
    while page.index + 1 < len(page.slides):
        press_button(page, "Next")
    press_button(page, "Lesson")
    assert train_window(player).page.lesson == "1-2-1"


def test_an_answer_after_a_hint_counts_as_missed(launch):
    player = launch()
    lose_by_a_missed_1_2_1(player)
    page = practise(player)
    press_button(page, "Hint")
    click_cell(page, safe)
    assert "returns in 10 minutes" in page.panel.note.text()


def test_a_game_that_is_still_being_played_gives_no_puzzle(launch):
    player = launch()
    player.deal(WALL, *START)
    player.click(0, 3)
    assert practise(player).exercise is None
    assert not is_assisted(player.session.game)


def test_an_earlier_game_is_practised_before_a_later_one(launch):
    player = launch()
    lose_by_a_missed_1_2_1(player)
    earlier = player.session.game.id
    lose_by_a_missed_1_2_1(player)
    player.context.requests.practise_game.emit(earlier)
    page = train_window(player).page
    player.qtbot.waitUntil(lambda: page.stored is not None)
    assert page.stored.game_id == earlier


def test_an_answer_that_cannot_be_stored_is_explained_and_its_puzzle_is_not_set_again(launch):
    player = launch()
    lose_by_a_missed_1_2_1(player)
    page = practise(player)
    player.context.database.run(lambda db: db.execute("PRAGMA query_only = ON"))
    click_cell(page, safe)
    assert "Your answer could not be stored." in page.panel.problem.text()
    QTest.keyClick(page.panel.main, Qt.Key.Key_Space)
    assert page.exercise is None


def test_a_damaged_puzzle_is_passed_over(launch):
    player = launch()
    for _ in range(2):
        lose_by_a_missed_1_2_1(player)
        practise(player)
        train_window(player).close()
    player.context.database.write(lambda db: db.execute("UPDATE puzzles SET view = '8U' WHERE game = 2"))
    assert open_puzzles(player).exercise.position.width == 7


def test_another_safe_cell_is_not_wrong_but_does_not_finish_the_puzzle(launch):
    player = launch()
    player.deal((*WALL, "..*....", "......."), 3, 6)
    for cell in (3, 1), (3, 0), (2, 0), (2, 1), (2, 2), (3, 2), FACING_A_ONE:
        player.click(*cell)
    page = practise(player)
    trainee = Trainee(player)
    aside = next(cell for cell in trainee.cells(safe) if cell not in page.exercise.answers)
    trainee.click(*aside)
    assert page.panel.words.text().startswith("That cell is safe too")
    assert (bool(page.slides), "Solved" in page.panel.note.text()) == (False, False)
    assert page.board.proof.outline.holds(*page.exercise.answers[0])
    trainee.click(*page.exercise.answers[0])
    assert "Solved: 1 of 1" in page.panel.note.text()


def test_a_poor_guess_is_practised_and_answered_with_the_better_cell_and_why(launch):
    player = launch()
    player.deal(OPEN_FIELD, 0, 0)
    player.click(0, 1)
    page = practise(player)
    Trainee(player).click(*page.exercise.focus)
    assert "returns in 10 minutes" in page.panel.note.text()
    assert page.slides[0].tone.name == "WRONG"
    assert "GUESS" in [mark.name for slide in page.slides for mark in slide.stage.marks.values()]


def test_the_review_offers_to_practise_a_mistake_that_did_not_lose(launch):
    player = launch()
    player.deal(WALL, *START)
    player.click(0, 3)
    player.click(*FACING_A_ONE)
    player.context.actions["review"].trigger()
    window = player.window.findChild(ReplayWindow)
    player.qtbot.waitUntil(lambda: window.selected is not None)
    heard = []
    window.board.view.announced.connect(heard.append)
    rows = window.panel.list
    QTest.mouseClick(rows.viewport(), LEFT, PLAIN, rows.visualRect(rows.model().index(0, 0)).center())
    assert [text.lower().count("needless guess") for text in heard] == [1]
    press_button(window, "Practise this")
    stored = train_window(player).page.stored
    assert (stored.game_id, stored.puzzle.lapse, stored.puzzle.event) == (
        player.session.game.id,
        "needless-guess",
        2,
    )
