"""How each lesson shows its idea: a position, and a few steps that point at its cells."""

from typing import Final, NamedTuple

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.problem import phrase

from ..guesses import GuessFigure
from .lessons import FIFTY_FIRST, ODDS, TELLING


class Diagram(NamedTuple):
    """A view, and the same board with a letter on each cell that is pointed at. Spaces part the rows."""

    view: str
    letters: str
    mines: int

    @property
    def position(self) -> StaticPosition:
        return StaticPosition(tuple(self.view.split()), self.mines)

    def cells(self, letters: str) -> list[Cell]:
        rows = self.letters.split()
        return [(r, c) for r, row in enumerate(rows) for c, letter in enumerate(row) if letter in letters]


class TeachingPoint(NamedTuple):
    diagram: Diagram
    title: str
    text: str
    # Each of these is the letters of some cells.
    ringed: str = ""
    outlined: str = ""  # with all their neighbours
    striped: str = ""
    safe: str = ""
    mines: str = ""
    supposed: str = ""  # the mines of one layout that fits the numbers
    best: str = ""  # the right guesses
    figure: GuessFigure | None = None  # which is written on every undecided cell


_FULL = Diagram("0000000 0011222 001UUUU 002UUUU 001UUUU", "....... ..A...B ...x.yy ....... .......", 6)
_SATISFIED = Diagram("0000000 0011222 001FUFF 002UUUU 001UUUU", "....... ....B.. ..A.y.. ...x... .......", 6)
_ONE_ONE = Diagram("UUUUUUU UUUUUUU 1111211 0000000", "....... xxy.... AB..... .......", 5)
_ONE_ONE_AT_A_GAP = Diagram("UUUUUUU U3UUUUU 1211111 0000000", "....... ..xxy.. ..AB... .......", 6)
_ONE_TWO = Diagram("UUUUUUU UUUUUUU 1111221 0000000", "....... ..zxxy. ...AB.. .......", 5)
_ONE_TWO_ONE = Diagram(
    "UUUUUUUUU UUUUUUUUU 111121111 000000000", "......... ..vwxyz.. ...ABC... .........", 6
)
_ONE_TWO_TWO_ONE = Diagram("UUUUUUUU UUUUUUUU 11122111 00000000", "........ .uvwxyz. ..ABCD.. ........", 6)
_REDUCTION = Diagram(
    "UUUUUUUUU UUUUUUUUU 111232111 0001F1000 000111000",
    "......... ..yxyxy.. ...AAA... ......... .........",
    7,
)
_REDUCED = _REDUCTION._replace(view="UUUUUUUUU UUUUUUUUU 111121111 000000000 000000000", mines=6)
_HOLE = Diagram("UUUUUUU UUUUUUU UUU1UUU 1211111 0000000", "....... ..yyy.. ..xBx.. ...A... .......", 6)
_FULL_HOLE = _HOLE._replace(view="UUUUUUU UUUUUUU UUU4UUU 1211111 0000000", mines=8)
_TRIANGLE = Diagram("UUUUUUU UUUUUUU UUU2UUU 1212UUU", "....... ..yyy.. ..xBx.. ...Ax..", 6)
_FULL_TRIANGLE = _TRIANGLE._replace(view="UUUUUUU UUUUUUU UUU5UUU 1212UUU", mines=8)
_FLAGGED_TRIANGLE = Diagram(
    "UUUUUUU UUU1UUU 1223UUU 001FFUU 00122UU", "..yyy.. ..xBx.. ...Ax.. ....... .......", 6
)
_CORNER = "....... ..zxxy. ...ABx. ....Ax. .....z."
_ONE_THREE_ONE = Diagram("UUUUUUU UUUUUUU 11113UU 00001UU 00001UU", _CORNER, 6)
_TWO_TWO_TWO = Diagram("UUUUUUU UUUUUUU 12122UU 00002UU 00001UU", _CORNER, 7)
_CHAIN = Diagram("UUUUUUU UUUUUUU 12UUU21 01U2U10", "....... ....... ..xzy.. .AxCyB.", 6)
_PASSED_ON = Diagram("UUUUUUU UUUUUUU 12U3UUU 01U2U1U", "....... ....... ..x.yzz .AxByCz", 7)
_ONE_LEFT = Diagram("0000000 0001110 0001F21 00012UU 00001UU", "....... ....... ......A .....xy ....Ayz", 2)
_TWO_LEFT = _ONE_LEFT._replace(mines=3)
_TWO_PAIRS = Diagram("0001UUU 0013UUU 001FFF2 0012321", "...Axzz ....xxx ......A .......", 5)
_REAL_PAIR = Diagram("0000000 0000122 00001FF 000013U 000001U", "....... ....... ....... .....Ax .....Ax", 3)
_FALSE_PAIR = Diagram("0000000 0000111 00001FU 000012U 000001U", "....... ......B ......y ......x .....Ax", 2)
_CROWDED = Diagram("01UUUUU 13UUUUU UUFUUUU UUUUU1U UUUUUUU", ".Ax.... ..x.... ....yyy ....yBy ....yyy", 9)
_SPARSE = Diagram("01UUUUU 13UUUUU UUFUUUU UUUUU2U UUUUUUU", "...zzzz ...zzzz ...z... zzzz.B. zzzz...", 7)
_ALONG_A_WALL = Diagram(
    "UF10000 U210000 U210000 UF31000 UFF1000",
    "y...... x...... z...... y...... .......",
    6,
)
_TOLD_NOTHING = _ALONG_A_WALL._replace(
    view="UF10000 2210000 U210000 UF31000 UFF1000", letters="x...... A...... x...... ....... ......."
)
_TOLD_MUCH = _ALONG_A_WALL._replace(
    view="1F10000 U210000 U210000 UF31000 UFF1000", letters="A...... y...... x...... y...... ......."
)
_PAIR_FIRST = Diagram("UUUF200 UUFF200 UUF4100 13F2000 0111000", "....... ....... xx..... AA..... .......", 7)
_PAIR_TAKEN = Diagram("UUUF200 UUFF200 1FF4100 13F2000 0111000", "....... yy..... A...... ....... .......", 7)
_FALSE_FIRST = Diagram(
    "UUUUF20 UUF4F20 UU33110 13F2000 02F2000", ".yxx... .y..... y...... ....... .......", 8
)

DEMONSTRATIONS: Final = {
    "full": (
        TeachingPoint(
            _FULL,
            phrase("Course", "A number counts the mines that touch it."),
            phrase(
                "Course", "Corners count too. Exactly one of the eight cells around the ringed 1 is a mine."
            ),
            ringed="A",
            outlined="A",
        ),
        TeachingPoint(
            _FULL,
            phrase("Course", "Only one of them is still covered."),
            phrase("Course", "An open cell is never a mine, so the covered one must be. You would flag it."),
            ringed="A",
            outlined="A",
            mines="x",
        ),
        TeachingPoint(
            _FULL,
            phrase("Course", "It works for any number."),
            phrase("Course", "This 2 touches just two covered cells, so both are mines. The number is full."),
            ringed="B",
            outlined="B",
            mines="y",
        ),
    ),
    "satisfied": (
        TeachingPoint(
            _SATISFIED,
            phrase("Course", "This 1 has found its mine."),
            phrase("Course", "The flag beside it marks a mine that is certain. The 1 is satisfied."),
            ringed="A",
        ),
        TeachingPoint(
            _SATISFIED,
            phrase("Course", "So its other neighbour is safe."),
            phrase("Course", "A second mine would make it a 2."),
            ringed="A",
            safe="x",
        ),
        TeachingPoint(
            _SATISFIED,
            phrase("Course", "This 2 touches two flags."),
            phrase(
                "Course",
                "The cell between them is safe. Most of a game goes like this: full numbers give mines, "
                "and those mines satisfy other numbers.",
            ),
            ringed="B",
            safe="y",
        ),
    ),
    "1-1": (
        TeachingPoint(
            _ONE_ONE,
            phrase("Course", "Start with the number that has the fewest cells."),
            phrase("Course", "The 1 at the edge has its mine in one of the two striped cells."),
            ringed="A",
            striped="x",
        ),
        TeachingPoint(
            _ONE_ONE,
            phrase("Course", "The next 1 touches both of them."),
            phrase("Course", "Whichever holds the mine, it satisfies this 1 as well."),
            ringed="AB",
            striped="x",
        ),
        TeachingPoint(
            _ONE_ONE,
            phrase("Course", "So its third cell is safe."),
            phrase(
                "Course", "A straight run of covered cells is called a wall. This works where one starts."
            ),
            ringed="AB",
            striped="x",
            safe="y",
        ),
        TeachingPoint(
            _ONE_ONE_AT_A_GAP,
            phrase("Course", "A wall also starts beside an open cell."),
            phrase(
                "Course",
                "Again the first 1 touches only two covered cells. In the middle of a wall each 1 touches "
                "three, and a 1-1 proves nothing.",
            ),
            ringed="AB",
            striped="x",
            safe="y",
        ),
    ),
    "1-2": (
        TeachingPoint(
            _ONE_TWO,
            phrase("Course", "A 1 and a 2 share two cells."),
            phrase("Course", "The 1 allows one mine at most in the striped cells."),
            ringed="AB",
            striped="x",
        ),
        TeachingPoint(
            _ONE_TWO,
            phrase("Course", "The cell beyond the 2 is a mine."),
            phrase("Course", "The 2 needs a second mine, and has only one other cell to put it in."),
            ringed="AB",
            striped="x",
            mines="y",
        ),
        TeachingPoint(
            _ONE_TWO,
            phrase("Course", "The cell beyond the 1 is safe."),
            phrase(
                "Course", "The 2 still needs one mine in the striped cells, and that one satisfies the 1."
            ),
            ringed="AB",
            striped="x",
            mines="y",
            safe="z",
        ),
    ),
    "1-2-1": (
        TeachingPoint(
            _ONE_TWO_ONE,
            phrase("Course", "Read it from the left: a 1-2."),
            phrase("Course", "The cell beyond the 2 is a mine, and the cell beyond the 1 is safe."),
            ringed="AB",
            striped="wx",
            mines="y",
            safe="v",
        ),
        TeachingPoint(
            _ONE_TWO_ONE,
            phrase("Course", "Read it from the right: another 1-2."),
            phrase("Course", "The cell beyond the 2 is a mine, and the cell beyond the 1 is safe."),
            ringed="BC",
            striped="xy",
            mines="w",
            safe="z",
        ),
        TeachingPoint(
            _ONE_TWO_ONE,
            phrase("Course", "The mines face the 1s."),
            phrase(
                "Course", "They satisfy the 2, so the cell between them is safe. Learn this one by sight."
            ),
            ringed="ABC",
            mines="wy",
            safe="vxz",
        ),
    ),
    "1-2-2-1": (
        TeachingPoint(
            _ONE_TWO_TWO_ONE,
            phrase("Course", "Read it from the left: a 1-2."),
            phrase("Course", "The cell beyond the 2 is a mine, and the cell beyond the 1 is safe."),
            ringed="AB",
            striped="vw",
            mines="x",
            safe="u",
        ),
        TeachingPoint(
            _ONE_TWO_TWO_ONE,
            phrase("Course", "Read it from the right: another 1-2."),
            phrase("Course", "The cell beyond the 2 is a mine, and the cell beyond the 1 is safe."),
            ringed="CD",
            striped="xy",
            mines="w",
            safe="z",
        ),
        TeachingPoint(
            _ONE_TWO_TWO_ONE,
            phrase("Course", "The mines face the 2s."),
            phrase("Course", "They satisfy all four numbers, so two cells on each side are safe."),
            ringed="ABCD",
            mines="wx",
            safe="uvyz",
        ),
    ),
    "reduction": (
        TeachingPoint(
            _REDUCTION,
            phrase("Course", "2-3-2 is no pattern that you know."),
            phrase("Course", "But each of the three numbers touches the flag, so one of its mines is found."),
            ringed="A",
        ),
        TeachingPoint(
            _REDUCED,
            phrase("Course", "Subtract the flag, and it reads 1-2-1."),
            phrase("Course", "What a number still needs is all that matters to its covered cells."),
            ringed="A",
            mines="x",
            safe="y",
        ),
        TeachingPoint(
            _REDUCTION,
            phrase("Course", "Every pattern can hide like this."),
            phrase("Course", "With one flag, 2-2 reads 1-1 and 2-3 reads 1-2. Subtract first, then look."),
            ringed="A",
            mines="x",
            safe="y",
        ),
    ),
    "hole": (
        TeachingPoint(
            _HOLE,
            phrase("Course", "One cell is open in the wall."),
            phrase("Course", "The 1 in front of the gap has its mine on one side of it or the other."),
            ringed="A",
            striped="x",
        ),
        TeachingPoint(
            _HOLE,
            phrase("Course", "That mine satisfies the 1 in the gap."),
            phrase("Course", "So the whole row behind it is safe: three cells for one thought."),
            ringed="AB",
            striped="x",
            safe="y",
        ),
        TeachingPoint(
            _FULL_HOLE,
            phrase("Course", "With a 4 in the gap, they are mines."),
            phrase("Course", "The sides still hold only one, so the other three are behind it."),
            ringed="AB",
            striped="x",
            mines="y",
        ),
    ),
    "triangle": (
        TeachingPoint(
            _TRIANGLE,
            phrase("Course", "This 2 has three covered cells."),
            phrase("Course", "Two of the three striped cells are mines. You need not know which."),
            ringed="A",
            striped="x",
        ),
        TeachingPoint(
            _TRIANGLE,
            phrase("Course", "All three touch the 2 behind it."),
            phrase("Course", "They satisfy that 2 as well, so its other cells are safe."),
            ringed="AB",
            striped="x",
            safe="y",
        ),
        TeachingPoint(
            _FULL_TRIANGLE,
            phrase("Course", "With a 5 behind it, they are mines."),
            phrase("Course", "The striped cells hold two, so the other three fill the row."),
            ringed="AB",
            striped="x",
            mines="y",
        ),
        TeachingPoint(
            _FLAGGED_TRIANGLE,
            phrase("Course", "In a game it mostly comes with flags."),
            phrase("Course", "Less its two flags, the 3 needs one mine. That one satisfies the 1 behind it."),
            ringed="AB",
            striped="x",
            safe="y",
        ),
    ),
    "1-3-1": (
        TeachingPoint(
            _ONE_THREE_ONE,
            phrase("Course", "A 3 sits in a corner between two 1s."),
            phrase("Course", "It shares a pair of cells with each 1, and each pair holds one mine at most."),
            ringed="AB",
            striped="x",
        ),
        TeachingPoint(
            _ONE_THREE_ONE,
            phrase("Course", "Its third mine is on the diagonal."),
            phrase("Course", "That is the only cell that it has left."),
            ringed="AB",
            striped="x",
            mines="y",
        ),
        TeachingPoint(
            _ONE_THREE_ONE,
            phrase("Course", "The cells beyond the 1s are safe."),
            phrase("Course", "The 3 needs a mine from each pair, and those satisfy both 1s."),
            ringed="AB",
            striped="x",
            mines="y",
            safe="z",
        ),
    ),
    "2-2-2": (
        TeachingPoint(
            _TWO_TWO_TWO,
            phrase("Course", "Three 2s turn a corner."),
            phrase(
                "Course", "Each outer 2 has only three cells, so its striped pair holds at least one mine."
            ),
            ringed="AB",
            striped="x",
        ),
        TeachingPoint(
            _TWO_TWO_TWO,
            phrase("Course", "The diagonal cell is safe."),
            phrase("Course", "One mine from each pair is all that the middle 2 can take."),
            ringed="AB",
            striped="x",
            safe="y",
        ),
        TeachingPoint(
            _TWO_TWO_TWO,
            phrase("Course", "The cells beyond the outer 2s are mines."),
            phrase("Course", "Each pair holds exactly one, so each outer 2 needs its far cell."),
            ringed="AB",
            striped="x",
            safe="y",
            mines="z",
        ),
    ),
    "chain": (
        TeachingPoint(
            _CHAIN,
            phrase("Course", "Think in groups of cells."),
            phrase("Course", "This 1 says that the striped pair holds exactly one mine."),
            ringed="A",
            striped="x",
        ),
        TeachingPoint(
            _CHAIN,
            phrase("Course", "Here is a second pair with one mine."),
            phrase("Course", "Neither pair helps by itself. Look for a number that touches both."),
            ringed="AB",
            striped="xy",
        ),
        TeachingPoint(
            _CHAIN,
            phrase("Course", "Together they satisfy the 2."),
            phrase("Course", "The two pairs hold both of its mines, so its last cell is safe."),
            ringed="ABC",
            striped="xy",
            safe="z",
        ),
        TeachingPoint(
            _PASSED_ON,
            phrase("Course", "A count can also be passed on."),
            phrase(
                "Course", "The 1 puts one mine in the left pair. So the ringed 2 has its other in the right."
            ),
            ringed="AB",
            striped="xy",
        ),
        TeachingPoint(
            _PASSED_ON,
            phrase("Course", "That mine satisfies the next 1."),
            phrase("Course", "It touches the whole right pair, so its other cells are safe."),
            ringed="C",
            striped="y",
            safe="z",
        ),
    ),
    "mine-count": (
        TeachingPoint(
            _ONE_LEFT,
            phrase("Course", "The numbers allow two mines here."),
            phrase("Course", "Each ringed 1 can have a mine of its own, like this."),
            ringed="A",
            supposed="y",
        ),
        TeachingPoint(
            _ONE_LEFT,
            phrase("Course", "They also allow just one."),
            phrase("Course", "The two 1s can share it. No number tells the two layouts apart."),
            ringed="A",
            supposed="x",
        ),
        TeachingPoint(
            _ONE_LEFT,
            phrase("Course", "The counter decides: one mine is left."),
            phrase("Course", "It is above the board. So the 1s share that mine, and all the rest is safe."),
            ringed="A",
            mines="x",
            safe="yz",
        ),
        TeachingPoint(
            _TWO_PAIRS,
            phrase("Course", "Add up numbers that share no cell."),
            phrase(
                "Course",
                "Each ringed number needs one more mine, in its own striped pair. Only two are left, so the "
                "other cells are safe. Before you guess, count.",
            ),
            ringed="A",
            striped="x",
            safe="z",
        ),
    ),
    "50/50": (
        TeachingPoint(
            _TWO_LEFT,
            phrase("Course", "Two mines are left. They may lie like this…"),
            phrase("Course", "Every number fits, and so does the counter."),
            supposed="y",
        ),
        TeachingPoint(
            _TWO_LEFT,
            phrase("Course", "…or like this. It is a real 50/50."),
            phrase("Course", "Nothing that you can open will ever tell them apart, so guess at once."),
            supposed="xz",
        ),
        TeachingPoint(
            _REAL_PAIR,
            phrase("Course", "This pair is a real one too."),
            phrase(
                "Course", "Each number that touches one striped cell touches both, and nothing else can open."
            ),
            ringed="A",
            striped="x",
        ),
        TeachingPoint(
            _FALSE_PAIR,
            phrase("Course", "This pair only looks like one."),
            phrase("Course", "The 1 has its mine in either striped cell. But what else is covered?"),
            ringed="A",
            striped="x",
        ),
        TeachingPoint(
            _FALSE_PAIR,
            phrase("Course", "A safe cell touches just one of the two."),
            phrase("Course", "Its number will decide. Look for such a cell, and count, before you guess."),
            ringed="B",
            striped="x",
            safe="y",
        ),
    ),
    ODDS: (
        TeachingPoint(
            _CROWDED,
            phrase("Course", "When nothing is safe, the risks still differ."),
            phrase(
                "Course",
                "The ringed 1 has its mine in one of two striped cells. Each has a risk of one in two.",
            ),
            ringed="A",
            striped="x",
        ),
        TeachingPoint(
            _CROWDED,
            phrase("Course", "Share a number’s mines among its covered cells."),
            phrase(
                "Course",
                "This 1 has eight, so the risk of each is one in eight. Where a cell touches several "
                "numbers, go by the worst.",
            ),
            ringed="B",
            striped="y",
        ),
        TeachingPoint(
            _CROWDED,
            phrase("Course", "The other mines are in the open field."),
            phrase(
                "Course",
                "That is the cells that touch no number. Eight mines are left, and the numbers take "
                "three. Five in 17 cells is 29 %, so guess beside the lone 1.",
            ),
            best="y",
            figure=GuessFigure.RISK,
        ),
        TeachingPoint(
            _SPARSE,
            phrase("Course", "With fewer mines, the open field is safer."),
            phrase(
                "Course",
                "Six are left here, and the numbers take four. Two in 17 cells is 12 %, against 25 % "
                "beside the 2. Always look at the counter.",
            ),
            best="z",
            figure=GuessFigure.RISK,
        ),
    ),
    TELLING: (
        TeachingPoint(
            _ALONG_A_WALL,
            phrase("Course", "Four cells are equally safe."),
            phrase(
                "Course",
                "Each has a risk of one in three. But surviving is not enough: you need a number that "
                "tells you what to open next.",
            ),
            figure=GuessFigure.RISK,
        ),
        TeachingPoint(
            _TOLD_NOTHING,
            phrase("Course", "This one could only ever show a 2."),
            phrase(
                "Course",
                "You knew already that one striped cell is a mine. You have run a risk and learnt "
                "nothing, and must guess again.",
            ),
            ringed="A",
            striped="x",
        ),
        TeachingPoint(
            _TOLD_MUCH,
            phrase("Course", "The corner can show a 1 or a 2."),
            phrase(
                "Course",
                "Either number settles everything. A 1, as here, makes the cell below it safe, and the "
                "rest follows.",
            ),
            ringed="A",
            safe="y",
            mines="x",
        ),
        TeachingPoint(
            _ALONG_A_WALL,
            phrase("Course", "The same risk wins twice as often."),
            phrase(
                "Course",
                "The figures are now chances to win. Among the safest cells, choose one whose number you "
                "cannot foretell, and that would give you a safe move.",
            ),
            best="y",
            figure=GuessFigure.WIN,
        ),
    ),
    FIFTY_FIRST: (
        TeachingPoint(
            _PAIR_FIRST,
            phrase("Course", "The striped pair is a real 50/50."),
            phrase(
                "Course",
                "Every cell that touches one of them touches both, or is a mine. You will have to guess "
                "it, whatever you open first.",
            ),
            ringed="A",
            striped="x",
        ),
        TeachingPoint(
            _PAIR_FIRST,
            phrase("Course", "The other cells look safer."),
            phrase(
                "Course",
                "Their risk is only 20 %. But that risk comes on top of the 50/50, not in its place.",
            ),
            figure=GuessFigure.RISK,
        ),
        TeachingPoint(
            _PAIR_TAKEN,
            phrase("Course", "Take the 50/50 first, and its number is free."),
            phrase(
                "Course",
                "If you survive, it tells you about the cells behind. Here it proves two of them safe, "
                "and no other guess is needed.",
            ),
            ringed="A",
            safe="y",
        ),
        TeachingPoint(
            _PAIR_FIRST,
            phrase("Course", "So the riskier cell wins more often."),
            phrase(
                "Course",
                "The figures are now chances to win: 50 % with the pair first, and 40 % with any other cell.",
            ),
            best="x",
            figure=GuessFigure.WIN,
        ),
        TeachingPoint(
            _FALSE_FIRST,
            phrase("Course", "Make sure that it is a real one."),
            phrase(
                "Course",
                "Here a covered cell touches just one of the pair, so a number may yet decide it. Leave "
                "such a pair, and choose a safer cell that tells you something.",
            ),
            best="y",
            striped="x",
        ),
    ),
}
