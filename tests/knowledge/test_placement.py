import random

import pytest

from minesweeper_qt.knowledge.deck import MAX_SIDE, MAX_TOPICS, Place
from minesweeper_qt.knowledge.placement import place_topics


def mutual(count, pairs):
    related = [[] for _ in range(count)]
    for one, other in pairs:
        related[one].append(other)
        related[other].append(one)
    return related


def apart(places, pairs):
    return [
        (a, b) for a, b in pairs if max(abs(x - y) for x, y in zip(places[a], places[b], strict=True)) > 1
    ]


@pytest.mark.parametrize(
    ("count", "pairs"),
    [
        pytest.param(30, [(n, n + 1) for n in range(29)], id="chain"),
        pytest.param(12, [(n, (n + 1) % 12) for n in range(12)], id="ring"),
        pytest.param(9, [(0, n) for n in range(1, 9)], id="star"),
        pytest.param(15, [(n, (n - 1) // 2) for n in range(1, 15)], id="tree"),
        pytest.param(18, [(n + k, n + (k + 1) % 3) for n in range(0, 18, 3) for k in range(3)], id="threes"),
    ],
)
def test_related_topics_touch(count, pairs):
    places = place_topics(mutual(count, pairs), {})
    assert len(set(places)) == count
    assert apart(places, pairs) == []


def test_only_eight_of_a_hubs_relations_can_touch_it():
    pairs = [(0, n) for n in range(1, 13)]
    assert len(apart(place_topics(mutual(13, pairs), {}), pairs)) == 4


def test_given_places_stay_and_the_rest_gather_round():
    given = {0: Place(0, 0), 1: Place(MAX_SIDE - 1, MAX_SIDE - 1)}
    pairs = [(0, 2), (1, 3), (3, 4)]
    places = place_topics(mutual(5, pairs), given)
    assert places[:2] == list(given.values())
    assert apart(places, pairs) == []
    assert max(map(max, places)) < MAX_SIDE


def test_the_same_topics_always_get_the_same_map():
    assert place_topics(mutual(5, [(n, (n + 1) % 5) for n in range(5)]), {}) == [
        (1, 1),
        (0, 2),
        (1, 3),
        (2, 3),
        (2, 2),
    ]


def test_the_largest_deck_fits_on_the_map():
    rng = random.Random(1)
    pairs = {tuple(sorted(rng.sample(range(MAX_TOPICS), 2))) for _ in range(5000)}
    places = place_topics(mutual(MAX_TOPICS, sorted(pairs)), {})
    assert len(set(places)) == MAX_TOPICS
    assert max(map(max, places)) < MAX_SIDE
