"""The only place where the parts are wired together."""

import gc
import signal
import sys
from collections.abc import Sequence
from enum import Enum

from PySide6.QtWidgets import QApplication, QMainWindow

from . import __version__
from .core.problem import ProblemError
from .options import Options, parse
from .records.playthrough import Playthrough
from .records.record import new_id
from .session.autosave import Autosave
from .session.clock import TimeSource
from .session.games import CancelledError, Games, dealt
from .session.preferences import Preferences
from .session.scorer import Scorer
from .session.session import Session
from .storage.database import Database
from .storage.folders import Folders
from .storage.library import Library, LibraryFault
from .storage.locks import Claims
from .storage.notices import Notice
from .storage.settings import SettingsFile
from .ui.actions import Actions
from .ui.announcer import Announcer
from .ui.appearance import Appearance, application
from .ui.banner import Banner
from .ui.bar import Bar
from .ui.board.controls import Controls
from .ui.board.frame import BoardFrame
from .ui.board.keyboard import Keyboard
from .ui.board.mouse import Mouse
from .ui.board.presenter import BoardPresenter
from .ui.board.touch import Touch
from .ui.coach.feature import Coach
from .ui.dialog_menu import bind_dialogs
from .ui.exchange.feature import Exchange
from .ui.faults import FaultReporter
from .ui.file_menu import FileMenu, FileOpenEvents
from .ui.game_menu import GameMenu
from .ui.knowledge.feature import Lessons
from .ui.language import Language
from .ui.loading import LoadingProgress
from .ui.moves_panel import MovesPanel
from .ui.parts import Parts
from .ui.side_panel import SidePanel
from .ui.sound import QtSpeaker, Sound, Speaker
from .ui.statistics.menu import StatisticsMenu
from .ui.status import Status
from .ui.window import MainWindow
from .ui.words import APP_NAME, say

__all__ = ["create_window"]

_STYLE = "Fusion"  # the one style that obeys a palette on every platform


def create_window(argv: Sequence[str] = ()) -> QMainWindow:
    """Return the game's window for some command-line arguments. It needs a QApplication.

    The caller shows it.
    """
    options = parse(argv)
    if not application().styleSheet():
        QApplication.setStyle(_STYLE)
    return Assembly(options, TimeSource()).window


def run(options: Options) -> int:
    """Run the game, and return its exit status."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is stored already, so Ctrl+C may end it at once
    QApplication.setDesktopFileName("minesweeper-qt")
    app = QApplication(["minesweeper-qt", "-style", _STYLE])  # setStyle() would load QStyle's many enums
    app.setApplicationName(APP_NAME)
    app.setApplicationVersion(__version__)
    parts = Assembly(options, TimeSource())
    FaultReporter(parts.window, parts.folders.logs).install()
    if sys.platform == "darwin":
        FileOpenEvents(app, parts.files.open)
    parts.window.show()
    gc.freeze()  # all that exists now lasts as long as the program, so no collection need look at it again
    gc.enable()
    return app.exec()


class Assembly:
    """One window with everything behind it, built from the bottom layer up."""

    def __init__(self, options: Options, time: TimeSource, speaker: Speaker | None = None) -> None:
        self.window = MainWindow()
        self.folders = Folders.find(options.data_dir)
        self._early_notices: list[ProblemError] | None = []
        self._notices: dict[Enum, str] = {}
        self._build_session(time)
        self._build_board(time)
        self._build_window(speaker or QtSpeaker(self.window))
        self._add_features()
        self._connect_window()
        self._open_first_game(options)

    def _build_session(self, time: TimeSource) -> None:
        settings_file = SettingsFile(self.folders.settings, self._notify)
        settings_file.load()
        self.preferences = Preferences(settings_file, self.window)
        self.database = Database(self.folders.library, self._notify)
        self.library = Library(self.database, time.wall)
        settings = self.preferences.settings
        self.session = Session(
            Playthrough(new_id(), dealt(settings.size, settings.no_guess)), time, self.window
        )
        self.scorer = Scorer(self.session)
        self.autosave = Autosave(self.session, self.library, self.scorer, self.preferences, self._notify)
        self.games = Games(self.session, self.library, self.autosave, Claims(self.folders.claims))

    def _build_board(self, time: TimeSource) -> None:
        self.language = Language(self.preferences, self.window)
        self.appearance = Appearance(self.preferences, self.window)
        self.actions = actions = Actions(self.window)
        self.board = board = BoardFrame(self.session.state, self.appearance)
        self.controls = controls = Controls(board.view)
        self.presenter = BoardPresenter(board, controls, self.session, self.preferences)
        Mouse(controls)
        Touch(controls, board.zoom)
        Keyboard(controls, actions, self.session.toggle_pause, lambda: round(time.monotonic() * 1000))
        actions.bind("flag_mode", controls.toggle_flag_mode)
        board.bind_zoom(actions)

    def _build_window(self, speaker: Speaker) -> None:
        window, actions, session, games = self.window, self.actions, self.session, self.games
        self.game_menu = GameMenu(window, actions, session, games, self.preferences, self.database)
        self.files = FileMenu(window, actions, session, games, self.folders.saves)
        self.statistics = StatisticsMenu(window, actions, self.appearance, session, games, self.database)
        self.statistics.game_chosen.connect(self.game_menu.resume)
        self.sound = Sound(speaker, session, self.preferences, actions)
        self.banner = Banner(self.appearance)
        self.status = Status(self.banner, session, games, self.scorer, actions, self.statistics.is_best)
        self.announcer = Announcer(self.board.view, self.banner, session)
        self.side_panel = SidePanel(self.appearance, self.board.view)
        self.moves = MovesPanel(session, self.side_panel, actions)
        self.bar = Bar(session, actions, self.appearance)
        self.controls.pressing.connect(self.bar.show_pressing)
        LoadingProgress(window, games)
        bind_dialogs(window, actions, self.preferences, self.appearance)
        actions.bind("next_pane", window.focus_next_pane)
        actions.bind("quit", window.close)
        full_screen = actions.bind("full_screen", window.toggle_full_screen)
        window.state_changed.connect(lambda: full_screen.setChecked(window.isFullScreen()))

    def _add_features(self) -> None:
        parts = Parts(*(getattr(self, name) for name in Parts._fields))
        self.coach = Coach(parts)
        self.exchange = Exchange(parts)
        self.lessons = Lessons(parts)

    def _connect_window(self) -> None:
        window, actions, session = self.window, self.actions, self.session
        actions.fill(window.menuBar())
        window.arrange(self.bar, self.board, self.banner, self.side_panel)
        window.restore_geometry(self.preferences.settings.geometry)
        window.interrupted.connect(session.pause)
        window.shown.connect(self.sound.prepare_soon)
        window.shown.connect(self.presenter.return_to_last_move)  # only now does the view know its size
        self.autosave.caught_up.connect(
            lambda: self.banner.withdraw(self._notices.get(Notice.CANNOT_SAVE, ""))
        )
        self.autosave.caught_up.connect(self.status.refresh)
        window.dropped.connect(self.files.open)
        window.closing.connect(lambda: self._close())  # a lambda, so that the window keeps its parts alive
        window.destroyed.connect(lambda: self._let_go())  # a script may delete it without closing it
        self.language.changed.connect(actions.retranslate)
        self.language.changed.connect(session.rebuild_stack)
        self.language.changed.connect(self.status.refresh)

    def _open_first_game(self, options: Options) -> None:
        settings = self.preferences.settings
        self.games.claims.claim(self.session.game.id)
        if options.asks_for_new_game:
            no_guess = options.no_guess or (settings.no_guess and options.seed is None)
            self.games.start(dealt(options.size or settings.size, no_guess, options.seed))
        elif last := self.library.current():
            try:
                self.games.resume(last)
            except ProblemError as problem:
                if problem.reason is not LibraryFault.IN_USE:
                    self._notify(ProblemError(Notice.CANNOT_RESUME, cause=problem))
            except CancelledError:
                pass
        if options.file is not None:
            self.files.open(options.file)
        early, self._early_notices = self._early_notices, None
        for notice in early or ():
            self._notify(notice)

    def _notify(self, notice: ProblemError) -> None:
        if self._early_notices is not None:  # storage is opened before there is a banner or a language
            self._early_notices.append(notice)
        else:
            self._notices[notice.reason] = say(notice)
            self.banner.notify(say(notice))
            self.announcer.announce(say(notice))

    def _close(self) -> None:
        self.session.pause()
        self.preferences.change(geometry=self.window.geometry_text())
        self.autosave.close()
        self._let_go()

    def _let_go(self) -> None:
        self.database.close()
        self.games.claims.keep_only()
