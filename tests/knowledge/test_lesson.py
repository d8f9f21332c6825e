from dataclasses import replace

import pytest

from minesweeper_qt.knowledge.deck import Place
from minesweeper_qt.knowledge.lesson import Lesson, StudyMode

from .playing import deck_of, lesson_on


def test_the_board_is_the_quests_area_cropped():
    deck = deck_of("abc", "dEf", "g-h")
    area = frozenset({Place(1, 1), Place(1, 2), Place(2, 2)})
    lesson = Lesson.of_quest(deck, replace(deck.quests[0], area=area))
    assert lesson.layout == ("*.", "-.")
    assert lesson.topics[1, 1].label == "h"
    assert lesson.cells == {(1, 1): (0, 0), (1, 2): (0, 1), (2, 2): (1, 1)}


def test_explore_has_holes_between_all_topics_and_no_targets():
    lesson = Lesson.exploring(deck_of("aB", "-c"))
    assert (lesson.layout, lesson.stride) == ((".-.", "---", "--."), 2)
    assert lesson.cells[Place(1, 1)] == (2, 2)
    assert lesson.result_key is None


def test_a_quest_cannot_be_explored():
    deck = deck_of("aB")
    with pytest.raises(ValueError, match="no quest"):
        Lesson.of_quest(deck, deck.quests[0], StudyMode.EXPLORE)


def test_only_a_target_has_a_reason():
    lesson = lesson_on("aB")
    assert (lesson.why((0, 0)), lesson.why((0, 1))) == (None, "It is a capital.")


def test_the_start_is_a_modest_opening_if_there_is_one():
    assert lesson_on("abCdefghi").start == (0, 0)


def test_the_start_does_not_finish_the_quest_by_itself():
    assert lesson_on("abcdE").start == (0, 3)


@pytest.mark.parametrize("changed", ["aBC", "Bac", "aBx", "aBcd"])
def test_a_changed_quest_has_another_result_key(changed):
    assert lesson_on(changed).result_key != lesson_on("aBc").result_key


def test_learn_and_recall_keep_their_results_apart():
    lesson = lesson_on("aBc")
    assert lesson.result_key != replace(lesson, study_mode=StudyMode.RECALL).result_key


def test_rewording_the_cards_keeps_the_result_key():
    lesson = lesson_on("aBc")
    deck = replace(lesson.deck, topics=tuple(replace(topic, card="New") for topic in lesson.deck.topics))
    assert replace(lesson, deck=deck).result_key == lesson.result_key
