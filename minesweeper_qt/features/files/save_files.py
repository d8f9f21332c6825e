"""Open, Save and Save As. A file that is no save is passed on to the feature that reads it."""

import os
from pathlib import Path

from minesweeper_qt.core.slices import Slices
from minesweeper_qt.formats import save
from minesweeper_qt.formats.catalogue import (
    DECK_EXTENSIONS,
    HAND_IN_EXTENSION,
    Format,
    Holds,
    wrong_extension,
)
from minesweeper_qt.formats.deck.recognition import is_meant_as_deck
from minesweeper_qt.formats.hand_in import is_hand_in
from minesweeper_qt.storage.files import read_limited, write_atomically
from minesweeper_qt.ui.context import Context, Feature
from minesweeper_qt.ui.questions.rank_question import open_save
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.dialogs import reporting
from minesweeper_qt.ui.widgets.file_dialogs import (
    ask_for_file,
    ask_where_to_save,
    cannot_open,
    name_filter,
    not_saved,
    suggested_name,
)
from minesweeper_qt.ui.widgets.job_progress import load


class SaveFiles(Feature):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._window, self._session, self._preferences = context.window, context.session, context.preferences
        self._file: tuple[str, Path] | None = None  # a game's id, and the file that it was last in
        context.session.began.connect(self._show_title)

    def on_open(self) -> None:
        title, folder = translate("FileMenu", "Open"), self._preferences.dialog_folder()
        ask_for_file(self._window, title, folder, open_filters(), self.on_open_file)

    def on_open_file(self, path: Path) -> None:
        if os.path.isdir(path):  # noqa: PTH112 - this never raises
            self.context.requests.import_replays.emit([path])
            return
        with reporting(self._window, cannot_open(path)):
            data = read_limited(path, save.MAX_BYTES)
            if is_hand_in(data) or path.suffix.lower() == HAND_IN_EXTENSION:
                self.context.requests.show_class_results.emit([path])
                return
            if save.is_save(data):
                load(self.context.jobs, self._open_save(data, path), self._window, cannot_open(path))
                return
            if is_meant_as_deck(data, path.suffix):
                self.context.requests.import_deck.emit(data, path)
            else:
                self._preferences.last_folder = path.absolute().parent
                self.context.requests.import_file.emit(data, path)

    def on_save(self) -> None:
        if (path := self._path()) and not wrong_extension(path.name, [save.EXTENSION]):
            self._write(path)
        else:
            self.on_save_as()

    def on_save_as(self) -> None:
        name = suggested_name(self._session.game.setup)
        path = self._path() or self._preferences.dialog_folder() / (name + save.EXTENSION)
        title, advice = (
            translate("FileMenu", "Save As"),
            translate("FileMenu", "For other formats, choose Game > Export."),
        )
        path = path.with_suffix(save.EXTENSION)  # a save opens under any name
        ask_where_to_save(self._window, title, path, saves_filter(), self._write, advice=advice)

    def _open_save(self, data: bytes, path: Path) -> Slices[None]:
        def remember() -> None:
            game = self._session.game
            if game.events or game.id == record.id:  # or it was handed out, and Save must not replace it
                self._remember(path)
            self._preferences.last_folder = path.absolute().parent  # a pupil hands in beside the quest

        record = save.decode(data)
        yield from open_save(self.context, record, cannot_open(path), remember)

    def _write(self, path: Path) -> None:
        with reporting(self._window, not_saved(path)):
            self._session.pointer.flush()
            game, started_at = (
                self._session.game,
                self.context.games.library.started_at(self._session.game.id),
            )
            write_atomically(path, save.encode_game(game, self._session.play_ms(), started_at))
            self._remember(path)
            saved = translate("FileMenu", "Saved “{name}”.").format(name=path.name)
            self.context.banner.show_note_briefly(saved)

    def _path(self) -> Path | None:
        return self._file[1] if self._file and self._file[0] == self._session.game.id else None

    def _remember(self, path: Path) -> None:
        self._file = self._session.game.id, path.absolute()
        self._preferences.last_folder = path.absolute().parent
        self._show_title()

    def _show_title(self) -> None:
        self._window.show_file_name(path.name if (path := self._path()) else "")


def saves_filter() -> str:
    return name_filter(translate("FileMenu", "Minesweeper Qt saves"), Format.SAVE.extensions)


def open_filters() -> list[str]:
    foreign = [format_ for format_ in Format if format_ is not Format.SAVE]
    replays = [each for format_ in foreign if Holds.MOVES in format_.holds for each in format_.extensions]
    boards = [each for format_ in foreign if Holds.MOVES not in format_.holds for each in format_.extensions]
    everything = [*Format.SAVE.extensions, *replays, *boards, *DECK_EXTENSIONS, HAND_IN_EXTENSION]
    return [
        name_filter(translate("Filters", "Games, replays, boards and decks"), everything),
        saves_filter(),
        name_filter(translate("Filters", "Replays"), replays),
        name_filter(translate("Filters", "Boards and positions"), boards),
        name_filter(translate("Filters", "Decks"), DECK_EXTENSIONS),
        translate("Filters", "All files (*)"),
    ]
