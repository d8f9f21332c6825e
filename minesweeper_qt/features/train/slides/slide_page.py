"""A page of the Train window: a board, the card beside it, and the keys that step through slides."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from minesweeper_qt.core.symbols import FLAG
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import OPENS
from minesweeper_qt.ui.actions.actions import Actions, key_name
from minesweeper_qt.ui.board.speech.reading_keys import bind_reading_keys
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.proofs.deduction_text import joined
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.icon_button import IconButton
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import STRETCH, column, row
from minesweeper_qt.ui.window.counter import Counter

from .board import TrainingBoard
from .panel import SlidePanel
from .slides import Slide

_UNASKED_MS = 1500


class PageButton(NamedTuple):
    text: str
    act: Callable[[], object]
    key: str = ""  # for its tooltip


PageButtons = tuple[PageButton | None, PageButton | None, PageButton | None]  # the main one first


class SlidePage(QWidget):
    left = Signal()  # the player wants the home page

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self.context = context
        self.slides: Sequence[Slide] = ()
        self.index = 0
        self._title_said = ""
        self._make_slides: Callable[[], Sequence[Slide]] = tuple
        self._acts: dict[QPushButton, Callable[[], object]] = {}
        self._actions = Actions(self)
        self.board = TrainingBoard(context, self._actions)
        self.panel = SlidePanel(context.appearance)
        self.mines_left = Counter("training_mines_left", "mine", context.appearance)
        self._title = plain_label(scale=1.35, bold=True)
        self._home = self._add_key("Esc", self.left.emit)
        self._back = self._add_key("Backspace", self._step_back)
        self._double_click, self._clicked_on = (
            QTimer(self, singleShot=True, interval=QApplication.doubleClickInterval()) for _ in range(2)
        )
        self._unasked = QTimer(self, singleShot=True, interval=_UNASKED_MS)
        self._bind()
        self._lay_out()

    # For a subclass to fill in

    def title(self) -> str:
        raise NotImplementedError

    def caption(self) -> str:
        """Return the line above the heading."""
        return ""

    def note(self) -> str:
        """Return the lines at the foot of the card."""
        return ""

    def status(self) -> str:
        """Say what the right end of the header shows, for a screen reader."""
        return ""

    def proceed(self) -> None:
        """Go on from the last slide."""
        raise NotImplementedError

    def proceed_text(self) -> str:
        return translate("Train", "Next Position")

    def buttons(self) -> PageButtons:
        enter = key_name(self._actions["open_cell"])
        back = PageButton(translate("Train", "Back"), self._step_back, key_name(self._back))
        first = back if self.index else None
        if self.index == len(self.slides) - 1:
            return PageButton(self.proceed_text(), self.proceed, enter), first, None
        skip = PageButton(translate("Train", "Skip"), self.proceed)
        return PageButton(translate("Train", "Next"), self._step_on, enter), first, skip

    # For a subclass to call

    def set_slides(self, make: Callable[[], Sequence[Slide]]) -> None:
        """Show the first of some slides. They are made again when the language changes."""
        self._make_slides, self.slides = make, make()
        self._double_click.start()
        self._go_to(0)

    def refresh(self) -> None:
        """Show the present slide again, with the page's words and buttons."""
        slide, panel = self.slide(), self.panel
        self._title.setText(self.title())
        self._home.setText(translate("Train", "Back to Training"))
        self.board.show_slide(slide)
        panel.show_slide(slide, self._step() or self.caption(), self.note())
        self.mines_left.set_value(slide.position.mines - sum(row.count(FLAG) for row in slide.position.rows))
        self.mines_left.set_caption(translate("Train", "Mines left"))
        for widget, button in zip((panel.main, panel.first, panel.second), self.buttons(), strict=True):
            if button is not None:
                self._acts[widget] = button.act
                widget.setText(button.text)
                widget.setToolTip(button.key)
            elif widget.hasFocus():
                self.board.setFocus()
            widget.setVisible(button is not None)

    def slide(self) -> Slide:
        return self.slides[self.index]

    def play_sound(self, name: str) -> None:
        self.context.requests.play_sound.emit(name)

    def celebrate_soon(self) -> None:
        """Celebrate once the slide that is about to be shown is there."""
        self.play_sound("victory")
        QTimer.singleShot(0, self, self.board.celebrate)

    def hold_input(self) -> None:
        """For a moment, let no move lead on from a slide that came unasked."""
        self._unasked.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.panel.suit(event.size())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._actions.retranslate()
            self.slides = self._make_slides()
            self.refresh()

    def _on_moved(self, move: Move) -> None:
        """Enter leads on, and so does a click, unless it is the second of the two that gave the answer."""
        is_click = not self.board.view.cursor_shown
        if move.kind not in OPENS or self._unasked.isActive() or (is_click and self._double_click.isActive()):
            return
        if is_click:
            self._clicked_on.start()
        self._step_on()

    def _go_to(self, index: int) -> None:
        self.index = index
        self.refresh()
        self.board.view.announce(
            joined(self._whereabouts(), self.slide().stage.speech(), self.note(), self._way_on())
        )

    def _whereabouts(self) -> str:
        """Say what stands above a slide's words: the page's title when that is new, and the step."""
        title = "" if self.title() == self._title_said else self.title()
        self._title_said = self.title()
        sentence = translate("Train", "{words}.")
        return joined(
            *(sentence.format(words=each) for each in (title, self._step() or self.caption()) if each)
        )

    def _way_on(self) -> str:
        text = translate("Train", "Press {key} to go on.")
        return text.format(key=key_name(self._actions["open_cell"])) if self.slides else ""

    def _step(self) -> str:
        text = translate("Train", "Step {number} of {count}")
        return text.format(number=self.index + 1, count=len(self.slides)) if len(self.slides) > 1 else ""

    def _step_on(self) -> None:
        if self.index + 1 < len(self.slides):
            self.board.view.set_cursor(self.board.view.cursor_cell, shown=False)  # one ring fewer to read
            self._go_to(self.index + 1)
        elif self.slides:
            self.proceed()

    def _step_back(self) -> None:
        if self.index:
            self._go_to(self.index - 1)

    def _add_key(self, key: str, handler: Callable[[], object]) -> QAction:
        action = QAction(self)
        action.setShortcut(key)
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: handler())
        self.addAction(action)
        return action

    def _bind(self) -> None:
        actions, controls, view = self._actions, self.board.controls, self.board.view
        controls.moved.connect(self._on_moved)
        controls.pause_toggled.connect(self._step_on)  # Space, for a player whose cursor is hidden
        actions.bind("next_pane", lambda: self.panel.take_focus() if view.hasFocus() else view.setFocus())
        bind_reading_keys(actions, view)
        actions.bind("say_status", self._say_status)
        for button in self.panel.main, self.panel.first, self.panel.second:
            button.clicked.connect(lambda _=False, button=button: self._acts[button]())

    def _say_status(self) -> None:
        mines = translate("Train", "Mines left: {count}.").format(count=self.mines_left.text())
        self.board.view.announce(joined(mines, self.status()))

    def _lay_out(self) -> None:
        appearance = self.context.appearance
        undo, redo = (IconButton(self._actions[name], appearance, name) for name in ("undo", "redo"))
        home = IconButton(self._home, appearance, "back")
        self.header = row(home, (self._title, 1), spacing=8)  # a subclass may add to its right end
        left = column(row(STRETCH, undo, self.mines_left, redo, STRETCH), (self.board, 1))
        column(self.header, (row((left, 1), self.panel), 1), on=self, margins=(12, 10, 14, 14))
        self.setFocusProxy(self.board)
