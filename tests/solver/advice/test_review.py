"""Verdicts on small boards where the right answer is plain."""

import random
from itertools import combinations

import pytest

from minesweeper_qt.core import Phase, from_layout, open_cell
from minesweeper_qt.core.grid import neighbours
from minesweeper_qt.core.limits import Size
from minesweeper_qt.formats.content import BoardFile
from minesweeper_qt.records.playthrough import Playthrough, make_move, standard_rules
from minesweeper_qt.records.record import Event, Kind, Record, Setup, Stakes
from minesweeper_qt.solver import win_chances
from minesweeper_qt.solver.advice.nearby import cells_opened
from minesweeper_qt.solver.advice.pricing import Reason
from minesweeper_qt.solver.advice.review import MoveVerdict, judge_move, review
from minesweeper_qt.solver.deduction import Habit
from tests.modes.playing import BruteForce
from tests.training.games import OPEN_FIELD, WALL

OPEN, FLAG, CHORD = Kind.OPEN, Kind.FLAG, Kind.CHORD

# Opening the top left leaves the bottom row covered, under the numbers 1 2 1.
ONE_TWO_ONE = ["...", "...", "*.*"]
# Opening the left leaves two cells with one mine, and four cells behind them with another.
COIN_TOSS = ["..*..", "....*"]


def reviewed(record, *more, **named):
    return review(record, standard_rules, *more, **named)


def game(layout, *moves):
    return Record(Setup.fixed(layout), tuple(Event(100 * n, *move) for n, move in enumerate(moves)))


def last_judgement(layout, *moves):
    return reviewed(game(layout, *moves)).judgements[len(moves)]


def test_a_cell_that_the_numbers_prove_is_safe():
    assert last_judgement(ONE_TWO_ONE, (OPEN, 0, 0), (OPEN, 2, 1)).verdict is MoveVerdict.SAFE


def test_a_provable_mine_comes_with_its_proof():
    judgement = last_judgement(ONE_TWO_ONE, (OPEN, 0, 0), (OPEN, 2, 0))
    assert (judgement.verdict, judgement.risk, judgement.fatal) == (MoveVerdict.PROVABLE_MINE, 1, True)
    assert (2, 0) in judgement.steps[-1].mines


@pytest.mark.parametrize(("row", "fatal"), [(0, True), (1, False)])
def test_a_forced_guess_has_the_same_odds_whether_or_not_it_comes_off(row, fatal):
    judgement = last_judgement(COIN_TOSS, (OPEN, 0, 0), (OPEN, row, 2))
    assert (judgement.verdict, judgement.fatal, judgement.exact) == (MoveVerdict.FORCED_GUESS, fatal, True)
    chances = win_chances(["01UUU", "01UUU"], 2)
    assert judgement.risk == pytest.approx(1 / 2)
    assert judgement.win_chance == judgement.best_win_chance == chances[row][2] == max(chances[0][2:])


def test_a_needless_guess_names_the_safe_cell_and_why():
    judgement = last_judgement([*ONE_TWO_ONE, "...", "*.."], (OPEN, 0, 0), (OPEN, 4, 2))
    assert judgement.verdict is MoveVerdict.NEEDLESS_GUESS
    assert (judgement.risk, judgement.other) == (pytest.approx(1 / 6), (2, 1))
    assert judgement.other in judgement.steps[-1].safe


def test_a_chord_on_a_wrong_flag_names_the_flag_and_proves_it_wrong():
    judgement = last_judgement(ONE_TWO_ONE, (OPEN, 0, 0), (FLAG, 2, 1), (CHORD, 1, 0))
    assert (judgement.verdict, judgement.other, judgement.risk) == (MoveVerdict.WRONG_FLAG, (2, 1), 1)
    assert (2, 1) in judgement.steps[-1].safe


def test_a_chord_on_a_guessed_flag_is_a_guess_when_it_comes_off_and_a_wrong_flag_when_not():
    lucky = last_judgement(COIN_TOSS, (OPEN, 0, 0), (FLAG, 0, 2), (CHORD, 0, 1))
    unlucky = last_judgement(COIN_TOSS, (OPEN, 0, 0), (FLAG, 1, 2), (CHORD, 0, 1))
    assert (lucky.verdict, lucky.risk) == (MoveVerdict.FORCED_GUESS, 0.5)
    assert (unlucky.verdict, unlucky.risk, unlucky.steps) == (MoveVerdict.WRONG_FLAG, 0.5, ())


def test_a_chord_risks_all_its_cells_together():
    judgement = last_judgement(["*..", "...", "..."], (OPEN, 1, 1), (FLAG, 0, 0), (CHORD, 1, 1))
    assert (judgement.risk, judgement.best_risk) == pytest.approx((7 / 8, 1 / 8))


def test_the_first_open_is_safe_only_where_the_mines_were_dealt_around_it():
    dealt = Record(Setup(Size(9, 9, 10), seed=1), (Event(0, OPEN, 4, 4),))
    fixed = game(COIN_TOSS, (OPEN, 0, 0))
    assert reviewed(dealt).judgements[1].verdict is MoveVerdict.SAFE
    assert reviewed(fixed, safe_start=True).judgements[1].verdict is MoveVerdict.SAFE
    assert reviewed(fixed).judgements[1].risk == pytest.approx(2 / 10)


@pytest.mark.parametrize("safe_start", [False, True])
def test_a_marked_start_is_safe_and_makes_a_guess_before_it_needless(safe_start):
    judged = reviewed(game(COIN_TOSS, (OPEN, 0, 3), (OPEN, 0, 0)), safe_start, marked=(0, 0)).judgements
    assert (judged[1].verdict, judged[1].other) == (MoveVerdict.NEEDLESS_GUESS, (0, 0))
    assert judged[2].verdict is MoveVerdict.SAFE


def test_an_undone_move_is_judged_and_what_it_showed_is_forgotten():
    moves = [(OPEN, 0, 0), (OPEN, 1, 2), (OPEN, 0, 3), (Kind.UNDO, 0, 0, 2), (OPEN, 1, 3)]
    verdicts = {at: each.verdict for at, each in reviewed(game(COIN_TOSS, *moves), True).judgements.items()}
    assert verdicts == {
        1: MoveVerdict.SAFE,
        2: MoveVerdict.FORCED_GUESS,
        3: MoveVerdict.SAFE,
        5: MoveVerdict.FORCED_GUESS,
    }


def test_flags_wasted_clicks_and_the_moves_that_stage_a_position_get_no_verdict():
    staged = BoardFile(tuple(COIN_TOSS), ("01UUU", "01U2U")).record()
    moves = Event(0, Kind.COPY), Event(5, FLAG, 0, 2), Event(6, OPEN, 0, 0), Event(7, OPEN, 1, 2)
    result = reviewed(Record(staged.setup, staged.events + moves))
    assert list(result.judgements) == [len(staged.events) + 3]


def test_the_three_longest_waits_are_hesitations():
    times = [0, 5000, 5200, 7000, 16_000, 17_100]
    events = [Event(times[0], OPEN, 0, 0), *(Event(at, FLAG, 2, 0) for at in times[1:])]
    hesitations = reviewed(Record(Setup.fixed(ONE_TWO_ONE), tuple(events))).hesitations
    assert {at: each.duration_ms for at, each in hesitations.items()} == {2: 5000, 4: 1800, 5: 9000}
    assert (2, 0) in hesitations[2].steps[-1].mines


def test_odds_that_are_over_budget_are_marked_as_estimates():
    layout = [
        "".join("*" if (r % 2, c % 2) == (0, 0) and (r + c) % 3 else "." for c in range(21))
        for r in range(21)
    ]
    state = from_layout(layout)
    for row in range(1, 21, 2):
        for col in range(1, 21, 2):
            state = make_move(state, Event(0, OPEN, row, col))
    assert not judge_move(state, Event(0, OPEN, 10, 11), effort=100).exact


def test_progress_is_reported_in_order():
    reports = []
    reviewed(game(ONE_TWO_ONE, (OPEN, 0, 0), (OPEN, 2, 1)), progress=lambda *news: reports.append(news))
    assert reports == [(1 / 3,), (2 / 3,)]


def test_a_large_board_gets_the_same_verdicts_far_from_its_origin():
    layout = ["." * 100] * 98 + ["." * 96 + "-...", "." * 96 + "-*.*"]
    assert last_judgement(layout, (OPEN, 0, 0), (OPEN, 99, 98)).verdict is MoveVerdict.SAFE
    assert last_judgement(layout, (OPEN, 0, 0), (OPEN, 99, 99)).verdict is MoveVerdict.PROVABLE_MINE


def layouts_that_fit(state):
    cells = [(row, col) for row in range(state.height) for col in range(state.width)]
    covered = [(row, col) for row, col in cells if state.cells[row][col] in "UF"]
    clues = [
        (int(state.cells[row][col]), set(neighbours(row, col, state.width, state.height)))
        for row, col in cells
        if (row, col) not in covered
    ]
    fits = [set(mines) for mines in combinations(covered, state.mines)]
    return covered, [mines for mines in fits if all(len(mines & around) == n for n, around in clues)]


@pytest.mark.parametrize("seed", range(60))
def test_random_play_is_judged_as_counting_every_layout_would(seed):
    chance = random.Random(seed)
    play = Playthrough("id", Setup(Size(5, 4, 4), seed=seed), standard_rules)
    play.apply(Event(0, OPEN, 0, 0))
    while play.state.phase is Phase.PLAYING:
        row, col = chance.randrange(4), chance.randrange(5)
        is_mine = play.state.field.rows[row][col] == "*"
        kind = FLAG if chance.random() < (0.8 if is_mine else 0.1) else OPEN
        play.apply(Event(0, CHORD if play.state.cells[row][col].isdigit() else kind, row, col))
    judgements = [each for at, each in reviewed(play.record()).judgements.items() if at > 1]
    opens = [
        (play.state_at(at), step.move) for at, step in enumerate(play.steps) if step.move.kind is not FLAG
    ]
    for judgement, (before, move) in zip(judgements, opens[1:], strict=True):
        covered, layouts = layouts_that_fit(before)
        risk = sum(not mines.isdisjoint(cells_opened(before, move)) for mines in layouts) / len(layouts)
        best = min(sum(cell in mines for mines in layouts) for cell in covered) / len(layouts)
        expected = MoveVerdict.FORCED_GUESS if best else MoveVerdict.NEEDLESS_GUESS
        truth = BruteForce(before)
        is_sealed = (
            not best and 0 < risk < 1 and truth.is_forced(truth.undecided & set(cells_opened(before, move)))
        )
        expected = MoveVerdict.FORCED_GUESS if is_sealed else expected
        expected = {0: MoveVerdict.SAFE, 1: MoveVerdict.PROVABLE_MINE}.get(risk, expected)
        if move.kind is CHORD and make_move(before, move).phase is Phase.DEFEAT:
            expected = MoveVerdict.WRONG_FLAG
        if expected is MoveVerdict.FORCED_GUESS and judgement.win_chance is not None:
            chances = win_chances(before.view(), before.mines)
            own = min(chances[row][col] for row, col in cells_opened(before, move))
            assert judgement.win_chance == pytest.approx(own)
            assert judgement.best_win_chance == pytest.approx(chances[judgement.other[0]][judgement.other[1]])
            if round(judgement.best_win_chance - own, 9) >= 0.05:
                expected = MoveVerdict.POOR_GUESS
        elif expected is MoveVerdict.FORCED_GUESS and round(risk - judgement.best_risk, 9) >= 0.05:
            expected = MoveVerdict.POOR_GUESS
        elif expected is MoveVerdict.SAFE and judgement.win_chance is not None:
            row, col = cells_opened(before, move)[0]
            assert judgement.win_chance == pytest.approx(win_chances(before.view(), before.mines)[row][col])
        assert (judgement.verdict, judgement.risk) == (expected, pytest.approx(risk))
        if expected.is_forced:
            best = sum(judgement.other in mines for mines in layouts) / len(layouts)
            assert not is_sealed or truth.is_forced({judgement.other})
            assert (judgement.best_risk, judgement.sealed) == (pytest.approx(best), is_sealed)


def judged(layout, start, cell, **how):
    return judge_move(open_cell(from_layout(layout), *start), Event(0, OPEN, *cell), **how)


# Two walls with a way between them. Single numbers settle the lower, and only a 1-2-1 the upper.
TWO_WALLS = [".*...*.", "......*", *WALL[:2], *["......."] * 4, "..*....", "......."]


@pytest.mark.parametrize(
    ("cell", "cause", "pattern"),
    [((2, 3), "1-2-1", "1-2-1"), ((3, 2), "1-2-1", "1-2-1"), ((0, 3), Habit.EARLY_GUESS, None)],
    ids=["a guess beside it", "its mine", "a guess three cells away"],
)
def test_what_was_missed_is_what_the_player_was_looking_at(cell, cause, pattern):
    judgement = judged(TWO_WALLS, (5, 0), cell)
    assert (judgement.cause, judgement.pattern) == (cause, pattern)
    assert judgement.missed.cell in judgement.steps[-1].safe + judgement.steps[-1].mines


def test_an_early_guess_is_shown_the_shortest_proof_on_the_board():
    judgement = judged(TWO_WALLS, (5, 0), (0, 3))
    assert judgement.other[0] > 7
    assert judgement.proof_steps == 1


def test_a_mine_that_a_single_number_shows_is_a_slip_and_no_pattern():
    judgement = judged(TWO_WALLS, (5, 0), (8, 2))
    assert (judgement.verdict, judgement.cause, judgement.pattern) == ("provable-mine", Habit.SLIP, None)


@pytest.mark.parametrize(
    ("stakes", "verdict"), [(Stakes.REAL, "poor-guess"), (Stakes.STRICT, "forced-guess")]
)
def test_a_guess_that_is_far_riskier_than_the_hints_is_poor_unless_it_is_free(stakes, verdict):
    judgement = judged(OPEN_FIELD, (0, 0), (1, 1), stakes=stakes)
    assert (judgement.verdict, judgement.win_chance) == (verdict, None)
    assert (judgement.risk, judgement.best_risk) == pytest.approx((2 / 3, 5 / 77))
    assert judgement.poor_for is (Reason.OPEN_FIELD if stakes is Stakes.REAL else None)


def test_luck_is_the_chance_that_every_guess_was_safe_and_a_certain_mine_is_no_guess():
    assert reviewed(game(COIN_TOSS, (OPEN, 0, 0), (OPEN, 1, 2))).luck == pytest.approx(0.8 * 0.5)
    assert reviewed(game(ONE_TWO_ONE, (OPEN, 0, 0), (OPEN, 2, 0)), safe_start=True).luck == 1
