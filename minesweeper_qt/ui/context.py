"""All that a feature is given. Features never meet: what one wants of another is a request."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from minesweeper_qt.core import Phase, State
from minesweeper_qt.core.position import VisibleBoard
from minesweeper_qt.session.jobs import Jobs
from minesweeper_qt.session.preferences import Preferences
from minesweeper_qt.session.scorer import Scorer
from minesweeper_qt.session.session import Session
from minesweeper_qt.session.switcher import GameSwitcher
from minesweeper_qt.storage.library.database import Database

from .actions.actions import Actions
from .board.widget import BoardWidget
from .style.appearance import Appearance
from .window.banner import Banner
from .window.bar import Bar
from .window.main_window import MainWindow
from .window.side_panel import SidePanel

if TYPE_CHECKING:
    from minesweeper_qt.records.pointer.recording import Recording


class Requests(QObject):
    """What features ask of one another. `parts.py` says which feature answers each."""

    open_file = Signal(object)  # a Path
    import_file = Signal(object, object)  # its bytes, and its Path
    import_replays = Signal(object)  # a list of Paths, of files and folders
    import_deck = Signal(object, object)
    paste_deck = Signal()
    show_class_results = Signal(object)  # a list of Paths, of handed-in files and folders of them
    custom_in_mode = Signal(str)  # the key of the mode, which is chosen only if a board is
    replay_game = Signal(str)  # the id of a game in the library
    replay_recording = Signal(object)
    analyse = Signal(object)  # a StaticPosition
    find_mines = Signal(object, object)  # a Move, and its MineSearch
    list_unfinished = Signal(object)  # in a QMenu that is about to show
    play_daily = Signal(object)  # a date, or None for today
    play_challenge = Signal(object)  # its Setup, whose board may be today's daily
    play_logic_puzzle = Signal(object)  # a new one of a grade, or with None of the suggested grade
    play_puzzle_code = Signal(object, bool)  # a PuzzleCode, and whether the player chose its seed
    open_lesson = Signal(str)  # the name of a pattern, as `find_patterns` gives it
    open_puzzles = Signal(str)  # the same, for its puzzles to come first, or else ""
    practise_game = Signal(str)  # the id of a finished game, whose mistakes are set as puzzles
    practise_puzzle = Signal(str, object)  # the id of any game, and one Puzzle from it
    review_games = Signal(object)  # at once; with a QObject's method, to be called as that goes on
    play_sound = Signal(str)
    copy_state = Signal(object)
    export_moment = Signal(object, object)  # a Moment, and the window that asks


class Moment(NamedTuple):
    """What can be exported: a game, and the moment of it that is on show."""

    recording: "Recording"
    state: State
    shown: VisibleBoard
    may_rank: bool = False

    def costs_rank(self, with_mines: bool) -> bool:
        """The dialog holds the clock, so the position alone is enough once that has started."""
        return self.may_rank and (with_mines or self.state.phase is Phase.PLAYING)


class Context(NamedTuple):
    window: MainWindow
    session: Session
    games: GameSwitcher
    scorer: Scorer
    jobs: Jobs
    preferences: Preferences
    appearance: Appearance
    actions: Actions
    bar: Bar
    board: BoardWidget
    banner: Banner
    side_panel: SidePanel
    requests: Requests

    @property
    def database(self) -> Database:
        return self.games.library.database


class Feature(QObject):
    """A part of the program that is built on first use. Commands and requests call its `on_…` methods."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self.context = context
