"""Rows and columns, written in the shape that they have on the screen.

    column(title, (table, 1), 12, row(STRETCH, cancel, ok), on=dialog, margins=20)

An item is a widget, a layout, a gap in pixels, or `STRETCH`. A pair gives a widget or a layout its
share of the spare room, or a widget its alignment.
"""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

Item = QWidget | QLayout | int | tuple[QWidget | QLayout | None, int] | tuple[QWidget, Qt.AlignmentFlag]
Margins = int | tuple[int, int, int, int]  # all round, or left, top, right and bottom

STRETCH = None, 0  # takes the room that nothing else wants; (None, 1) competes for it


def row(
    *items: Item, on: QWidget | None = None, margins: Margins | None = None, spacing: int = -1
) -> QBoxLayout:
    """Lay items out from left to right, `on` a widget or for another layout to hold."""
    return _fill(QHBoxLayout(on) if on else QHBoxLayout(), items, margins, spacing)


def column(
    *items: Item, on: QWidget | None = None, margins: Margins | None = None, spacing: int = -1
) -> QBoxLayout:
    """Lay items out from top to bottom, `on` a widget or for another layout to hold."""
    return _fill(QVBoxLayout(on) if on else QVBoxLayout(), items, margins, spacing)


def fixed(box: QBoxLayout) -> QBoxLayout:
    """Keep a dialog at the size that its layout asks for."""
    box.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
    return box


def _fill(box: QBoxLayout, items: tuple[Item, ...], margins: Margins | None, spacing: int) -> QBoxLayout:
    if margins is not None:
        box.setContentsMargins(*(margins,) * 4 if isinstance(margins, int) else margins)
    box.setSpacing(spacing)
    for item in items:
        match item if isinstance(item, tuple) else (item, 0):
            case QWidget() as widget, Qt.AlignmentFlag() as alignment:
                box.addWidget(widget, 0, alignment)
            case QWidget() as widget, int(share):
                box.addWidget(widget, share)
            case QLayout() as layout, int(share):
                box.addLayout(layout, share)
            case None, int(share):
                box.addStretch(share)
            case int(gap), _:
                box.addSpacing(gap)
    return box
