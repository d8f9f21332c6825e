"""A study's look and words: labelled tiles, the card, the banner and what a screen reader says."""

from collections.abc import Callable

from PySide6.QtCore import QMargins
from PySide6.QtWidgets import QStackedWidget

from minesweeper_qt.core import Phase, State
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import VisibleBoard
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.formats.deck.shipped_decks import SHIPPED, shipped_deck
from minesweeper_qt.knowledge.deck import Topic
from minesweeper_qt.knowledge.study import Study, StudyMode
from minesweeper_qt.knowledge.study_json import study_of
from minesweeper_qt.knowledge.visibility import StudyVisibility
from minesweeper_qt.modes.knowledge_map import setup_of
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import OPENS, PENCIL, Kind
from minesweeper_qt.session.session import Cause, Change
from minesweeper_qt.ui.board.model import Labels
from minesweeper_qt.ui.board.widget import Scenery
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.shell.skin import Skin
from minesweeper_qt.ui.style.language import language_of
from minesweeper_qt.ui.window.banner_card import Message
from minesweeper_qt.ui.window.bar import Count
from minesweeper_qt.ui.window.side_panel import Page

from ..drawing.delegate import ChosenOverlay, LabelledTileDelegate
from ..text import label_of, mistake_notices, move_name, narrate_study
from .banner_text import StudyBanner
from .card import CardPage
from .recap import RecapPage

_TARGETS_LEFT, _TOPICS_LEFT = phrase("Bar", "Targets left"), phrase("Bar", "Topics left")


class StudySkin(Skin):
    def __init__(self, context: Context, hand_in: Callable[[Study], None]) -> None:
        super().__init__(context)
        self._view = context.board.view
        self.overlay = None  # a labelled tile draws the start's mark itself
        self.visibility = self._visibility_in_language()
        study, (top, left) = self.visibility.study, self.visibility.corner
        self._stride = study.stride
        self.chosen: Topic | None = None  # the topic whose card is showing
        self.tiles, self.rings = LabelledTileDelegate(study, context.appearance, self), ChosenOverlay()
        bottom, right = map(max, zip(*study.cells, strict=True))
        margins = QMargins(left, top, study.deck.width - 1 - right, study.deck.height - 1 - bottom)
        self.scenery = Scenery(
            margins,
            self.tiles,
            self.rings,
            context.session.mode.title,
            self.tiles.legible_size(),
            self.tiles.least_size(),
        )
        self.card = CardPage(context.appearance)
        self.card.related.followed.connect(self._on_link_followed)
        self.card.wrong_flags.followed.connect(self._on_link_followed)
        self.card.to_recap.clicked.connect(self._show_recap)
        self.recap, self._sheets = RecapPage(context.appearance), QStackedWidget()
        self._sheets.addWidget(self.card)
        self._sheets.addWidget(self.recap)
        self.destroyed.connect(self._sheets.deleteLater)
        self.page: Page = Page(self._sheets, "Maps", phrase("Maps", "Card"))
        self._banner = StudyBanner(context, self)
        self._banner.hand_in.triggered.connect(lambda: hand_in(self.visibility.study))
        self._banner.show_card.triggered.connect(self._show_card)
        self._banner.show_recap.triggered.connect(self._show_recap)
        self._banner.next_quest.triggered.connect(self._start_next_quest)

    def visible(self, state: State) -> VisibleBoard:
        if self._stride == 1:
            return VisibleBoard.of(state)
        rows = [state.cells[row][:: self._stride] for row in range(0, state.height, self._stride)]
        return VisibleBoard.of_rows(rows, state.mines, state.phase)._replace(can_mark=False)

    def labels(self) -> Labels:
        return {spot: label_of(self.visibility, topic) for spot, topic in self.visibility.topics.items()}

    def to_view(self, cell: Cell) -> Cell:
        return cell[0] // self._stride, cell[1] // self._stride

    def from_view(self, cell: Cell) -> Cell:
        return cell[0] * self._stride, cell[1] * self._stride

    def count(self) -> Count:
        state = self.game.state
        if state.mines:
            return Count("target", _TARGETS_LEFT, state.mines_left)
        return Count("topics", _TOPICS_LEFT, state.safe_left)

    def message(self) -> Message:
        return self._banner.message(self.visibility, self.context.side_panel.showing == self.page)

    def move_name(self, step: int) -> str:
        return move_name(self.visibility, step)

    def narrate(self, change: Change) -> str:
        return narrate_study(self.visibility, change) or super().narrate(change)

    def on_state_changed(self, change: Change) -> None:
        visibility, (before, after, cause, move) = self.visibility, change
        if move and move.kind in PENCIL and before.phase is after.phase:
            return  # the card that is being read stays
        if cause is Cause.LOAD:
            first = visibility.study.start or visibility.spot_of(next(iter(visibility.study.topics.values())))
            self._go_to(first)
        elif Phase.PAUSED in (before.phase, after.phase):  # a pause hides the labels in the names too
            self.context.session.rename_moves()
        elif cause is Cause.MOVE and (mistake_notices(visibility) or visibility.targets):
            self._show_card()
        self._choose(self.chosen if cause is Cause.PAUSE else self._last_shown())

    def on_cursor_moved(self) -> None:
        topic = self.visibility.topics.get(self._view.cursor_cell)
        if topic and self.visibility.shows_card(topic):
            self._choose(topic)

    def on_language_changed(self) -> None:
        self.visibility = self._visibility_in_language()
        self.tiles.study = study = self.visibility.study
        self._banner.retranslate()
        self._choose(self.chosen and study.deck.topic_at(self.chosen.place))

    def _visibility_in_language(self) -> StudyVisibility:
        """A shipped deck is shown in the window's language."""
        study = study_of(self.game.setup)
        if study.deck.name in SHIPPED:
            language = language_of(self.context.preferences.settings)
            study = study.reworded(shipped_deck(study.deck.name, language))
        return StudyVisibility(study, self.game)

    def _last_shown(self) -> Topic | None:
        """Return the topic of the last move in force that showed a card. A finished quest has its recap."""
        visibility, study = self.visibility, self.visibility.study
        if visibility.targets:
            return None
        for move, _, hit, wrong_flags in reversed(self.game.steps[: self.game.index]):
            if move.kind in PENCIL:
                continue
            topic = study.topics[hit or next(iter(wrong_flags), (move.row, move.col))]
            if move.kind in OPENS or visibility.shows_card(topic):
                return topic
        # A mark opened it.
        return study.topics[study.start] if study.start and self.game.moves_in_force else None

    def _on_link_followed(self, topic: Topic) -> None:
        """Go to a topic. Only Explore opens it: in a quest, that is the player's risk to take."""
        study, before = self.visibility.study, self.game.state
        if (cell := study.cells.get(topic.place)) is not None:
            self._go_to(self.visibility.spot_of(topic))
            if study.study_mode is StudyMode.EXPLORE:
                self.context.session.play(Move(Kind.OPEN, *cell))
        self._choose(topic)
        if self.game.state is before:  # or the move was announced
            self._view.announce(self.card.accessibleDescription())

    def _go_to(self, spot: Cell) -> None:
        self._view.set_cursor(spot, self._view.cursor_shown)
        self._view.reveal(*spot)

    def _choose(self, topic: Topic | None) -> None:
        self.chosen, visibility, ringed = topic, self.visibility, []
        if topic is not None and visibility.label(topic):
            explores = visibility.study.study_mode is StudyMode.EXPLORE
            ringed = [topic, *(visibility.study.deck.related_to(topic) if explores else ())]
        self.rings.spots = [visibility.spot_of(each) for each in ringed]
        self.card.show_topic(visibility, topic)
        if recaps := topic is None and bool(visibility.targets):
            self.recap.show_recap(visibility)
        self._sheets.setCurrentWidget(self.recap if recaps else self.card)
        self._view.viewport().update()
        self.context.board.update()

    def _show_card(self) -> None:
        self.context.side_panel.show_page(self.page)

    def _show_recap(self) -> None:
        self._choose(None)
        self._show_card()
        self.recap.setFocus()

    def _start_next_quest(self) -> None:
        study = self.visibility.study
        quests = study.deck.quests
        following = quests[(quests.index(study.quest) + 1) % len(quests)]
        self.context.games.start(setup_of(Study.of_quest(study.deck, following, study.study_mode)))
