"""How crowded with mines a board is, beside the standard levels."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QProgressBar, QWidget

from minesweeper_qt.core.limits import LEVELS, Size
from minesweeper_qt.records.record import CLASSIC
from minesweeper_qt.ui.text import board_name, translate
from minesweeper_qt.ui.widgets.labels import plain_label

_COMPARED = [LEVELS[name] for name in ("beginner9", "intermediate", "expert")]  # from the thinnest up
_ALIKE = 0.012  # densities this close feel the same
_MOSTLY_LUCK = 0.26
_SHORTEST_SCALE = 0.3  # the density of a full bar, unless the board's own is higher
_NOTCHES = 1000


def density_of(size: Size) -> float:
    return size.mines / (size.width * size.height)


def comparison(size: Size) -> str:
    """Say in a sentence where a board stands among the levels."""
    density = density_of(size)
    nearest = min(_COMPARED, key=lambda level: abs(density_of(level) - density))
    thinner = [level for level in _COMPARED if density_of(level) < density]
    if abs(density_of(nearest) - density) <= _ALIKE:
        return translate("Custom", "About as crowded as {level}.").format(level=_name(nearest))
    if not thinner:
        return translate("Custom", "Less crowded than any level, so it opens up easily.")
    if density >= _MOSTLY_LUCK:
        return translate("Custom", "Far more crowded than any level, so it is very hard to win.")
    return translate("Custom", "More crowded than {level}.").format(level=_name(thinner[-1]))


class DensityBars(QWidget):
    """A bar for the player's board, over one for each level."""

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(12)
        self._grid.setVerticalSpacing(5)
        self._grid.setColumnStretch(1, 1)
        self._rows: list[tuple[QProgressBar, QLabel]] = []
        self._add_row(translate("Custom", "Your board"), own=True)
        for level in _COMPARED:
            self._add_row(_name(level), own=False)

    def show_size(self, size: Size | None) -> None:
        """Without a size, the player's bar is empty."""
        densities = [density_of(size) if size else 0, *map(density_of, _COMPARED)]
        full = max(densities[0], _SHORTEST_SCALE)
        for (bar, figure), density in zip(self._rows, densities, strict=True):
            text = translate("Words", "{number} %").format(number=f"{100 * density:.1f}") if density else ""
            bar.setValue(round(density / full * _NOTCHES))
            figure.setText(text)

    def _add_row(self, name: str, own: bool) -> None:
        role = "" if own else "muted"
        bar, figure = QProgressBar(maximum=_NOTCHES, textVisible=False), plain_label(role=role, bold=own)
        bar.setObjectName("own_density" if own else "level_density")
        bar.setAccessibleName(name)
        figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        figure.setMinimumWidth(figure.fontMetrics().horizontalAdvance("100.0 %"))
        for col, widget in enumerate((plain_label(name, role=role, bold=own), bar, figure)):
            self._grid.addWidget(widget, len(self._rows), col)
        self._rows.append((bar, figure))


def _name(level: Size) -> str:
    return board_name(CLASSIC, level)
