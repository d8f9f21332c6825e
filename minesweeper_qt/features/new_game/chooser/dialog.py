"""The chooser, from the top down: a board, a mode, and Play. Other ways to play have cards below."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QButtonGroup, QDialog, QDialogButtonBox, QFrame, QLayout, QWidget

from minesweeper_qt.core.limits import LEVELS, level_of
from minesweeper_qt.modes import mode_named
from minesweeper_qt.records.dates import local_day
from minesweeper_qt.records.record import CLASSIC
from minesweeper_qt.storage.queries.daily import played_days, streak_of
from minesweeper_qt.storage.queries.history import Category
from minesweeper_qt.storage.queries.statistics import best_games
from minesweeper_qt.ui.context import Context, Feature
from minesweeper_qt.ui.text import board_name, seconds, translate
from minesweeper_qt.ui.widgets.dialogs import ACCEPTS, CANCEL, present
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import column, row
from minesweeper_qt.ui.widgets.scrolling_page import ScrollingPage, largest_size

from .card import BoardCard, LinkCard
from .mode_picker import ModePicker
from .puzzle_card import PuzzleCard

_BOARDS = [*LEVELS, "custom"]  # the names of their commands


class BoardChooser(Feature):
    def on_choose_board(self) -> None:
        present(ChooserDialog(self.context))


class ChooserDialog(QDialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._context, page = context, QWidget()
        self.setWindowTitle(translate("Chooser", "Choose a Board"))
        self._cards: list[BoardCard] = []
        self._boards, self._picker = QButtonGroup(self), ModePicker(context.preferences.settings.mode)
        rule = QFrame(frameShape=QFrame.Shape.HLine)
        rule.setStyleSheet(f"color: {context.appearance.theme.border}")
        column(
            _section(translate("Chooser", "Board"), self._build_boards()),
            _section(translate("Chooser", "Mode"), self._picker),
            self._build_buttons(),
            rule,
            _section(translate("Chooser", "More to play"), self._build_links()),
            on=page,
            margins=(18, 14, 18, 18),
            spacing=12,
        )
        column(ScrollingPage(page), on=self, margins=0)
        self._play.setDefault(True)
        self._picker.changed.connect(self._show_choice)
        self._boards.idToggled.connect(self._show_choice)
        self._show_choice()
        self.resize(page.sizeHint().boundedTo(largest_size(self)))

    def _build_boards(self) -> QWidget:
        holder, settings = QWidget(), self._context.preferences.settings
        for number, key in enumerate(_BOARDS):
            size = LEVELS.get(key, settings.custom_size)
            name = board_name(CLASSIC, size) if key in LEVELS else translate("Chooser", "Custom")
            self._cards.append(card := BoardCard(name, size, self._context.appearance))
            self._boards.addButton(card, number)
            card.double_clicked.connect(self._start)
            if key == (level_of(settings.size) or "custom"):
                card.setChecked(True)
                QTimer.singleShot(0, card, card.setFocus)
        row(*self._cards, on=holder, margins=0, spacing=8)
        return holder

    def _build_buttons(self) -> QDialogButtonBox:
        buttons, session = QDialogButtonBox(CANCEL), self._context.session
        self._play = buttons.addButton("", ACCEPTS)
        buttons.rejected.connect(self.reject)
        buttons.accepted.connect(self._start)
        self._later = buttons.addButton(
            translate("Chooser", "Use This Mode from the &Next Game"), QDialogButtonBox.ButtonRole.ResetRole
        )
        self._later.clicked.connect(self._keep_mode)
        is_under_way = session.mode.has_levels and session.game.steps and not session.state.phase.is_over
        self._is_under_way = bool(is_under_way)
        return buttons

    def _build_links(self) -> QWidget:
        holder, about_maps = QWidget(), translate("Chooser", "Study a subject on a board")
        cards = [
            self._link("daily", translate("Chooser", "Daily board…"), self._about_today(), "star"),
            self._link("decks", translate("Chooser", "Knowledge maps…"), about_maps, "topics"),
        ]
        puzzles = PuzzleCard(self._context)
        puzzles.chosen.connect(self.accept)
        puzzles.chosen.connect(self._context.requests.play_logic_puzzle)
        column(row(*((card, 1) for card in cards), spacing=8), puzzles, on=holder, margins=0, spacing=8)
        return holder

    def _link(self, command: str, name: str, about: str, icon: str) -> LinkCard:
        card = LinkCard(name, about, icon, self._context.appearance)
        card.clicked.connect(self.accept)
        card.clicked.connect(self._context.actions[command].trigger)
        return card

    def _about_today(self) -> str:
        today = local_day(self._context.session.clock.wall_time())
        if days := streak_of(self._context.database.read(played_days), today).current:
            return translate("Daily", "Streak: %n day(s)", "", days)
        return translate("Chooser", "One board a day for everyone")

    def _show_choice(self) -> None:
        mode, is_custom = self._picker.mode(), _BOARDS[self._boards.checkedId()] not in LEVELS
        self._play.setText(
            translate("Chooser", "&Set the Size…") if is_custom else translate("Chooser", "&Play")
        )
        self._later.setVisible(self._is_under_way and mode != self._context.preferences.settings.mode)
        for card in self._cards:
            text = translate("Chooser", "No best time yet")
            for best in self._context.database.read(
                partial(best_games, board=Category(mode, card.board), limit=1)
            ):
                text = translate("Chooser", "Best {time}").format(time=seconds(best.summary.time_ms or 0))
            card.show_best(text)

    def _start(self) -> None:
        self.accept()
        if (key := _BOARDS[self._boards.checkedId()]) in LEVELS:
            self._context.preferences.change(mode=self._picker.mode())
            self._context.actions[key].trigger()
        else:
            self._context.requests.custom_in_mode.emit(self._picker.mode())

    def _keep_mode(self) -> None:
        self.accept()
        self._context.preferences.change(mode=self._picker.mode())
        self._context.board.view.announce(translate("Words", mode_named(self._picker.mode()).upcoming))


def _section(title: str, content: QWidget) -> QLayout:
    """Screen readers give the heading as the focus enters what it stands over."""
    heading = plain_label(title, scale=1.1, bold=True)
    heading.setBuddy(content)
    content.setAccessibleName(title)
    return column(heading, content, spacing=6)
