"""A friend's board, with a marked start and perhaps a time to beat. It never ranks."""

import re
from dataclasses import replace
from enum import Enum

from ..core import Phase
from ..core.grid import Cell
from ..core.problem import ProblemError, phrase
from ..core.symbols import SAFE
from ..records.playthrough import Playthrough, Rules
from ..records.record import Layout, Setup
from .classic import GameMode, Remark

_AGAIN = " again"


class ChallengeFault(Enum):
    DAMAGED = phrase("Problem", "The challenge inside this game is damaged.")


class ChallengeMode(GameMode):
    key = "challenge"
    title = phrase("Words", "{board}, challenge")
    name = phrase("Words", "Challenge")
    has_levels = False

    def restarted(self, setup: Setup, layout: list[str]) -> Setup:
        return replace(setup, details=setup.details.removesuffix(_AGAIN) + _AGAIN)

    def rules(self, setup: Setup) -> Rules:
        _details(setup)
        return super().rules(setup)

    def start_cell(self, setup: Setup) -> Cell:
        return _details(setup)[0]

    def remarks(self, game: Playthrough) -> list[Remark]:
        to_beat, ending = _details(game.setup)[1], game.ending
        if to_beat is None:
            return [] if game.state.phase.is_over else [Remark(phrase("Words", "Can you clear it?"))]
        remarks = [Remark(phrase("Words", "Time to beat: {time_ms}"), {"time_ms": to_beat})]
        if ending and game.state.phase is Phase.VICTORY:
            gap = ending.time_ms // 10 * 10 - to_beat  # to hundredths, as both are shown
            text = (
                phrase("Words", "You were {gap_ms} faster")
                if gap < 0
                else phrase("Words", "You were {gap_ms} slower")
            )
            remarks.append(
                Remark(text, {"gap_ms": abs(gap)}) if gap else Remark(phrase("Words", "A dead heat"))
            )
        return remarks


MODE = ChallengeMode()


def challenge_setup(layout: Layout, start: Cell, to_beat_ms: int | None) -> Setup:
    """The details are the start's row and column, and the time if there is one, with spaces between."""
    numbers = start if to_beat_ms is None else (*start, to_beat_ms)
    return replace(Setup.fixed(layout, MODE.key), details=" ".join(map(str, numbers)))


def is_first_try(setup: Setup) -> bool:
    """Say whether a game is a challenge as it was pasted, whose mines no earlier try has shown."""
    return setup.mode == MODE.key and not setup.details.endswith(_AGAIN)


def _details(setup: Setup) -> tuple[Cell, int | None]:
    match = re.fullmatch("([0-9]{1,4}) ([0-9]{1,4})(?: ([0-9]{1,13}))?", setup.details.removesuffix(_AGAIN))
    row, col = (int(match[1]), int(match[2])) if match else (0, 0)
    if not (match and setup.layout and row < len(setup.layout) and setup.layout[row][col : col + 1] == SAFE):
        raise ProblemError(ChallengeFault.DAMAGED)
    return (row, col), int(match[3]) if match[3] else None
