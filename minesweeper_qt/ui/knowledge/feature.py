"""The way into knowledge maps. All the rest is imported and built when it is first needed."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from ...records.record import Mode
from ..parts import Parts

if TYPE_CHECKING:
    from .classroom import Classroom
    from .shelf import Shelf


class Lessons(QObject):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window)
        self._parts = parts
        self._game = parts.session.game
        parts.actions.bind("decks", lambda: self._shelf.show_gallery())
        parts.actions.bind("deck_template", lambda: self._shelf.ask_to_save_template())
        parts.files.openers.append(self._open_deck)
        parts.session.logged.connect(self._follow_game)  # which comes before the new game is shown

    @cached_property
    def classroom(self) -> "Classroom":
        from .classroom import Classroom

        return Classroom(self._parts)

    @cached_property
    def _shelf(self) -> "Shelf":
        from .shelf import Shelf

        return Shelf(self._parts)

    def _follow_game(self) -> None:
        old, new = self._game, self._parts.session.game
        if new is not old:
            self._game = new
            if new.setup.mode is Mode.LESSON:
                self.classroom.enter()
            elif old.setup.mode is Mode.LESSON:
                self.classroom.leave()

    def _open_deck(self, data: bytes, path: Path) -> bool:
        from ...formats.deck_sheet import is_meant_as_deck

        is_deck = is_meant_as_deck(data, path.suffix)
        if is_deck:
            self._shelf.read(data, path)
        return is_deck
