"""What a knowledge map adds to a game's entry in the library."""

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from ..records.playthrough import Playthrough
from ..records.record import Mode
from ..records.summary import Summary

if TYPE_CHECKING:
    from ..knowledge.scorecard import Scorecard

_scorecards: "WeakKeyDictionary[Playthrough, Scorecard]" = WeakKeyDictionary()


def scorecard_of(game: Playthrough) -> "Scorecard":
    """Return a lesson's scorecard. It is kept with the game, so only the new events are read."""
    if game not in _scorecards:
        # Imported late, so that a plain game starts without them.
        from ..knowledge.lesson_text import lesson_of
        from ..knowledge.scorecard import Scorecard

        _scorecards[game] = Scorecard(lesson_of(game.setup))
    scorecard = _scorecards[game]
    scorecard.catch_up(game.events)
    return scorecard


def with_lesson(game: Playthrough, summary: Summary) -> Summary:
    if game.setup.mode is not Mode.LESSON:
        return summary
    scorecard = scorecard_of(game)
    lesson = scorecard.lesson
    summary = summary._replace(assisted=scorecard.helped or game.is_copy)
    if lesson.quest is None:
        return summary._replace(title=lesson.deck.title)
    return summary._replace(
        title=f"{lesson.deck.title} – {lesson.quest.title}",
        quest=lesson.result_key,
        mistakes=(scorecard.score or scorecard).mistakes,
    )
