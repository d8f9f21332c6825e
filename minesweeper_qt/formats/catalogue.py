"""The formats that can be read or written: their names, their extensions and what they hold."""

from collections.abc import Collection
from enum import Enum, Flag, auto
from pathlib import PurePath

from minesweeper_qt.core.problem import phrase


class Holds(Flag):
    LAYOUT = auto()  # where every mine is
    POSITION = auto()  # what a player sees, with no need for the mines
    MOVES = auto()
    HOLES = auto()


_GAME = Holds.LAYOUT | Holds.MOVES
_BOARD = Holds.LAYOUT | Holds.POSITION


class Format(Enum):
    """`title` is English, to be translated in the context "Format". The first extension is the usual one."""

    SAVE = phrase("Format", "Minesweeper Qt game"), (".msqt",), _GAME | Holds.HOLES
    RAWVF = phrase("Format", "RAWVF replay"), (".rawvf",), _GAME
    AVF = phrase("Format", "Arbiter replay"), (".avf",), _GAME
    EVF = phrase("Format", "Metasweeper replay"), (".evf",), _GAME
    EVFS = phrase("Format", "Metasweeper series"), (".evfs",), _GAME
    RMV = phrase("Format", "Viennasweeper replay"), (".rmv",), _GAME
    MVF = phrase("Format", "Minesweeper Clone replay"), (".mvf",), _GAME
    MBF = phrase("Format", "MBF or ABF board"), (".mbf", ".abf"), Holds.LAYOUT
    HEX = phrase("Format", "MBF board as hex text"), (".hex", ".hex.txt"), Holds.LAYOUT
    MINE = phrase("Format", "JSMinesweeper board"), (".mine",), _BOARD
    BOARD = phrase("Format", "Metasweeper board"), (".board",), _BOARD
    MGB = phrase("Format", "Minegauler board"), (".mgb",), Holds.LAYOUT
    TATHAM = phrase("Format", "Challenge or Tatham game ID"), (".tatham",), Holds.LAYOUT
    TATHAM_SAVE = phrase("Format", "Save of Simon Tatham’s Mines"), (".sav",), Holds.LAYOUT
    LINK = phrase("Format", "PTTACGfans link"), (".link",), Holds.LAYOUT
    LLAMA = phrase("Format", "Llamasweeper link"), (".llama",), Holds.LAYOUT
    TEXT = phrase("Format", "Text grid"), (".txt",), _BOARD | Holds.HOLES

    def __init__(self, title: str, extensions: tuple[str, ...], holds: Holds) -> None:
        self.title = title
        self.extensions = extensions
        self.holds = holds


CODES = (Format.TATHAM, Format.LINK, Format.LLAMA)  # one line of text, made to be pasted
MOUSE_REPLAYS = (Format.EVF, Format.RAWVF)  # those that can be written, for other programs to play
WRITABLE = (
    Format.SAVE,
    *MOUSE_REPLAYS,
    Format.MBF,
    Format.HEX,
    Format.MINE,
    Format.BOARD,
    Format.TEXT,
    *CODES,
)
REPLAY_EXTENSIONS = tuple(
    format_.extensions[0] for format_ in Format if Holds.MOVES in format_.holds and format_ is not Format.SAVE
)
PICTURE_EXTENSION = ".png"
HAND_IN_EXTENSION = ".msqr"
DECK_EXTENSIONS = ".xlsx", ".xls", ".ods", ".csv", ".tsv"
# We write none of these, but someone might hope to get one for a picture, a replay or a table.
_FOREIGN = ".jpg .jpeg .gif .bmp .webp .tif .tiff .svg .pdf .mp4 .html .xml .doc .docx .xlsm .numbers .zip"
_TELLING_EXTENSIONS = (
    *(extension for format_ in Format for extension in format_.extensions),
    PICTURE_EXTENSION,
    HAND_IN_EXTENSION,
    *DECK_EXTENSIONS,
    ".sqlite3",
    *_FOREIGN.split(),
)


def wrong_extension(name: str | PurePath, right: Collection[str]) -> str | None:
    """Return the extension of a name, if it promises another kind of file than the `right` ones do."""
    lowered = str(name).lower()
    extension = max(filter(lowered.endswith, _TELLING_EXTENSIONS), key=len, default=None)
    return None if extension in right else extension


def format_for_name(name: str | PurePath) -> Format | None:
    """Return the format in which a file of this name should be written. Reading goes by content alone."""
    lowered = str(name).lower()
    return next((format_ for format_ in WRITABLE if lowered.endswith(format_.extensions)), None)
