import pytest

from minesweeper_qt.knowledge.scorecard import Score, Scorecard
from minesweeper_qt.records.record import Kind

from .playing import Player, lesson_on


@pytest.fixture
def player():
    player = Player(lesson_on("AbC", "def", "ghI"))
    player.move(Kind.OPEN, "b")
    return player


def scorecard(player):
    card = Scorecard(player.lesson)
    card.catch_up(player.game.events)
    return card


def test_undo_does_not_erase_a_mistake_and_redo_does_not_repeat_it(player):
    player.move(Kind.OPEN, "C")
    player.do(Kind.UNDO, 1)
    assert scorecard(player).mistakes == 1
    player.do(Kind.REDO, 1)
    assert scorecard(player).mistakes == 1


def test_a_target_hit_twice_is_two_mistakes_but_missed_once(player):
    player.move(Kind.OPEN, "I", "A")
    player.move(Kind.FLAG, "I")
    player.move(Kind.OPEN, "I")
    card = scorecard(player)
    assert (card.mistakes, [topic.label for topic in card.missed]) == (3, ["I", "A"])


def test_clicking_a_flagged_target_is_no_mistake(player):
    player.move(Kind.FLAG, "A")
    player.move(Kind.OPEN, "A")
    assert scorecard(player).mistakes == 0


def test_catching_up_returns_only_the_new_hits(player):
    player.move(Kind.OPEN, "I")
    card = scorecard(player)
    player.move(Kind.FLAG, "d", "f")
    player.move(Kind.CHORD, "b")
    assert card.catch_up(player.game.events) == [(0, 0)]
    assert card.catch_up(player.game.events) == []


def test_the_score_is_that_of_the_first_ending(player):
    player.move(Kind.OPEN, "A")
    assert scorecard(player).score is None
    player.move(Kind.FLAG, "C", "I")
    player.do(Kind.UNDO, 1)
    player.move(Kind.OPEN, "I")
    card = scorecard(player)
    assert (card.score, card.mistakes) == (Score(mistakes=1, time_ms=3000), 2)


def test_fewer_mistakes_beat_a_quicker_time():
    assert min(Score(1, 5000), Score(0, 90_000), Score(0, 80_000)) == Score(0, 80_000)
