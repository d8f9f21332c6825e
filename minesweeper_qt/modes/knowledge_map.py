"""Knowledge maps. The setup carries a study: a deck laid out as a board. A hit does not end the game."""

from dataclasses import replace

from minesweeper_qt.core import State
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.knowledge.deck import Deck, Place, Quest, Topic
from minesweeper_qt.knowledge.moves import study_rules
from minesweeper_qt.knowledge.score import Score
from minesweeper_qt.knowledge.study import Study
from minesweeper_qt.knowledge.study_json import encode_study, study_of
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.playthrough import Playthrough, Rules
from minesweeper_qt.records.record import MARKS, Setup
from minesweeper_qt.records.summary import Bbbv, Summary, summarise

from .base import Aid, GivenBoardMode

BEFORE_QUEST = " – "  # in a game's title, after the deck's


class KnowledgeMapMode(GivenBoardMode):
    key = "lesson"
    title = name = phrase("Words", "Knowledge map")
    aids = Aid.NONE
    has_deck = True
    keeps_attempts = True
    undo_is_help = False  # quests are compared by their mistakes, and undo takes none back
    new_repeats = True

    def example(self) -> Setup:
        places = [Place(*divmod(number, 3)) for number in range(9)]
        topics = tuple(
            Topic(letter, letter, letter, place) for letter, place in zip("ABCDEFGHI", places, strict=True)
        )
        quest = Quest("Corners", "", frozenset({places[0], places[2], places[8]}), frozenset(places))
        return setup_of(Study.of_quest(Deck("Example", "", topics, (quest,)), quest))

    def restarted(self, setup: Setup, layout: list[str]) -> Setup:
        return _under_present_rules(setup)

    def handed_out(self, game: Playthrough) -> Setup | None:
        """An untouched study tells the pupil no more than its deck would, so it counts as their own."""
        return None if game.steps else _under_present_rules(game.setup)

    def rules(self, setup: Setup) -> Rules:
        return study_rules(study_of(setup))

    def start_cell(self, setup: Setup) -> Cell | None:
        return study_of(setup).start

    def may_come_first(self, move: Move, start: Cell, state: State) -> bool:
        """A quest can be won with flags alone, so its rules open the start with the first mark."""
        return move.kind in MARKS or super().may_come_first(move, start, state)

    def is_triumph(self, game: Playthrough) -> bool:
        """Opening every target finishes a quest too."""
        return Score.of(game.setup.size.mines, game.counts.mistakes).is_good

    def file_title(self, setup: Setup) -> str:
        return " ".join(study_of(setup).titles)

    def summarise(self, game: Playthrough, bbbv: Bbbv | None) -> Summary:
        """3BV is left out: flags finish a quest, so it says nothing of the play."""
        study = study_of(game.setup)
        # It ranks among its quest's results.
        summary = summarise(game, self.standing(game, game.outcome), None)
        if study.quest is None:
            return summary._replace(title=study.deck.title)
        return summary._replace(
            title=BEFORE_QUEST.join(study.titles),
            quest=study.result_key,
            mistakes=(game.outcome or game.counts).mistakes,
        )


def setup_of(study: Study) -> Setup:
    return replace(Setup.fixed(study.layout, KnowledgeMapMode.key), known=False, details=encode_study(study))


def _under_present_rules(setup: Setup) -> Setup:
    return setup_of(replace(study_of(setup), checks_flags=True))
