"""The keys that read a board aloud, in whichever window it is."""

from functools import partial

from ...actions.actions import Actions
from ..view import BoardView
from .board_text import neighbour_text, row_text, summary_text

_READINGS = {"say_neighbours": neighbour_text, "say_row": row_text, "say_board": summary_text}


def read_aloud(view: BoardView, command: str) -> None:
    view.announce(_READINGS[command](view.board_model, view.cursor_cell))


def bind_reading_keys(actions: Actions, view: BoardView) -> None:
    for command in _READINGS:
        actions.bind(command, partial(read_aloud, view, command))
