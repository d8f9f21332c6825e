"""Nothing is given away: not by a covered cell, not in Recall and not while paused."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from .pupil import ELEMENTS, EUROPE


def tip(pupil, label):
    point = pupil.rect(*pupil.spot(label)).center()
    viewport = pupil.board.viewport()
    QApplication.sendEvent(viewport, QHelpEvent(QEvent.Type.ToolTip, point, viewport.mapToGlobal(point)))
    text = QToolTip.text() if QToolTip.isVisible() else ""
    QToolTip.hideText()
    return text


def everything_said(pupil):
    model = pupil.board.board_model
    cells = [model.describe(r, c) for r in range(model.rowCount()) for c in range(model.columnCount())]
    card = pupil.skin.card.accessibleDescription()
    return " ".join([*cells, *pupil.card(), card, *pupil.links(), *pupil.moves(), *pupil.banner[:2]])


def named(pupil, text):
    return {topic.label for topic in pupil.study.deck.topics if topic.label in text}


def test_recall_shows_and_says_no_label_until_its_cell_opens(enrol):
    pupil = enrol().begin(EUROPE, "Danube", "Recall")
    assert pupil.picture(*pupil.spot("Austria")) == pupil.picture(*pupil.spot("Poland"))
    assert not tip(pupil, "Austria")
    pupil.open("Czechia")
    pupil.mark("Austria")
    said = everything_said(pupil) + " ".join(pupil.announced)
    opened = [topic for topic in pupil.study.deck.topics if topic.label in (pupil.start, "Czechia")]
    for fact in (fact for topic in opened for fact in topic.facts):  # a card may mention other countries
        said = said.replace(fact.rstrip("."), "")
    assert named(pupil, said) <= pupil.opened()
    assert "Czechia" in named(pupil, said)
    assert "Related topics (4 still hidden)" in pupil.card()
    pupil.open("Poland")
    assert list(pupil.links()) == ["Czechia"]
    assert tip(pupil, "Poland") == "<qt>Poland</qt>"


def test_a_card_whose_relations_are_the_answer_names_only_those_that_are_found(enrol):
    pupil = enrol().begin(EUROPE, "neighbours of Germany")
    pupil.open("Germany")
    assert (pupil.card()[0], pupil.links()) == ("Germany", {})
    assert "Related topics (9 still hidden)" in pupil.card()
    pupil.open("Poland")
    pupil.follow("Germany")
    assert list(pupil.links()) == ["Poland"]


def test_a_pause_hides_every_label_and_the_card(enrol):
    pupil = enrol().begin(EUROPE, "landlocked")
    pupil.open("France", "Austria")
    pupil.keys("P")
    assert not named(pupil, everything_said(pupil))
    first, *others = (pupil.picture(*pupil.spot(topic.label)) for topic in pupil.study.deck.topics)
    assert all(picture == first for picture in others)
    assert not tip(pupil, "France")
    pupil.keys("P")
    assert (pupil.card()[0], pupil.moves()[1]) == ("Austria", "Open France")


def test_a_covered_cell_gives_its_label_but_not_its_title(enrol):
    pupil = enrol().begin(ELEMENTS, "English name")
    assert tip(pupil, "Na") == "<qt>Na</qt>"
    assert "Sodium" not in everything_said(pupil)


def test_a_link_to_a_covered_topic_goes_there_without_opening_it_or_showing_its_card(enrol):
    pupil = enrol().begin(EUROPE, "Danube")
    pupil.open("Czechia")
    pupil.follow("Austria")
    assert (pupil.board.cursor_cell, pupil.symbol("Austria")) == (pupil.spot("Austria"), "U")
    assert pupil.card() == ["Austria", "This cell is still covered."]
    pupil.open("Poland")
    pupil.follow("Lithuania")
    assert "This topic is outside the quest." in pupil.card()
