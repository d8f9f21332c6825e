"""The buttons of the home page: a large card for each way to train, and a small one for each lesson."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QPushButton, QSizePolicy, QWidget

from minesweeper_qt.ui.proofs.deduction_text import joined
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.text import tooltip, translate
from minesweeper_qt.ui.widgets.icon_button import Icon
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import STRETCH, Item, Margins, column, row

from .course.emblems import Emblem
from .course.lesson_text import lesson_idea, lesson_title
from .slides.panel import draw_badge
from .slides.slides import Tone

_BADGE = 22


class _CardButton(QPushButton):
    """A button that holds widgets, and is as large as they need."""

    def __init__(self, *items: Item, margins: Margins, spacing: int = -1) -> None:
        super().__init__()
        self.setObjectName("train_card")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.column = column(*items, on=self, margins=margins, spacing=spacing)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return self.column.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.column.minimumSize()


class ActivityCard(_CardButton):
    def __init__(self, icon: str, appearance: Appearance) -> None:
        self._title = plain_label(scale=1.2, bold=True, wrap=True)
        self._about = plain_label(role="muted", wrap=True)
        self.status = plain_label(bold=True, wrap=True)
        head = row(Icon(appearance, 30, icon), (self._title, 1))
        super().__init__(head, self._about, STRETCH, self.status, margins=(16, 14, 16, 14))

    def set_words(self, title: str, about: str, status: str) -> None:
        self._title.setText(title)
        self._about.setText(about)
        self.status.setText(status)
        self.setAccessibleName(title)
        self.setAccessibleDescription(joined(about, status))


class LessonCard(_CardButton):
    def __init__(self, key: str, appearance: Appearance) -> None:
        self._key = key
        self._title = plain_label(bold=True, wrap=True)
        self._title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        emblem = Emblem(key, appearance), Qt.AlignmentFlag.AlignHCenter
        super().__init__(STRETCH, emblem, self._title, STRETCH, margins=(4, 22, 4, 10), spacing=6)
        self._tick = _PassedTick(appearance, self)

    def show_progress(self, passed: bool, is_next: bool) -> None:
        title, summary = lesson_title(self._key), lesson_idea(self._key)
        self._title.setText(title)
        self._tick.setVisible(passed)
        self.setDefault(is_next)
        self.setToolTip(tooltip(summary))
        self.setAccessibleName(
            translate("Train", "{lesson}, passed").format(lesson=title) if passed else title
        )
        self.setAccessibleDescription(summary)


class _PassedTick(QWidget):
    def __init__(self, appearance: Appearance, card: QAbstractButton) -> None:
        super().__init__(card)
        self._appearance = appearance
        self.setGeometry(QRect(6, 6, _BADGE, _BADGE))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_badge(painter, QRectF(self.rect()), Tone.RIGHT, self._appearance.theme)
