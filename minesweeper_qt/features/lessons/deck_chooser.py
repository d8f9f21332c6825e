"""Where decks come from: those that ship, a teacher's file, and the template to make one with."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ...formats.deck import MAX_BYTES, read_deck
from ...formats.deck.shipped_decks import shipped_decks, template
from ...knowledge.deck import Deck
from ...knowledge.lesson import Lesson
from ...knowledge.lesson_text import lesson_of
from ...modes.lesson import LessonMode, setup_of
from ...storage.files import read_limited, write_atomically
from ...ui.context import Context, Feature
from ...ui.shell.dialogs import present, reporting
from ...ui.shell.file_dialogs import ask_for_file, ask_where_to_save, not_saved
from ...ui.shell.job_progress import work_on_file
from ...ui.style.language import language_of
from ...ui.text import translate
from .gallery import Gallery
from .skin import LessonSkin


class DeckChooser(Feature):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._own: Deck | None = None  # the teacher's deck that was opened or played last
        self._folder: Path | None = None  # where that came from
        self._gallery: Gallery | None = None

    def new_skin(self) -> LessonSkin:
        return LessonSkin(self.context)

    def on_decks(self) -> None:
        """Open the gallery at the lesson on screen, if there is one."""
        game, decks = self.context.session.game, shipped_decks(self._language)
        if not isinstance(self.context.session.mode, LessonMode):
            self._open_gallery().select(self._own or decks[0])
            return
        lesson = lesson_of(game.setup)
        if shipped := next((deck for deck in decks if deck.name == lesson.deck.name), None):
            lesson = lesson.reworded(shipped)
        else:
            self._own = lesson.deck
        self._open_gallery().select(lesson.deck, lesson.study_mode, lesson.quest)

    def on_import_deck(self, data: bytes, path: Path) -> None:
        """Read a deck in another process, since placing its topics can take seconds, and then offer it."""
        self._folder = path.absolute().parent
        work = partial(read_deck, data, path.stem)
        work_on_file(self.context.jobs, work, self._offer, self._front, _cannot_open(path))

    def on_deck_template(self) -> None:
        title, name = translate("Gallery", "Save a Deck Template"), translate("Gallery", "my-deck.csv")
        path = (self._folder or self.context.preferences.dialog_folder()) / name
        ask_where_to_save(self.context.window, title, path, _decks() + " (*.csv)", self._save_template)

    @property
    def _language(self) -> str:
        return language_of(self.context.preferences.settings)

    @property
    def _front(self) -> QWidget:
        return self._gallery or self.context.window

    def _open_gallery(self) -> Gallery:
        if self._gallery is None:
            context = self.context
            decks = shipped_decks(self._language) + ([self._own] if self._own else [])
            self._gallery = Gallery(decks, context.database, context.appearance, context.window)
            self._gallery.chosen.connect(self._start)
            self._gallery.file_wanted.connect(self._ask_to_open)
            self._gallery.finished.connect(self._forget_gallery)
            present(self._gallery)
        return self._gallery

    def _forget_gallery(self) -> None:
        self._gallery = None

    def _start(self, lesson: Lesson) -> None:
        self.context.games.start(setup_of(lesson))
        self.context.board.setFocus()

    def _ask_to_open(self) -> None:
        kinds = [_decks() + " (*.csv *.tsv *.txt)", translate("Gallery", "All files (*)")]
        folder = self._folder or self.context.preferences.dialog_folder()
        ask_for_file(self._front, translate("Gallery", "Open a Deck"), folder, kinds, self._open)

    def _open(self, path: Path) -> None:
        with reporting(self._front, _cannot_open(path)):
            self.on_import_deck(read_limited(path, MAX_BYTES), path)

    def _offer(self, deck: Deck) -> None:
        self._own = deck
        self._open_gallery().select(deck)

    def _save_template(self, path: Path) -> None:
        with reporting(self.context.window, not_saved(path)):
            write_atomically(path, template(self._language))
            self._folder = path.absolute().parent


def _decks() -> str:
    return translate("Gallery", "CSV decks")


def _cannot_open(path: Path) -> str:
    return translate("Gallery", "“{name}” cannot be opened as a deck.").format(name=path.name)
