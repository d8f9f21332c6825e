"""One lesson of the course."""

from PySide6.QtWidgets import QWidget

from ...training.demonstrations import DEMONSTRATIONS
from ...ui.context import Context
from ...ui.text import translate
from .exercise_page import ExercisePage
from .lesson_text import lesson_title
from .slides import teaching_slide


class LessonPage(ExercisePage):
    def __init__(self, lesson: str, context: Context, parent: QWidget) -> None:
        super().__init__(context, parent)
        self.lesson = lesson
        self.show_slides(lambda: [teaching_slide(step) for step in DEMONSTRATIONS[lesson]])

    def title(self) -> str:
        return lesson_title(self.lesson)

    def proceed(self) -> None:
        self.left.emit()

    def proceed_text(self) -> str:
        return translate("Train", "Back to Training")
