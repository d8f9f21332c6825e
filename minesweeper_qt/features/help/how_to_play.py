"""How to Play: the rules in pictures, and the keys."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.ui.actions.actions import Actions
from minesweeper_qt.ui.board.painting.miniature import BoardMiniature
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.dialogs import add_command
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import STRETCH, column, row

from .cards import CardColumns, HelpCard, TabbedDialog
from .keys import key_cards

_RULES = [
    (
        ["01U", "01U", "011"],
        phrase("Help", "Open every safe cell"),
        phrase(
            "Help",
            "Click or tap a cell to open it. A number tells how many of the eight cells around it hold a "
            "mine. The first cell is always safe.",
        ),
    ),
    (
        ["000", "011", "01F"],
        phrase("Help", "Flag the mines"),
        phrase(
            "Help",
            "This 1 touches one covered cell, so that cell is a mine. Right-click or long-press to flag it.",
        ),
    ),
    (
        ["F1p", "11p", "ppp"],
        phrase("Help", "Chord to go faster"),
        phrase(
            "Help",
            "When a number has all its flags, click it to open the rest of its neighbours. Both buttons "
            "together, or the middle one, do the same.",
        ),
    ),
    (
        ["01U", "12X", "U@U"],
        phrase("Help", "Nothing is final"),
        phrase(
            "Help",
            "Undo takes back any move, a fatal one too, and a hint tells you why a cell is safe. Either "
            "makes the game assisted: it is kept, but sets no record.",
        ),
    ),
]
_TILE = 28
_PICTURE = QSize(3 * _TILE + 10, 3 * _TILE + 10)


class HelpDialog(TabbedDialog):
    def __init__(self, actions: Actions, appearance: Appearance, parent: QWidget) -> None:
        rules = [
            _rule_card(looks, translate("Help", heading), translate("Help", text), appearance)
            for looks, heading, text in _RULES
        ]
        pages: dict[str, QWidget] = {
            translate("Help", "&Rules"): CardColumns(rules, most_columns=1),
            translate("Help", "&Keys"): CardColumns(key_cards(actions, appearance), most_columns=4),
        }
        super().__init__(translate("Help", "How to Play"), pages, QSize(860, 640), parent)
        add_command(self.buttons, self, actions["guide"])


def _rule_card(looks: list[str], heading: str, text: str, appearance: Appearance) -> HelpCard:
    picture = BoardMiniature(appearance, _PICTURE, _TILE)
    picture.show_looks(looks)
    title = plain_label(heading, scale=1.25, bold=True, wrap=True)
    words = column(STRETCH, title, plain_label(text, wrap=True), STRETCH, spacing=4)
    card = HelpCard(heading, text)
    row((picture, Qt.AlignmentFlag.AlignVCenter), (words, 1), on=card, margins=(10, 10, 16, 10), spacing=16)
    return card
