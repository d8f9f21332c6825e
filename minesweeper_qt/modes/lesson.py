"""Knowledge maps. A lesson's setup carries its one board and its deck, and a hit does not end it."""

from dataclasses import replace

from ..core import State
from ..core.grid import Cell
from ..core.problem import phrase
from ..knowledge.lesson import Lesson
from ..knowledge.lesson_text import encode_lesson, lesson_of
from ..knowledge.moves import lesson_rules
from ..records.gestures import Move
from ..records.playthrough import Playthrough, Rules
from ..records.record import MARKS, Setup
from ..records.summary import Bbbv, Summary
from .classic import Aid, GameMode

BEFORE_QUEST = " – "  # in a game's title, after the deck's


class LessonMode(GameMode):
    key = "lesson"
    title = name = phrase("Words", "Knowledge map")
    aids = Aid.NONE
    has_levels = False
    undo_is_help = False  # quests are compared by their mistakes, and undo takes none back
    new_repeats = True

    def restarted(self, setup: Setup, layout: list[str]) -> Setup:
        return _under_present_rules(setup)

    def handed_out(self, game: Playthrough) -> Setup | None:
        """An untouched lesson tells the pupil no more than its deck would, so it counts as their own."""
        return None if game.steps else _under_present_rules(game.setup)

    def rules(self, setup: Setup) -> Rules:
        return lesson_rules(lesson_of(setup))

    def start_cell(self, setup: Setup) -> Cell | None:
        return lesson_of(setup).start

    def may_come_first(self, move: Move, start: Cell, state: State) -> bool:
        """A quest can be won with flags alone, so its rules open the start with the first mark."""
        return move.kind in MARKS or super().may_come_first(move, start, state)

    def file_title(self, setup: Setup) -> str:
        lesson = lesson_of(setup)
        return f"{lesson.deck.title} {lesson.quest.title if lesson.quest else ''}"

    def summarise(self, game: Playthrough, bbbv: Bbbv | None) -> Summary:
        """3BV is left out: flags finish a quest, so it says nothing of the play."""
        lesson = lesson_of(game.setup)
        summary = super().summarise(game, None)
        if lesson.quest is None:
            return summary._replace(title=lesson.deck.title)
        return summary._replace(
            title=lesson.deck.title + BEFORE_QUEST + lesson.quest.title,
            quest=lesson.result_key,
            mistakes=(game.outcome or game).mistakes,
        )


MODE = LessonMode()


def setup_of(lesson: Lesson) -> Setup:
    return replace(Setup.fixed(lesson.layout, MODE.key), known=False, details=encode_lesson(lesson))


def _under_present_rules(setup: Setup) -> Setup:
    return setup_of(replace(lesson_of(setup), checks_flags=True))
