"""Copy Board and Export, for the game on screen or a moment of a replay."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ...core import Phase, State, resume
from ...formats.catalogue import Format, Holds
from ...formats.content import visible_position
from ...formats.writer import copy_text, write, write_moment
from ...records.recording import Recording
from ...storage.files import replacing
from ..banner import Message
from ..delay import Delay
from ..dialogs.messages import ask_where_to_save, present, reporting
from ..file_menu import not_saved, suggested_name
from ..parts import Parts
from ..words import translate
from .errand import Errand
from .export_dialog import Choice, ExportDialog
from .filters import name_filter
from .picture import png_job

_QUICK_CELLS = 1000
_QUICK_EVENTS = 1500
_CONFIRMATION_MS = 3000


class Subject(NamedTuple):
    """What can be exported: a game, and the moment of it that is on show."""

    recording: Recording
    state: State
    clean: bool  # it has not ended and has had no help, so letting out its mines makes it assisted


class Exporter(QObject):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window)
        self._parts = parts
        self._errand = Errand(parts.window)
        self._last_format: Format | None = None
        self._confirmation = ""
        self._timer = Delay(_CONFIRMATION_MS, self)
        self._timer.timeout.connect(self._stop_confirming)
        parts.session.changed.connect(self._stop_confirming)
        parts.status.amendments.append(self._amend)

    def copy_current(self) -> None:
        self.copy(self._parts.session.state)

    def export_current(self) -> None:
        session = self._parts.session
        game = session.game
        clean = game.state.field is not None and game.is_clean
        subject = Subject(Recording(game.record(session.play_ms())), resume(game.state), clean)
        self.export(subject, self._parts.window)

    def copy(self, state: State) -> None:
        QGuiApplication.clipboard().setText(copy_text(state))
        if state.phase.is_over:
            self._confirm(translate("Exporter", "Copied the layout."))
        else:
            self._confirm(translate("Exporter", "Copied the visible position, without the mines."))

    def export(self, subject: Subject, parent: QWidget) -> None:
        dialog = ExportDialog(self._last_format, not subject.state.phase.is_over, subject.clean, parent)
        dialog.chosen.connect(partial(self._ask_where, subject, parent))
        present(dialog)

    def _ask_where(self, subject: Subject, parent: QWidget, choice: Choice) -> None:
        """Make the file's bytes first, so that a format that cannot hold the board says so at once."""

        def ask(data: bytes) -> None:
            name = suggested_name(subject.recording.record.setup.size) + choice.extension
            path, kind = self._parts.files.folder() / name, name_filter(choice.title, [choice.extension])
            store = partial(self._store, subject, choice, data, parent)
            ask_where_to_save(parent, translate("Exporter", "Export"), path, kind, store)

        self._last_format = choice.format
        state, events = subject.state, len(subject.recording.record.events) + len(subject.recording.path)
        quick = state.width * state.height <= _QUICK_CELLS and events <= _QUICK_EVENTS
        failure = translate("Exporter", "The board cannot be exported in this format.")
        self._errand.run(self._job(subject, choice), ask, failure, parent, quick=quick)

    def _job(self, subject: Subject, choice: Choice) -> Callable[[], bytes]:
        state = subject.state
        if choice.format is None:
            shown = self._parts.presenter.visible(state)
            return png_job(shown, self._parts.appearance.theme, state.phase is Phase.VICTORY)
        if not choice.with_mines:
            return partial(write, visible_position(state), choice.format)
        if Holds.MOVES in choice.format.holds:
            return partial(write, subject.recording, choice.format)
        return partial(write_moment, state, choice.format)

    def _store(self, subject: Subject, choice: Choice, data: bytes, parent: QWidget, path: Path) -> None:
        with reporting(parent, not_saved(path)):
            with replacing(path) as draft:
                draft.write_bytes(data)
                if choice.with_mines and subject.clean:  # the file appears only once the game is assisted
                    self._parts.games.expose(subject.recording.record.id)
            self._confirm(translate("Exporter", "Exported “{name}”.").format(name=path.name))

    def _confirm(self, text: str) -> None:
        self._confirmation = text
        self._timer.start()
        self._parts.status.refresh()
        self._parts.announcer.announce(text)

    def _stop_confirming(self) -> None:
        if self._confirmation:
            self._confirmation = ""
            self._parts.status.refresh()

    def _amend(self, message: Message) -> Message:
        return message._replace(detail=self._confirmation) if self._confirmation else message
