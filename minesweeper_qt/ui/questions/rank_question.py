"""Letting the player choose, before something that they asked for costs a game its rank."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from minesweeper_qt.core.slices import Slices
from minesweeper_qt.records.record import Kind, Record

from ..context import Context
from ..text import translate
from ..widgets.dialogs import message_box, present
from ..widgets.job_progress import load


def show_position(
    context: Context, game_ids: list[str], yes: str, parent: QWidget, show: Callable[[], object]
) -> None:
    """Call `show`. If that costs some games their rank, ask first, and make them assisted."""

    def go_ahead() -> Slices[None]:
        for game_id in game_ids:
            yield from context.games.note_help(game_id, Kind.SHOWN)
        show()

    if not game_ids:
        show()
        return
    text = translate(
        "Rank",
        "This position is from a game that is not over. Looking at it while the clock is held makes that "
        "game assisted: it is kept, but sets no record.",
    )
    failure = translate("Rank", "The position cannot be shown.")
    _ask(text, yes, parent, lambda: load(context.jobs, go_ahead(), parent, failure))


def open_save(context: Context, record: Record, failure: str, then: Callable[[], object]) -> Slices[None]:
    """Go on from a save, and call `then`. If that costs a game its rank, ask first."""

    def go_ahead() -> Slices[None]:
        yield from context.games.open_save(record, may_cost_rank=True)
        then()

    if (yield from context.games.open_save(record, may_cost_rank=False)):
        then()
        return
    text = translate(
        "Rank",
        "This save is another moment of a game that is not over. It opens as practice, and makes that game "
        "assisted: it is kept, but sets no record.",
    )
    yes, window = translate("Rank", "Open Anyway"), context.window
    _ask(text, yes, window, lambda: load(context.jobs, go_ahead(), window, failure))


def _ask(text: str, yes: str, parent: QWidget, then: Callable[[], object]) -> None:
    box = message_box(parent, text, QMessageBox.Icon.Question)
    box.addButton(yes, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(
        box.addButton(translate("Rank", "Keep It Ranked"), QMessageBox.ButtonRole.RejectRole)
    )
    box.accepted.connect(lambda: QTimer.singleShot(0, parent, then))
    present(box)
