"""Where decks come from: those that ship, a teacher's file, and the template to make one with."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from ...formats.deck import MAX_BYTES, read_deck
from ...formats.deck_shelf import shipped_decks, template
from ...knowledge.deck import Deck
from ...knowledge.lesson import Lesson
from ...knowledge.lesson_text import setup_of
from ...records.record import Mode
from ...session.lessons import scorecard_of
from ...storage.files import read_limited, write_atomically
from ..dialogs.messages import ask_for_file, ask_where_to_save, present, reporting
from ..exchange.errand import Errand
from ..file_menu import not_saved
from ..parts import Parts
from ..words import translate
from .gallery import Gallery


class Shelf(QObject):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window)
        self._parts = parts
        self._own: Deck | None = None  # the teacher's deck that was opened or played last
        self._folder: Path | None = None  # where that came from
        self._gallery: Gallery | None = None
        self._errand = Errand(parts.window)

    def show_gallery(self) -> None:
        """Open the gallery at the lesson on screen, if there is one."""
        game, decks = self._parts.session.game, shipped_decks(self._parts.language.code)
        if game.setup.mode is not Mode.LESSON:
            self._open_gallery().select(self._own or decks[0])
            return
        lesson = scorecard_of(game).lesson
        if shipped := next((deck for deck in decks if deck.name == lesson.deck.name), None):
            lesson = lesson.reworded(shipped)
        else:
            self._own = lesson.deck
        self._open_gallery().select(lesson.deck, lesson.way, lesson.quest)

    def read(self, data: bytes, path: Path) -> None:
        """Read a deck in another process, since placing its topics can take seconds, and then offer it."""
        self._folder = path.absolute().parent
        work = partial(read_deck, data, path.stem)
        self._errand.run(work, self._offer, _cannot_open(path), self._front, quick=False)

    def ask_to_save_template(self) -> None:
        title, name = translate("Gallery", "Save a Deck Template"), translate("Gallery", "my-deck.csv")
        path = (self._folder or self._parts.files.folder()) / name
        ask_where_to_save(self._parts.window, title, path, _decks() + " (*.csv)", self._save_template)

    @property
    def _front(self) -> QWidget:
        return self._gallery or self._parts.window

    def _open_gallery(self) -> Gallery:
        if self._gallery is None:
            parts = self._parts
            decks = shipped_decks(parts.language.code) + ([self._own] if self._own else [])
            self._gallery = Gallery(decks, parts.library.database, parts.appearance, parts.window)
            self._gallery.chosen.connect(self._start)
            self._gallery.file_wanted.connect(self._ask_to_open)
            self._gallery.finished.connect(self._forget_gallery)
            present(self._gallery)
        return self._gallery

    def _forget_gallery(self) -> None:
        self._errand.stop()
        self._gallery = None

    def _start(self, lesson: Lesson) -> None:
        self._parts.games.start(setup_of(lesson))
        self._parts.board.setFocus()

    def _ask_to_open(self) -> None:
        kinds = [_decks() + " (*.csv *.tsv *.txt)", translate("Gallery", "All files (*)")]
        folder = self._folder or self._parts.files.folder()
        ask_for_file(self._front, translate("Gallery", "Open a Deck"), folder, kinds, self._open)

    def _open(self, path: Path) -> None:
        with reporting(self._front, _cannot_open(path)):
            self.read(read_limited(path, MAX_BYTES), path)

    def _offer(self, deck: Deck) -> None:
        self._own = deck
        self._open_gallery().select(deck)

    def _save_template(self, path: Path) -> None:
        with reporting(self._parts.window, not_saved(path)):
            write_atomically(path, template(self._parts.language.code))
            self._folder = path.absolute().parent


def _decks() -> str:
    return translate("Gallery", "CSV decks")


def _cannot_open(path: Path) -> str:
    return translate("Gallery", "“{name}” cannot be opened as a deck.").format(name=path.name)
