"""The Card page of the side panel. Everything on it is plain text, and its links are buttons."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QScrollArea, QSizePolicy, QWidget

from minesweeper_qt.core.symbols import HOLE
from minesweeper_qt.knowledge.deck import Topic
from minesweeper_qt.knowledge.visibility import StudyVisibility
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.cards import draw_card
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import STRETCH, column

from ..text import belongs_to, spoken, study_mode_rule, why_not

_BATCH = 50  # links; building hundreds at once would hold up the window


class Link(QPushButton):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self.setAutoDefault(True)  # so that Enter follows it, as Space does
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() + 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, room = self._appearance.theme, self.rect().adjusted(10, 0, -10, 0)
        edged = theme._replace(border=theme.text) if self.hasFocus() else theme
        text = self.fontMetrics().elidedText(self.accessibleName(), Qt.TextElideMode.ElideRight, room.width())
        with QPainter(self) as painter:
            draw_card(painter, QRectF(self.rect()), edged, tint=0.12 * (self.underMouse() or self.hasFocus()))
            painter.setPen(QColor(theme.accent))
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)


class Links(QWidget):
    """A heading over a link to each of some topics. A long list ends in a link to more of it."""

    followed = Signal(object)  # a Topic

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._names: dict[Topic, str] = {}
        self._shown = _BATCH
        self._links: list[Link] = []
        self.heading = plain_label(role="muted", wrap=True)
        self._column = column(self.heading, on=self, margins=(0, 6, 0, 0), spacing=4)

    def show_links(self, heading: str, names: dict[Topic, str]) -> None:
        if names.keys() != self._names.keys():
            self._shown = _BATCH
        self._names = names
        self.heading.setText(heading)
        self._fill()
        self.setVisible(bool(heading))

    def _fill(self) -> None:
        texts = list(self._names.values())
        if left := len(texts[self._shown :]):
            texts[self._shown :] = [translate("Maps", "{count} more…").format(count=left)]
        while len(self._links) < len(texts):
            link = Link(self._appearance)
            link.clicked.connect(partial(self._on_link_clicked, len(self._links)))
            self._column.addWidget(link)
            if self._links:
                self.setTabOrder(self._links[-1], link)
            self._links.append(link)
        for link, text in zip_longest(self._links, texts):
            link.setText((text or "").replace("&", "&&"))
            link.setAccessibleName(text or "")
            link.setVisible(bool(text))

    def _on_link_clicked(self, number: int) -> None:
        if number < self._shown:
            self.followed.emit(list(self._names)[number])
        else:
            self._shown += _BATCH
            self._fill()


class CardPage(QScrollArea):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.setObjectName("topic_card")
        self.to_recap = Link(appearance)
        self.title = plain_label(scale=1.45, bold=True, wrap=True)
        self.verdict = plain_label(role="warning", bold=True, wrap=True)
        self.facts: list[QLabel] = []
        self.related, self.wrong_flags = Links(appearance), Links(appearance)
        self._topic: Topic | None = None
        self._facts, sheet = column(), QWidget()
        parts = self.to_recap, self.title, self.verdict, self._facts, self.wrong_flags, self.related
        column(*parts, STRETCH, on=sheet, margins=(12, 12, 14, 12), spacing=8)
        self.setWidget(sheet)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_topic(self, visibility: StudyVisibility, topic: Topic | None) -> None:
        """Show as much of a topic's card as may be known, or with no topic how the study is played."""
        focus, verdict, linked = self.window().focusWidget(), "", None
        if visibility.paused:
            title, facts = translate("Maps", "Paused"), []
        elif topic is None or not visibility.name(topic):
            title, facts = visibility.study.deck.title, _introduction(visibility)
        elif not visibility.shows_card(topic):
            title, facts = topic.label, [translate("Maps", "This cell is still covered.")]
        else:
            title, linked = topic.title, topic
            verdict, facts = _verdict_and_facts(visibility, topic)
        self.to_recap.setAccessibleName(translate("Maps", "Back to the recap"))
        self.to_recap.setVisible(bool(visibility.targets))
        self.title.setText(title)
        self.verdict.setText(verdict)
        self.verdict.setVisible(bool(verdict))
        self._show_facts([fact for fact in facts if fact])
        self._show_links(visibility, linked)
        self.setAccessibleName(translate("Maps", "Card"))
        self.setAccessibleDescription(spoken(title, verdict, *facts))
        if topic != self._topic:
            self._topic = topic
            self.verticalScrollBar().setValue(0)
        if isinstance(focus, Link) and not focus.isVisible():
            self.setFocus()

    def _show_facts(self, facts: list[str]) -> None:
        while len(self.facts) < len(facts):
            self.facts.append(plain_label(scale=1.08, wrap=True))
            self._facts.addWidget(self.facts[-1])
        for number, label in enumerate(self.facts):
            label.setText(facts[number] if number < len(facts) else "")
            label.setVisible(number < len(facts))

    def _show_links(self, visibility: StudyVisibility, linked: Topic | None) -> None:
        related, known = (linked.related, visibility.links(linked)) if linked else ((), {})
        heading = translate("Maps", "Related topics") if related else ""
        if hidden := len(related) - len(known):
            heading = translate("Maps", "Related topics (%n still hidden)", "", hidden)
        self.related.show_links(heading, known)
        wrong = {topic: topic.title for topic in visibility.latest_wrong_flags}
        if linked is None or wrong.pop(linked, None) is None:
            wrong = {}
        self.wrong_flags.show_links(translate("Maps", "Also wrongly flagged") if wrong else "", wrong)


def _introduction(visibility: StudyVisibility) -> list[str]:
    rules = translate(
        "Maps",
        "A number counts the targets in the eight cells around it. Flag them, or open everything else.",
    )
    checked = translate("Maps", "Your flags are checked when you place the last one.")
    counted = translate("Maps", "Your teacher will see every attempt, even one that you leave unfinished.")
    return [
        visibility.study.deck.description,
        rules if visibility.study.quest else "",
        checked if visibility.study.quest and visibility.study.checks_flags else "",
        translate("Maps", "Each target is a point, and each mistake costs one.")
        if visibility.study.quest
        else "",
        counted if visibility.study.is_handed_out else "",
        study_mode_rule(visibility.study.study_mode),
        translate("Maps", "Open a cell to read its card here."),
    ]


def _verdict_and_facts(visibility: StudyVisibility, topic: Topic) -> tuple[str, list[str]]:
    if visibility.symbol(topic) == HOLE:
        return "", [*topic.facts, translate("Maps", "This topic is outside the quest.")]
    if not visibility.is_revealed(topic):
        return "", [*topic.facts, translate("Maps", "You have flagged this as a target.")]
    if visibility.had_wrong_flag(topic):
        return translate("Maps", "You flagged this, but it is not a target."), [
            why_not(visibility.study, topic),
            *topic.facts,
        ]
    why = visibility.study.why(visibility.study.cells[topic.place])
    if why is None:
        return "", topic.facts
    opened = translate("Maps", "You opened this, but it is a target.")
    verdict = opened if visibility.is_hit(topic) else translate("Maps", "A target.")
    return verdict, [why or belongs_to(visibility.study, topic), *topic.facts]
