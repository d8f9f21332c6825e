"""What is said of a command where it is declared. The commands themselves are in `commands.py`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtGui import QAction

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.session.session import Session

_Target = TypeVar("_Target")


class KeyGroup(Enum):
    """The card on which Help lists a command's keys."""

    PLAYING = phrase("Help", "Playing")
    CURSOR = phrase("Help", "Moving the cursor")
    STARTING = phrase("Help", "Starting a game")
    LEARNING = phrase("Help", "Learning")
    SPEECH = phrase("Help", "With a screen reader")
    FILES = phrase("Help", "Files")
    WINDOW = phrase("Help", "The window")


@dataclass(eq=False, repr=False)
class Command(Generic[_Target]):
    name: str  # by which the `keys` setting knows it
    text: str
    keys: str  # with spaces between. Every move has a key that is not a letter, for other alphabets.
    group: KeyGroup
    run: Callable[[_Target], object]
    _: KW_ONLY
    when: Callable[[Session], bool] | None = None  # by the setup, the phase and whether there is any move
    in_menu: bool = True  # or else a button or a card is its place for the mouse
    checkable: bool = False
    repeats: bool = False  # while its key is held
    role: QAction.MenuRole = QAction.MenuRole.NoRole  # macOS moves a command with one to the program's menu


class BoardCommand(Command[_Target]):
    """A command of the board widget, in whichever window that is."""


class Submenu(NamedTuple):
    name: str
    text: str


Entry = Command[Any] | Submenu | None  # None is a separator


@dataclass(eq=False, repr=False)
class CommandTable:
    on_board: Sequence[Command[Any]]  # these are in no menu
    menus: Mapping[str, Sequence[Entry]]  # by their titles

    @cached_property
    def commands(self) -> dict[str, Command[Any]]:
        entries = [*self.on_board, *(entry for menu in self.menus.values() for entry in menu)]
        return {entry.name: entry for entry in entries if isinstance(entry, Command)}
