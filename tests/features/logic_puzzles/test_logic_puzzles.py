"""Logic puzzles in the window: guesses, results, progress, codes and relaunching."""

import pytest
from PySide6.QtGui import QGuiApplication

from minesweeper_qt.core import Phase
from minesweeper_qt.features.statistics.text import result_text, time_text
from minesweeper_qt.features.train.window import TrainWindow
from minesweeper_qt.modes import standing_of
from minesweeper_qt.modes.logic_puzzle import PuzzleCode, code_of, deal_puzzle
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import Kind
from minesweeper_qt.records.standing import Grade
from minesweeper_qt.solver import hint, probabilities
from minesweeper_qt.storage.queries import history
from minesweeper_qt.storage.queries.logic_puzzles import GradeProgress, grade_progress
from minesweeper_qt.storage.training.progress import add_answer
from minesweeper_qt.ui.text import percent
from tests.player import press_button, settle

# Seed 0 of grade 1, and a safe cell and a mine in it that cannot be proved at the start.
START = ["UUU3UU", "UUU3UU", "3UUUUU", "U4UUUU", "UUUUUU", "UU2UUU"]
LUCKY, UNLUCKY = (5, 5), (4, 5)


def begin(player, seed=0):
    player.context.games.start(deal_puzzle(PuzzleCode(1, seed)))
    settle()
    return player


def solve(player):
    while player.phase is not Phase.VICTORY:
        safe = hint(player.session.state.view(), player.session.state.mines)
        assert safe.mine_chance == 0
        player.session.play(Move(Kind.OPEN, safe.row, safe.col))
    settle()


def cell_with_chance(player, chance):
    chances = probabilities(player.view(), player.session.state.mines)
    return next((row, each.index(chance)) for row, each in enumerate(chances) if chance in each)


def wait_for_another(player, game):
    player.qtbot.waitUntil(lambda: player.session.game is not game and not player.dialogs(), timeout=60_000)
    player.activate()


def press_in_banner(player, text):
    press_button(player.context.banner, text)


def test_the_command_line_deals_a_seed_with_its_numbers_open_and_no_clock(launch):
    player = launch("--puzzle", 1, "--seed", 0)
    player.qtbot.waitUntil(lambda: player.view() == START and not player.dialogs(), timeout=60_000)
    assert (player.level, player.banner.badge) == ("Logic puzzle, grade 1", "Practice")
    assert not player.context.bar.clock.isVisible()
    player.context.actions["beginner"].trigger()
    assert player.context.bar.clock.isVisible()


@pytest.mark.parametrize("cell", [LUCKY, UNLUCKY])
def test_a_guess_is_not_played_but_answered_with_a_layout_that_fits(launch, cell):
    player = begin(launch())
    player.click(*cell)
    shown = player.view()
    assert (player.session.state.view(), shown[cell[0]][cell[1]]) == (START, "X")
    for row, text in enumerate(START):
        for col, number in enumerate(text):
            around = "".join(line[max(col - 1, 0) : col + 2] for line in shown[max(row - 1, 0) : row + 2])
            assert number == "U" or around.count("@") + around.count("X") == int(number)
    assert "".join(shown).count("@") + 1 == player.session.state.mines
    assert player.banner.title == "That was a guess"
    assert player.announced[-1].startswith(f"That was a guess: Row {cell[0] + 1}, column {cell[1] + 1}.")
    press_in_banner(player, "Go On")
    assert (player.view(), player.banner.detail) == (START, "1 guess  ·  No hints")


def test_a_provable_mine_is_not_opened_and_the_next_move_ends_the_answer(launch):
    player = begin(launch())
    for col in 2, 3, 4:
        player.click(2, col)
    before = player.view()
    player.click(*cell_with_chance(player, 1))
    assert (player.view(), player.banner.title) == (before, "That must be a mine")
    assert "Ringed: row " in player.announced[-1]
    player.click(*LUCKY)
    player.flag(0, 0)
    assert (player.view(), player.banner.detail) == (["FUU3UU", *before[1:]], "2 guesses  ·  No hints")


def test_a_chord_on_wrong_flags_is_a_guess(launch):
    player = begin(launch())
    for cell in (4, 1), (4, 2):
        player.flag(*cell)
    before = player.session.state
    player.click(5, 2)
    assert (player.session.state, player.session.game.counts.guesses) == (before, 1)


def test_guesses_and_undo_survive_a_relaunch_and_the_result_counts_them(launch):
    player = begin(launch())
    player.click(*LUCKY)
    player.keys("Esc")
    player.click(*cell_with_chance(player, 0))
    player.quit()
    player = launch()
    player.keys("Ctrl+Z")
    assert player.view() == START
    player.keys("H")
    player.qtbot.waitUntil(lambda: player.session.game.counts.hints == 1, timeout=60_000)
    solve(player)
    assert (player.banner.title, player.banner.lead) == ("Solved", "1 solved, 0 flawless")
    assert player.banner.detail == "1 guess  ·  1 hint  ·  Deepest step: 2 numbers"


@pytest.mark.parametrize(("seed", "depth"), [(0, "2 numbers and the mine count"), (1, "4 numbers")])
def test_puzzles_of_one_grade_each_tell_their_own_deepest_step(launch, seed, depth):
    player = launch()
    player.context.games.start(deal_puzzle(PuzzleCode(3, seed)))
    solve(player)
    assert player.banner.detail.endswith(f"Deepest step: {depth}")


def test_a_paused_puzzle_speaks_of_no_best_time(launch):
    player = begin(launch())
    player.click(*cell_with_chance(player, 0))
    player.keys("P")
    assert (player.phase, player.banner.title) == (Phase.PAUSED, "Take your time")


def test_new_gives_the_next_puzzle_at_once(launch):
    player = begin(launch())
    ready = player.app.parts.logic_puzzles.ready
    player.qtbot.waitUntil(lambda: 1 in ready, timeout=60_000)
    following = ready[1]
    solve(player)
    press_in_banner(player, "Next Puzzle")
    assert (player.session.game.setup, player.phase) == (following, Phase.IDLE)


def test_three_flawless_in_a_row_suggest_the_next_grade_and_practice_does_not_count(launch):
    player = launch()
    for seed in 0, 1, 1:
        solve(begin(player, seed))
    assert player.context.database.read(grade_progress)[1] == GradeProgress(2, 2, 2)
    assert player.banner.lead == "Not counted"
    assert [action.text() for action in player.banner.actions] == ["Next Puzzle", "Review"]
    solve(begin(player, 2))
    assert player.banner.lead == "3 flawless in a row. Ready for more?"
    game = player.session.game
    press_in_banner(player, "Try Grade 2")
    wait_for_another(player, game)
    assert player.level == "Logic puzzle, grade 2"


def test_the_chooser_starts_a_grade(launch):
    player = launch()
    game = player.session.game
    player.menu("Game", "More Boards")
    press_button(player.dialog(), "Grade 1")
    wait_for_another(player, game)
    assert code_of(player.session.game.setup).grade == 1


def test_a_code_passes_a_puzzle_to_a_friend_and_one_met_before_is_practice(launch, tmp_path):
    player = begin(launch())
    solve(player)
    player.keys("Ctrl+Shift+C")
    assert QGuiApplication.clipboard().text().splitlines() == [
        "Minesweeper Qt challenge: Logic puzzle, grade 1",
        "I solved it (No guesses  ·  No hints). Can you?",
        "LP1-0",
    ]
    for each, grade in (player, Grade.PRACTICE), (launch(folder=tmp_path / "friend"), Grade.CLEAN):
        each.activate()
        game = each.session.game
        each.keys("Ctrl+V")
        wait_for_another(each, game)
        assert (each.view(), standing_of(each.session.game).grade) == (START, grade)


def test_a_passed_lesson_on_chains_leads_to_a_puzzle(launch):
    player = launch()
    game = player.session.game
    player.context.database.write(lambda db: add_answer(db, lesson="chain", is_right=True, needed=1))
    player.context.requests.open_lesson.emit("chain")
    press_button(player.window.findChild(TrainWindow), "Try a Logic Puzzle")
    wait_for_another(player, game)
    assert player.level == "Logic puzzle, grade 1"


def test_the_review_starts_from_the_open_cells_and_owns_up_to_the_guesses(launch):
    player = begin(launch())
    player.click(*LUCKY)
    solve(player)
    press_in_banner(player, "Review")
    player.qtbot.waitUntil(lambda: player.app.parts.replay.window is not None)
    window = player.app.parts.replay.window
    assert window.playback.replay.frames[0].state.view() == START
    assert (window.review_job.luck(), window.figures.isVisible()) == (
        "You guessed once, and that cell stayed covered.",
        False,
    )
    assert window.header.result.text() == "Solved"
    player.qtbot.waitUntil(lambda: window.review_job.review is not None)
    assert window.timeline.curve.trail == []
    assert window.review_job.status() == f"{len(player.session.game.steps)} safe moves"
    window.close()
    (entry,) = player.context.database.read(history.everything)
    assert (time_text(entry), result_text(entry)) == ("", "Solved  ·  1 guess")


def test_a_puzzle_can_be_passed_on_unsolved_and_its_own_code_leaves_it_alone(launch):
    player = begin(launch())
    game = player.session.game
    player.keys("Ctrl+Shift+C")
    assert QGuiApplication.clipboard().text().endswith("Can you solve it?\nLP1-0\n")
    player.keys("Ctrl+V")
    assert (player.session.game, player.banner.detail) == (game, "That is the puzzle on screen.")
    assert standing_of(game).is_clean


def test_the_measures_leave_out_the_starting_cells(launch):
    player = begin(launch())
    solve(player)
    player.keys("Ctrl+I")
    assert player.session.game.ending.clicks.total == 13  # for the 12 of its 17 3BV that were covered
    assert player.dialog().usual.values["ioe"].text() == percent(12 / 13)
    player.answer("Close")


def test_a_hint_before_the_first_move_is_not_shaken_off_by_dealing_the_puzzle_again(launch):
    player = begin(launch())
    player.keys("H")
    player.qtbot.waitUntil(lambda: player.session.game.counts.hints == 1, timeout=60_000)
    player.context.actions["beginner"].trigger()
    assert standing_of(begin(player).session.game).grade is Grade.PRACTICE
