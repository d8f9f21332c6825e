"""What the banner says in a study: the quest and its mistakes, and at the end the result."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from minesweeper_qt.core import Phase
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.knowledge.score import Attainment, Score
from minesweeper_qt.knowledge.visibility import StudyVisibility
from minesweeper_qt.modes import standing_of
from minesweeper_qt.records.playthrough import Outcome
from minesweeper_qt.records.record import Kind
from minesweeper_qt.records.standing import Grade
from minesweeper_qt.storage.queries.map_results import attempt_ids
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.shell.banner_text import how_to_resume
from minesweeper_qt.ui.text import BETWEEN, seconds, translate
from minesweeper_qt.ui.window.banner_card import Message

from ..text import best_of, mistake_notices, mistakes, out_of, result, some_labels, study_mode_name

_VERDICTS = {  # the words for a score, and its icon
    Attainment.FULL: (phrase("Maps", "Full marks: {score}"), "party"),
    Attainment.HALF_OR_MORE: (phrase("Maps", "Getting there: {score}"), "tick"),
    Attainment.UNDER_HALF: (phrase("Maps", "More to learn: {score}"), "course"),
    Attainment.NONE: (phrase("Maps", "No points: {score}"), "course"),
}


class StudyBanner(QObject):
    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self.show_card, self.next_quest, self._again = QAction(self), QAction(self), QAction(self)
        self.show_recap, self.hand_in = QAction(self), QAction(self)
        self._again.triggered.connect(context.actions["restart"].trigger)
        self.retranslate()

    def retranslate(self) -> None:
        self.show_card.setText(translate("Maps", "Show Card"))
        self.show_recap.setText(translate("Maps", "Recap"))
        self.hand_in.setText(translate("Maps", "Hand In…"))
        self.next_quest.setText(translate("Maps", "Next Quest"))
        self._again.setText(translate("Maps", "Play Again"))

    def message(self, visibility: StudyVisibility, card_is_showing: bool) -> Message:
        number = self._attempt_number(visibility)
        has_attempts = number > 1 or bool(visibility.game.steps)
        first = (self.hand_in,) if visibility.study.is_handed_out and has_attempts else ()
        if not visibility.finished:
            card = () if card_is_showing else (self.show_card,)
            return self._in_play(visibility, number)._replace(actions=(*card, *first))
        if visibility.study.quest and (outcome := visibility.game.outcome):
            message, recap = (
                self._result(visibility, outcome, number),
                () if card_is_showing else (self.show_recap,),
            )
            return message._replace(actions=(*first, *recap, *message.actions))
        title = translate("Maps", "Every topic is unfolded")
        return Message(title, visibility.study.deck.title, "party", actions=(self._context.actions["decks"],))

    def _attempt_number(self, visibility: StudyVisibility) -> int:
        """Count the game on screen among those at its quest. It is the next, until the library has it."""
        key, game_id = visibility.study.result_key, visibility.game.id
        ids = self._context.database.read(lambda db: attempt_ids(db, key)) if key else []
        return [*ids, game_id].index(game_id) + 1

    def _in_play(self, visibility: StudyVisibility, number: int) -> Message:
        study, state, notices = visibility.study, visibility.game.state, mistake_notices(visibility)
        details = [study_mode_name(study.study_mode), _attempt(visibility, number)]
        if study.quest and (state.phase is not Phase.IDLE or visibility.game.counts.mistakes):
            details.append(mistakes(visibility.game.counts.mistakes))
        if visibility.paused:
            details.append(how_to_resume(self._context.actions))
        elif notices:
            details += notices
        elif study.quest and state.mines_left <= 0:  # in a game whose rules do not check the flags
            details.append(translate("Maps", "Not every flag is on a target."))
        elif state.phase is Phase.IDLE:
            if study.quest and not study.quest.why:  # its title may be no more than a category's name
                details.append(translate("Maps", "Flag the %n topic(s) that fit.", "", state.mines))
            quest_hint = translate("Maps", "Start from the green cell with the arrow.")
            details.append(quest_hint if study.quest else translate("Maps", "Open any topic."))
            details.append(self._best(visibility))
            if self._context.games.can_take_back:
                details.append(translate("Maps", "Undo brings back the last game."))
        title, (badge, why) = (study.quest or study.deck).title, _badge(visibility)
        icon = "target" if visibility.latest_hit else "warning" if notices else ""
        return Message(title, BETWEEN.join(filter(None, details)), icon, badge, why=why)

    def _result(self, visibility: StudyVisibility, outcome: Outcome, number: int) -> Message:
        best, (badge, why) = (best_of(visibility.study, self._context.database), _badge(visibility))
        score = Score.of(len(visibility.study.targets), outcome.mistakes)
        details = [_attempt(visibility, number), seconds(outcome.time_ms), mistakes(outcome.mistakes)]
        if missed := some_labels(visibility.missed):
            details.append(translate("Maps", "Wrongly opened: {topics}").format(topics=missed))
        if wrong := some_labels(visibility.wrongly_flagged):
            details.append(translate("Maps", "Wrongly flagged: {topics}").format(topics=wrong))
        if not best or best.id != visibility.game.id:
            details.append(self._best(visibility))
        elif score.is_good:
            badge = translate("Maps", "Best result")
        if visibility.game.ending is not visibility.game.outcome:
            details.append(translate("Maps", "The first finish counts."))
        words, icon = _VERDICTS[score.attainment]
        title = translate("Maps", words).format(score=out_of(score))
        has_next = len(visibility.study.deck.quests) > 1 and not visibility.study.is_handed_out
        actions = (self.next_quest, self._again) if has_next else (self._again,)
        return Message(title, BETWEEN.join(filter(None, details)), icon, badge, actions, why=why)

    def _best(self, visibility: StudyVisibility) -> str:
        best = best_of(visibility.study, self._context.database)
        return translate("Maps", "Best: {result}").format(result=result(best)) if best else ""


def _attempt(visibility: StudyVisibility, number: int) -> str:
    """Give an attempt's number. That it is the first goes without saying, unless it is to be handed in."""
    is_told = number > 1 or visibility.study.is_handed_out
    return translate("Maps", "Attempt {number}").format(number=number) if is_told else ""


def _badge(visibility: StudyVisibility) -> tuple[str, str]:
    """Return the badge of a quest that can be no best result, and the reason for it."""
    grade, cause = standing_of(visibility.game)
    if visibility.study.quest is None or grade is Grade.CLEAN:
        return "", ""
    badge = translate("Maps", "Practice") if grade is Grade.PRACTICE else translate("Maps", "Assisted")
    if cause is Kind.FLAG_AROUND:
        return badge, translate("Maps", "Flags were placed for you, so this result does not count.")
    return badge, translate("Maps", "Its targets could be known, or its map was seen with the clock held.")
