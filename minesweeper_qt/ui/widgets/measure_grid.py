"""A grid of measures with their names, in three arrangements: tiles, lines, and an explained list."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLabel, QSizePolicy, QToolTip, QWidget

from ..measure_text import UNDEFINED, measure_meaning, measure_name, value_text
from ..text import tooltip
from .labels import plain_label
from .layouts import row
from .spoken import say_description

_Align = Qt.AlignmentFlag
_TILES_ACROSS = 3


class MeasureGrid(QWidget):
    """A name and a value for each of some keys of `measure_text`. A subclass places them."""

    def __init__(self) -> None:
        super().__init__()
        self.names: dict[str, QLabel] = {}
        self.values: dict[str, QLabel] = {}
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)

    def show_values(self, values: Mapping[str, float | str | None]) -> None:
        for key, value in values.items():
            self.values[key].setText(value_text(key, value))

    def retranslate(self) -> None:
        for key, name in self.names.items():
            name.setText(measure_name(key))
            for label in name, self.values[key]:
                label.setToolTip(tooltip(self._explanation(key)))

    def _explanation(self, key: str) -> str:
        return measure_meaning(key)


class MeasureTiles(MeasureGrid):
    """Values under their names. Each is explained when the pointer rests on it, or Tab reaches it."""

    def __init__(self, keys: Iterable[str]) -> None:
        super().__init__()
        self.grid.setSpacing(0)
        for place, key in enumerate(keys):
            line, col = divmod(place, _TILES_ACROSS)
            self.names[key] = _steady(plain_label(role="muted", scale=0.9))
            self.values[key] = _steady(plain_label(UNDEFINED, scale=1.1, bold=True))
            self.values[key].installEventFilter(self)
            self.grid.addWidget(self.names[key], 3 * line, col)
            self.grid.addWidget(self.values[key], 3 * line + 1, col)
            self.grid.setRowMinimumHeight(3 * line + 2, 6)
            self.grid.setColumnStretch(col, 1)

    def retranslate(self) -> None:
        super().retranslate()
        for key, value in self.values.items():
            value.setAccessibleDescription(self._explanation(key))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, QLabel):
            QToolTip.showText(watched.mapToGlobal(watched.rect().center()), watched.toolTip(), watched)
        return False

    def _explanation(self, key: str) -> str:
        return f"{measure_name(key)}: {measure_meaning(key)}"


class MeasureLines(MeasureGrid):
    """A line for each name and its value, which is written at some scale. An empty value hides its line."""

    def __init__(self, scales: Mapping[str, float], paired: Sequence[str]) -> None:
        """The `paired` measures come last, two to a line."""
        super().__init__()
        self.grid.setVerticalSpacing(3)
        self.grid.setHorizontalSpacing(16)
        for col in range(2):
            self.grid.setColumnStretch(col, 1)
        for line, (key, scale) in enumerate(scales.items()):
            self.grid.addLayout(self._line(key, scale), line, 0, 1, 2)
        for place, key in enumerate(paired, 2 * len(scales)):
            self.grid.addLayout(self._line(key, 1), *divmod(place, 2))

    def show_values(self, values: Mapping[str, float | str | None]) -> None:
        super().show_values(values)
        for key, value in values.items():
            for label in self.names[key], self.values[key]:
                label.setVisible(value != "")

    def _line(self, key: str, scale: float) -> QBoxLayout:
        self.names[key] = plain_label(role="muted")
        self.values[key] = _steady(plain_label(scale=scale, bold=scale > 1))
        self.values[key].setAlignment(_Align.AlignRight | _Align.AlignVCenter)
        return row(self.names[key], (self.values[key], 1), spacing=0)


class MeasureList(MeasureGrid):
    """Measures one under another, each with its name and meaning beside its value."""

    def __init__(self, keys: Iterable[str]) -> None:
        super().__init__()
        self._meanings: list[QLabel] = []
        self.grid.setHorizontalSpacing(14)
        self.grid.setVerticalSpacing(2)
        for place, key in enumerate(keys):
            self.values[key] = value = plain_label(scale=1.3, bold=True)
            self.names[key] = plain_label(measure_name(key), bold=True)
            meaning = plain_label(measure_meaning(key), role="muted", wrap=True)
            meaning.setAlignment(_Align.AlignTop)
            self._meanings.append(meaning)
            value.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            value.setAccessibleDescription(meaning.text())
            value.installEventFilter(self)
            self.grid.addWidget(value, 3 * place, 0, 2, 1, _Align.AlignRight | _Align.AlignTop)
            self.grid.addWidget(self.names[key], 3 * place, 1)
            self.grid.addWidget(meaning, 3 * place + 1, 1)
            self.grid.setRowMinimumHeight(3 * place + 2, 8)
        self.show_values(dict.fromkeys(self.values, "…"))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, QLabel):
            QTimer.singleShot(0, watched, partial(say_description, watched))  # after its name
        return False

    def set_line_length(self, letters: int) -> None:
        width = self.fontMetrics().averageCharWidth() * letters
        for label in self._meanings:
            label.setFixedSize(width, 0)  # the height that Qt works out depends on the least size
            label.setFixedHeight(label.heightForWidth(width))
        self.grid.activate()

    def show_values(self, values: Mapping[str, float | str | None]) -> None:
        super().show_values(values)
        for key in values:
            self.values[key].setAccessibleName(f"{self.names[key].text()}: {self.values[key].text()}")


def _steady(label: QLabel) -> QLabel:
    """Keep a running figure from jittering: its digits have one width, and it asks for no room."""
    font = label.font()
    font.setFeature(QFont.Tag("tnum"), 1)
    label.setFont(font)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return label
