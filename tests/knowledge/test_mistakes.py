import pytest

from minesweeper_qt.knowledge.visibility import StudyVisibility
from minesweeper_qt.modes import mode_named
from minesweeper_qt.records.record import Kind

from .playing import Player, study_on


@pytest.fixture
def player():
    player = Player(study_on("AbC", "def", "ghI"))
    player.move(Kind.OPEN, "b")
    return player


def summary(player):
    return mode_named("lesson").summarise(player.game, None)


def test_undo_does_not_erase_a_mistake_and_redo_does_not_repeat_it(player):
    player.move(Kind.OPEN, "C")
    player.do(Kind.UNDO, 1)
    assert summary(player).mistakes == 1
    player.do(Kind.REDO, 1)
    assert summary(player).mistakes == 1


def test_a_target_hit_twice_is_two_mistakes_but_missed_once(player):
    player.move(Kind.OPEN, "I", "A")
    player.move(Kind.FLAG, "I")
    player.move(Kind.OPEN, "I")
    missed = StudyVisibility(player.study, player.game).missed
    assert (summary(player).mistakes, [topic.label for topic in missed]) == (3, ["I", "A"])


def test_clicking_a_flagged_target_is_no_mistake(player):
    player.move(Kind.FLAG, "A")
    player.move(Kind.OPEN, "A")
    assert summary(player).mistakes == 0


def test_each_step_knows_the_target_that_it_hit(player):
    player.move(Kind.OPEN, "I")
    player.move(Kind.OPEN, "f")
    player.move(Kind.FLAG, "e")
    player.move(Kind.CHORD, "f")
    assert [step.hit for step in player.game.steps] == [None, (2, 2), None, None, (0, 2)]


def test_undo_does_not_erase_a_wrong_flag_that_was_checked(player):
    player.move(Kind.FLAG, "A", "C", "e")
    player.do(Kind.UNDO, 1)
    player.move(Kind.FLAG, "I")
    assert (summary(player).mistakes, summary(player).bbbv) == (1, None)


def test_a_flag_that_is_taken_off_before_the_check_is_no_mistake(player):
    player.move(Kind.FLAG, "e", "A", "e", "C", "I")
    assert (player.game.outcome.won, summary(player).mistakes) == (True, 0)


def test_the_score_is_that_of_the_first_ending(player):
    player.move(Kind.OPEN, "A")
    assert summary(player).time_ms is None
    player.move(Kind.FLAG, "C", "I")
    player.do(Kind.UNDO, 1)
    player.move(Kind.OPEN, "I")
    assert (summary(player).mistakes, summary(player).time_ms, len(player.game.counts.hits)) == (1, 3000, 2)
