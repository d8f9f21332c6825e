"""The kinds of position that each lesson gives. `sketch.py` explains how they are drawn."""

from enum import Enum, auto
from typing import Final, NamedTuple

from ..exercise import Goal
from .lessons import REDUCTION


class GamePart(Enum):
    """How far the game around a sketch has been played."""

    EARLY = auto()  # single numbers still give moves
    STUCK = auto()  # they give no more
    ENDING = auto()  # all else is cleared


class Drill(NamedTuple):
    sketches: tuple[str, ...]
    goal: Goal = Goal.OPEN_SAFE
    part: GamePart = GamePart.STUCK
    is_forced: bool = False  # no cell is safe


def _safe(*sketches: str) -> Drill:
    return Drill(sketches)


def _mine(*sketches: str) -> Drill:
    return Drill(sketches, Goal.FLAG_MINE)


def _count(*sketches: str) -> Drill:
    return Drill(sketches, part=GamePart.ENDING)


def _real_and_false(*sketches: str) -> tuple[Drill, Drill]:
    """Return both from the same sketches, so that the shape alone gives nothing away."""
    false = Drill(sketches, Goal.OPEN_OR_GUESS, GamePart.ENDING)
    return false._replace(is_forced=True), false


_OPENING = "ooo ooo ooo"  # any game at all
_ONE_TWO = ".aa* onno oooo"
_ONE_TWO_ONE = ".*.*. onnno ooooo"
_ONE_TWO_TWO_ONE = "..**.. onnnno oooooo"
_ONE_THREE_ONE = "_?.aa* _oooob __ooob __ooo. ____o? ______"
_TWO_TWO_TWO = "__*aa. __ooob __ooob __ooo* ______ ______"
_BOX = "#### #??o #??o #ooF"
_PAIRS = "#### #aa? #ooF", "#### ?aaF Foo?", "### oao oao FF?", "### oao oao ?F?"

# A lesson gives each of its drills once, in a random order, before it gives any again.
DRILLS: Final = {
    "full": (Drill((_OPENING,), Goal.FLAG_MINE, GamePart.EARLY),),
    "satisfied": (Drill((_OPENING,), Goal.OPEN_SAFE, GamePart.EARLY),),
    "1-1": (_safe("#aa. #nno #ooo"), _safe("#aa. #nno #ooo"), _safe("_oaa. _onno _oooo _____")),
    "1-2": (_safe(_ONE_TWO), _safe(_ONE_TWO), _mine(_ONE_TWO, "oaa* onno oooo"), _mine("#aa* #nno #ooo")),
    "1-2-1": (_safe(_ONE_TWO_ONE), _safe(_ONE_TWO_ONE), _mine(_ONE_TWO_ONE)),
    "1-2-2-1": (_safe(_ONE_TWO_TWO_ONE), _safe(_ONE_TWO_TWO_ONE), _mine(_ONE_TWO_TWO_ONE)),
    REDUCTION: (
        _safe("#aa. #nno #Foo #ooo", "#aa. #nno #oFo #ooo"),
        _safe(".aa* onno oFoo oooo", ".aa* onno Fooo oooo", ".aa* onno oooF oooo"),
        _safe(".*.*. onnno ooFoo _ooo_", "..**.. onnnno ooFooo _ooo__"),
        _mine("#aa* #nno #Foo #ooo", "#aa* #nno #ooF #ooo"),
    ),
    "hole": (_safe("... ana ono ooo"), _safe("... ana ono Foo ooo"), _mine("*** ana ono ooo")),
    "triangle": (
        _safe("... ana ona oFF ooo ooo", "_... _ana oona ooFF oooo"),
        _safe("... cnc onc oFF ooo ooo", "... cnc onc oFo ooo ooo"),
        _mine("*** ana ona oFF ooo ooo", "*** cnc onc oFF ooo ooo"),
    ),
    "1-3-1": (_safe(_ONE_THREE_ONE), _safe(_ONE_THREE_ONE), _mine(_ONE_THREE_ONE)),
    "2-2-2": (_safe(_TWO_TWO_TWO), _safe(_TWO_TWO_TWO), _mine(_TWO_TWO_TWO)),
    "chain": (
        _safe("#oa.booo #oaobooo ########"),
        _safe("oooaob.. oooaobo. ########"),
        _mine("#oa*booo #oaobooo ########"),
    ),
    "mine-count": (
        _count(_BOX),
        _count("#### #*?o #??o #ooF"),  # or the corner would nearly always be safe, with no need to count
        _count("#### #??? #???"),
        _count("##### #???? #????", "#### F??? F???"),
    ),
    "50/50": (*_real_and_false(_BOX), *_real_and_false(*_PAIRS)),
}
