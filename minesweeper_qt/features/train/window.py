"""The Train window, which shows the home page or one page that has been opened from it."""

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QStackedLayout

from minesweeper_qt.solver.deduction import CAUSES
from minesweeper_qt.training.diagnosis.findings import Puzzle
from minesweeper_qt.ui.context import Context, Feature
from minesweeper_qt.ui.text import app_title, translate
from minesweeper_qt.ui.widgets.language import keep_translated
from minesweeper_qt.ui.widgets.scrolling_page import largest_size
from minesweeper_qt.ui.widgets.tool_window import ToolWindow, bring_to_front

from .course.lesson_page import LessonPage
from .course.rush_page import RushPage
from .home import HomePage
from .insights.page import InsightsPage
from .puzzle_page import PuzzlePage
from .slides.exercise_page import ExercisePage

_FIRST_SIZE = QSize(960, 730)


class Trainer(Feature):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._window: TrainWindow | None = None

    def on_train(self) -> None:
        self._present()

    def on_open_lesson(self, pattern: str) -> None:
        self._present().open_lesson(pattern)

    def on_open_puzzles(self, pattern: str) -> None:
        self._present().open_puzzles().begin(CAUSES.get(pattern))

    def on_practise_game(self, game_id: str) -> None:
        self._present().open_puzzles().begin_with_game(game_id)

    def on_practise_puzzle(self, game_id: str, puzzle: Puzzle) -> None:
        self._present().open_puzzles().begin_with_puzzle(game_id, puzzle)

    def _present(self) -> "TrainWindow":
        """Pause the game, and bring the one Train window to the front."""
        self.context.session.pause()
        if self._window is None:
            self._window = TrainWindow(self.context)
            self._window.closing.connect(self._forget)
        bring_to_front(self._window)
        return self._window

    def _forget(self) -> None:
        self._window = None


class TrainWindow(ToolWindow):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window, "train")
        self._context = context
        self.page: ExercisePage | InsightsPage | None = None  # the one that is open, if the home page is not
        self.home = HomePage(context, self)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.home)
        self.home.lesson_chosen.connect(self.open_lesson)
        self.home.puzzles.clicked.connect(lambda: self.open_puzzles().begin())
        self.home.rush.clicked.connect(self.open_rush)
        self.home.insights.clicked.connect(lambda: self.show_page(InsightsPage(context, self)))
        context.window.closing.connect(self.close)
        keep_translated(self, self._retranslate)
        self.show_home()
        self.resize(_FIRST_SIZE.boundedTo(largest_size(self)))

    def show_home(self) -> None:
        self.home.refresh()
        self._pages.setCurrentWidget(self.home)
        self.home.course.setFocus()
        self._drop_page()

    def show_page(self, page: ExercisePage | InsightsPage) -> None:
        """Show a page that was made with this window as its parent. It is deleted when it is left."""
        self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        self._drop_page()
        self.page = page
        page.left.connect(self.show_home)
        page.setFocus()

    def open_lesson(self, key: str) -> None:
        self.show_page(page := LessonPage(key, self._context, self))
        page.lesson_chosen.connect(self.open_lesson)
        page.show_idea()

    def open_rush(self) -> None:
        self.show_page(page := RushPage(self._context, self))
        page.show_rules()

    def open_puzzles(self) -> PuzzlePage:
        self.show_page(page := PuzzlePage(self._context, self))
        return page

    def changeEvent(self, event: QEvent) -> None:
        is_back = event.type() == QEvent.Type.ActivationChange and self.isActiveWindow()
        if is_back and not isinstance(self.page, ExercisePage):
            (self.page or self.home).refresh()  # games may have been played or restored meanwhile

    def _drop_page(self) -> None:
        if self.page is not None:
            self._pages.removeWidget(self.page)
            self.page.deleteLater()
            self.page = None

    def _retranslate(self) -> None:
        self.setWindowTitle(translate("Train", "Train – {app}").format(app=app_title()))
