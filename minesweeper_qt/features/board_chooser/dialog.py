"""Choosing a level or a custom board, and the mode to play it in."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QButtonGroup,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLayout,
    QRadioButton,
    QVBoxLayout,
)

from ...core.limits import LEVELS, Size, level_of
from ...modes import modes_with_levels
from ...records.record import CLASSIC
from ...storage.history import Category
from ...storage.settings import Settings
from ...storage.statistics import best_games
from ...ui.context import Context, Feature
from ...ui.shell.dialogs import present
from ...ui.style.widgets import plain_label
from ...ui.text import board_name, seconds, translate
from .card import BoardCard

_COLUMNS = 3


class BoardChooser(Feature):
    def on_choose_board(self) -> None:
        present(ChooserDialog(self.context))


class ChooserDialog(QDialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._context, settings = context, context.preferences.settings
        self.setWindowTitle(translate("Chooser", "Choose a Board"))
        self._modes = modes_with_levels()
        self._mode_buttons = QButtonGroup(self)
        self._cards: list[tuple[BoardCard, Size]] = []
        column = QVBoxLayout(self)
        column.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        column.setContentsMargins(18, 18, 18, 14)
        column.setSpacing(14)
        column.addLayout(self._build_cards(settings))
        column.addLayout(self._build_modes(settings))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.button(QDialogButtonBox.StandardButton.Cancel).setAutoDefault(False)
        buttons.rejected.connect(self.reject)
        column.addWidget(buttons)
        self._mode_buttons.idToggled.connect(self._show_best_times)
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
        return grid

    def _build_modes(self, settings: Settings) -> QGridLayout:
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        for row, mode in enumerate(self._modes):
            button, promise = QRadioButton(translate("Words", mode.name)), translate("Words", mode.promise)
            button.setChecked(mode.key == settings.mode)
            button.setAccessibleDescription(promise)
            self._mode_buttons.addButton(button, row)
            grid.addWidget(button, row, 0)
            grid.addWidget(plain_label(promise, role="muted"), row, 1)
        return grid

    def _mode(self) -> str:
        return self._modes[self._mode_buttons.checkedId()].key

    def _show_best_times(self) -> None:
        for card, size in self._cards:
            best = self._context.database.read(
                partial(best_games, board=Category(self._mode(), size), limit=1)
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
            self._context.requests.custom_in_mode.emit(self._mode())
        else:
            self._context.preferences.change(mode=self._mode())
            self._context.actions[key].trigger()
