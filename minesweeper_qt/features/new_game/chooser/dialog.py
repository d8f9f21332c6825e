"""Choosing a level or a custom board, and the mode to play it in."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QGridLayout

from minesweeper_qt.core.limits import LEVELS, Size, level_of
from minesweeper_qt.modes.daily import WEEK
from minesweeper_qt.records.dates import local_day
from minesweeper_qt.records.record import CLASSIC
from minesweeper_qt.storage.queries.daily import played_days, streak_of
from minesweeper_qt.storage.queries.history import Category
from minesweeper_qt.storage.queries.statistics import best_games
from minesweeper_qt.storage.settings import Settings
from minesweeper_qt.ui.context import Context, Feature
from minesweeper_qt.ui.text import board_name, seconds, translate
from minesweeper_qt.ui.widgets.dialogs import CANCEL, button_box, present
from minesweeper_qt.ui.widgets.layouts import column, fixed

from .card import BoardCard
from .mode_picker import ModePicker

_COLUMNS = 3


class BoardChooser(Feature):
    def on_choose_board(self) -> None:
        present(ChooserDialog(self.context))


class ChooserDialog(QDialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._context, settings = context, context.preferences.settings
        self.setWindowTitle(translate("Chooser", "Choose a Board"))
        self._cards: list[tuple[BoardCard, Size]] = []
        cards, self._picker = self._build_cards(settings), ModePicker(settings.mode)
        buttons = button_box(self, CANCEL)
        buttons.button(CANCEL).setAutoDefault(False)
        fixed(column(cards, self._picker, buttons, on=self, margins=(18, 18, 18, 14), spacing=14))
        self._picker.changed.connect(self._show_best_times)
        self._show_best_times()

    def _build_cards(self, settings: Settings) -> QGridLayout:
        grid, current = QGridLayout(), level_of(settings.size) or "custom"
        grid.setSpacing(10)
        for number, (key, size) in enumerate([*LEVELS.items(), ("custom", settings.custom_size)]):
            name = translate("Chooser", "Custom…") if key == "custom" else board_name(CLASSIC, size)
            card = BoardCard(name, size, key == current, self._context.appearance)
            card.clicked.connect(partial(self._choose, key))
            grid.addWidget(card, *divmod(number, _COLUMNS))
            self._cards.append((card, size))
            if key == current:
                QTimer.singleShot(0, card, card.setFocus)
        grid.addWidget(self._build_daily_card(), *divmod(len(self._cards), _COLUMNS))
        return grid

    def _build_daily_card(self) -> BoardCard:
        today = local_day(self._context.session.clock.wall_time())
        attempts = self._context.database.read(played_days)
        size, days = WEEK[today.weekday()].size, streak_of(attempts, today).current
        card = BoardCard(translate("Chooser", "Daily board…"), size, False, self._context.appearance)
        is_new = today not in attempts
        streak = translate("Daily", "Streak: %n day(s)", "", days)
        card.show_best(translate("Chooser", "New today") if is_new and not days else streak)
        card.clicked.connect(self.accept)
        card.clicked.connect(self._context.actions["daily"].trigger)
        return card

    def _show_best_times(self) -> None:
        for card, size in self._cards:
            best = self._context.database.read(
                partial(best_games, board=Category(self._picker.mode(), size), limit=1)
            )
            time = (
                translate("Chooser", "Best {time}").format(time=seconds(best[0].summary.time_ms or 0))
                if best
                else ""
            )
            card.show_best(time or translate("Chooser", "No best time yet"))

    def _choose(self, key: str) -> None:
        self.accept()
        if key == "custom":
            self._context.requests.custom_in_mode.emit(self._picker.mode())
        else:
            self._context.preferences.change(mode=self._picker.mode())
            self._context.actions[key].trigger()
