"""What the coach's tests share: waiting for its workers, and reading its page."""

from random import Random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from minesweeper_qt.core.grid import neighbours
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.session.jobs import Job
from tests.player import settle

# Opening the top left corner shows   0001U
#                                     1101U
#                                     U212U
#                                     UUUUU
BOARD = [
    "....*",
    ".....",
    "*....",
    "..*.*",
]


def finish(player):
    """Wait until every job has ended."""
    player.qtbot.waitUntil(lambda: all(job.is_over for job in player.window.findChildren(Job)))
    settle()


def ask(player, *keys):
    for key in keys:
        player.keys(key)
        finish(player)


def words(widget):
    labels = (label for label in widget.findChildren(QLabel) if label.isVisible())
    return "\n".join(label.text().replace("\N{NO-BREAK SPACE}", " ") for label in labels)


def page(player):
    """Open the Coach page, and return the side panel."""
    player.context.side_panel.show_page(player.app.parts.coach.page)
    settle()
    return player.context.side_panel.dock


def page_words(player):
    return words(page(player))


def spoken(board, row, col):
    return board.model().index(row, col).data(Qt.ItemDataRole.AccessibleTextRole)


def logged(player, kind):
    return sum(event.kind is kind for event in player.session.game.events)


def lattice(width=31, height=21):
    """Return a layout, and a position on it whose isolated clues are too tangled to count."""
    random = Random(1).random
    clues = {(row, col) for row in range(1, height, 2) for col in range(1, width, 2)}
    cells = [[(row, col) for col in range(width)] for row in range(height)]
    mines = {cell for line in cells for cell in line if cell not in clues and random() < 0.4}
    counts = {clue: len(mines.intersection(neighbours(*clue, width, height))) for clue in clues}
    layout = ["".join("*" if cell in mines else "." for cell in line) for line in cells]
    view = tuple("".join(str(counts.get(cell) or "U") for cell in line) for line in cells)
    return layout, StaticPosition(view, len(mines))
