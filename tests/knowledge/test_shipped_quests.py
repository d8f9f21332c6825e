import re
from dataclasses import replace

import pytest

from minesweeper_qt.core import from_layout, open_cell
from minesweeper_qt.formats.deck.shipped_decks import shipped_decks
from minesweeper_qt.knowledge.lesson import Lesson
from minesweeper_qt.knowledge.visibility import LessonVisibility
from minesweeper_qt.records.record import Kind

from .playing import Player

DECKS = {language: shipped_decks(language) for language in ("en", "zh_CN")}


@pytest.fixture(
    scope="module",
    params=[
        pytest.param((deck, quest), id=f"{deck.name}-{language}-{number}")
        for language, decks in DECKS.items()
        for deck in decks
        for number, quest in enumerate(deck.quests)
    ],
)
def lesson(request):
    return Lesson.of_quest(*request.param)


def labels(lesson, cells):
    return [lesson.topics[cell].label for cell in sorted(cells)]


def test_no_open_uncovers_more_than_a_third(lesson):
    board = from_layout(lesson.layout)
    most = max(board.safe_left - open_cell(board, *cell).safe_left for cell in lesson.topics)
    assert 3 * most <= len(lesson.topics)


@pytest.mark.parametrize("kind", [Kind.FLAG, Kind.OPEN])
def test_a_quest_is_finished_by_flags_or_by_opens_without_a_mistake(lesson, kind):
    player = Player(lesson)
    player.move(Kind.OPEN, lesson.topics[lesson.start].label)
    assert player.game.outcome is None
    player.move(
        kind, *labels(lesson, lesson.targets if kind is Kind.FLAG else lesson.topics.keys() - lesson.targets)
    )
    assert player.game.outcome.won
    assert player.game.outcome.mistakes == 0


def test_every_target_that_is_hit_is_listed_with_a_reason(lesson):
    player = Player(lesson)
    player.move(Kind.OPEN, *labels(lesson, lesson.targets))
    assert all(lesson.why(cell) for cell in player.game.hits)
    assert [topic.label for topic in LessonVisibility(lesson, player.game).missed] == labels(
        lesson, lesson.targets
    )
    assert player.game.outcome.won


def test_the_reason_for_one_hit_names_no_target(lesson):
    names = [lesson.topics[cell].title.partition("（")[0].lower() for cell in lesson.targets]
    why = lesson.quest.why.lower()
    assert not [name for name in names if re.search(f"(?<![a-z]){re.escape(name)}(?![a-z])", why)]


def test_each_quest_has_its_own_result_key_in_both_languages():
    english, chinese = (
        [Lesson.of_quest(deck, quest).result_key for deck in decks for quest in deck.quests]
        for decks in DECKS.values()
    )
    assert english == chinese
    assert len(set(english)) == len(english)


def test_a_teachers_copy_of_a_shipped_deck_keeps_its_own_results():
    deck = DECKS["en"][0]
    lesson = Lesson.of_quest(deck, deck.quests[0])
    assert replace(lesson, deck=replace(deck, name="")).result_key != lesson.result_key


def test_react_brings_up_jsx_the_virtual_dom_and_hooks():
    player = Player(Lesson.exploring(DECKS["en"][2]))
    player.move(Kind.OPEN, "React")
    assert (player.opened, player.game.index) == ({"React", "JSX", "Virtual DOM", "Hooks"}, 1)


@pytest.mark.parametrize("deck", DECKS["zh_CN"], ids=lambda deck: deck.name)
def test_a_whole_deck_can_be_explored(deck):
    player = Player(Lesson.exploring(deck))
    player.move(Kind.OPEN, *(topic.label for topic in deck.topics))
    assert player.game.outcome.won
