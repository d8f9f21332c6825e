"""Listing the unfinished games, each with a picture, its progress and its time."""

from contextlib import suppress

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QPainter, QPixmap
from PySide6.QtWidgets import QMenu

from ...core.engine import resume
from ...core.position import Position, VisibleBoard
from ...core.problem import ProblemError
from ...session.jobs import Slices
from ...storage import history
from ...storage.history import Entry
from ...ui.board.outline import covered, draw_outline
from ...ui.context import Feature
from ...ui.shell.game_menu import resume_game
from ...ui.text import board_name, minutes, moment, percent, translate

_SIDE = 48
_AT_ONCE_S = 0.04  # the pictures of longer games come while the menu is open


class ResumeMenu(Feature):
    def on_list_unfinished(self, menu: QMenu) -> None:
        context = self.context
        menu.setObjectName("resume")
        menu.clear()
        entries = context.database.read(lambda db: history.waiting(db, history.LATEST + 1))
        entries = [entry for entry in entries if entry.id != context.session.game.id][: history.LATEST]
        actions = [self._add(menu, entry) for entry in entries]
        if not entries:
            menu.addAction(translate("GameMenu", "No unfinished games")).setEnabled(False)
        context.jobs.in_slices(self._add_pictures(entries, actions), self, lambda _: None)
        context.jobs.wait(self, _AT_ONCE_S)
        menu.aboutToHide.connect(lambda: context.jobs.cancel(self), Qt.ConnectionType.SingleShotConnection)

    def _add(self, menu: QMenu, entry: Entry) -> QAction:
        text = translate("GameMenu", "{board}: {percent} open in {time}\t{when}").format(
            board=(entry.summary.title or board_name(*entry.category)).replace("&", "&&").replace("\t", " "),
            percent=percent(entry.summary.progress),
            time=minutes(entry.elapsed_ms),
            when=moment(entry.started_at),
        )
        action = menu.addAction(self._picture(covered(entry.category.size)), text)
        action.setIconVisibleInMenu(True)
        action.triggered.connect(lambda: resume_game(self.context, entry.id))
        return action

    def _add_pictures(self, entries: list[Entry], actions: list[QAction]) -> Slices[None]:
        for entry, action in zip(entries, actions, strict=True):
            with suppress(ProblemError):  # choosing a damaged game says what is wrong with it
                if game := (yield from self.context.games.peek(entry.id)):
                    action.setIcon(self._picture(VisibleBoard.of(resume(game.state))))

    def _picture(self, board: Position) -> QPixmap:
        ratio = self.context.window.devicePixelRatio()
        picture = QPixmap(round(_SIDE * ratio), round(_SIDE * ratio))
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            draw_outline(painter, QRectF(0, 0, _SIDE, _SIDE), board, self.context.appearance.theme)
        return picture
