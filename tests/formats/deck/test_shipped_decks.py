import unicodedata

import pytest

from minesweeper_qt.formats.deck.reader import inspect_deck
from minesweeper_qt.formats.deck.shipped_decks import SHIPPED, shipped_decks, template

ENGLISH, CHINESE = shipped_decks("en"), shipped_decks("zh_CN")
every_deck = pytest.mark.parametrize("deck", ENGLISH + CHINESE, ids=lambda deck: deck.name)


def shape(deck):
    return [(t.place, t.related) for t in deck.topics], [(q.targets, q.area) for q in deck.quests]


def is_wide(character):
    return unicodedata.east_asian_width(character) == "W"


@every_deck
def test_a_deck_is_complete(deck):
    assert deck.title
    assert deck.description
    assert len(deck.quests) >= 5
    assert all(len(topic.facts) >= 2 for topic in deck.topics)


@every_deck
def test_labels_fit_two_short_lines(deck):
    for topic in deck.topics:
        words = topic.label.split()
        assert len(topic.label) + sum(map(is_wide, topic.label)) <= 18
        assert max(map(len, words)) <= 11


@pytest.mark.parametrize("number", range(len(SHIPPED)), ids=SHIPPED)
def test_the_chinese_deck_is_the_english_one_translated(number):
    deck = CHINESE[number]
    assert shape(deck) == shape(ENGLISH[number])
    texts = [deck.title, deck.description, *(fact for topic in deck.topics for fact in topic.facts)]
    texts += [text for quest in deck.quests for text in (quest.title, quest.why)]
    assert all(any(map(is_wide, text)) for text in texts)


def test_other_languages_get_english():
    assert shipped_decks("de_DE") == ENGLISH


def test_related_programming_concepts_are_side_by_side():
    topics = ENGLISH[SHIPPED.index("programming")].topics
    assert len(topics) >= 60
    for topic in topics:
        assert {
            max(abs(row - topic.place.row), abs(col - topic.place.col)) for row, col in topic.related
        } == {1}


@pytest.mark.parametrize(("language", "title"), [("en", "Animals"), ("zh_CN", "动物")])
def test_the_template_is_a_deck_in_a_workbook(language, title):
    data = template(language)
    reading = inspect_deck(data)
    assert (reading.encoding, len(reading.sheets), reading.remarks) == (None, 1, [])
    deck = reading.certain_deck()
    assert (deck.title, len(deck.topics), len(deck.quests)) == (title, 12, 2)
