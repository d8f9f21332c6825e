"""The kinds of file that the file dialogs offer."""

from collections.abc import Iterable

from ...formats.catalogue import Format, Holds
from ..words import translate

_DECK = ".csv"


def name_filter(title: str, extensions: Iterable[str]) -> str:
    return f"{title} ({' '.join(f'*{extension}' for extension in extensions)})"


def open_filters(saves: str) -> list[str]:
    """Return the filters for Open, given the one for our own saves."""
    foreign = [format_ for format_ in Format if format_ is not Format.SAVE]
    replays = [each for format_ in foreign if Holds.MOVES in format_.holds for each in format_.extensions]
    boards = [each for format_ in foreign if Holds.MOVES not in format_.holds for each in format_.extensions]
    everything = [*Format.SAVE.extensions, *replays, *boards, _DECK]
    return [
        name_filter(translate("Filters", "Games, replays, boards and decks"), everything),
        saves,
        name_filter(translate("Filters", "Replays"), replays),
        name_filter(translate("Filters", "Boards and positions"), boards),
        name_filter(translate("Filters", "Decks"), [_DECK]),
        translate("Filters", "All files (*)"),
    ]
