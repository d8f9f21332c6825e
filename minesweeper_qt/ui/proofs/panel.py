"""The panel that tells one stage of a proof, for the coach, the replay and Train."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from ..style.appearance import Appearance
from ..widgets.labels import plain_label
from ..widgets.layouts import Item, Margins, column
from .deduction_text import unbroken
from .legends import MarksLegend
from .stages import Stage


class ProofPanel(QScrollArea):
    """A stage's heading, its words and the legend of its marks, which the owner lays out among its own."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(widgetResizable=True)
        self.heading, self.words = plain_label(scale=1.1, bold=True, wrap=True), plain_label(wrap=True)
        self.legend = MarksLegend(appearance)
        self.sheet = QWidget()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def lay_out(self, *items: Item, spacing: int, margins: Margins = 0) -> None:
        column(*items, on=self.sheet, margins=margins, spacing=spacing)
        self.setWidget(self.sheet)

    def show_stage(self, stage: Stage, with_legend: bool = True) -> None:
        for label, text in (self.heading, stage.title), (self.words, unbroken(stage.text)):
            label.setText(text)
            label.setVisible(bool(text))
        self.legend.show_marks(set(stage.marks.values()) if with_legend else ())

    def start_at_top(self, spoken: str) -> None:
        """Scroll to the start of a new stage, and give a screen reader its words."""
        self.setAccessibleDescription(spoken)
        self.verticalScrollBar().setValue(0)
