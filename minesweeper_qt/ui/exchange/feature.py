"""Replays, reviews and other programs' files. Each part is imported and built when it is first used."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from ...core import Phase
from ...records.record import Mode
from ..banner import Message
from ..parts import Parts

if TYPE_CHECKING:
    from ..replay.loss import LossVerdict
    from ..replay.theatre import Theatre
    from .exporter import Exporter
    from .importer import Importer


class Exchange(QObject):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window)
        self._parts = parts
        self._review = parts.actions.bind("review", lambda: self.theatre.show_current())
        parts.actions.bind("export", lambda: self.exporter.export_current())
        parts.actions.bind("copy", lambda: self.exporter.copy_current())
        parts.actions.bind("paste", lambda: self.importer.paste())
        parts.files.last_opener = lambda data, path: self.importer.open(data, path)
        parts.statistics.replay_chosen.connect(lambda game_id: self.theatre.show_game(game_id))
        parts.status.amendments.append(self._add_verdict)
        parts.session.logged.connect(self._enable)
        self._enable()

    @cached_property
    def exporter(self) -> "Exporter":
        from .exporter import Exporter

        return Exporter(self._parts)

    @cached_property
    def importer(self) -> "Importer":
        from .importer import Importer

        return Importer(self._parts, lambda recording: self.theatre.show_recording(recording))

    @cached_property
    def theatre(self) -> "Theatre":
        from ..replay.theatre import Theatre

        return Theatre(self._parts, lambda: self.exporter)

    @cached_property
    def loss_verdict(self) -> "LossVerdict":
        from ..replay.loss import LossVerdict

        return LossVerdict(self._parts)

    def _enable(self) -> None:
        game = self._parts.session.game
        self._review.setEnabled(bool(game.steps) and game.setup.mode is not Mode.LESSON)

    def _add_verdict(self, message: Message) -> Message:
        game = self._parts.session.game
        if game.state.phase is Phase.DEFEAT and game.setup.mode is not Mode.LESSON:
            return self.loss_verdict.amend(message)
        return message
