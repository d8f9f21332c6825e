from itertools import permutations

import pytest

from minesweeper_qt.formats.hand_in import Attempt
from minesweeper_qt.knowledge.marking import ClassMarks, Status, tidy_name
from minesweeper_qt.records.record import Event, Kind

from .hand_ins import STUDY, attempt, hand_in


def marks_of(*hand_ins):
    return ClassMarks.of(STUDY, [each.marked(f"file {n}") for n, each in enumerate(hand_ins)])


def scores(pupil):
    return [mark.score.points if mark.score else mark.status.value for mark in pupil.marks]


def test_each_mistake_costs_a_point_down_to_none():
    tries = attempt(), attempt("A"), attempt("A", "l"), attempt("ACI"), attempt("AC", finishes=False)
    assert scores(hand_in("Ann", *tries).marked("")) == [3, 2, 1, 0, "unfinished"]


def test_moves_after_the_first_finish_change_nothing():
    first = attempt()
    later = Event(9000, Kind.UNDO, steps=1), Event(9000, Kind.OPEN, 2, 2)
    (mark,) = hand_in("Ann", first._replace(log=first.log + later)).marked("").marks
    assert (mark.score.points, mark.missed) == (3, frozenset())


def test_a_game_that_had_help_or_is_someone_elses_has_no_score():
    helped, copied = attempt(), attempt()
    helped = helped._replace(log=(Event(0, Kind.EXPORT), *helped.log))
    copied = copied._replace(log=(*copied.log, Event(9000, Kind.COPY)))
    pupil = hand_in("Ann", helped, copied).marked("")
    assert (scores(pupil), pupil.best) == (["assisted", "assisted"], None)


def test_a_pupils_files_add_up_in_any_order_and_deleting_a_game_takes_nothing_back():
    poor, good = attempt("AC"), attempt()
    begun = good._replace(log=good.log[:1])
    files = (
        hand_in("Ann", poor),
        hand_in("Ann", poor, begun),
        hand_in("ann", Attempt(poor.id, Status.DELETED), good),
    )
    for order in permutations(files):
        (pupil,) = marks_of(*order).pupils
        assert (scores(pupil), pupil.best[0]) == ([1, 3], 2)


def test_two_pupils_with_one_name_stay_apart():
    marks = marks_of(*(hand_in("Sam", attempt(game_id=digit * 32)) for digit in "ab"))
    assert [marks.name_of(pupil) for pupil in marks.pupils] == ["Sam (aaaa)", "Sam (bbbb)"]


def test_one_attempt_under_two_names_is_pointed_out():
    shared = attempt()
    marks = marks_of(hand_in("Ann", shared), hand_in("Bo", shared, attempt()), hand_in("Cy", attempt()))
    assert [marks.sharing_with(pupil) for pupil in marks.pupils] == [["Bo"], ["Ann"], []]


def test_a_topic_counts_once_for_each_pupil_who_missed_it():
    marks = marks_of(hand_in("Ann", attempt("A"), attempt("AC")), hand_in("Bo", attempt("C", "l")))
    assert [(STUDY.topics[cell].label, n) for cell, n in marks.most_missed] == [("C", 2), ("A", 1), ("l", 1)]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" Ann \n Lee\t", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eA\0nn", "Ann"),
        ("\u200b\u200d", ""),
        ("a\u200cb",) * 2,
    ],
    ids=ascii,
)
def test_a_name_is_one_line_that_hides_nothing(typed, name):
    assert tidy_name(typed) == name
