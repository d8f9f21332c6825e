"""Where decks come from: those that ship, a teacher's file or cells, and the template to make one with."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox, QWidget

from minesweeper_qt.formats.deck.reader import MAX_FILE_BYTES, DeckChoices, DeckReading, inspect_deck
from minesweeper_qt.formats.deck.recognition import DECK_EXTENSIONS
from minesweeper_qt.formats.deck.shipped_decks import shipped_decks, template
from minesweeper_qt.knowledge.deck import Deck
from minesweeper_qt.knowledge.study import Study
from minesweeper_qt.knowledge.study_json import study_of
from minesweeper_qt.modes.knowledge_map import setup_of
from minesweeper_qt.storage.files import read_limited, write_atomically
from minesweeper_qt.storage.tables.decks import keep_deck, keep_deck_if_new, kept_decks, remove_deck
from minesweeper_qt.ui.context import Context, Feature
from minesweeper_qt.ui.style.language import language_of
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.dialogs import logging_problems, message_box, present, reporting
from minesweeper_qt.ui.widgets.file_dialogs import ask_for_file, ask_where_to_save, name_filter, not_saved
from minesweeper_qt.ui.widgets.job_progress import work_on_file

from .classroom.classroom import Classroom
from .gallery.deck_dialog import DeckDialog
from .gallery.gallery import Gallery
from .play.skin import StudySkin


class DeckChooser(Feature):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._folder: Path | None = None  # where the last deck came from
        self._gallery: Gallery | None = None
        self._classroom = Classroom(context, self)

    def new_skin(self) -> StudySkin:
        """A study from a save brings its deck to the gallery, unless it was handed out."""
        study = study_of(self.context.session.game.setup)
        if not (study.deck.name or study.is_handed_out):
            with logging_problems(__name__):  # the first move reports a library that cannot be written
                self.context.database.write(partial(keep_deck_if_new, deck=study.deck))
        return StudySkin(self.context, self._classroom.hand_in)

    def on_decks(self) -> None:
        """Open the gallery at the study on screen, if there is one that was not handed out."""
        gallery, session = self._open_gallery(), self.context.session
        if session.mode.has_deck and not (study := study_of(session.game.setup)).is_handed_out:
            editions = (deck for deck in shipped_decks(self._language) if deck.name == study.deck.name)
            study = study.reworded(next(editions, study.deck))
            gallery.select(study.deck, study.study_mode, study.quest)

    def on_import_deck(self, data: bytes, path: Path) -> None:
        self._folder = path.absolute().parent
        self._inspect(data, path.stem, _cannot_open(path))

    def on_show_class_results(self, paths: list[Path]) -> None:
        self._classroom.show_results(paths, self._front)

    def on_paste_deck(self) -> None:
        failure = translate("Gallery", "The clipboard’s text cannot be pasted as a deck.")
        if (text := QGuiApplication.clipboard().text()).strip():
            self._inspect(text, self._unused_title(), failure)
        else:
            advice = translate(
                "Gallery", "Copy the deck’s cells in a spreadsheet first, with their headings."
            )
            present(message_box(self._front, advice, QMessageBox.Icon.Information))

    def on_deck_template(self) -> None:
        title, name = translate("Gallery", "Save a Deck Template"), translate("Gallery", "my-deck.xlsx")
        path = (self._folder or self.context.preferences.dialog_folder()) / name
        kind = name_filter(translate("Gallery", "Workbooks"), [".xlsx"])
        ask_where_to_save(self._front, title, path, kind, self._save_template)

    @property
    def _language(self) -> str:
        return language_of(self.context.preferences.settings)

    @property
    def _front(self) -> QWidget:
        return self._gallery or self.context.window

    def _kept(self) -> list[Deck]:
        return self.context.database.read(kept_decks)

    def _open_gallery(self) -> Gallery:
        if self._gallery is None:
            self._gallery = Gallery(shipped_decks(self._language), self._kept(), self.context)
            self._gallery.chosen.connect(self._start)
            self._gallery.hand_out_wanted.connect(lambda study: self._classroom.hand_out(study, self._front))
            self._gallery.results_wanted.connect(lambda: self._classroom.ask_for_results(self._front))
            self._gallery.file_wanted.connect(self._ask_to_open)
            self._gallery.paste_wanted.connect(self.on_paste_deck)
            self._gallery.template_wanted.connect(self.on_deck_template)
            self._gallery.removal_wanted.connect(self._ask_to_remove)
            self._gallery.finished.connect(self._forget_gallery)
            present(self._gallery)
        return self._gallery

    def _forget_gallery(self) -> None:
        self._gallery = None

    def _start(self, study: Study) -> None:
        self.context.games.start(setup_of(study))
        self.context.board.setFocus()

    def _ask_to_open(self) -> None:
        decks = name_filter(translate("Gallery", "Workbooks and CSV files"), [*DECK_EXTENSIONS, ".txt"])
        kinds = [decks, translate("Gallery", "All files (*)")]
        folder = self._folder or self.context.preferences.dialog_folder()
        ask_for_file(self._front, translate("Gallery", "Open a Deck"), folder, kinds, self._open)

    def _open(self, path: Path) -> None:
        with reporting(self._front, _cannot_open(path)):
            self.on_import_deck(read_limited(path, MAX_FILE_BYTES), path)

    def _unused_title(self) -> str:
        taken, title = {deck.title for deck in self._kept()}, translate("Gallery", "My deck {number}")
        titles = (title.format(number=number) for number in range(1, len(taken) + 2))
        return next(title for title in titles if title not in taken)

    def _inspect(self, source: bytes | str, title: str, failure: str) -> None:
        """Read a deck in another process, since placing its topics can take seconds, and then show it."""
        inspect = partial(inspect_deck, source, title)
        work_on_file(self.context.jobs, inspect, partial(self._show_reading, inspect), self._front, failure)

    def _show_reading(self, inspect: Callable[[DeckChoices], DeckReading], reading: DeckReading) -> None:
        taken = {deck.title for deck in self._kept()}
        dialog = DeckDialog(reading, inspect, taken, self.context, self._front)
        dialog.confirmed.connect(self._keep)
        present(dialog)

    def _keep(self, deck: Deck) -> None:
        """The deck can be played even if it cannot be stored."""
        gallery, database = self._open_gallery(), self.context.database
        failure = translate("Gallery", "The deck can be played now, but will not stay in the gallery.")
        with reporting(gallery, failure), database.patiently():
            database.write(partial(keep_deck, deck=deck))
        gallery.show_kept(self._kept())
        gallery.select(deck)

    def _ask_to_remove(self, deck: Deck) -> None:
        question = translate(
            "Gallery", "Remove “{title}” from the gallery?\n\nIts file and its games are not touched."
        )
        box = message_box(self._front, question.format(title=deck.title), QMessageBox.Icon.Question)
        remove = box.addButton(translate("Gallery", "&Remove"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        remove.clicked.connect(partial(self._remove, deck.title))
        present(box)

    def _remove(self, title: str) -> None:
        database = self.context.database
        with reporting(self._front, translate("Gallery", "The deck was not removed.")), database.patiently():
            database.write(partial(remove_deck, title=title))
            self._open_gallery().show_kept(self._kept())

    def _save_template(self, path: Path) -> None:
        with reporting(self._front, not_saved(path)):
            write_atomically(path, template(self._language))
            self._folder = path.absolute().parent


def _cannot_open(path: Path) -> str:
    return translate("Gallery", "“{name}” cannot be opened as a deck.").format(name=path.name)
