"""Turning the window into a lesson's, and back: tiles, card, banner, words and sounds."""

from PySide6.QtCore import QObject

from ...core import Phase
from ...core.problem import phrase
from ...formats.deck_shelf import SHIPPED, shipped_deck
from ...knowledge.deck import Topic
from ...knowledge.lesson import Lesson, Way
from ...knowledge.lesson_text import setup_of
from ...knowledge.sight import Sight
from ...records.gestures import Move
from ...records.record import OPENS, Kind
from ...session.lessons import scorecard_of
from ...session.session import Cause, Change
from ..banner import Message
from ..board.delegates import TileDelegate
from ..parts import Parts
from ..sound import sound_for
from ..words import symbol_name
from .bulletin import Bulletin
from .card import CardPage
from .narration import caption, move_name, narrate, symbol_said
from .pointer import MapPointer
from .tiles import LabelledTiles


class Classroom(QObject):
    """Built for the first lesson. Between lessons it is unhooked, so it costs a plain game nothing."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window)
        self._parts = parts
        self._view = parts.board.view
        self._plain_tiles = self._view.tiles
        self.tiles = LabelledTiles(parts.board.model, parts.appearance.theme, self._look())
        self.card = CardPage(parts.appearance)
        self.card.related.followed.connect(self._follow_link)
        self.card.missed.followed.connect(self._follow_link)
        self._pointer = MapPointer(parts.board, parts.controls, self.tiles)
        self._bulletin = Bulletin(parts)
        self._bulletin.show_card.triggered.connect(self._open_panel)
        self._bulletin.next_quest.triggered.connect(self._start_next_quest)
        parts.side_panel.add_page(self.card, "Lessons", phrase("Lessons", "Card"))
        parts.language.changed.connect(self._bulletin.retranslate)
        self._connections = [
            (parts.session.changed, self._follow),
            (parts.language.changed, self._follow_language),
            (parts.side_panel.page_changed, self._refresh_banner),
            (self._view.selectionModel().currentChanged, self._follow_cursor),
        ]

    @property
    def sight(self) -> Sight:
        return self.tiles.sight

    def enter(self) -> None:
        """Take up the session's game, which is a lesson that is about to be shown."""
        parts = self._parts
        self.tiles.sight, self.tiles.chosen = self._look(), None
        if self._view.tiles is not self.tiles:
            self._use_tiles(self.tiles)
            parts.board.model.captions.insert(0, self._caption)
            parts.board.model.name_symbol = self._name_symbol
            parts.status.amendments.insert(0, self._message)
            parts.announcer.narrator, parts.sound.choose = self._narrate, self._sound
            parts.board.installEventFilter(self._pointer)
            parts.side_panel.offer_page(self.card, True)
            for signal, slot in self._connections:
                signal.connect(slot)
        parts.presenter.stride = self.sight.lesson.stride
        parts.board.set_scenery(self.tiles.scenery())
        self._open_panel()
        if layout := parts.window.layout():
            layout.activate()  # the board has its final room before it scrolls to the first cell

    def leave(self) -> None:
        parts = self._parts
        for signal, slot in self._connections:
            signal.disconnect(slot)
        self._use_tiles(self._plain_tiles)
        parts.board.model.captions.remove(self._caption)
        parts.board.model.name_symbol = symbol_name
        parts.status.amendments.remove(self._message)
        parts.announcer.narrator, parts.sound.choose = None, sound_for
        parts.board.removeEventFilter(self._pointer)
        parts.side_panel.offer_page(self.card, False)
        parts.presenter.stride = 1
        parts.board.set_scenery(None)
        self._refresh_banner()

    def _look(self) -> Sight:
        """Return a sight of the session's game. A shipped deck is shown in the window's language."""
        game = self._parts.session.game
        scorecard = scorecard_of(game)
        lesson = scorecard.lesson
        if lesson.deck.name in SHIPPED:
            lesson = lesson.reworded(shipped_deck(lesson.deck.name, self._parts.language.code))
        return Sight(lesson, game, scorecard)

    def _use_tiles(self, tiles: TileDelegate) -> None:
        self._parts.presenter.motion.stop()
        self._parts.controls.cancel()
        self._view.tiles = tiles
        self._view.setItemDelegate(tiles)
        self._view.set_theme(self._parts.appearance.theme)

    # What the rest of the window asks of a lesson

    def _caption(self, row: int, col: int) -> str:
        return caption(self.sight, row, col)

    def _name_symbol(self, symbol: str) -> str:
        return symbol_said(self.sight, symbol)

    def _message(self, plain: Message) -> Message:
        return self._bulletin.message(self.sight, self._parts.side_panel.is_showing(self.card))

    def _narrate(self, change: Change) -> str | None:
        return narrate(self.sight, change)

    def _sound(self, change: Change) -> str | None:
        if change.cause is Cause.MOVE and not self.sight.finished and self.sight.latest_hit:
            return "explosion"
        return sound_for(change)

    # Following the game

    def _follow(self, change: Change) -> None:
        sight, topic = self.sight, self.tiles.chosen
        if change.cause is Cause.MOVE:
            self._name_moves(sight.game.index - 1)
            if sight.latest_hit:
                self._open_panel()
                if self._parts.preferences.settings.motion and not sight.finished:
                    self._parts.presenter.motion.explode()
        elif change.cause is Cause.LOAD or Phase.PAUSED in (change.before.phase, change.after.phase):
            self._name_moves()
        if change.cause is Cause.LOAD:
            first = sight.lesson.start or sight.spot_of(next(iter(sight.lesson.topics.values())))
            self._view.set_cursor(first, self._view.cursor_shown)
            self._view.reveal(*first)
        if change.cause is not Cause.PAUSE:
            topic = self._last_opened()
        if change.cause is Cause.MOVE and change.move and change.move.kind not in OPENS:
            topic = self.tiles.chosen or topic
        self._choose(topic)

    def _last_opened(self) -> Topic | None:
        """Return the topic of the last open or hit that is in force."""
        sight, steps = self.sight, self.sight.game.steps
        for step in reversed(range(sight.game.index)):
            if (move := steps[step].move).kind in OPENS:
                return sight.hit_by(step) or sight.lesson.topics[move.row, move.col]
        start = sight.lesson.start  # a first mark opens it
        return sight.lesson.topics[start] if start and sight.game.index else None

    def _follow_cursor(self) -> None:
        topic = self.sight.topics.get(self._view.cursor_cell)
        if topic and self.sight.shows_card(topic):
            self._choose(topic)

    def _follow_link(self, topic: Topic) -> None:
        """Go to a topic. Only Explore opens it: in a quest, that is the player's risk to take."""
        cell = self.sight.lesson.cells.get(topic.place)
        if cell is not None:
            self._view.set_cursor(self.sight.spot_of(topic), self._view.cursor_shown)
            self._view.reveal(*self.sight.spot_of(topic))
        before = self.sight.game.state
        if cell is not None and self.sight.lesson.way is Way.EXPLORE:
            self._parts.session.play(Move(Kind.OPEN, *cell))
        self._choose(topic)
        if self.sight.game.state is before:  # or the move was announced
            self._parts.announcer.announce(self.card.accessibleDescription())

    def _follow_language(self) -> None:
        chosen, self.tiles.sight = self.tiles.chosen, self._look()
        self._name_moves()
        self._choose(chosen and self.sight.lesson.deck.topic_at(chosen.place))
        self._refresh_banner()

    def _choose(self, topic: Topic | None) -> None:
        self.tiles.chosen = topic
        self.card.show_topic(self.sight, topic)
        self._view.viewport().update()
        self._parts.board.update()

    def _name_moves(self, first: int = 0) -> None:
        stack = self._parts.session.stack
        for step in range(first, stack.count()):
            stack.command(step).setText(move_name(self.sight, step))
        if first == 0:
            self._parts.side_panel.update()

    def _open_panel(self) -> None:
        self._parts.side_panel.show_page(self.card)

    def _refresh_banner(self) -> None:
        self._parts.status.refresh()

    def _start_next_quest(self) -> None:
        lesson = self.sight.lesson
        quests = lesson.deck.quests
        following = quests[(quests.index(lesson.quest) + 1) % len(quests)]
        self._parts.games.start(setup_of(Lesson.of_quest(lesson.deck, following, lesson.way)))
