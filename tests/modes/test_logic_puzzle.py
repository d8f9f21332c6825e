"""The rules, codes and files of logic puzzles."""

import json
from pathlib import Path

import pytest

from minesweeper_qt.cli import main
from minesweeper_qt.core import Phase, chord, cycle_mark, from_layout
from minesweeper_qt.core.engine import with_open_cells
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats import save
from minesweeper_qt.formats.catalogue import Format
from minesweeper_qt.formats.reader import read
from minesweeper_qt.formats.writer import write
from minesweeper_qt.modes import follow, mode_named
from minesweeper_qt.modes.logic_puzzle import PuzzleCode, find_code
from minesweeper_qt.options import parse
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import Kind

SAMPLE = (Path(__file__).parents[1] / "formats" / "samples" / "save-3-logic-puzzle.msqt").read_bytes()
MODE = mode_named("logic-puzzle")


def test_the_sample_opens_with_its_start_and_its_guess_and_no_solver(monkeypatch):
    monkeypatch.delattr("minesweeper_qt.solver.probabilities")
    record = save.decode(SAMPLE)
    game = follow(record)
    assert (game.start.view()[0], game.start.phase) == ("UUU3UU", Phase.IDLE)
    assert (game.counts.guesses, game.state.phase, save.encode(record)) == (1, Phase.VICTORY, SAMPLE)


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [
        ("opened", [[0, 2]], "hold a mine"),
        ("opened", [[0, 6]], "“opened”"),
        ("opened", [[0, True]], "“opened”"),
        ("opened", 3, "“opened”"),
        ("logic-puzzle", "2/0", "logic puzzle inside"),
        ("logic-puzzle", "one", "logic puzzle inside"),
    ],
)
def test_a_damaged_save_is_refused_with_its_cause(field, value, words):
    with pytest.raises(ProblemError, match=words):
        follow(save.decode(json.dumps(json.loads(SAMPLE) | {field: value}).encode()))


@pytest.mark.parametrize("format_", [Format.RAWVF, Format.EVF])
def test_a_replay_for_other_programs_opens_the_start_with_clicks(format_):
    record = save.decode(SAMPLE)
    assert follow(read(write(record, format_)).content.record).state.view() == follow(record).state.view()


def test_a_chord_may_be_the_first_move():
    state = cycle_mark(with_open_cells(from_layout(["*.*", "..."]), [(0, 1)]), 0, 0)
    state = cycle_mark(state, 0, 2)
    assert (state.phase, chord(state, 0, 1).phase) == (Phase.IDLE, Phase.VICTORY)


def test_only_a_move_that_opens_an_unproved_cell_is_refused():
    state = with_open_cells(from_layout(["..*.", "...."]), [(0, 1)])  # the 1 holds the only mine
    assert MODE.refused_cell(state, Move(Kind.OPEN, 1, 1)) == (1, 1)
    for move in Move(Kind.OPEN, 0, 3), Move(Kind.FLAG, 1, 1), Move(Kind.CHORD, 0, 1):
        assert MODE.refused_cell(state, move) is None


def test_a_guess_that_an_edited_save_forces_is_played():
    state = with_open_cells(from_layout(["*.."]), [(0, 1)])
    assert MODE.refused_cell(state, Move(Kind.OPEN, 0, 2)) is None


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Try “LP3-48291307”!", PuzzleCode(3, 48291307)),
        ("试试lp4-7吧", PuzzleCode(4, 7)),
        (str(PuzzleCode(1, -5)), PuzzleCode(1, -5)),
        ("LP5-7 HELP3-7 LP3-7x LP3-", None),
    ],
)
def test_a_code_is_found_among_other_words(text, code):
    assert find_code(text) == code


@pytest.mark.parametrize("other", [["--daily"], ["--level", "expert"], ["--no-guess"], ["a.msqt"]])
def test_a_puzzle_cannot_be_asked_for_with_another_board(other, capsys):
    with pytest.raises(SystemExit):
        parse(["--puzzle", "2", *other])
    assert "--puzzle brings its own board" in capsys.readouterr().err


def test_the_console_credits_the_player_with_none_of_the_starting_cells(tmp_path, capsys):
    (path := tmp_path / "puzzle.msqt").write_bytes(SAMPLE)
    for command in "analyze", "review":
        assert main([command, str(path), "--json"]) == 0
    measures, review = map(json.loads, capsys.readouterr().out.splitlines())
    assert measures["ioe"] == 12 / (measures["left"] + measures["right"] + measures["chord"])
    assert (measures["bbbv"], measures["bbbv_solved"], measures["bbbv_at_start"]) == (17, 17, 5)
    assert measures["estimated_ms"] == measures["time_ms"]
    assert (review["fewest_clicks"], review["route"], review["detours"]) == (None, None, [])
