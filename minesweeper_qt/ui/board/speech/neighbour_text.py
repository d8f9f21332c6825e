"""What is around the keyboard cursor, in words for a screen reader."""

from minesweeper_qt.core.problem import phrase

from ...text import symbol_name, translate
from ..painting.area import Block
from ..view import BoardView

_DIRECTIONS = {
    (-1, 0): phrase("Speech", "above"),
    (-1, 1): phrase("Speech", "above right"),
    (0, 1): phrase("Speech", "right"),
    (1, 1): phrase("Speech", "below right"),
    (1, 0): phrase("Speech", "below"),
    (1, -1): phrase("Speech", "below left"),
    (0, -1): phrase("Speech", "left"),
    (-1, -1): phrase("Speech", "above left"),
}


def neighbour_text(view: BoardView) -> str:
    """Go round clockwise from the top, leaving out what is beyond the edge."""
    model, parts = view.board_model, []
    (row, col), whole = view.cursor_cell, Block.whole(model.board)
    for (down, across), direction in _DIRECTIONS.items():
        if whole.holds(*(cell := (row + down, col + across))):
            label = model.labels.get(cell)
            name = label.spoken if label else symbol_name(model.symbol(*cell))
            text = translate("Speech", "{direction}: {cell}")
            parts.append(text.format(direction=translate("Speech", direction), cell=name))
    return translate("Speech", "; ").join(parts)
