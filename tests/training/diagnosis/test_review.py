import pytest

from minesweeper_qt.core.grid import neighbours
from minesweeper_qt.core.limits import LEVELS, Size
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.records.playthrough import Playthrough, standard_rules
from minesweeper_qt.records.record import Event, Kind, Setup, new_id
from minesweeper_qt.solver import probabilities
from minesweeper_qt.solver.advice.review import review
from minesweeper_qt.solver.deduction import PatternName, Rule, key_step
from minesweeper_qt.training.answers import judge_answer, solve
from minesweeper_qt.training.diagnosis.findings import (
    INTERVALS_S,
    Ending,
    Findings,
    Lapse,
    PatternCount,
    Schedule,
)
from minesweeper_qt.training.diagnosis.puzzle_position import exercise_of
from minesweeper_qt.training.diagnosis.review import review_for_training
from minesweeper_qt.training.exercise import Goal
from tests.training.games import FACING_A_ONE, FACING_A_TWO, OPEN_FIELD, WALL, played, simulated

BEHIND_THE_WALL = 0, 3
PAIR = ("*.....", "......")  # opened on the right, it leaves a 50/50 on the left


def found(*moves, **how):
    return review_for_training(played(WALL, *moves, **how).record())


def lapses(findings):
    return [(puzzle.lapse, puzzle.cause) for puzzle in findings.puzzles]


def test_a_loss_by_a_missed_1_2_1_is_named_and_gives_the_position_before_it():
    findings = found(FACING_A_ONE)
    assert findings[:4] == (Ending.PROVABLE_MINE, 1, 1, (("1-2-1", PatternCount(missed=1, lost=1)),))
    assert findings.puzzles[0][3:6] == (("UUUUUUU", "UUUUUUU", "1212121", "0000000"), 6, FACING_A_ONE)


def test_a_lucky_guess_is_a_mistake_too():
    assert lapses(found(BEHIND_THE_WALL))[0][0] is Lapse.NEEDLESS_GUESS


def test_a_chord_on_a_wrong_flag_is_a_puzzle_without_that_flag():
    findings = found((Kind.FLAG, 1, 1), (Kind.CHORD, 2, 0))
    (puzzle,) = findings.puzzles
    assert (findings.ending, puzzle.view[1], puzzle.near) == (Ending.WRONG_FLAG, "UUUUUUU", (1, 0))


@pytest.mark.parametrize("moves", [[(0, 0)], [(Kind.FLAG, 1, 0), (Kind.CHORD, 1, 1)]])
def test_a_forced_guess_is_no_mistake_even_by_way_of_a_flag(moves):
    findings = review_for_training(played(PAIR, 60, *moves, start=(0, 5)).record())
    assert (findings.ending, findings.mistakes, findings.puzzles) == (Ending.FORCED_GUESS, 0, ())


@pytest.mark.parametrize("first", [FACING_A_TWO, (Kind.FLAG, *FACING_A_ONE)])
def test_a_pattern_is_timed_once_whether_it_is_opened_or_flagged(first):
    assert dict(found(3, first, (1, 1)).patterns) == {"1-2-1": PatternCount(solved=1, solving_ms=3000)}


def test_only_a_wait_that_is_long_for_its_game_is_a_puzzle():
    rest = (1, 1), (1, 5)
    assert lapses(found(20, FACING_A_TWO, *rest)) == [(Lapse.HESITATION, "1-2-1")]
    assert not found(4, FACING_A_TWO, *rest).puzzles
    assert not found(20, FACING_A_TWO, 9, rest[0], 9, rest[1]).puzzles


def test_the_blind_clicks_of_the_first_second_are_not_held_against_the_player():
    findings = found(0.2, BEHIND_THE_WALL, FACING_A_ONE)
    assert (findings.ending, findings.moves, findings.mistakes) == (Ending.PROVABLE_MINE, 1, 1)
    assert [puzzle.lapse for puzzle in findings.puzzles] == [Lapse.PROVABLE_MINE]


def test_a_game_that_is_lost_in_its_first_second_is_left_out():
    assert found(0.999, FACING_A_ONE) == Findings(Ending.SKIPPED)


def test_a_hinted_move_earns_no_credit():
    assert found((Kind.HINT,), FACING_A_TWO)[1:4] == (0, 0, ())


def test_on_a_board_that_may_be_known_only_the_loss_counts():
    assert not found(BEHIND_THE_WALL, known=True).puzzles
    lost = found(FACING_A_ONE, known=True)
    assert (lost.ending, lost.moves, len(lost.puzzles)) == (Ending.PROVABLE_MINE, 0, 1)
    assert (
        review_for_training(played(WALL, BEHIND_THE_WALL, known=True).record(), was_dealt=True).mistakes == 1
    )


def test_the_moves_of_a_game_from_a_file_are_not_the_players():
    assert found(FACING_A_ONE, (Kind.COPY,)) == (Ending.SKIPPED, 0, 0, (), ())


def test_a_loss_that_was_undone_still_counts_and_a_second_one_is_only_a_puzzle():
    findings = found(FACING_A_ONE, (Kind.UNDO,), (1, 1), (1, 6))
    assert (findings.ending, findings.mistakes, len(findings.puzzles)) == (Ending.PROVABLE_MINE, 1, 2)
    assert findings.patterns == (("1-2-1", PatternCount(missed=1, lost=1)),)


@pytest.mark.parametrize("after", [[(1, 4)], [20, FACING_A_TWO, (1, 1), (1, 5)]], ids=["again", "a wait"])
def test_a_position_that_undo_brought_back_is_one_puzzle(after):
    assert lapses(found(FACING_A_ONE, (Kind.UNDO,), *after)) == [(Lapse.PROVABLE_MINE, "1-2-1")]


def test_a_pattern_that_is_passed_over_by_several_guesses_is_missed_once():
    findings = found((0, 0), (0, 2))
    assert (findings.mistakes, dict(findings.patterns)["1-2-1"].missed) == (2, 1)


def test_guesses_out_of_sight_of_a_pattern_are_early_and_miss_none():
    deep = ("..*....", ".*.*.*.", "*..*..*", *WALL)
    findings = review_for_training(played(deep, (0, 0), (0, 4), (0, 6), start=(6, 0)).record())
    assert (findings.mistakes, findings.patterns) == (3, (("early-guess", PatternCount(missed=3)),))


@pytest.mark.parametrize("moves", [[(0, 0)], [(Kind.FLAG, 1, 0), (Kind.CHORD, 1, 1)]])
def test_a_real_50_50_is_no_mistake_although_a_cell_elsewhere_is_safe(moves):
    findings = review_for_training(played(("*.......*.", "........*."), *moves, start=(0, 4)).record())
    sound = (("early-guess", PatternCount(solved=1)), ("poor-guess", PatternCount(solved=1)))
    assert findings == (Ending.FORCED_GUESS, 1, 0, sound, ())


def test_a_win_without_one_unaided_move_says_nothing_about_the_player():
    rest = (1, 1), (1, 3), (1, 5), (0, 0), (0, 2), (0, 3), (0, 4), (0, 6)
    assert (found(*rest).ending, found(*rest, known=True).ending) == (Ending.WON, Ending.SKIPPED)


def test_where_no_cell_is_safe_the_puzzle_asks_for_the_mine():
    game = played(("*......*", ".......*"), (0, 7), start=(0, 4))
    assert exercise_of(review_for_training(game.record()).puzzles[-1], 0).goal is Goal.FLAG_MINE


@pytest.mark.parametrize("seed", range(6))
def test_the_puzzles_are_the_mistakes_of_the_review_and_each_has_an_answer(seed):
    record = simulated(seed, carelessness=0.8).record()
    judged = review(record, standard_rules).judgements
    puzzles = review_for_training(record).puzzles
    mistakes = [frame for frame, judgement in judged.items() if judgement.verdict.is_mistake]
    assert [puzzle.event for puzzle in puzzles if puzzle.lapse is not Lapse.HESITATION] == mistakes
    for tries, puzzle in enumerate(puzzles):
        exercise = exercise_of(puzzle, tries)
        row, col = cell = solve(exercise).cell
        assert judge_answer(exercise, [cell]).is_right
        assert probabilities(*exercise.position)[row][col] == (exercise.goal is Goal.FLAG_MINE)


def test_mines_far_from_play_are_flagged_and_those_that_matter_are_not():
    layout = (*WALL, ".......", "...*...", ".......")
    (puzzle,) = review_for_training(played(layout, (4, 3), (6, 3), (6, 0), FACING_A_ONE).record()).puzzles[
        -1:
    ]
    assert (puzzle.view[1], puzzle.view[5][3]) == ("UUUUUUU", "F")


def test_a_puzzle_is_turned_anew_at_each_try_but_a_wide_one_stays_wide():
    (puzzle,) = review_for_training(played(WALL, (1, 1), FACING_A_ONE).record()).puzzles[-1:]
    positions = [exercise_of(puzzle, tries).position for tries in range(4)]
    assert (len(set(positions)), {position.width for position in positions}) == (4, {7})


def test_a_large_board_is_cut_down_to_a_position_that_fits_its_real_mines():
    game = Playthrough(new_id(), Setup(Size(120, 90, 1100), seed=2), standard_rules)
    game.apply(Event(0, Kind.OPEN, 45, 60))
    odds = probabilities(game.state.view(), 1100)
    row, col = next((r, c) for r in range(90) for c in range(120) if odds[r][c] == 1)
    game.apply(Event(1000, Kind.OPEN, row, col))
    (puzzle,) = review_for_training(game.record()).puzzles
    assert (len(puzzle.view[0]), len(puzzle.view)) == (24, 16)
    assert probabilities(puzzle.view, puzzle.mines)[puzzle.near[0]][puzzle.near[1]] == 1


@pytest.mark.parametrize(
    ("left", "right", "moves"),
    [("..*", ".", [(0, 0)]), ("*.*", ".", [(0, 0)]), ("..*", "*", [30, (0, 1), (1, 39), (2, 39)])],
    ids=["the guess would be right", "the safe cell is not in it", "the player had to guess"],
)
def test_a_part_of_a_large_board_is_no_puzzle_if_it_asks_what_the_game_did_not(left, right, moves):
    layout = [a + "." * 35 + b for a, b in [("..*", "*.*"), ("..*", right + ".."), (left, "*..")]]
    puzzles = review_for_training(played(layout, *moves, start=(0, 20)).record()).puzzles
    assert 2 not in [puzzle.event for puzzle in puzzles]


@pytest.mark.parametrize("damage", [{"view": ("U9",)}, {"view": ("",)}, {"mines": 99}, {"near": (40, 0)}])
def test_a_damaged_puzzle_is_refused(damage):
    with pytest.raises(ProblemError):
        exercise_of(found(FACING_A_ONE).puzzles[0]._replace(**damage), 0)


def test_a_missed_puzzle_returns_at_growing_intervals_until_it_is_known():
    assert Schedule().after(True, 0).interval_s is None
    now, waits = 0, []
    schedule = Schedule().after(False, now)
    while schedule.interval_s:
        assert schedule.after(True, now + 1).interval_s == schedule.interval_s  # too soon to prove anything
        assert schedule.after(False, now + schedule.interval_s).interval_s == INTERVALS_S[0]
        waits.append(schedule.interval_s)
        schedule = schedule.after(True, now := now + schedule.interval_s)
    assert waits == [600, 86_400, 3 * 86_400, 7 * 86_400, 21 * 86_400]


@pytest.mark.parametrize("seed", range(12))
def test_a_puzzle_is_cropped_and_only_the_step_that_was_missed_finishes_it(seed):
    for puzzle in review_for_training(simulated(seed, 1, LEVELS["expert"]).record()).puzzles:
        exercise = exercise_of(puzzle, seed)
        rows, (width, height) = exercise.position.rows, (exercise.position.width, exercise.position.height)
        assert width * height <= 16 * 16
        chances = probabilities(*exercise.position)
        covered = [(r, c) for r in range(height) for c in range(width) if rows[r][c] in "UF"]
        assert not any(rows[r][c] == "0" for cell in covered for r, c in neighbours(*cell, width, height))
        assert exercise.answers
        for row, col in covered:
            if chances[row][col] == (exercise.goal is Goal.FLAG_MINE):
                judgement = judge_answer(exercise, [(row, col)])
                assert (judgement.is_right, judgement.is_aside) == (True, (row, col) not in exercise.answers)
                if not judgement.is_aside and puzzle.cause != "slip":
                    assert key_step(judgement.solution.steps).rule is not Rule.ONE_CLUE
        if isinstance(puzzle.cause, PatternName):
            unturned = exercise_of(puzzle, -1)  # of two pairs that prove one cell, the first is cited
            assert key_step(solve(unturned).steps).pattern is puzzle.cause


def test_a_cell_that_a_wrong_flag_kept_covered_beside_a_blank_is_left_out():
    layout = (*WALL, ".......", ".......")
    game = played(layout, (Kind.FLAG, 5, 3), (4, 0), FACING_A_ONE, start=(2, 0))
    assert game.state.cells[5][3] != "0"
    (puzzle,) = review_for_training(game.record()).puzzles[-1:]
    assert (puzzle.cause, puzzle.view[5]) == ("1-2-1", "000-000")
    stored_before = puzzle._replace(view=(*puzzle.view[:5], "000U000"))
    assert exercise_of(stored_before, 0) == exercise_of(puzzle, 0)


def test_a_poor_guess_is_a_puzzle_that_the_same_guess_fails_and_the_better_one_solves():
    findings = review_for_training(played(OPEN_FIELD, (0, 1), start=(0, 0)).record())
    assert (findings.ending, lapses(findings)) == (Ending.POOR_GUESS, [(Lapse.POOR_GUESS, "poor-guess")])
    exercise = exercise_of(findings.puzzles[0], 0)
    again = judge_answer(exercise, [exercise.focus])
    assert (exercise.goal, again.is_right) == (Goal.BEST_GUESS, False)
    assert judge_answer(exercise, [again.solution.cell]).is_right
