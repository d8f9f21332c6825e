"""What storage has to tell the player while the game carries on."""

from collections.abc import Callable
from enum import Enum

from minesweeper_qt.core.problem import ProblemError, phrase

Notify = Callable[[ProblemError], None]


class Notice(Enum):
    LIBRARY_DAMAGED = phrase(
        "Problem",
        "The game library was damaged, so a new one was started. Games carried over: {games}. "
        "The old library is kept as {path}.",
    )
    LIBRARY_NEWER = phrase(
        "Problem",
        "The game library is from a newer version and is left untouched. Games played now will not be kept.",
    )
    SETTINGS_DAMAGED = phrase(
        "Problem",
        "The settings file was damaged, so some settings were reset. The old one is kept as {path}.",
    )
    SETTINGS_NEWER = phrase(
        "Problem",
        "The settings are from a newer version and are left untouched. Changes last until you quit.",
    )
    CANNOT_SAVE = phrase("Problem", "Cannot save for now. {cause} Play on: saving will catch up when it can.")
    CANNOT_RESUME = phrase("Problem", "The last game could not be reopened. {cause}")
    SET_ASIDE = phrase(
        "Problem", "The last game was not reopened. {cause} It is kept in the history, under Statistics."
    )
    DIED_OPENING = phrase("Problem", "The last launch stopped while opening it, perhaps for lack of memory.")
