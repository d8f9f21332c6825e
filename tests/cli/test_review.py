import json

import pytest

from minesweeper_qt.cli import main
from minesweeper_qt.core.limits import Size
from minesweeper_qt.formats import save
from minesweeper_qt.records.record import Record, Setup
from tests.records.routes.clicking import LEDGE, game
from tests.shared_data import DATA, needs_data

OF_A_MOVE = {"row", "col", "verdict", "risk", "pattern", "proof_steps", "win_chance", "best_win_chance"}


@pytest.fixture
def review(tmp_path, capsys):
    def run(record, *options):
        path = tmp_path / "game.msqt"
        path.write_bytes(save.encode(record))
        assert main(["review", str(path), *options]) == 0
        output = capsys.readouterr().out
        return json.loads(output) if options else output

    return run


def test_each_open_and_chord_that_changed_the_board_is_judged_and_priced(review):
    facts = review(game(["..*", "..."], "open 0 0, open 0 0, flag 1 2, flag 1 2, open 1 2"), "--json")
    first, toss = facts["moves"]
    assert toss.keys() >= OF_A_MOVE
    assert [toss[key] for key in ("row", "col", "verdict", "risk")] == [1, 2, "forced-guess", 0.5]
    assert (toss["win_chance"], toss["best_win_chance"], toss["proof_steps"]) == (0.5, 0.5, None)
    assert facts["luck"] == pytest.approx((1 - first["risk"]) * 0.5)
    assert (facts["fewest_clicks"], facts["clicks"], len(facts["route"])) == (2, 5, 2)


def test_plain_output_lists_the_mistakes_and_the_cheaper_ways(review):
    text = review(game(LEDGE, "open 0 0, open 3 0, open 3 2, open 4 0, open 4 2, open 3 1"))
    assert "lost" in text
    assert "5.00 s  3,1     provable-mine   risk 100%" in text
    assert "hit a mine" in text
    text = review(game(LEDGE, "open 0 0, open 3 0, open 3 2, open 4 0, open 4 1, open 4 2"))
    assert "6; a short route clears the board in 4" in text
    assert "5 clicks where 3 would do, provable at the time: " in text


@pytest.mark.parametrize("setup", [Setup(Size(9, 9, 10), seed=1), Setup.fixed(["." * 101] * 100)])
def test_an_undealt_or_a_huge_board_is_reviewed_without_a_route(review, setup):
    facts = review(Record(setup), "--json")
    assert (facts["luck"], facts["fewest_clicks"], facts["moves"]) == (1, None, [])
    assert "unfinished" in review(Record(setup))


def test_a_file_with_no_game_gets_one_line_and_the_others_are_still_done(tmp_path, capsys):
    board, good, missing = (tmp_path / name for name in ("board.txt", "good.msqt", "missing"))
    board.write_text("\n".join(LEDGE))
    good.write_bytes(save.encode(game(LEDGE, "open 0 0")))
    assert main(["review", "--json", str(board), str(missing), str(good)]) == 1
    output, errors = capsys.readouterr()
    assert json.loads(output)["file"] == str(good)
    no_game, not_there = errors.splitlines()
    assert no_game.startswith(f"{board}: It holds a board or a position")
    assert not_there.startswith(f"{missing}: ")


@needs_data
def test_another_programs_first_click_is_no_guess(capsys):
    assert main(["review", "--json", str(DATA / "community/replays/beginner-won-12.avf")]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["luck"], facts["moves"][0]["verdict"], facts["fewest_clicks"]) == (1, "safe", 3)
