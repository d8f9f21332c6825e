"""A hint in the banner, a few sentences at a time where there is no room for a whole stage."""

import re
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction

from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.proofs.deduction_text import joined, unbroken
from minesweeper_qt.ui.proofs.lesson_link import LessonLink
from minesweeper_qt.ui.proofs.stages import Stage
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.window.banner import Note

from .hints import Hints

_SENTENCE = re.compile(r".+?(?:[.?!] |[。？！]|$)")


class BannerHint(QObject):
    def __init__(self, context: Context, hints: Hints, show_page: Callable[[], None]) -> None:
        super().__init__(hints)
        self._banner, self._hints = context.banner, hints
        self._next, self._back, self._legend, self._cancel = (QAction(self) for _ in range(4))
        self._next.triggered.connect(context.actions["hint"].trigger)
        self._back.triggered.connect(self._go_back)
        self._legend.triggered.connect(show_page)
        self._cancel.triggered.connect(hints.clear)
        self._lesson = LessonLink(context.requests, self)
        self._stage: Stage | None = None
        self._page, self._pages = 0, [""]
        hints.changed.connect(self._show)
        context.window.resized.connect(lambda: QTimer.singleShot(0, self, self._show))

    def turn_page(self) -> bool:
        """Go on to the rest of the stage, if there is any."""
        if self._page + 1 >= len(self._pages):
            return False
        self._page += 1
        self._show()
        return True

    def _go_back(self) -> None:
        if self._page:
            self._page -= 1
            self._show()
        else:
            self._hints.go_to(self._hints.index - 1)

    def _show(self) -> None:
        hints, stage = self._hints, self._hints.stage
        self._next.setText(translate("Coach", "Next"))
        self._back.setText(translate("Coach", "Back"))
        self._legend.setText(translate("Coach", "Legend"))
        self._cancel.setText(translate("Coach", "Cancel"))
        if stage != self._stage:
            self._stage, self._page, self._pages = stage, 0, [""]
        title = translate("Coach", "Hint")
        if stage is None:
            looking = Note(
                translate("Coach", "Looking for a safe move…"), 5, title=title, actions=(self._cancel,)
            )
            self._banner.set_note(self, looking if hints.is_slow else None)
            return
        if hints.count > 1:
            title = translate("Coach", "Hint {number} of {count}").format(
                number=hints.index + 1, count=hints.count
            )
        lead, links = self._lesson.line_for(stage.pattern)
        buttons = self._legend, self._back, self._next
        note = Note(priority=5, title=title, actions=buttons, lead=lead, links=links)
        self._banner.set_note(self, note)  # without the words, to learn how much room they have
        self._pages = _paged(unbroken(joined(stage.title, stage.text)), self._banner.fits)
        self._page = min(self._page, len(self._pages) - 1)
        is_first = self._page == 0 and (hints.index == 0 or not hints.count)
        has_more = self._page < len(self._pages) - 1
        if has_more:  # of this stage, so it is not the next one that follows
            self._next.setText(translate("Coach", "More"))
        self._back.setEnabled(not is_first)
        self._next.setEnabled(has_more or hints.index < hints.count - 1)
        self._banner.set_note(self, note._replace(text=self._pages[self._page]))


def _paged(text: str, fits: Callable[[str], bool]) -> list[str]:
    pages: list[str] = []
    for sentence in _SENTENCE.findall(text):
        if pages and fits(pages[-1] + sentence):
            pages[-1] += sentence
        else:
            pages.append(sentence)
    return [page.strip() for page in pages]
