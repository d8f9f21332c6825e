import random
import subprocess
import sys
from dataclasses import replace

import pytest

from minesweeper_qt.core import Phase
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.deck.reader import read_deck
from minesweeper_qt.knowledge.study import Study
from minesweeper_qt.modes import follow, rules_of
from minesweeper_qt.records.playthrough import standard_rules
from minesweeper_qt.records.record import Event, Kind, Setup

from .playing import Player, study_on

MAP = "AbC", "def", "ghI"


@pytest.fixture
def player():
    player = Player(study_on(*MAP))
    player.move(Kind.OPEN, "b")
    return player


@pytest.fixture
def explorer():
    return Player(Study.exploring(read_deck(b"label,related,row,column\na,b,1,1\nb,c,1,2\nc,d,2,2\nd,,2,1")))


def test_a_plain_game_has_the_make_move():
    assert rules_of(Setup.fixed([".*"])) is standard_rules


def test_a_plain_game_loads_nothing_else_of_the_package():
    script = (
        "import sys; from minesweeper_qt import modes; modes.rules_of(modes.Setup.fixed(['.*']));"
        "print(*(name for name in sys.modules if '.knowledge.' in name))"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert loaded.stdout.split() == []


def test_a_hit_flags_that_target_alone_and_play_goes_on(player):
    player.move(Kind.OPEN, "A")
    assert (player.view, player.game.state.phase) == (["F2U", "UUU", "UUU"], Phase.PLAYING)


def test_a_hit_under_a_question_mark_becomes_a_flag(player):
    player.move(Kind.MARK, "A", "A")
    player.move(Kind.OPEN, "A")
    assert player.view[0] == "F2U"


def test_a_wrong_chord_gives_away_one_target_and_opens_nothing():
    player = Player(study_on("AbC", "def", "GhI"))
    player.move(Kind.OPEN, "b")
    player.move(Kind.FLAG, "d", "f")
    player.move(Kind.CHORD, "b")
    assert player.view == ["F2U", "FUF", "UUU"]


def test_a_right_chord_opens_as_usual(player):
    player.move(Kind.FLAG, "A", "C")
    player.move(Kind.CHORD, "b")
    assert player.opened == set("bdef")


def test_flagging_exactly_the_targets_completes_the_quest_in_one_step(player):
    player.move(Kind.FLAG, "A", "C", "I")
    assert player.game.state.phase is Phase.VICTORY
    player.do(Kind.UNDO, 1)
    assert player.view == ["F2F", "UUU", "UUU"]


def test_the_last_flag_opens_the_wrong_ones_and_play_goes_on(player):
    player.move(Kind.FLAG, "d", "A")
    assert (player.view, player.game.counts.mistakes) == (["F2U", "FUU", "UUU"], 0)
    player.move(Kind.MARK, "f")
    assert (player.view, player.game.counts.wrong_flags) == (["F2U", "1U2", "UUU"], [(1, 0), (1, 2)])


def test_a_hit_that_places_the_last_flag_checks_the_others_too(player):
    player.move(Kind.FLAG, "d", "f")
    player.move(Kind.CHORD, "b")
    assert (player.view, player.game.counts.mistakes) == (["F2U", "1U2", "UUU"], 3)


def test_no_order_of_moves_leaves_a_quest_stuck_with_no_targets_left():
    rng, study = random.Random(1), study_on("AbCj", "defk", "ghIl")
    for _ in range(60):
        player = Player(study)
        while not player.game.outcome:
            kind = rng.choice([Kind.FLAG, Kind.FLAG, Kind.MARK, Kind.OPEN, Kind.CHORD, Kind.FLAG_AROUND])
            player.move(kind, rng.choice("AbCjdefkghIl"))
            assert player.game.outcome or player.game.state.mines_left > 0
        assert not study.targets.intersection(player.game.counts.wrong_flags)
        assert follow(player.game.record()).outcome.mistakes == player.game.counts.mistakes


def test_in_format_1_a_wrong_flag_holds_up_the_end_until_it_is_removed():
    player = Player(replace(study_on(*MAP), checks_flags=False))
    player.move(Kind.FLAG, "g", "A", "C", "I")
    assert player.game.state.phase is Phase.PLAYING
    player.move(Kind.FLAG, "g")
    assert player.game.state.phase is Phase.VICTORY


def test_opening_everything_else_completes_the_quest(player):
    player.move(Kind.OPEN, *"defgh")
    assert player.game.state.phase is Phase.VICTORY


def test_hitting_the_last_target_completes_the_quest(player):
    player.move(Kind.FLAG, "A", "C")
    player.move(Kind.OPEN, "I")
    assert player.game.state.phase is Phase.VICTORY


@pytest.mark.parametrize(("kind", "label"), [(Kind.FLAG, "A"), (Kind.OPEN, "A"), (Kind.FLAG, "e")])
def test_a_first_move_that_opens_nothing_opens_the_start_so_that_the_clock_runs(kind, label):
    player = Player(study_on(*MAP))
    assert player.study.topics[player.study.start].label == "e"
    player.move(kind, label)
    assert (player.opened, player.game.state.phase, player.game.index) == ({"e"}, Phase.PLAYING, 1)


def test_a_paused_quest_takes_no_moves(player):
    player.do(Kind.PAUSE)
    player.move(Kind.OPEN, "A")
    player.do(Kind.RESUME)
    assert player.view == ["U2U", "UUU", "UUU"]


def test_a_record_alone_brings_the_study_back(player):
    player.move(Kind.OPEN, "A", "d")
    record = player.game.record()
    assert follow(record).state.view() == ["F2U", "1UU", "UUU"]


def test_exploring_opens_the_direct_relations_in_one_step(explorer):
    explorer.move(Kind.OPEN, "a")
    assert explorer.view == ["0-0", "---", "U-U"]
    explorer.do(Kind.UNDO, 1)
    assert not explorer.opened


@pytest.mark.parametrize("kind", [Kind.OPEN, Kind.CHORD])
def test_an_open_topic_can_still_unfold_its_relations(explorer, kind):
    explorer.move(Kind.OPEN, "a")
    explorer.move(kind, "b")
    assert explorer.opened == set("abc")


def test_marks_spacers_and_spent_topics_make_no_step_in_explore(explorer):
    explorer.move(Kind.OPEN, "a", "a")
    explorer.move(Kind.FLAG, "d")
    explorer.game.apply(Event(9000, Kind.OPEN, 1, 1))
    assert explorer.game.index == 1


def test_exploring_ends_when_every_topic_is_open(explorer):
    explorer.move(Kind.OPEN, "a", "d")
    assert explorer.game.state.phase is Phase.VICTORY


def test_a_move_off_the_board_is_refused(player, explorer):
    for game in player.game, explorer.game:
        with pytest.raises(ProblemError, match="off the"):
            game.apply(Event(9000, Kind.OPEN, 7, 0))
