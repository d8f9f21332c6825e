import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.knowledge.lesson import Lesson, StudyMode
from minesweeper_qt.knowledge.lesson_text import LessonFault, lesson_of
from minesweeper_qt.modes import follow, mode_named, rules_of
from minesweeper_qt.modes.lesson import setup_of
from minesweeper_qt.records.record import Event, Kind, Record, Setup

from .playing import Player

SAMPLE = (Path(__file__).parent / "samples" / "lesson-v1.json").read_text(encoding="utf-8")
SETUP = replace(Setup.fixed(["*.*", "..-"], "lesson"), known=False, details=SAMPLE)


def fault_of(text):
    with pytest.raises(ProblemError) as caught:
        rules_of(replace(SETUP, details=text))
    return caught.value.reason


def edited(path, value):
    document = part = json.loads(SAMPLE)
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    return json.dumps(document)


def paths_in(part, path=()):
    for key in part if isinstance(part, dict) else range(len(part)):
        yield (*path, key)
        if isinstance(part[key], dict | list):
            yield from paths_in(part[key], (*path, key))


def test_version_1_is_read_and_keeps_its_result_key():
    lesson = lesson_of(SETUP)
    assert (lesson.deck.title, lesson.study_mode) == ("Rivers", StudyMode.RECALL)
    assert lesson.quest.title == "Flag the rivers of Germany"
    assert [topic.label for topic in lesson.deck.related_to(lesson.topics[0, 0])] == ["Rhône", "Elbe"]
    assert lesson.result_key == "recall-205ccbeb4deb86760f593ce3"


@pytest.mark.parametrize(("version", "mistakes"), [(1, 0), (2, 1)])
def test_a_game_keeps_the_rules_of_its_version_until_it_is_restarted(version, mistakes):
    text = (Path(__file__).parent / "samples" / f"lesson-v{version}.json").read_text(encoding="utf-8")
    setup = replace(SETUP, details=text)
    flags = [(1, 0), (0, 1), (0, 0), (0, 1), (0, 2)]
    events = [Event(1000 * n, Kind.FLAG if n else Kind.OPEN, *cell) for n, cell in enumerate(flags)]
    outcome = follow(Record(setup, tuple(events))).outcome
    assert (outcome.won, outcome.time_ms, outcome.mistakes) == (True, 4000, mistakes)
    assert lesson_of(setup).result_key == lesson_of(SETUP).result_key
    assert lesson_of(mode_named("lesson").restarted(setup, [])).checks_flags


def test_a_setup_carries_its_whole_lesson():
    lesson = lesson_of(SETUP)
    for each in lesson, Lesson.exploring(lesson.deck):
        assert lesson_of(setup_of(each)) == each


def test_a_newer_version_is_named_as_such():
    assert fault_of('{"version": 3}') is LessonFault.NEWER


def test_a_lesson_must_match_the_board():
    assert fault_of(edited(("quests", 0, "targets"), [0])) is LessonFault.MISMATCH


@pytest.mark.parametrize("text", ["", "[]", "null", SAMPLE[:-9], "[" * 100_000, "9" * 5000], ids=len)
def test_text_that_is_no_lesson_is_damaged(text):
    assert fault_of(text) is LessonFault.DAMAGED


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("version",), True),
        (("way",), "explore"),
        (("quest",), -1),
        (("start",), [0, 0]),
        (("start",), [1, 2]),
        (("topics", 0, "label"), "Elbe"),
        (("topics", 0, "label"), ""),
        (("topics", 0, "card"), "\ud800"),
        (("topics", 0, "place"), [1, 1]),
        (("topics", 5, "place"), [10**9, 0]),
        (("topics", 0, "related"), [0]),
        (("topics", 0, "related"), [6]),
        (("quests", 1, "targets"), []),
        (("quests", 1, "area"), [5]),
    ],
    ids=ascii,
)
def test_an_inconsistent_lesson_is_damaged(path, value):
    assert fault_of(edited(path, value)) is LessonFault.DAMAGED


def test_any_edit_gives_a_playable_lesson_or_a_problem():
    rng = random.Random(1)
    values = [None, True, -1, 0, 1, 3, 1.0, 10**30, "", "x", "learn", [], [0], [1, 1], [[0]], {}]
    paths = list(paths_in(json.loads(SAMPLE)))
    played = 0
    for _ in range(1500):
        try:
            lesson = lesson_of(replace(SETUP, details=edited(rng.choice(paths), rng.choice(values))))
        except ProblemError:
            continue
        player = Player(lesson)
        player.move(Kind.OPEN, *(topic.label for topic in lesson.topics.values()))
        assert player.game.outcome.won
        played += 1
    assert 0 < played < 1500
