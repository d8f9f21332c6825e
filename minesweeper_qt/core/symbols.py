"""The characters in which layouts and views are written."""

from typing import Final

# In a layout.
MINE: Final = "*"
SAFE: Final = "."
HOLE: Final = "-"  # in a view too

# In a view.
COVERED: Final = "U"
FLAG: Final = "F"
QUESTION: Final = "?"
NUMBERS: Final = "012345678"

# In a view, after a defeat.
HIT_MINE: Final = "X"
OTHER_MINE: Final = "@"
WRONG_FLAG: Final = "#"

# Among the pencil's marks, which are no part of a view.
NO_PENCIL: Final = " "
PENCIL_MINE: Final = "m"
PENCIL_SAFE: Final = "o"

OPENABLE: Final = COVERED + QUESTION  # a question mark does not protect a cell
