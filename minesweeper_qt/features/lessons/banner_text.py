"""What the banner says in a lesson: the quest and its mistakes, and at the end the result."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from ...core import Phase
from ...knowledge.visibility import LessonVisibility
from ...modes import standing_of
from ...records.playthrough import Outcome
from ...records.record import Kind
from ...records.standing import Grade
from ...ui.context import Context
from ...ui.shell.banner_card import Message
from ...ui.shell.banner_text import how_to_resume
from ...ui.text import BETWEEN, seconds, translate
from .text import best_of, mistake_notices, mistakes, result, some_labels, study_mode_name


class LessonBanner(QObject):
    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self.show_card, self.next_quest, self._again = QAction(self), QAction(self), QAction(self)
        self.show_recap = QAction(self)
        self._again.triggered.connect(context.actions["restart"].trigger)
        self.retranslate()

    def retranslate(self) -> None:
        self.show_card.setText(translate("Lessons", "Show Card"))
        self.show_recap.setText(translate("Lessons", "Recap"))
        self.next_quest.setText(translate("Lessons", "Next Quest"))
        self._again.setText(translate("Lessons", "Play Again"))

    def message(self, visibility: LessonVisibility, card_is_showing: bool) -> Message:
        if not visibility.finished:
            return self._in_play(visibility)._replace(actions=() if card_is_showing else (self.show_card,))
        if visibility.lesson.quest and (outcome := visibility.game.outcome):
            message = self._result(visibility, outcome)
            return (
                message if card_is_showing else message._replace(actions=(self.show_recap, *message.actions))
            )
        title = translate("Lessons", "Every topic is unfolded")
        return Message(
            title, visibility.lesson.deck.title, "party", actions=(self._context.actions["decks"],)
        )

    def _in_play(self, visibility: LessonVisibility) -> Message:
        lesson, state, notices = visibility.lesson, visibility.game.state, mistake_notices(visibility)
        details = [study_mode_name(lesson.study_mode)]
        if lesson.quest and (state.phase is not Phase.IDLE or visibility.game.mistakes):
            details.append(mistakes(visibility.game.mistakes))
        if visibility.paused:
            details.append(how_to_resume(self._context.actions))
        elif notices:
            details += notices
        elif lesson.quest and state.mines_left <= 0:  # in a game whose rules do not check the flags
            details.append(translate("Lessons", "Not every flag is on a target."))
        elif state.phase is Phase.IDLE:
            if lesson.quest and not lesson.quest.why:  # its title may be no more than a category's name
                details.append(translate("Lessons", "Flag the %n topic(s) that fit.", "", state.mines))
            quest_hint = translate("Lessons", "Start from the green cell with the arrow.")
            details.append(quest_hint if lesson.quest else translate("Lessons", "Open any topic."))
            details.append(self._best(visibility))
            if self._context.games.can_take_back:
                details.append(translate("Lessons", "Undo brings back the last game."))
        title, (badge, why) = (lesson.quest or lesson.deck).title, _badge(visibility)
        icon = "target" if visibility.latest_hit else "warning" if notices else ""
        return Message(title, BETWEEN.join(filter(None, details)), icon, badge, why=why)

    def _result(self, visibility: LessonVisibility, outcome: Outcome) -> Message:
        best, (badge, why) = (
            best_of(visibility.lesson, self._context.database),
            _badge(visibility),
        )
        details = [mistakes(outcome.mistakes)]
        if missed := some_labels(visibility.missed):
            details.append(translate("Lessons", "Wrongly opened: {topics}").format(topics=missed))
        if wrong := some_labels(visibility.wrongly_flagged):
            details.append(translate("Lessons", "Wrongly flagged: {topics}").format(topics=wrong))
        if best and best.id == visibility.game.id:
            badge = translate("Lessons", "Best result")
        else:
            details.append(self._best(visibility))
        if visibility.game.ending is not visibility.game.outcome:
            details.append(translate("Lessons", "The first finish counts."))
        title = translate("Lessons", "Quest complete in {time}").format(time=seconds(outcome.time_ms))
        actions = (self.next_quest, self._again) if len(visibility.lesson.deck.quests) > 1 else (self._again,)
        return Message(title, BETWEEN.join(filter(None, details)), "party", badge, actions, why=why)

    def _best(self, visibility: LessonVisibility) -> str:
        best = best_of(visibility.lesson, self._context.database)
        return translate("Lessons", "Best: {result}").format(result=result(best)) if best else ""


def _badge(visibility: LessonVisibility) -> tuple[str, str]:
    """Return the badge of a quest that can be no best result, and the reason for it."""
    grade, cause = standing_of(visibility.game)
    if visibility.lesson.quest is None or grade is Grade.CLEAN:
        return "", ""
    badge = translate("Lessons", "Practice") if grade is Grade.PRACTICE else translate("Lessons", "Assisted")
    if cause is Kind.FLAG_AROUND:
        return badge, translate("Lessons", "Flags were placed for you, so this result does not count.")
    return badge, translate("Lessons", "Its targets could be known, or its map was seen with the clock held.")
