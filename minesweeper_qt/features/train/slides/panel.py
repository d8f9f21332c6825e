"""The card beside the board: a slide's words, and the buttons that lead on."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from minesweeper_qt.ui.proofs.deduction_text import unbroken
from minesweeper_qt.ui.proofs.drawing import proof_colours
from minesweeper_qt.ui.proofs.panel import ProofPanel
from minesweeper_qt.ui.proofs.pattern_text import pattern_title
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.icons import draw_icon
from minesweeper_qt.ui.style.theme import Theme, scaled_font
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import STRETCH, column, row

from .slides import Slide, Tone

_WIDTH_IN_LINES = 18  # heights of a line of text
_LARGE_PAGE_IN_LINES = QSize(80, 45)  # from which the words grow, as the board does
_LARGE_WORDS = 1.3
_BADGE = 30


def draw_badge(painter: QPainter, rect: QRectF, tone: Tone, theme: Theme) -> None:
    """Draw a tick or a cross on a disc."""
    colour, ink = proof_colours(tone is Tone.WRONG, theme)
    inset = rect.width() * (0.2 if tone is Tone.WRONG else 0.06)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawEllipse(rect)
    draw_icon(painter, tone.value, rect.adjusted(inset, inset, -inset, -inset), ink)


class _ToneBadge(QWidget):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self.tone = Tone.PLAIN
        self.setFixedSize(_BADGE, _BADGE)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_badge(painter, QRectF(self.rect()), self.tone, self._appearance.theme)


class SlidePanel(QFrame):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.setObjectName("train_panel")
        self.caption = plain_label(role="muted", wrap=True)
        self._page = ProofPanel(appearance)
        self.heading, self.words, self.remark = self._page.heading, self._page.words, plain_label(wrap=True)
        self._pattern = plain_label(bold=True)
        self._pattern.setObjectName("train_pattern")
        self.note = plain_label(role="muted", wrap=True)
        self.problem = plain_label(role="warning", wrap=True)
        self.main, self.first, self.second = QPushButton(), QPushButton(), QPushButton()
        self.main.setDefault(True)
        self.answer = QPushButton()  # apart from those that lead on, so that one click too many is no answer
        self.aside = column()  # for what a page adds under the words
        self._badge = _ToneBadge(appearance)
        self._lay_out()
        self.suit(QSize(0, 0))

    def suit(self, page: QSize) -> None:
        """Choose the size of the words, and with it the card's width, for a page of some size."""
        line = self.fontMetrics().height()
        growth = _LARGE_WORDS if page.expandedTo(_LARGE_PAGE_IN_LINES * line) == page else 1
        for label, scale in (self.heading, 1.35), (self.words, 1.1), (self.remark, 1.1):
            label.setFont(scaled_font(self.font(), scale * growth, bold=label is not self.words))
        self.setFixedWidth(round(_WIDTH_IN_LINES * line * growth))

    def show_slide(self, slide: Slide, caption: str, note: str) -> None:
        stage = slide.stage
        self._page.show_stage(stage, slide.has_legend)
        pattern = pattern_title(stage.pattern) if stage.pattern else ""
        self.show_remark("")
        for label, text in (self.caption, caption), (self._pattern, pattern), (self.note, note):
            label.setText(unbroken(text))
            label.setVisible(bool(text))
        self._badge.tone = slide.tone
        self._badge.setVisible(slide.tone is not Tone.PLAIN)
        self._badge.update()
        self._page.setAccessibleName(translate("Train", "Question and explanation"))
        self._page.start_at_top(stage.speech())

    def show_remark(self, text: str) -> None:
        """Add a line that lasts until the next slide."""
        self.remark.setText(text)
        self.remark.setVisible(bool(text))

    def show_problem(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.setVisible(bool(text))

    def take_focus(self) -> None:
        buttons = self.answer, self.main, self.first, self.second
        next((button for button in buttons if button.isVisible()), self._page).setFocus()

    def _lay_out(self) -> None:
        head = row((self._badge, Qt.AlignmentFlag.AlignTop), (self.heading, 1), spacing=10)
        title = self.caption, head, (self._pattern, Qt.AlignmentFlag.AlignLeft)
        body = self.words, self.remark, self.answer, self._page.legend
        self._page.sheet.setObjectName("train_sheet")
        self._page.lay_out(*title, *body, STRETCH, self.aside, self.note, self.problem, spacing=10)
        self.problem.hide()
        self.answer.hide()
        column((self._page, 1), row(self.first, self.second), self.main, on=self, margins=16, spacing=8)
        for part in self._page, self.answer, self.main, self.first, self.second:
            part.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the focus on the board
