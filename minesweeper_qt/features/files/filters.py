"""The kinds of file that the file dialogs offer."""

from minesweeper_qt.formats.catalogue import DECK_EXTENSIONS, Format, Holds
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.file_dialogs import name_filter


def saves_filter() -> str:
    return name_filter(translate("FileMenu", "Minesweeper Qt saves"), Format.SAVE.extensions)


def open_filters() -> list[str]:
    foreign = [format_ for format_ in Format if format_ is not Format.SAVE]
    replays = [each for format_ in foreign if Holds.MOVES in format_.holds for each in format_.extensions]
    boards = [each for format_ in foreign if Holds.MOVES not in format_.holds for each in format_.extensions]
    everything = [*Format.SAVE.extensions, *replays, *boards, *DECK_EXTENSIONS]
    return [
        name_filter(translate("Filters", "Games, replays, boards and decks"), everything),
        saves_filter(),
        name_filter(translate("Filters", "Replays"), replays),
        name_filter(translate("Filters", "Boards and positions"), boards),
        name_filter(translate("Filters", "Decks"), DECK_EXTENSIONS),
        translate("Filters", "All files (*)"),
    ]
