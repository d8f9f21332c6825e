"""Open, Save and Save As."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QWidget

from ..core.limits import Size, level_of
from ..formats import save
from ..session.games import Games
from ..session.session import Session
from ..storage.files import read_limited, write_atomically
from .actions import Actions
from .dialogs.messages import ask_for_file, ask_where_to_save, reporting
from .words import APP_NAME, translate


class FileMenu(QObject):
    def __init__(
        self, window: QWidget, actions: Actions, session: Session, games: Games, folder: Path
    ) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._games = games
        self._folder = folder
        self._file: tuple[str, Path] | None = None  # a game's id, and the file that it was last in
        # Each is offered a file's bytes and its path, and says whether it has taken the file.
        self.openers: list[Callable[[bytes, Path], bool]] = []
        self.last_opener: Callable[[bytes, Path], None] = self._open_save  # takes what they all leave
        actions.bind("open", self._ask_to_open)
        actions.bind("save", self._save)
        actions.bind("save_as", self._ask_to_save)
        session.changed.connect(self._show_title)

    def open(self, path: Path) -> None:
        with reporting(self._window, cannot_open(path)):
            data = read_limited(path, save.MAX_BYTES)
            if save.is_save(data):
                self._open_save(data, path)
            elif not any(opener(data, path) for opener in self.openers):
                self._folder = path.absolute().parent
                self.last_opener(data, path)

    def folder(self) -> Path:
        """Return the folder that file dialogs start in."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        return self._folder

    def _open_save(self, data: bytes, path: Path) -> None:
        self._games.open_save(save.decode(data))
        self._remember(path)

    def _ask_to_open(self) -> None:
        from .exchange.filters import open_filters

        kinds = open_filters(_saves())
        ask_for_file(self._window, translate("FileMenu", "Open"), self.folder(), kinds, self.open)

    def _save(self) -> None:
        if path := self._path():
            self._write(path)
        else:
            self._ask_to_save()

    def _ask_to_save(self) -> None:
        name = suggested_name(self._session.game.setup.size)
        path = self._path() or self.folder() / (name + save.EXTENSION)
        ask_where_to_save(self._window, translate("FileMenu", "Save As"), path, _saves(), self._write)

    def _write(self, path: Path) -> None:
        with reporting(self._window, not_saved(path)):
            write_atomically(path, save.encode(self._session.game.record(self._session.play_ms())))
            self._remember(path)

    def _path(self) -> Path | None:
        return self._file[1] if self._file and self._file[0] == self._session.game.id else None

    def _remember(self, path: Path) -> None:
        self._file, self._folder = (self._session.game.id, path.absolute()), path.absolute().parent
        self._show_title()

    def _show_title(self) -> None:
        path = self._path()
        # Qt takes [*] for the place of a "modified" mark, unless it is doubled.
        self._window.setWindowTitle(
            f"{path.name.replace('[*]', '[*][*]')} – {APP_NAME}" if path else APP_NAME
        )


class FileOpenEvents(QObject):
    """macOS hands over a file from Finder as an event to the application, and not as an argument."""

    def __init__(self, app: QObject, open_file: Callable[[Path], None]) -> None:
        super().__init__(app)
        self._open_file = open_file
        app.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._open_file(Path(event.file()))
            return True
        return False


def suggested_name(size: Size) -> str:
    """Return a name, without an extension, for a file made from a game now."""
    return f"{level_of(size) or 'custom'}-{time.strftime('%Y-%m-%d-%H%M%S')}"


def cannot_open(path: Path) -> str:
    return translate("FileMenu", "“{name}” cannot be opened.").format(name=path.name)


def not_saved(path: Path) -> str:
    return translate("FileMenu", "“{name}” was not saved.").format(name=path.name)


def _saves() -> str:
    return translate("FileMenu", "Minesweeper Qt saves") + f" (*{save.EXTENSION})"
