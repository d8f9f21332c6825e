"""Letting the player choose, before a position is shown with its clock held and the game loses its rank."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from ...records.record import Kind
from ...session.jobs import Slices
from ..context import Context
from ..text import translate
from .dialogs import message_box, present
from .job_progress import load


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
        "This game is not over. Looking at its position while the clock is held makes it assisted: "
        "it is kept, but sets no record.",
    )
    box, failure = (
        message_box(parent, text, QMessageBox.Icon.Question),
        translate("Rank", "The position cannot be shown."),
    )
    box.addButton(yes, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(
        box.addButton(translate("Rank", "Keep It Ranked"), QMessageBox.ButtonRole.RejectRole)
    )
    box.accepted.connect(
        lambda: QTimer.singleShot(0, parent, lambda: load(context.jobs, go_ahead(), parent, failure))
    )
    present(box)
