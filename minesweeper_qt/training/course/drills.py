"""The kinds of position that each lesson gives. `sketch.py` explains how they are drawn."""

from enum import Enum, auto
from typing import Final, NamedTuple

from ..exercise import Goal
from .lessons import FIFTY_FIRST, ODDS, REDUCTION, TELLING


class GamePart(Enum):
    """How far the game around a sketch has been played."""

    EARLY = auto()  # single numbers still give moves
    STUCK = auto()  # they give no more
    ENDING = auto()  # all else is cleared
    LAST_GUESSES = auto()  # and so is all that can be proved in the sketch


class RightGuess(Enum):
    """What the right guess is, in a position that asks for one."""

    EDGE = auto()  # the safest cell is beside a number
    FIELD = auto()  # it is away from them
    LIVE = auto()  # the cells that are as safe can each show only one number
    PROGRESS = auto()  # they can show several, but less often give a safe move
    FIFTY_FIFTY = auto()  # a real one, though another cell is safer
    NOT_THE_PAIR = auto()  # a pair only looks like one, and a safer cell is better


class Drill(NamedTuple):
    sketches: tuple[str, ...]
    goal: Goal = Goal.OPEN_SAFE
    part: GamePart = GamePart.STUCK
    is_forced: bool = False  # no cell is safe
    choice: RightGuess | None = None
    density: float | None = None  # of mines outside the sketch, if not the usual one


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


def _odds(choice: RightGuess, density: float, *sketches: str) -> Drill:
    return Drill(sketches, Goal.SAFEST_GUESS, GamePart.STUCK, True, choice, density)


def _best(choice: RightGuess, *sketches: str) -> Drill:
    return Drill(sketches, Goal.BEST_GUESS, GamePart.LAST_GUESSES, True, choice)


_OPENING = "ooo ooo ooo"  # any game at all
_ONE_TWO = ".aa* onno oooo"
_ONE_TWO_ONE = ".*.*. onnno ooooo"
_ONE_TWO_TWO_ONE = "..**.. onnnno oooooo"
_ONE_THREE_ONE = "_?.aa* _oooob __ooob __ooo. ____o? ______"
_TWO_TWO_TWO = "__*aa. __ooob __ooob __ooo* ______ ______"
_BOX = "#### #??o #??o #ooF"
_PAIRS = "#### #aa? #ooF", "#### ?aaF Foo?", "### oao oao FF?", "### oao oao ?F?"
# An opening in a corner, and the number that an earlier guess left on its own.
_LONE_ONE = "######## #oo_____ #oo_____ #____aaa #____aoa #____aaa"
_LONE_TWO = _LONE_ONE.replace("a", "c")
_ONE_AT_A_WALL = "######## #oo_____ #oo_____ #_______ #_______ #_______ #_______ #____aaa #____aoa ########"
_POCKETS = (
    "##### #???? #???? #???? #????",
    "###### #????? #????? #????? #?????",
    "##### #???? #???? #aa?? #oo*o",
)
_PAIR_AND_MORE = (
    "#### #??? #??? #??* #aa* #oo*",
    "##### #???? #???? #??*? #aa*? #oo*o",
    "###### #????? #??*?? #aa*?? #oo*oo",
    "#??? #??? #??* #aa* #oo*",
)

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
    ODDS: (
        _odds(RightGuess.EDGE, 0.24, _LONE_ONE),
        _odds(RightGuess.EDGE, 0.33, _ONE_AT_A_WALL),
        _odds(RightGuess.FIELD, 0.12, _ONE_AT_A_WALL),
        _odds(RightGuess.FIELD, 0.13, _LONE_TWO),
    ),
    TELLING: (_best(RightGuess.LIVE, *_POCKETS), _best(RightGuess.PROGRESS, *_POCKETS)),
    FIFTY_FIRST: (
        *[_best(RightGuess.FIFTY_FIFTY, *_PAIR_AND_MORE)] * 2,
        *[_best(RightGuess.NOT_THE_PAIR, *_POCKETS[:2])] * 2,
    ),
}
