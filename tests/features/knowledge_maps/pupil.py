"""A Player who knows the way round the gallery, and plays by labels."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from minesweeper_qt.features.knowledge_maps.gallery.deck_dialog import DeckDialog
from minesweeper_qt.features.knowledge_maps.gallery.gallery import Gallery
from minesweeper_qt.features.knowledge_maps.play.card import Link
from tests.player import LEFT, press_button, settle

ELEMENTS, EUROPE, PROGRAMMING, OWN = range(4)


class Pupil:
    def __init__(self, player):
        self.player = player

    def __getattr__(self, name):
        return getattr(self.player, name)

    def add_deck(self):
        """Accept the deck that is being opened as it was read, and return the gallery."""
        self.answer("Add to Gallery", DeckDialog)
        return self.dialog(Gallery)

    def begin(self, deck, quest=0, way="Learn"):
        """Choose in the gallery a deck by its number, and a quest by its number or some of its words."""
        if not self.dialogs():
            self.keys("Ctrl+K")
        gallery = self.dialog(Gallery)
        QTest.mouseClick(gallery.previews[deck], LEFT)
        press_button(gallery, way)
        quests = gallery.quests
        if isinstance(quest, str):
            quest = next(
                n for n in range(quests.topLevelItemCount()) if quest in quests.topLevelItem(n).text(0)
            )
        if item := quests.topLevelItem(quest):
            QTest.mouseClick(quests.viewport(), LEFT, pos=quests.visualItemRect(item).center())
        self.answer("Start", Gallery)
        return self

    @property
    def skin(self):
        return self.app.presenter.skin

    @property
    def study(self):
        return self.skin.visibility.study

    @property
    def targets(self):
        return [topic.label for cell, topic in self.study.topics.items() if cell in self.study.targets]

    @property
    def start(self):
        return self.study.topics[self.study.start].label

    def spot(self, label):
        return next(spot for spot, topic in self.skin.visibility.topics.items() if topic.label == label)

    def symbol(self, label):
        row, col = self.spot(label)
        return self.view()[row][col]

    def opened(self):
        return {topic.label for topic in self.study.topics.values() if self.symbol(topic.label).isdigit()}

    def open(self, *labels):
        """Open topics, after the marked start if that is still waiting."""
        if self.session.waiting_start and self.start not in labels[:1]:
            labels = self.start, *labels
        for label in labels:
            self.click(*self.spot(label))

    def mark(self, *labels):
        for label in labels:
            self.flag(*self.spot(label))

    def finish(self):
        self.mark(*(label for label in self.targets if self.symbol(label) != "F"))

    def card(self):
        """Return the lines of text that the card shows."""
        page = self.skin.card
        labels = sorted(page.findChildren(QLabel), key=lambda label: label.mapTo(page, QPoint()).y())
        return [label.text() for label in labels if label.isVisible()]

    def recap(self):
        return self.skin.recap.toPlainText().splitlines() if self.skin.recap.isVisible() else []

    def links(self):
        return {link.accessibleName(): link for link in self.skin.card.findChildren(Link) if link.isVisible()}

    def follow(self, name):
        QTest.mouseClick(self.links()[name], LEFT)
        settle()

    def moves(self):
        return [self.session.stack.text(index) for index in range(self.session.stack.count())]
