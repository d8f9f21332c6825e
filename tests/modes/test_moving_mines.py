"""Fair and Strict, against brute force, and through the log, the save and the review."""

import json
import random
from collections import Counter
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from minesweeper_qt.core import Phase
from minesweeper_qt.core.deal import deal
from minesweeper_qt.core.limits import BoardFault, Size
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats import save
from minesweeper_qt.formats.catalogue import Format
from minesweeper_qt.formats.writer import write
from minesweeper_qt.modes import follow, mode_named, rules_of
from minesweeper_qt.modes.moving_mines import rescues
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.measures.pace import bbbv_trail
from minesweeper_qt.records.metrics import bbbv_progress
from minesweeper_qt.records.playthrough import LogFault, make_move
from minesweeper_qt.records.record import Event, Kind, Stakes
from minesweeper_qt.records.replay_frames import ReplayFrames
from minesweeper_qt.solver import hint
from minesweeper_qt.solver.advice.nearby import cells_opened
from minesweeper_qt.solver.advice.review import MoveVerdict, judge_move, review
from minesweeper_qt.solver.budget import OverBudgetError
from minesweeper_qt.solver.dealing import ruling
from tests.standings import is_assisted

from .playing import POCKET, BruteForce, begin, mines_of, play
from .rescued import rescued_game

MOVED = ["........", "*....*..", "*.......", ".....*..", "**...*.*"]  # the pocket's other layout
BOTH = pytest.mark.parametrize("key", ["fair", "strict"])


def positions(key, count):
    """Yield small games in play, with cells opened here and there, and some flags right or wrong."""
    for seed in range(count):
        rng = random.Random(seed)
        width, height = rng.choice([(4, 4), (5, 3), (8, 2), (9, 2), (15, 1)])
        cells = [(r, c) for r in range(height) for c in range(width)]
        mines = set(rng.sample(cells, rng.randint(3, 6)))
        layout = ["".join(".*"[(r, c) in mines] for c in range(width)) for r in range(height)]
        first, *others = rng.sample(sorted(set(cells) - mines), rng.randint(4, 8))
        game = begin(key, layout, *first, seed)
        for cell in others:
            game.apply(Event(0, Kind.OPEN, *cell))
        for cell in rng.sample(cells, 4):
            game.apply(Event(0, Kind.FLAG, *cell))
        if game.state.phase is Phase.PLAYING:
            yield game, cells


@BOTH
def test_every_move_has_the_outcome_that_brute_force_gives_it(key):
    met = Counter()
    for game, cells in positions(key, 500):
        before, truth = game.state, BruteForce(game.state)
        for cell in cells:
            move = Event(0, Kind.CHORD if cell in truth.clues else Kind.OPEN, *cell)
            if (ordinary := make_move(before, move)) is before:
                continue
            targets = set(cells_opened(before, move))
            guesses, would_lose = targets & truth.undecided, ordinary.phase is Phase.DEFEAT
            if all(mines & targets for mines in truth.layouts):
                case, loses = "mine", True
            elif not guesses:
                case, loses = "safe", False
            elif truth.is_forced(guesses):
                case, loses = "sealed" if truth.safe else "forced", False
            else:
                case, loses = "needless", key == "strict" or would_lose
            play(game, *cell, move.kind)
            after, made = game.steps[-1].state, game.steps[-1].move
            assert (after.phase is Phase.DEFEAT) == loses, (case, before.view(), cell)
            assert (made.layout is not None) == (loses != would_lose)
            assert mines_of(after.layout()) in truth.layouts
            assert all(after.cells[r][c] == str(number) for (r, c), number in truth.clues.items())
            judgement = judge_move(before, made, stakes=Stakes(key))
            assert (judgement.verdict is MoveVerdict.FORCED_GUESS) == (case in ("sealed", "forced"))
            assert (judgement.fatal, judgement.rescued) == (loses, would_lose and not loses)
            met[case, move.kind] += 1
            game.apply(Event(0, Kind.UNDO, steps=1))
    assert len(met) == 10, met


@BOTH
def test_a_redeal_is_uniform_among_the_layouts_with_that_outcome(key):
    """The chi-squared statistics of many positions add up to one, held within five standard deviations."""
    statistic = freedom = 0
    met = Counter()
    for game, cells in positions(key, 150):
        state, truth = game.state, BruteForce(game.state)
        for cell in cells:
            move = Move(Kind.CHORD if cell in truth.clues else Kind.OPEN, *cell)
            if not (layout := ruling.ruling(state, move, Stakes(key))):
                continue
            targets = set(cells_opened(state, move))
            fatal = bool(mines_of(layout) & targets)
            wanted = [mines for mines in truth.layouts if bool(mines & targets) == fatal]
            if not 4 <= len(wanted) <= 40 or met[move.kind, fatal] == 5:
                continue
            met[move.kind, fatal] += 1
            seeded = (
                replace(state, seed=seed) for seed in range(freedom * 999, freedom * 999 + 20 * len(wanted))
            )
            drawn = Counter(mines_of(ruling.ruling(each, move, Stakes(key))) for each in seeded)
            assert drawn.keys() == set(wanted)
            statistic += sum((count - 20) ** 2 / 20 for count in drawn.values())
            freedom += len(wanted) - 1
    assert len(met) == (2 if key == "fair" else 4)
    assert abs(statistic - freedom) < 5 * (2 * freedom) ** 0.5


@BOTH
def test_a_sealed_pocket_can_be_settled_while_other_cells_are_safe(key):
    game = rescued_game(key)
    assert (game.state.phase, game.state.layout()[1][0], rescues(game)) == (Phase.PLAYING, "*", 1)
    judgement = review(game.record(), game.rules, stakes=Stakes(key)).judgements[2]
    assert (judgement.verdict, judgement.sealed, judgement.rescued) == (MoveVerdict.FORCED_GUESS, True, True)


def expert_game(key, seed):
    game = begin(key, deal(30, 16, 99, seed, 3, 3), 3, 3, seed)
    while game.state.phase is Phase.PLAYING:
        advice = hint(game.state.view(), 99)
        play(game, advice.row, advice.col)
    return game


@BOTH
def test_following_the_hints_wins_and_the_record_needs_no_solver(key, monkeypatch):
    game = expert_game(key, 2)
    assert game.state.phase is Phase.VICTORY
    assert rescues(game) > 0
    for name in "ruling", "quick_ruling":
        monkeypatch.delattr(ruling, name)
    record = save.decode(save.encode(game.record()))
    frames = ReplayFrames.of(record, rules_of(record.setup)).frames
    assert [frame.state for frame in frames[1:]] == [step.state for step in game.steps]
    assert bbbv_trail(record, game.rules) == [bbbv_progress(frame.state) for frame in frames]


def first_guess(size, seed=1):
    """Return a game in which nothing is provable, and a mine to guess at."""
    layout = [list(row) for row in deal(size.width, size.height, size.mines - 1, seed, 3, 3)]
    layout[2][2] = "*"
    return begin("fair", list(map("".join, layout)), 3, 3, seed)


def test_a_rescue_is_the_same_after_an_undo_a_flag_and_a_trip_to_a_worker():
    game = first_guess(Size(30, 16, 99))
    thorough = ruling.ruling(game.state, Move(Kind.OPEN, 2, 2), Stakes.FAIR)
    play(game, 2, 2)
    assert game.state.layout() == thorough
    game.apply(Event(0, Kind.UNDO, steps=1))
    play(game, 9, 9, Kind.FLAG)
    play(game, 2, 2)
    assert (game.state.layout(), rescues(game), is_assisted(game)) == (thorough, 1, True)


def test_whether_a_move_waits_does_not_tell_whether_it_hits():
    game = first_guess(Size(100, 100, 2000))
    for cell in (2, 2), (2, 3):
        assert not mode_named("fair").mines_for(game.state, Move(Kind.OPEN, *cell)).is_done


@BOTH
def test_a_position_too_tangled_to_count_gives_the_benefit_of_the_doubt(key):
    layout = deal(60, 60, 1100, 1, 3, 3)
    game = begin(key, layout, 3, 3)
    for row in range(1, 60, 2):
        for col in range(1, 60, 2):
            game.apply(Event(0, Kind.OPEN if layout[row][col] == "." else Kind.MISS, row, col))
    judgements = (
        (col, judge_move(game.state, Event(0, Kind.OPEN, 30, col)))
        for col in range(20, 40)
        if layout[30][col] == "*"
    )
    col, judgement = next(each for each in judgements if each[1].risk < 0.7)
    assert (judgement.verdict, judgement.exact) == (MoveVerdict.NEEDLESS_GUESS, False)
    play(game, 30, col)
    assert (game.state.phase, rescues(game)) == (Phase.PLAYING, 1)


CHAIN, CLEAR = ("*.." * 15)[:44], "." * 44  # beside a clear row, the chain is one long 50/50


def under_a_lattice(rows):
    """Return a game with a lattice of numbers that is too tangled to count, and its clear rows open."""
    layout = [*deal(44, 44, 600, 1, 3, 3), *rows]
    game = begin("fair", layout, 3, 3)
    for row, col in [*product(range(1, 44, 2), repeat=2), (45 if rows[0] == CLEAR else 46, 0)]:
        game.apply(Event(0, Kind.OPEN if layout[row][col] == "." else Kind.MISS, row, col))
    return game


def test_a_long_50_50_is_rescued_though_a_tangle_elsewhere_cannot_be_counted():
    game = under_a_lattice([CLEAR, CLEAR, CLEAR, CHAIN])
    play(game, 47, 0)
    assert (game.state.phase, game.state.layout()[47]) == (Phase.PLAYING, "." + CHAIN[:-1])


def test_a_forced_guess_whose_rescue_cannot_be_found_is_not_made():
    game = under_a_lattice([CHAIN, CLEAR, CLEAR])
    with pytest.raises(OverBudgetError, match="too tangled"):
        play(game, 44, 0)
    assert game.state.phase is Phase.PLAYING


def test_a_board_past_the_limit_asks_first():
    mode, move = mode_named("strict"), Move(Kind.OPEN, 0, 0)
    assert mode.mines_for(mode.new_setup(Size(200, 200, 8000)).start(), move) is None
    search = mode.mines_for(mode.new_setup(Size(201, 200, 8000), 1).start(), move)
    assert "up to 200×200" in str(search.doubt)
    assert search.work() == deal(201, 200, 8000, 1, 0, 0)


def test_the_sample_opens_with_its_rescue():
    data = (Path(__file__).parent.parent / "formats" / "samples" / "save-2-fair.msqt").read_bytes()
    game = follow(save.decode(data))
    assert (game.state, json.loads(data)["version"]) == (rescued_game().state, 2)
    assert save.encode(game.record()) == data.replace(b'"version": 2', b'"version": 3')


@pytest.mark.parametrize(
    ("key", "cell", "layout", "reason"),
    [
        ("classic", (0, 0), MOVED, LogFault.DEAL),
        ("fair", (4, 3), MOVED, LogFault.DEAL),
        ("fair", (0, 0), ["........", *POCKET[1:]], BoardFault.MISFIT),
        ("fair", (0, 0), [".......*", *POCKET[1:]], BoardFault.REDEAL),
    ],
)
def test_a_redeal_that_cannot_have_happened_is_refused(key, cell, layout, reason):
    game = begin(key, POCKET, 4, 3)
    with pytest.raises(ProblemError) as refusal:
        game.apply(Event(0, Kind.OPEN, *cell, layout=tuple(layout)))
    assert (refusal.value.reason, len(game.events)) == (reason, 1)


def test_a_replay_for_other_programs_is_refused_by_name():
    with pytest.raises(ProblemError, match=r"\.rawvf file cannot hold a Fair or Strict game"):
        write(rescued_game().record(), Format.RAWVF)
