import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.knowledge.study import Study, StudyMode
from minesweeper_qt.knowledge.study_json import StudyFault, study_of
from minesweeper_qt.modes import follow, mode_named, rules_of
from minesweeper_qt.modes.knowledge_map import setup_of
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
    study = study_of(SETUP)
    assert (study.deck.title, study.study_mode) == ("Rivers", StudyMode.RECALL)
    assert study.quest.title == "Flag the rivers of Germany"
    assert [topic.label for topic in study.deck.related_to(study.topics[0, 0])] == ["Rhône", "Elbe"]
    assert study.result_key == "recall-205ccbeb4deb86760f593ce3"


@pytest.mark.parametrize(("version", "mistakes"), [(1, 0), (2, 1), (3, 1)])
def test_a_game_keeps_the_rules_of_its_version_until_it_is_restarted(version, mistakes):
    text = (Path(__file__).parent / "samples" / f"lesson-v{version}.json").read_text(encoding="utf-8")
    setup = replace(SETUP, details=text)
    flags = [(1, 0), (0, 1), (0, 0), (0, 1), (0, 2)]
    events = [Event(1000 * n, Kind.FLAG if n else Kind.OPEN, *cell) for n, cell in enumerate(flags)]
    outcome = follow(Record(setup, tuple(events))).outcome
    assert (outcome.won, outcome.time_ms, outcome.mistakes) == (True, 4000, mistakes)
    assert study_of(setup).result_key == study_of(SETUP).result_key
    assert study_of(mode_named("lesson").restarted(setup, [])).checks_flags


def test_version_3_says_that_it_was_handed_out_and_who_placed_its_topics():
    text = (Path(__file__).parent / "samples" / "lesson-v3.json").read_text(encoding="utf-8")
    old, new = study_of(SETUP), study_of(replace(SETUP, details=text))
    assert [(each.is_handed_out, each.deck.is_auto_placed) for each in (old, new)] == [
        (False,) * 2,
        (True,) * 2,
    ]
    assert setup_of(new).details == text.strip()


def test_a_setup_carries_its_whole_study():
    study = study_of(SETUP)
    for each in study, Study.exploring(study.deck):
        assert study_of(setup_of(each)) == each


def test_a_newer_version_is_named_as_such():
    assert fault_of('{"version": 4}') is StudyFault.NEWER


def test_a_study_must_match_the_board():
    assert fault_of(edited(("quests", 0, "targets"), [0])) is StudyFault.MISMATCH


@pytest.mark.parametrize("text", ["", "[]", "null", SAMPLE[:-9], "[" * 100_000, "9" * 5000], ids=len)
def test_text_that_is_no_study_is_damaged(text):
    assert fault_of(text) is StudyFault.DAMAGED


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("version",), True),
        (("way",), "explore"),
        (("handed_out",), "yes"),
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
def test_an_inconsistent_study_is_damaged(path, value):
    assert fault_of(edited(path, value)) is StudyFault.DAMAGED


def test_any_edit_gives_a_playable_study_or_a_problem():
    rng = random.Random(1)
    values = [None, True, -1, 0, 1, 3, 1.0, 10**30, "", "x", "learn", [], [0], [1, 1], [[0]], {}]
    paths = list(paths_in(json.loads(SAMPLE)))
    played = 0
    for _ in range(1500):
        try:
            study = study_of(replace(SETUP, details=edited(rng.choice(paths), rng.choice(values))))
        except ProblemError:
            continue
        player = Player(study)
        player.move(Kind.OPEN, *(topic.label for topic in study.topics.values()))
        assert player.game.outcome.won
        played += 1
    assert 0 < played < 1500
