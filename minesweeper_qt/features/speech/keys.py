"""Saying the cursor's neighbours, and the mines left and the time."""

from minesweeper_qt.ui.board.speech.neighbour_text import neighbour_text
from minesweeper_qt.ui.context import Feature
from minesweeper_qt.ui.text import translate


class SpeechKeys(Feature):
    def on_say_neighbours(self) -> None:
        self.context.board.view.announce(neighbour_text(self.context.board.view))

    def on_say_status(self) -> None:
        bar = self.context.bar
        said = (f"{counter.toolTip()}: {counter.text()}" for counter in (bar.mines_left, bar.clock))
        self.context.board.view.announce(translate("Speech", "; ").join(said))
