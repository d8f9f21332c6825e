from dataclasses import replace

import pytest

from minesweeper_qt.knowledge.deck import Place
from minesweeper_qt.knowledge.study import Study, StudyMode

from .playing import deck_of, study_on


def test_the_board_is_the_quests_area_cropped():
    deck = deck_of("abc", "dEf", "g-h")
    area = frozenset({Place(1, 1), Place(1, 2), Place(2, 2)})
    study = Study.of_quest(deck, replace(deck.quests[0], area=area))
    assert study.layout == ("*.", "-.")
    assert study.topics[1, 1].label == "h"
    assert study.cells == {(1, 1): (0, 0), (1, 2): (0, 1), (2, 2): (1, 1)}


def test_explore_has_holes_between_all_topics_and_no_targets():
    study = Study.exploring(deck_of("aB", "-c"))
    assert (study.layout, study.stride) == ((".-.", "---", "--."), 2)
    assert study.cells[Place(1, 1)] == (2, 2)
    assert study.result_key is None


def test_a_quest_cannot_be_explored():
    deck = deck_of("aB")
    with pytest.raises(ValueError, match="no quest"):
        Study.of_quest(deck, deck.quests[0], StudyMode.EXPLORE)


def test_only_a_target_has_a_reason():
    study = study_on("aB")
    assert (study.why((0, 0)), study.why((0, 1))) == (None, "It is a capital.")


def test_the_start_is_a_modest_opening_if_there_is_one():
    assert study_on("abCdefghi").start == (0, 0)


def test_the_start_does_not_finish_the_quest_by_itself():
    assert study_on("abcdE").start == (0, 3)


@pytest.mark.parametrize("changed", ["aBC", "Bac", "aBx", "aBcd"])
def test_a_changed_quest_has_another_result_key(changed):
    assert study_on(changed).result_key != study_on("aBc").result_key


def test_learn_and_recall_keep_their_results_apart():
    study = study_on("aBc")
    assert study.result_key != replace(study, study_mode=StudyMode.RECALL).result_key


def test_rewording_the_cards_keeps_the_result_key():
    study = study_on("aBc")
    deck = replace(study.deck, topics=tuple(replace(topic, card="New") for topic in study.deck.topics))
    assert replace(study, deck=deck).result_key == study.result_key
