"""The game's keys for a screen reader, and the words at launch that tell of them."""

from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.ui.actions.actions import key_name
from minesweeper_qt.ui.board.speech.board_text import sentences, size_text
from minesweeper_qt.ui.board.speech.reading_keys import read_aloud
from minesweeper_qt.ui.context import Feature
from minesweeper_qt.ui.text import size_name, translate

_INTRODUCED = {
    "next_edge": phrase("Speech", "{key} goes to a covered cell beside a number"),
    "say_neighbours": phrase("Speech", "{key} says the neighbours"),
    "say_row": phrase("Speech", "{key} reads the row"),
    "say_board": phrase("Speech", "{key} sums up the board"),
    "say_status": phrase("Speech", "{key} says the mines left and the time"),
}


class SpeechKeys(Feature):
    def introduce(self, said: str) -> None:
        """Give the board's size, unless that has just been said, and the keys as they are bound now."""
        view = self.context.board.view
        board = view.board_model.board
        is_known = size_name(Size(board.width, board.height, board.mines)) in said
        keys = {text: key_name(self.context.actions[name]) for name, text in _INTRODUCED.items()}
        uses = (translate("Speech", text).format(key=key) for text, key in keys.items() if key)
        size = "" if is_known else size_text(view.board_model)
        view.announce(sentences(size, translate("Speech", "; ").join(uses)))

    def on_read(self, command: str) -> None:
        read_aloud(self.context.board.view, command)

    def on_say_status(self) -> None:
        bar = self.context.bar
        said = (f"{counter.toolTip()}: {counter.text()}" for counter in (bar.mines_left, bar.clock))
        self.context.board.view.announce(translate("Speech", "; ").join(said))
