"""Listing the unfinished games, each with a picture, its progress and its time."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPixmap
from PySide6.QtWidgets import QMenu

from minesweeper_qt.core.slices import Slices
from minesweeper_qt.core.symbols import COVERED, FLAG, NUMBERS, QUESTION
from minesweeper_qt.modes import mode_named
from minesweeper_qt.storage.queries import history
from minesweeper_qt.storage.queries.history import Entry
from minesweeper_qt.ui.board.painting.miniature import draw_miniature
from minesweeper_qt.ui.context import Feature
from minesweeper_qt.ui.shell.game_menu import resume_game
from minesweeper_qt.ui.standing_text import open_share
from minesweeper_qt.ui.text import board_name, minutes, moment, translate
from minesweeper_qt.ui.widgets.dialogs import logging_problems

_SIDE = 48
# Without numbers or marks, a picture gives no position away.
_ONLY_SHAPE = str.maketrans(dict.fromkeys(NUMBERS, "0") | dict.fromkeys(FLAG + QUESTION, COVERED))
_AT_ONCE_S = 0.04  # the pictures of longer games come while the menu is open


class ResumeMenu(Feature):
    def on_list_unfinished(self, menu: QMenu) -> None:
        context = self.context
        menu.setStyleSheet(f"QMenu {{ icon-size: {_SIDE}px; }} QMenu::icon {{ padding-left: 12px; }}")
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
        text = translate("GameMenu", "{board}: {percent} open in {time}\t{when}")
        if not mode_named(entry.category.mode).is_timed:
            text = translate("GameMenu", "{board}: {percent} open\t{when}")
        text = text.format(
            board=(entry.summary.title or board_name(*entry.category)).replace("&", "&&").replace("\t", " "),
            percent=open_share(entry.summary.progress),
            time=minutes(entry.elapsed_ms),
            when=moment(entry.started_at),
        )
        action = menu.addAction(
            self._picture([COVERED * entry.category.size.width] * entry.category.size.height), text
        )
        action.setIconVisibleInMenu(True)
        action.triggered.connect(lambda: resume_game(self.context, entry.id))
        return action

    def _add_pictures(self, entries: list[Entry], actions: list[QAction]) -> Slices[None]:
        for entry, action in zip(entries, actions, strict=True):
            with logging_problems(__name__):  # choosing a damaged game says what is wrong with it
                if game := (yield from self.context.games.peek(entry.id)):
                    rows = (game.state.cells[row] for row in range(game.state.height))
                    action.setIcon(self._picture([row.translate(_ONLY_SHAPE) for row in rows]))

    def _picture(self, looks: list[str]) -> QPixmap:
        side = round(_SIDE * (ratio := self.context.window.devicePixelRatio()))
        image, picture = (
            draw_miniature(looks, QSize(side, side), side, self.context.appearance.theme),
            QPixmap(side, side),
        )
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.drawImage((side - image.width()) // 2, (side - image.height()) // 2, image)
        picture.setDevicePixelRatio(ratio)
        return picture
