"""The only place where the parts are wired together."""

import gc
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from math import inf
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

from . import __version__
from .commands import COMMANDS
from .core.limits import LEVELS
from .core.position import VisibleBoard
from .core.problem import ProblemError
from .modes import mode_named, rules_of
from .options import LaunchOptions, parse
from .parts import Parts
from .records.playthrough import Playthrough
from .records.record import CLASSIC, new_id
from .session.autosave import Autosave
from .session.clock import TimeSource
from .session.jobs import Jobs
from .session.preferences import Preferences
from .session.scorer import Scorer
from .session.session import Session
from .session.switcher import GameSwitcher
from .storage.folders import Folders
from .storage.library.database import Database
from .storage.library.games import Library
from .storage.library.shown import ShownGames
from .storage.locks import Claims, LockFault
from .storage.notices import Notice
from .storage.settings import SettingsFile
from .system.scratch import sweep
from .ui.actions.actions import Actions
from .ui.actions.command import BoardCommand
from .ui.board.widget import BoardWidget
from .ui.context import Context, Requests
from .ui.shell.presenter import Presenter
from .ui.shell.window_fit import WindowFit
from .ui.style.appearance import Appearance, application
from .ui.style.icons import window_icon
from .ui.style.language import Language
from .ui.text import APP_NAME, say
from .ui.window.banner import Banner
from .ui.window.bar import Bar
from .ui.window.main_window import MainWindow
from .ui.window.side_panel import SidePanel

if TYPE_CHECKING:
    from .ui.shell.sound import Speaker

__all__ = ["create_window"]

_STYLE = "Fusion"  # the one style that obeys a palette on every platform
_FIRST_LOAD_S = 1  # for which the window waits for its game, before it shows with a progress dialog
_LAUNCH_MS = 1000


def create_window(argv: Sequence[str] = ()) -> QMainWindow:
    """Return the game's window for some command-line arguments. It needs a QApplication.

    The caller shows it.
    """
    options = parse(argv)
    if not application().styleSheet():
        QApplication.setStyle(_STYLE)
    assembly = Assembly(options, TimeSource(), first_load_s=inf)
    assembly.finish()
    assembly.start_background_work()
    return assembly.window


def qt_arguments(command_line: Sequence[str]) -> list[str]:
    """Return Qt's arguments: the style, and every word of Python's own command line that may be a path.

    At launch macOS hands those over as files to open, the launcher script too, and Qt drops the ones it has.
    """
    words = [word for word in command_line[1:] if not word.startswith("-")]
    paths = [*words, *map(os.path.normpath, words)]
    with suppress(OSError):  # the current folder may be gone
        paths += map(os.path.abspath, words)
    own = ["minesweeper-qt", "-style", _STYLE]  # setStyle() would load QStyle's many enums
    return own + [path.encode(errors="replace").decode() for path in paths]


def run(options: LaunchOptions, started: Callable[["Assembly"], None] = lambda _: None) -> int:
    """Run the game, and return its exit status. `started` is called just before the event loop begins."""
    QApplication.setDesktopFileName("minesweeper-qt")
    app = QApplication(qt_arguments(sys.orig_argv))
    app.setApplicationName(APP_NAME)
    app.setApplicationVersion(__version__)
    assembly = Assembly(options, TimeSource())

    def finish() -> None:
        import signal

        from .ui.shell.faults import FaultReporter

        signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is stored already, so Ctrl+C may end it
        FaultReporter(assembly.window, assembly.folders.logs).install()
        assembly.finish()
        if sys.platform == "darwin":
            from .ui.actions.shared_menu_bar import SharedMenuBar

            SharedMenuBar(assembly.window)
        assembly.start_background_work()
        gc.freeze()  # all that exists now lasts as long as the program, so no collection need look at it
        gc.enable()

    if sys.platform == "darwin":
        assembly.window.take_files_from(app)
    assembly.window.show_then(finish)
    started(assembly)
    return app.exec()


class Assembly:
    """One window with everything behind it. Only what the first paint needs is built before `finish`."""

    def __init__(self, options: LaunchOptions, time: TimeSource, first_load_s: float = _FIRST_LOAD_S) -> None:
        self.window = window = MainWindow()
        self.folders, self._time = Folders.find(options.data_dir), time
        self._early_notices: list[ProblemError] | None = []
        self.context = context = self._build_context()
        self.parts, self.bar = Parts(context), context.bar
        self.presenter = Presenter(context, self.parts.new_skin)
        self._facts: object = None
        context.actions["mute"].setChecked(not context.preferences.settings.sound)
        context.actions.add_menus(window.menuBar())
        window.arrange(self.bar, context.board, context.banner, self.bar.level)
        window.restore_geometry(context.preferences.settings.geometry)
        window.shown.connect(self.presenter.return_to_last_move)  # only now does the view know its size
        context.board.view.reader_met.connect(lambda said: self.parts.speech.introduce(said))
        window.dropped.connect(context.requests.open_file)
        window.dropped_many.connect(context.requests.import_replays)
        window.may_close = self._may_close  # through which the window also keeps its parts alive
        window.closing.connect(self._let_go)
        window.destroyed.connect(lambda: self._let_go())  # a script may delete it without closing it
        self.fit = WindowFit(context)
        self._open_first_game(options, first_load_s)
        if not (context.preferences.settings.geometry or context.preferences.settings.guide_offered):
            from .ui.shell.guide_offer import GuideOffer

            self.language.changed.connect(GuideOffer(context).refresh)

    def finish(self, speaker: "Speaker | None" = None) -> None:
        """Add all that takes input or can wait."""
        from .ui.shell.pointer_feed import PointerFeed
        from .ui.shell.sound import QtSpeaker, Sound

        window, context = self.window, self.context
        actions, panel = context.actions, context.side_panel
        context.board.take_input(actions, lambda: round(self._time.monotonic() * 1000))
        PointerFeed(context)
        context.session.pointer.packed.connect(self.autosave.save)
        self.parts.sound = sound = Sound(speaker or QtSpeaker(window), context.preferences, actions)
        for command in COMMANDS.commands.values():
            if not isinstance(command, BoardCommand):
                actions.bind(command.name, partial(command.run, self.parts))
        context.session.logged.connect(self._follow_game)
        self._follow_game()
        panel.page_changed.connect(self._on_page_changed)
        if context.preferences.settings.live_counters and panel.showing is None:
            panel.toggle_moves()
        window.state_changed.connect(lambda: actions["full_screen"].setChecked(window.isFullScreen()))
        window.state_changed.emit()
        actions.fill_menus()
        window.setWindowIcon(window_icon())
        context.session.mines_needed.connect(context.requests.find_mines)
        context.session.refused.connect(self._notify)
        for name in LEVELS:
            actions[name].triggered.connect(self.fit.wrap)
        context.banner.notice_opened.connect(self._show_whole)
        window.activated.connect(context.games.check_standing)
        window.interrupted.connect(context.session.pause)
        window.shown.connect(sound.prepare_soon)
        if window.isVisible():
            sound.prepare_soon()
        self.autosave.caught_up.connect(self._on_saving_caught_up)
        self.language.changed.connect(actions.retranslate)
        QTimer.singleShot(0, window, self._remind)
        self.language.changed.connect(self.presenter.on_language_changed)

    def start_background_work(self) -> None:
        """Sweep away what killed processes left, and have games reviewed once the launch is well over."""
        from threading import Thread

        folders = self.folders  # a large file is slow to remove, and no move may wait for that
        with suppress(RuntimeError):  # there is no memory for a thread, so it falls to the next launch
            Thread(target=sweep, args=[folders.data, folders.config, folders.saves]).start()
        QTimer.singleShot(_LAUNCH_MS, self.window, lambda: self.parts.reviewer)

    def _remind(self) -> None:
        from .ui.shell.reminder import Reminder

        Reminder(self.context)

    def _build_context(self) -> Context:
        window, folders, time = self.window, self.folders, self._time
        settings_file = SettingsFile(folders.settings, self._notify)
        settings_file.load()
        preferences, settings = Preferences(settings_file, folders.saves, window), settings_file.settings
        library = Library(Database(folders.library, self._notify), time.wall)
        setup = mode_named(settings.mode).new_setup(settings.size)
        session, jobs = (
            Session(Playthrough(new_id(), setup, rules_of(setup)), time, window),
            Jobs(time.monotonic, window),
        )
        scorer = Scorer(jobs)
        self.autosave = Autosave(session, library, scorer, preferences, self._notify, time.monotonic)
        games = GameSwitcher(
            session, library, self.autosave, Claims(folders.claims), ShownGames(folders.shown)
        )
        self.language, appearance = Language(preferences, window), Appearance(preferences, window)
        board = BoardWidget(VisibleBoard.of(session.state), appearance, "board")
        panel = SidePanel(window, appearance, session.stack, board.view)
        actions = Actions(window, COMMANDS)
        shell = (
            appearance,
            actions,
            Bar(session, actions, appearance),
            board,
            Banner(appearance),
            panel,
            Requests(window),
        )
        return Context(window, session, games, scorer, jobs, preferences, *shell)

    def _on_page_changed(self) -> None:
        """The Moves panel comes back at the next start, unless the player has closed it."""
        context = self.parts.context
        panel = context.side_panel
        context.actions["moves"].setChecked(panel.shows_moves)
        if panel.shows_moves or panel.showing is None:
            context.preferences.change(live_counters=panel.shows_moves)
        if panel.shows_moves:
            self.parts.counters.refresh()

    def _follow_game(self) -> None:
        """Enable the commands that suit the game, and wake the features that it needs."""
        session = self.context.session
        facts = session.game.setup, session.state.phase, bool(session.game.steps)
        if facts != self._facts:
            self._facts = facts
            for command in COMMANDS.commands.values():
                if command.when is not None:
                    self.context.actions[command.name].setEnabled(command.when(session))
            self.parts.wake()

    def _open_first_game(self, options: LaunchOptions, wait_s: float) -> None:
        def open_file() -> None:
            if options.file is not None:
                context.requests.open_file.emit(options.file)
            elif options.daily:
                context.requests.play_daily.emit(options.day)
            elif options.puzzle and options.seed is not None:
                from .modes.logic_puzzle import PuzzleCode

                context.requests.play_puzzle_code.emit(PuzzleCode(options.puzzle, options.seed), True)
            elif options.puzzle:
                context.requests.play_logic_puzzle.emit(options.puzzle)

        context, settings = self.context, self.context.preferences.settings
        context.games.claims.claim(context.session.game.id)
        last = None if options.asks_for_new_game else context.games.library.current()
        if options.asks_for_new_game:
            mode = options.mode or (settings.mode if options.seed is None else CLASSIC)
            context.games.start(mode_named(mode).new_setup(options.size or settings.size, options.seed))
        if last is None:
            context.jobs.in_slices(context.games.take_in_unsaved(), context.games, lambda _: None)
            context.jobs.wait(context.games, wait_s)
        else:
            from .ui.shell.last_game import LastGame

            job = LastGame(context, self.folders, last, self._notify).open()
            context.jobs.wait(self.window, wait_s)
            if not job.is_over:
                from .ui.widgets.job_progress import show_loading

                show_loading(job, self.window)
                job.ended.connect(lambda: QTimer.singleShot(0, self.window, open_file))
        if not context.jobs.is_busy(self.window):
            open_file()
            context.jobs.wait(self.window, wait_s)
        early, self._early_notices = self._early_notices, None
        for notice in early or ():
            self._notify(notice)

    def _notify(self, notice: ProblemError) -> None:
        if self._early_notices is not None:  # storage is opened before there is a banner or a language
            self._early_notices.append(notice)
        else:
            banner = self.context.banner
            is_lasting = notice.reason in (Notice.CANNOT_SAVE, Notice.LIBRARY_NEWER, LockFault.NO_LOCKS)
            show = banner.warn_unsaved if is_lasting else banner.notify
            show(say(notice))
            self.context.board.view.announce(say(notice))

    def _show_whole(self, notice: str) -> None:
        from .ui.widgets.dialogs import message_box, present

        present(message_box(self.window, notice))

    def _on_saving_caught_up(self) -> None:
        self.context.banner.warn_unsaved("")
        self.presenter.refresh_banner()

    def _may_close(self) -> bool:
        self.context.session.pause()
        self.fit.settle()
        self.context.preferences.change(geometry=self.window.geometry_text())
        self.autosave.save_all()
        if at_risk := self.autosave.at_risk():
            from .ui.questions.quit_question import ask_before_quitting

            ask_before_quitting(self.context, *at_risk)
            return False
        return True

    def _let_go(self) -> None:
        self.autosave.close()
        self.context.jobs.close()
        self.context.database.close()
        self.context.games.claims.keep_only()
