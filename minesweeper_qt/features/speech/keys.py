"""Saying the cursor's neighbours, and the mines left and the time."""

from ...core.problem import phrase
from ...ui.board.area import Block
from ...ui.context import Feature
from ...ui.shell.bar import Bar
from ...ui.text import symbol_name, translate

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


class SpeechKeys(Feature):
    def on_say_neighbours(self) -> None:
        """Go round clockwise from the top, leaving out what is beyond the edge."""
        view, model = self.context.board.view, self.context.board.model
        (row, col), whole, parts = view.cursor_cell, Block.whole(model.board), []
        for (down, across), direction in _DIRECTIONS.items():
            if whole.holds(*(cell := (row + down, col + across))):
                label = model.labels.get(cell)
                name = label.spoken if label else symbol_name(model.symbol(*cell))
                parts.append(
                    translate("Speech", "{direction}: {cell}").format(
                        direction=translate("Speech", direction), cell=name
                    )
                )
        view.announce(translate("Speech", "; ").join(parts))

    def on_say_status(self) -> None:
        if bar := self.context.window.findChild(Bar):
            said = (f"{counter.toolTip()}: {counter.text()}" for counter in (bar.mines_left, bar.clock))
            self.context.board.view.announce(translate("Speech", "; ").join(said))
