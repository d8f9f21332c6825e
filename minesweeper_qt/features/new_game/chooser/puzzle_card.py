"""The chooser's card of logic puzzles, with a button for each grade."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from minesweeper_qt.core.limits import PUZZLE_SIZES
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.storage.queries.logic_puzzles import grade_progress, suggested_grade
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.puzzle_text import solved_text
from minesweeper_qt.ui.style.cards import draw_card
from minesweeper_qt.ui.text import BETWEEN, translate
from minesweeper_qt.ui.widgets.card import MARGIN
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import STRETCH, column, row

from .card import LinkCard

_ABOUT = {
    1: phrase("Logic", "A warm-up"),
    2: phrase("Logic", "Three numbers"),
    3: phrase("Logic", "Long chains"),
    4: phrase("Logic", "The deepest"),
}


class PuzzleCard(QWidget):
    chosen = Signal(object)  # a grade

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._appearance = context.appearance
        name, progress = translate("Logic", "Logic puzzles"), context.database.read(grade_progress)
        self.setAccessibleName(name)
        buttons = []
        for grade in PUZZLE_SIZES:
            solved, is_suggested = progress[grade].solved, grade == suggested_grade(progress)
            about = translate("Logic", _ABOUT[grade])
            line = translate("Logic", "%n solved", "", solved) if solved else about
            if is_suggested and not solved and grade > 1:
                line = translate("Logic", "Try this next")
            title = translate("Logic", "Grade {grade}").format(grade=grade)
            button = LinkCard(title, line, "play" if is_suggested else f"digit-{grade}", context.appearance)
            button.setAccessibleName(translate("Board", ", ").join([name, title]))
            button.setToolTip(BETWEEN.join([about, solved_text(progress[grade])]))
            button.clicked.connect(partial(self._choose, grade))
            buttons.append((button, 1))
        promise = plain_label(translate("Logic", "Small boards, no guessing, no clock"), role="muted")
        heading_label = plain_label(name, bold=True)
        for label in heading_label, promise:
            label.setBuddy(self)
        self.setAccessibleDescription(promise.text())
        heading = row(heading_label, promise, STRETCH, spacing=10)
        column(heading, row(*buttons, spacing=8), on=self, margins=MARGIN, spacing=6)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_card(painter, QRectF(self.rect()), self._appearance.theme, radius=10, inset=1)

    def _choose(self, grade: int) -> None:
        self.chosen.emit(grade)
