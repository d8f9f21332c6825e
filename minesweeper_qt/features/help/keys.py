"""The keys that the actions have now, in groups."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from minesweeper_qt.ui.actions.actions import Actions, plain_text
from minesweeper_qt.ui.actions.command import KeyGroup
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.theme import Shape
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import column, row

from .cards import HelpCard

_PADDING, _GAP = 7, 4
_LINE_DIGITS = 28  # the longest line of caps, in widths of a digit
_ARROWS = {"Up": "↑", "Left": "←", "Down": "↓", "Right": "→"}


class KeyCaps(QWidget):
    """Keys drawn as caps against the right edge, on as many lines as they need."""

    def __init__(self, keys: list[str], appearance: Appearance) -> None:
        super().__init__()
        self.keys = keys
        self._arrows = {_key_name(QKeySequence(key)): arrow for key, arrow in _ARROWS.items()}
        self._appearance = appearance
        self.setAccessibleName(", ".join(keys))

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return self.caps(width)[-1].bottom() + 1

    def sizeHint(self) -> QSize:
        one_line = sum(self._cap_size(key).width() + _GAP for key in self.keys) - _GAP
        width = min(one_line, self.fontMetrics().horizontalAdvance("0") * _LINE_DIGITS)
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._cap_size(key).width() for key in self.keys), self._cap_size("").height())

    def caps(self, width: int) -> list[QRect]:
        """Return where each cap goes in a width."""
        lines: list[list[QRect]] = [[]]
        for size in map(self._cap_size, self.keys):
            left = lines[-1][-1].right() + 1 + _GAP if lines[-1] else 0
            if left and left + size.width() > width:
                lines.append([])
                left = 0
            lines[-1].append(
                QRect(left, (len(lines) - 1) * (size.height() + _GAP), size.width(), size.height())
            )
        return [cap.translated(width - 1 - line[-1].right(), 0) for line in lines for cap in line]

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._appearance.theme
        radius = 5 if theme.shape is Shape.ROUNDED else 0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(0, (self.height() - self.heightForWidth(self.width())) // 2)
            for key, cap in zip(self.keys, self.caps(self.width()), strict=True):
                top = cap.adjusted(1, 1, -1, -2)
                painter.setPen(Qt.PenStyle.NoPen)
                for rect, colour in (cap, theme.border), (top, theme.window):
                    painter.setBrush(QColor(colour))
                    painter.drawRoundedRect(QRectF(rect), radius, radius)
                painter.setPen(QColor(theme.text))
                painter.drawText(top, Qt.AlignmentFlag.AlignCenter, self._arrows.get(key, key))

    def _cap_size(self, key: str) -> QSize:
        metrics = self.fontMetrics()
        height = metrics.height() + 6
        return QSize(
            max(metrics.horizontalAdvance(self._arrows.get(key, key)) + 2 * _PADDING, height), height
        )


def key_cards(actions: Actions, appearance: Appearance) -> list[HelpCard]:
    """Return a card for each group. An action without keys is left out, and so is a group without any."""
    rows: dict[KeyGroup, list[tuple[str, list[str]]]] = {group: [] for group in KeyGroup}
    for name, command in actions.table.commands.items():
        if keys := dict.fromkeys(map(_key_name, actions[name].shortcuts())):
            rows[command.group].append((plain_text(actions[name].text()), list(keys)))
    return [_card(translate("Help", group.value), each, appearance) for group, each in rows.items() if each]


def _key_name(key: QKeySequence) -> str:
    return key.toString(QKeySequence.SequenceFormat.NativeText)


def _card(title: str, rows: list[tuple[str, list[str]]], appearance: Appearance) -> HelpCard:
    card = HelpCard(title, "\n".join(f"{text}: {', '.join(keys)}" for text, keys in rows))
    lines = (row((plain_label(text, wrap=True), 1), KeyCaps(keys, appearance)) for text, keys in rows)
    column(plain_label(title, scale=1.15, bold=True), *lines, on=card, margins=(14, 12, 14, 12), spacing=6)
    return card
