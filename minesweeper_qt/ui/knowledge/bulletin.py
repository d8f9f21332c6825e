"""What the banner says in a lesson: the quest and its mistakes, and at the end the result."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from ...core import Phase
from ...knowledge.scorecard import Score
from ...knowledge.sight import Sight
from ..banner import Message
from ..parts import Parts
from ..words import BETWEEN, seconds, translate
from .narration import hit_notice
from .wording import best_of, mistakes, result, way_name

_NAMED_MISSES = 5  # the card lists them all


class Bulletin(QObject):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window)
        self._parts = parts
        self.show_card, self.next_quest, self._again = QAction(self), QAction(self), QAction(self)
        self._again.triggered.connect(parts.actions["restart"].trigger)
        self.retranslate()

    def retranslate(self) -> None:
        self.show_card.setText(translate("Lessons", "Show Card"))
        self.next_quest.setText(translate("Lessons", "Next Quest"))
        self._again.setText(translate("Lessons", "Play Again"))

    def message(self, sight: Sight, card_is_showing: bool) -> Message:
        if not sight.finished:
            return self._in_play(sight)._replace(actions=() if card_is_showing else (self.show_card,))
        if sight.lesson.quest and (score := sight.scorecard.score):
            return self._result(sight, score)
        title = translate("Lessons", "Every topic is unfolded")
        return Message(title, sight.lesson.deck.title, "party", actions=(self._parts.actions["decks"],))

    def _in_play(self, sight: Sight) -> Message:
        lesson, phase, hit = sight.lesson, sight.game.state.phase, sight.latest_hit
        details = [way_name(lesson.way)]
        if lesson.quest and (phase is not Phase.IDLE or sight.scorecard.mistakes):
            details.append(mistakes(sight.scorecard.mistakes))
        if sight.paused:
            details.append(translate("Lessons", "Click the board or press Space to go on."))
        elif hit:
            details.append(hit_notice(hit))
        elif phase is Phase.IDLE:
            quest_hint = translate("Lessons", "Start from the green cell with the arrow.")
            details.append(quest_hint if lesson.quest else translate("Lessons", "Open any topic."))
            details.append(self._best(sight))
            if self._parts.games.can_take_back:
                details.append(translate("Lessons", "Undo brings back the last game."))
        title = (lesson.quest or lesson.deck).title
        return Message(title, BETWEEN.join(filter(None, details)), "target" if hit else "", _badge(sight))

    def _result(self, sight: Sight, score: Score) -> Message:
        best, badge = best_of(sight.lesson, self._parts.library.database), _badge(sight)
        details = [mistakes(score.mistakes)]
        if missed := [topic.label for topic in sight.missed]:
            named = missed[:_NAMED_MISSES] + ["…"] * (len(missed) > _NAMED_MISSES)
            topics = translate("Lessons", ", ").join(named)
            details.append(translate("Lessons", "Missed: {topics}").format(topics=topics))
        if best and best.id == sight.game.id:
            badge = translate("Lessons", "Best result")
        else:
            details.append(self._best(sight))
        if sight.game.ending is not sight.game.outcome:
            details.append(translate("Lessons", "The first finish counts."))
        title = translate("Lessons", "Quest complete in {time}").format(time=seconds(score.time_ms))
        actions = (self.next_quest, self._again) if len(sight.lesson.deck.quests) > 1 else (self._again,)
        return Message(title, BETWEEN.join(filter(None, details)), "party", badge, actions)

    def _best(self, sight: Sight) -> str:
        best = best_of(sight.lesson, self._parts.library.database)
        return translate("Lessons", "Best: {result}").format(result=result(best)) if best else ""


def _badge(sight: Sight) -> str:
    """Return why a quest can be no best result."""
    if sight.lesson.quest is None:
        return ""
    if sight.game.is_copy:
        return translate("Lessons", "Practice")
    return translate("Lessons", "Assisted") if sight.scorecard.helped else ""
