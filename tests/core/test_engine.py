import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper_qt.core import Phase, chord, cycle_mark, from_layout, new_game, open_cell, pause, resume
from minesweeper_qt.core.phase import TRANSITIONS
from tests.shared_data import needs_data, rows_of
from tests.strategies import layouts

from .plain_model import PlainGame


def played(layout, *moves):
    state = from_layout(layout)
    for move, *cell in moves:
        state = move(state, *cell)
    return state


@settings(max_examples=300)
@given(layouts(), st.integers(0, 2**32))
def test_the_engine_agrees_with_a_plain_model(layout, seed):
    dice, state, model = random.Random(seed), from_layout(layout), PlainGame(layout)
    for _ in range(30):
        before, seen = state, (model.view(), model.phase)
        cell = dice.randrange(state.height), dice.randrange(state.width)
        kind = dice.choice(["open", "open", "mark", "mark", "mark", "chord", "chord", "chord", "pause"])
        if model.paused and dice.random() < 0.6:
            state, model.paused = resume(state), False
        elif kind == "pause":
            state, model.paused = pause(state), model.phase in ("PLAYING", "PAUSED")
        elif kind == "mark":
            questions = dice.random() < 0.5
            state = cycle_mark(state, *cell, questions=questions)
            model.cycle_mark(cell, questions)
        elif kind == "chord":
            cell = dice.choice(sorted(model.opened) or [cell])
            state = chord(state, *cell)
            model.chord(cell)
        elif cell not in model.mines or dice.random() < 0.2:
            state = open_cell(state, *cell)
            model.open_cell(cell)
        assert (state.view(), state.phase.name, state.mines_left) == (
            model.view(),
            model.phase,
            model.mines_left,
        )
        assert (state is before) == (seen == (model.view(), model.phase))
        assert (before.view(), before.phase.name) == seen
        assert state.layout() == layout
        changed = [
            (r, c)
            for r in range(state.height)
            for c in range(state.width)
            if state.cells[r][c] != before.cells[r][c]
        ]
        columns = {r: [c for row, c in changed if row == r] for r, _ in changed}
        assert list(state.cells.spans_unlike(before.cells)) == [
            (r, cols[0], cols[-1]) for r, cols in columns.items()
        ]


def test_a_flood_neither_opens_nor_crosses_a_flag_and_unflagging_opens_nothing():
    state = played([".....*"], (cycle_mark, 0, 2), (open_cell, 0, 0))
    assert state.view() == ["00FUUU"]
    assert cycle_mark(state, 0, 2, questions=False).view() == ["00UUUU"]


def test_a_flood_spreads_only_from_zeros_that_it_has_just_opened():
    state = played(["......*"], (cycle_mark, 0, 0), (cycle_mark, 0, 3), (open_cell, 0, 1))
    state = cycle_mark(cycle_mark(state, 0, 0, False), 0, 3, False)
    assert open_cell(state, 0, 0).view() == ["000UUUU"]
    assert chord(state, 0, 2).view() == ["U00001U"]


def test_nothing_spreads_through_a_hole():
    assert played(["..-.*"], (open_cell, 0, 0)).view() == ["00-UU"]


def test_a_question_mark_protects_nothing():
    state = played(["*..", "..."], (cycle_mark, 0, 0), (cycle_mark, 0, 0))
    assert (state.view(), state.mines_left) == (["?UU", "UUU"], 1)
    assert open_cell(state, 0, 0).phase is Phase.DEFEAT


@pytest.mark.parametrize("flags", [[], [(0, 0), (0, 1)]])
def test_a_chord_with_too_few_or_too_many_flags_does_nothing(flags):
    state = played(["*..", "...", "..."], (open_cell, 1, 1), *((cycle_mark, *cell) for cell in flags))
    assert chord(state, 1, 1) is state


def test_a_bad_chord_opens_the_safe_neighbours_and_hits_every_mine():
    moves = (open_cell, 1, 1), (cycle_mark, 1, 0), (cycle_mark, 1, 2), (chord, 1, 1)
    state = played(["*.*.*", ".....", "....."], *moves)
    assert (state.phase, state.view()) == (Phase.DEFEAT, ["X2XU@", "#2#21", "00000"])


def test_a_board_without_mines_is_won_by_its_first_open():
    assert played(["...", "..."], (open_cell, 1, 1)).phase is Phase.VICTORY


def test_an_undealt_board_takes_no_mark():
    state = new_game(8, 8, 10, seed=1)
    assert cycle_mark(state, 0, 0) is state
    assert state.layout() is None


def test_the_first_open_can_be_handed_its_layout():
    layout = ["....*", "....*"]
    state = open_cell(new_game(5, 2, 1, seed=1), 0, 0, layout=[".....", "....*"])
    assert (state.layout(), state.seed) == ([".....", "....*"], 1)
    for wrong in layout, ["*....", "....."], ["....-", "....*"], ["....", "...*"]:
        with pytest.raises(ValueError, match="does not fit"):
            open_cell(new_game(5, 2, 1, seed=1), 0, 0, layout=wrong)


def test_the_table_covers_every_phase_and_only_endings_allow_nothing():
    assert {phase for phase in Phase if not TRANSITIONS[phase]} == {Phase.VICTORY, Phase.DEFEAT}


def test_a_snapshot_shares_the_rows_and_the_field_that_did_not_change():
    before = open_cell(new_game(200, 200, 8000, seed=1), 0, 0)
    after = cycle_mark(before, 150, 150)
    assert after.field is before.field
    assert [row for row in range(200) if after.cells[row] is not before.cells[row]] == [150]


def test_a_state_cannot_be_changed():
    state = from_layout(["*."])
    state.layout().clear()
    with pytest.raises(AttributeError):
        state.phase = Phase.VICTORY
    assert state.layout() == ["*."]


def test_a_million_cells_flood_without_recursion():
    state = open_cell(from_layout(["." * 1000] * 999 + ["." * 999 + "*"]), 0, 0)
    assert state.phase is Phase.VICTORY


@pytest.mark.parametrize(
    ("size", "message"),
    [
        ((0, 20, 1), "width must be from 1 to 1000, not 0"),
        ((20, 1001, 1), "height must be from 1 to 1000, not 1001"),
        ((8.5, 8, 1), "not 8.5"),
        ((3, 3, 1), "at least 10 cells"),
        ((8, 8, 0), "from 1 to 55 mines, not 0"),
        ((8, 8, 56), "from 1 to 55 mines, not 56"),
    ],
)
def test_an_impossible_board_is_refused_with_its_limit(size, message):
    with pytest.raises(ValueError, match=message):
        new_game(*size, seed=1)


@pytest.mark.parametrize(
    ("layout", "message"),
    [
        ([], "no cells"),
        ([""], "no cells"),
        (["--"], "no cells"),
        (["..", "."], "Row 1 of the layout is 1 long"),
        (["..", ".x"], "Row 1 of the layout holds 'x'"),
        ([".é"], "holds 'é'"),
        (["." * 1001], "width must be"),
    ],
)
def test_a_bad_layout_is_refused(layout, message):
    with pytest.raises(ValueError, match=message):
        from_layout(layout)


def test_one_string_is_not_taken_for_a_column():
    with pytest.raises(TypeError, match="list of strings"):
        from_layout("..*")


@pytest.mark.parametrize("move", [open_cell, chord, cycle_mark])
@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (2, 0), (0, 3)])
def test_a_cell_off_the_board_is_an_error_in_every_phase(move, cell):
    start = from_layout(["*..", "..*"])
    for state in start, pause(open_cell(start, 0, 1)), open_cell(start, 0, 0):
        with pytest.raises(IndexError, match="off the 3×2 board"):
            move(state, *cell)


def test_the_engine_loads_no_qt():
    script = "import sys, minesweeper_qt.core, minesweeper_qt.records; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@needs_data
def test_every_recorded_game_ends_as_it_was_recorded():
    moves = {"open": open_cell, "chord": chord, "flag": lambda state, *cell: cycle_mark(state, *cell, False)}
    results = {Phase.VICTORY: "won", Phase.DEFEAT: "lost", Phase.PLAYING: "unfinished"}
    games = rows_of("community/games.jsonl")
    assert len(games) == 36
    for game in games:
        state = played(game["rows"], *((moves[name], row, col) for name, row, col, _ in game["actions"]))
        opened = sum(symbol.isdigit() for row in state.view() for symbol in row)
        assert (game["id"], results[state.phase], opened) == (game["id"], game["result"], game["opened"])
