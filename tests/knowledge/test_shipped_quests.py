import re
from dataclasses import replace

import pytest

from minesweeper_qt.core import from_layout, open_cell
from minesweeper_qt.formats.deck.shipped_decks import shipped_decks
from minesweeper_qt.knowledge.study import Study
from minesweeper_qt.knowledge.visibility import StudyVisibility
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
def study(request):
    return Study.of_quest(*request.param)


def labels(study, cells):
    return [study.topics[cell].label for cell in sorted(cells)]


def test_no_open_uncovers_more_than_a_third(study):
    board = from_layout(study.layout)
    most = max(board.safe_left - open_cell(board, *cell).safe_left for cell in study.topics)
    assert 3 * most <= len(study.topics)


@pytest.mark.parametrize("kind", [Kind.FLAG, Kind.OPEN])
def test_a_quest_is_finished_by_flags_or_by_opens_without_a_mistake(study, kind):
    player = Player(study)
    player.move(Kind.OPEN, study.topics[study.start].label)
    assert player.game.outcome is None
    player.move(
        kind, *labels(study, study.targets if kind is Kind.FLAG else study.topics.keys() - study.targets)
    )
    assert player.game.outcome.won
    assert player.game.outcome.mistakes == 0


def test_every_target_that_is_hit_is_listed_with_a_reason(study):
    player = Player(study)
    player.move(Kind.OPEN, *labels(study, study.targets))
    assert all(study.why(cell) for cell in player.game.counts.hits)
    assert [topic.label for topic in StudyVisibility(study, player.game).missed] == labels(
        study, study.targets
    )
    assert player.game.outcome.won


def test_the_reason_for_one_hit_names_no_target(study):
    names = [study.topics[cell].title.partition("（")[0].lower() for cell in study.targets]
    why = study.quest.why.lower()
    assert not [name for name in names if re.search(f"(?<![a-z]){re.escape(name)}(?![a-z])", why)]


def test_each_quest_has_its_own_result_key_in_both_languages():
    english, chinese = (
        [Study.of_quest(deck, quest).result_key for deck in decks for quest in deck.quests]
        for decks in DECKS.values()
    )
    assert english == chinese
    assert len(set(english)) == len(english)


def test_a_teachers_copy_of_a_shipped_deck_keeps_its_own_results():
    deck = DECKS["en"][0]
    study = Study.of_quest(deck, deck.quests[0])
    assert replace(study, deck=replace(deck, name="")).result_key != study.result_key


def test_react_brings_up_jsx_the_virtual_dom_and_hooks():
    player = Player(Study.exploring(DECKS["en"][2]))
    player.move(Kind.OPEN, "React")
    assert (player.opened, player.game.index) == ({"React", "JSX", "Virtual DOM", "Hooks"}, 1)


@pytest.mark.parametrize("deck", DECKS["zh_CN"], ids=lambda deck: deck.name)
def test_a_whole_deck_can_be_explored(deck):
    player = Player(Study.exploring(deck))
    player.move(Kind.OPEN, *(topic.label for topic in deck.topics))
    assert player.game.outcome.won
