"""The line that names a pattern and leads to its lesson."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from minesweeper_qt.solver.deduction import PatternName

from ..context import Requests
from ..text import translate
from .deduction_text import joined
from .pattern_text import pattern_idea, pattern_line


class LessonLink(QAction):
    def __init__(self, requests: Requests, parent: QObject) -> None:
        super().__init__(parent)
        self.triggered.connect(lambda: requests.open_lesson.emit(self.data()))

    def line_for(self, pattern: PatternName | None) -> tuple[str, tuple[QAction, ...]]:
        """Lead to a pattern's lesson from now on. Return the words and the links of its line."""
        if pattern is None:
            return "", ()
        self.lead_to(pattern.value, pattern_idea(pattern))
        return pattern_line(pattern), (self,)

    def lead_to(self, lesson: str, idea: str) -> None:
        self.setData(lesson)
        self.setText(translate("Pattern", "Lesson"))
        self.setToolTip(joined(idea, translate("Pattern", "Open its lesson.")))
