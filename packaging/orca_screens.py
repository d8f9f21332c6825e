"""Every screen of the game: how to reach it, which keys to press there, and what Orca must say to each."""

from dataclasses import replace

from environment import ROOT
from orca_listener import Mouse, Screen, Step, Until

_SAMPLES = ROOT / "tests" / "formats" / "samples"
_CORNER = "...*", "....", "...*", "*.*.", *[""] * 12  # the rest of the 16×16 board has no mines
_CHAIN = "UUUUUUUUU UU1UUUUUU U2UUUUUUU UUUUUUU1U 1U3UUUUUU U24UU3U5U UUUUUUUUU UU3UUU2UU 1UUUUU1UU"
_FILES = {
    "board.txt": "\n".join(row.ljust(16, ".") for row in _CORNER),
    "position.txt": "4x3x2\n01UU\n01UU\n01UU\n",
    "chain.txt": "9x9x28\n" + _CHAIN.replace(" ", "\n"),
}
_KEYS = (
    "Tab goes to a covered cell beside a number; N says the neighbours; L reads the row; "
    "B sums up the board; T says the mines left and the time"
)
_FIRST_CELL = "Minefield. Row 1, column 1, covered"
_GO_ON = "Press Return to go on"
_VERDICT = "Pattern: 1-2. That cell could be proved to be a mine. Look at: row 2, column 3; row 1, column 3"

_OPEN: Step = "Return", "9 cells opened"
_LOSE: list[Step] = [
    _OPEN,
    ("Down Down Right Right Right", "Row 3, column 4, covered"),
    ("Return", f"Mine hit after **{_VERDICT}"),
]
_TRAIN: Step = "ctrl+t", "Train – Minesweeper Qt | The course push button | Short lessons*"
_LEAVE: Step = "Escape", "Minesweeper Qt frame | *Minefield. *"
_LEAVE_TRAIN: list[Step] = [("Escape", "* push button | *"), _LEAVE]


def _plain(*steps: Step) -> Screen:
    return Screen((), steps)


def _corner(*steps: Step) -> Screen:
    return Screen(["board.txt"], steps, files=_FILES)


def _opening(cells: str) -> str:
    """Return the keys that open some cells, each written as its row's digit and its column's."""
    moves = (
        ["ctrl+Home", *["Down"] * (int(row) - 1), *["Right"] * (int(col) - 1)]
        for row, col in map(tuple, cells.split())
    )
    return " ".join(key for move in moves for key in (*move, "Return"))


_PLAYING = {
    "first-launch": Screen(
        (),
        [("F6", "Show Me push button"), ("space", "**Row *"), ("F2", "New game*")],
        opening="Minesweeper Qt frame | New here? Learn Minesweeper * F6 goes to the Show Me button. "
        f"8 columns, 8 rows, 10 mines. {_KEYS}. {_FIRST_CELL}",
        settings='{"version": 1, "theme": "light"}',
    ),
    "keys": _corner(
        _OPEN,
        ("Return", "Row 1, column 1, empty"),  # which does nothing
        ("Right", "Row 1, column 2, empty"),
        ("Down", "Row 2, column 2, empty"),
        ("Left", "Row 2, column 1, empty"),
        *[("Up", "Row 1, column 1, empty")] * 2,  # the second at the edge
        *[("n", "right: empty; below right: empty; below: empty")] * 2,
        *[("t", "Mines left: 4; Seconds played: *")] * 2,
        ("l", "Row 1. From column 1: empty; empty; 1. Columns 4 to 16: all covered"),
        ("b", "16 columns, 16 rows, 4 mines. Open: 9; flagged: 0; covered: 247. *: 7 at the top left"),
        ("Tab", "Row 1, column 4, covered"),
        ("Tab", "Row 2, column 4, covered"),
        ("Return", "Opened: 2"),
        ("shift+Tab", "Row 1, column 5, covered"),
        ("Left", "Row 1, column 4, covered"),
        ("f", "flag; mines left: 3"),
        ("ctrl+z", "Undone: Flag row 1, column 4"),
        ("ctrl+y", "Redone: Flag row 1, column 4"),
        ("p", "Paused"),
        ("p", "Resumed"),
        ("Down", "Row 2, column 4, 2"),
        ("Down", "Row 3, column 4, covered"),
        ("Return", "Mine hit after **could be proved to be a mine*"),
        ("Up", "Row 2, column 4, 2"),
        ("Down", "Row 3, column 4, exploded mine"),
        ("ctrl+z", "Undone: Open row 3, column 4: mine!"),
        ("f", "flag; mines left: 2"),
        ("Up", "Row 2, column 4, 2"),
        ("Return", "3 cells opened"),  # a chord
        ("ctrl+End", "Row 16, column 16, covered"),
        ("Return", "* cells opened"),
        ("ctrl+Home", "Row 1, column 1, empty"),
        ("Tab", "Row 4, column 1, covered"),
        ("Tab", "Row 4, column 2, covered"),
        ("Return", "Cleared in *"),
        ("F2", "New game*"),
        ("ctrl+1", "New game*"),
    ),
    "mouse": _corner(
        (Mouse(0, "click 1"), "9 cells opened"),
        (Mouse(3, "click 3"), "flag; mines left: 3"),
        (Until("F6"), "Practice push button | The mines could be known beforehand*"),  # the banner's badge
        ("ctrl+z", "Undone: Flag row 1, column 4"),
        ("space", "The mines could be known beforehand*"),
        (Until("F6"), "Undo push button**"),
        ("ctrl+y", "Redone: Flag row 1, column 4"),
        ("space", "Undone: Flag row 1, column 4"),
        (Until("Tab"), "Flag**"),  # a button that stays down
        ("p", "notification Paused"),
        ("p", "notification Resumed"),
        (Mouse(19, "mousedown 1"), "Minefield. Row 2, column 4, covered"),
        (Mouse(19, "mouseup 1"), "Opened: 2"),
    ),
    "notice": replace(
        _corner(_OPEN, ("Down " * 8 + "Right " * 12, "Row 9, column 13, covered")),  # as if they were held
        opening=f"Minesweeper Qt frame | *settings*{_FIRST_CELL}",
        settings="damaged",
    ),
    "side-panel": _corner(
        _OPEN,
        ("F8", "**Moves**"),
        ("ctrl+z", "Undone: Open row 1, column 1"),
        (Until("F6"), "Moves page tab"),
        ("ctrl+y", "Redone: Open row 1, column 1"),
        (Until("Tab"), "**Open row 1, column 1**"),
        (Until("shift+Tab"), "Close the panel push button**"),
        ("space", "Minefield. Row 1, column 1, empty"),
    ),
    "hints": _corner(
        _OPEN,
        ("h", "**There is a safe move. Look inside the outline: rows *"),
        ("h", "Pattern: 1-2. *Look at *row 2, column 3*"),
        ("h", "Pattern: 1-2. * Mine: row 3, column 4"),
        ("Escape", "Hint closed"),
        ("Tab", "Row 1, column 4, covered"),
        ("o", "The probabilities are showing. Row 1, column 4, covered, certainly a mine"),
        ("o", "The probabilities are hidden*"),
    ),
    "pencil": _corner(
        _OPEN,
        ("Tab", "Row 1, column 4, covered"),
        ("x", "supposed mine"),
        ("Left", "Row 1, column 3, 1"),
        ("n", "right: covered, supposed mine; *"),
        ("Right", "Row 1, column 4, covered, supposed mine"),
        ("c", "supposed safe"),
        ("Delete", "All pencil marks rubbed out"),
        ("ctrl+p", "Pencil: *"),
        ("ctrl+p", "Pencil put down"),
    ),
    "logic-puzzle": Screen(
        ["--puzzle", "1", "--seed", "1"],
        [
            ("Tab", "Row 1, column 5, covered"),
            ("Return", "That was a guess: Row 1, column 5. It was not opened. *"),
            (_opening("54 53 44 43 42 64 41 34 32 23 52 22 21 24 14 26 35 65 12 46"), "*Opened: *"),
            ("ctrl+End", "Row 6, column 6, covered"),
            ("Return", "*Solved*1 guess*"),
        ],
        opening=f"**Logic puzzle, grade 1. * 6 columns, 6 rows, 11 mines. {_KEYS}. {_FIRST_CELL}",
    ),
    "analysis": Screen(
        ["position.txt"],
        [
            ("Right Right", "Row 1, column 3, covered, certainly safe"),
            ("l", "Row 1. From column 1: empty; 1; covered, certainly safe; covered, chance of a mine: 33 %"),
            ("b", "4 columns, 3 rows, 2 mines. Open: 6; *"),
            ("t", "Mines left: 2"),
            ("Return", "Pattern: 1-1. The cell at row 1, column 3 is safe. *"),
            ("o", "The probabilities are hidden*"),
            ("F6", "Back push button"),
            _LEAVE,
        ],
        opening="**Analysis – Minesweeper Qt frame | Minefield. Row 1, column 1, empty",
        files=_FILES,
    ),
    "suppose": Screen(
        ["chain.txt"],
        [
            (_opening("37"), "*Suppose that the cell at row 3, column 7 is a mine*"),
            ("h", "*the 1 at row 4, column 8 has its mine* Supposed safe: row *"),
            ("h", "*the 5 at row 6, column 8 lacks 5 mines* Supposed mines: row *"),
            ("h", "*the 2 at row 8, column 7 has its 2 mines* Supposed safe: row 7, column 6; *"),
            ("h", "*The 1 at row 9, column 7 would lack one mine*"),
            ("h", "*Safe: *row 3, column 7*"),
            _LEAVE,
        ],
        opening="**Analysis – Minesweeper Qt frame | **Row 1, column 1, covered*",
        files=_FILES,
    ),
}

_DIALOGS = {
    "chooser": _plain(
        (Until("F6"), "notification Beginner More Boards and Modes"),  # the button beside the menus
        ("space", "Choose a Board dialog | Beginner | selected radio button | 8×8, 10 mines. No best time*"),
        ("Right", "Beginner 9×9 | selected radio button | 9×9, 10 mines. *"),
        ("Tab", "Classic | selected radio button | Mines lie at random*"),
        ("Tab", "Easy | not selected radio button | One number at a time*"),
        ("Tab", "Play push button"),
        (Until("Tab"), "Daily board… push button | One board a day*"),
        (Until("Tab"), "Logic puzzles, Grade 1 push button | A warm-up"),
        ("Escape", "Minesweeper Qt frame**Beginner*"),
    ),
    "custom": _plain(
        ("ctrl+5", "Custom Board dialog | Width: 24 spin button | About as crowded as *"),
        ("Tab", "Height: 20 spin button | *"),
        ("Tab", "Mines: 80 spin button | *"),
        ("End", "**"),
        ("9", "**not 809**"),
        _LEAVE,
    ),
    "calendar": Screen(
        ["--daily", "2025-03-12"],
        [
            ("ctrl+d", "Daily Board dialog * | Streak: * | *day, *. Today. Not played push button"),
            ("Prior Home", "*day, * 1, 20*. Not played push button"),
            ("Right", "*day, * 2, 20*. Not played push button"),
            ("Down", "*day, * 9, 20*. Not played push button"),
            ("Tab", "Play push button"),
            _LEAVE,
        ],
    ),
    "preferences": _plain(
        ("ctrl+comma", "**Preferences, Appearance page tab"),
        ("Tab", "**Light | selected radio button"),
        ("Tab", "**Language: combo box | Follow the system"),
        ("Tab", "Motion check box checked | Cells ripple*"),
        ("space", "not checked"),
        ("ctrl+Tab", "Preferences, Gameplay page tab | **Cycle | selected radio button | *"),
        ("ctrl+Tab", "Preferences, Mouse page tab | **With a left click | selected radio button"),
        ("ctrl+Tab", "Preferences, Keys page tab | **under the pointer check box not checked | *"),
        ("Tab", "Actions and their keys tree | Cursor up | Up, W"),
        ("Tab", "Remove Up push button"),
        (Until("Tab"), "Add Key… *"),
        ("space", "**notification Press the new key for “Cursor up”**"),
        ("f", "**notification F is the key for “Flag or unflag”**Use Here Instead push button"),
        ("Escape", "Actions and their keys tree | **"),
        _LEAVE,
    ),
    "help": _plain(
        ("F1", "**How to Play, Rules page tab"),
        ("Tab", "**Open every safe cell panel | Click or tap a cell to open it. *"),
        ("Tab", "Flag the mines panel | This 1 touches *"),
        ("ctrl+Tab", "How to Play, Keys page tab | **Playing panel | Open a cell, or chord on a number: *"),
        (Until("Tab"), "With a screen reader panel | * Read the cursor’s row: L, Shift+Home *"),
        _LEAVE,
    ),
    "statistics": _corner(
        *_LOSE,
        ("F9", "**Statistics**Board combo box | 16×16, 4 mines**"),
        ("Tab", "Not counted: 1 practice game label"),
        ("Tab", "No results yet *"),
        ("ctrl+Tab", "Statistics, History page tab**"),
        (Until("Tab"), "**Level combo box | All levels"),
        (Until("Tab"), "History | table with 1 row 4 columns**Lost, 3 % open**"),
        ("Tab", "Open Game push button"),
        _LEAVE,
    ),
    "measures": _corner(
        *_LOSE,
        ("ctrl+i", "Measures of This Game dialog * | Time: * s. 3BV: 1/4. * | Close push button"),
        (Until("Tab"), "**3BV: 1/4 label | notification The fewest clicks *"),
        _LEAVE,
    ),
    "export": _corner(
        *_LOSE,
        ("ctrl+e", "Export dialog * | Picture | selected radio button | The board as it looks now*"),
        ("Tab", "Format: combo box | PNG image (.png) | *"),
        ("Tab", "Export… push button"),
        _LEAVE,
    ),
    "review": _corner(
        *_LOSE,
        ("F7", f"Review – Minesweeper Qt | **{_VERDICT}. Chance to win *"),
        ("Home", "Before the first move"),
        ("Right", "Open row 1, column 1*"),
        ("End", "Open row 3, column 4: mine!*"),
        ("l", "Row *. From column 1: *"),
        ("o", "The probabilities show between the first move and the last"),
        (Until("Tab"), "Speed combo box | 1×**"),
        ("c", "**this board can be cleared in 4 clicks*"),
        (Until("Tab"), "Fewest clicks (C) check box checked | Compare this game *"),
        ("shift+c", "Short Route – Minesweeper Qt | *Minefield. *"),
        ("End", "**Click 4 of 4*"),
        ("Escape", "Review – Minesweeper Qt | **"),
        _LEAVE,
    ),
}

_LEARNING = {
    "lesson": _plain(
        _TRAIN,
        (Until("Tab"), "1-1 push button | Where a wall starts *"),
        ("Return", f"Lesson 3: 1-1. Step 1 of 4. * Ringed: row 3, column 1. Striped: * {_GO_ON}. Minefield*"),
        ("Return", f"Step 2 of 4. * Ringed: row 3, column 1; row 3, column 2. Striped: * {_GO_ON}"),
        ("l", "Row 1. Columns 1 to *"),
        ("Return", f"Step 3 of 4. * Safe: row 2, column 3. {_GO_ON}"),
        ("Return", f"Step 4 of 4. * {_GO_ON}"),
        ("Return", "Your turn. Open a safe cell. *"),
        ("b", "* columns, * rows, * mines. Open: *"),
        ("t", "Mines left: *. Right in a row: 0 of 4"),
        (Until("Tab Return"), f"**The cell at row *, column * was a *{_GO_ON}*"),  # a wrong answer
        *_LEAVE_TRAIN,
    ),
    "guessing-lesson": _plain(
        _TRAIN,
        (Until("shift+Tab"), "*50/50* push button | *"),
        ("Return", f"Lesson 17: *. Step 1 of *{_GO_ON}. Minefield*"),
        (Until("Return"), "Your turn. *"),
        ("Tab", "Row *, column *, covered*"),
        ("Return", f"*row *, column *{_GO_ON}*"),
        *_LEAVE_TRAIN,
    ),
    "puzzles": _corner(
        *_LOSE,
        _TRAIN,
        ("Tab", "Puzzles from your games push button | *"),
        ("Return", "**Puzzles from your games. From your game of *. Flag a mine. *"),
        ("h", "*row *, column *"),
        ("h", f"*Mine: row *, column *{_GO_ON}*"),
        *_LEAVE_TRAIN,
    ),
    "rush": _plain(
        _TRAIN,
        (Until("Tab"), "Rush push button | Three minutes * No score yet"),
        ("Return", "Rush. *"),
        ("Return", "**Row *, column *"),
        ("t", "Mines left: *"),
        *_LEAVE_TRAIN,
    ),
    "insights": _corner(
        *_LOSE,
        _TRAIN,
        (Until("Tab"), "Insights push button | What costs you games*"),
        ("Return", "Too few games to draw a conclusion Insights needs 10 finished games, and you have 1. *"),
        ("Tab", "Solve My Puzzles push button"),
        ("Tab", "Why do I lose? * | notification Missed pattern: 1 of 1 *"),
        *_LEAVE_TRAIN,
    ),
    "knowledge-map": _plain(
        ("ctrl+k", "Knowledge Maps dialog * | The periodic table | selected radio button | 118 topics*"),
        ("Right", "The countries of Europe | selected radio button | 47 topics*"),
        ("Tab", "Learn | selected radio button | Labels show on covered cells"),
        ("Tab", "Quests tree | Flag the landlocked countries | **"),
        ("Return", "Minesweeper Qt frame | *landlocked*Knowledge map. Row *, covered, *, safe to start from"),
        ("Return", "*, empty. * opened. Capital: *"),
        ("l", "Row *"),
        ("Tab", "Row *, column *, covered, *"),
        ("F6", "Card page tab"),
    ),
    "deck-check": Screen(
        [_SAMPLES / "deck-v1.xlsx"],
        [
            (Until("Tab"), "**Column A* combo box | Label on the tile | German; *"),
            (Until("Tab"), "Choose a quest to see its targets: | List with 2 items**"),
            _LEAVE,
        ],
        opening="**Check the Deck dialog 6 topics · 2 quests | Title: text | River*",
    ),
    "hand-out": _plain(
        ("ctrl+k", "Knowledge Maps dialog**"),
        (Until("Tab"), "Hand Out… push button"),
        ("space", "**Hand Out**File name:**"),
        ("Return", "**to your pupils. Each opens it**OK push button"),
        ("Return", "Knowledge Maps dialog**"),
        _LEAVE,
    ),
    "hand-in": Screen(
        ["quest.msqt"],  # a copy, since the results are written beside it
        [
            ("Return", "* opened*"),
            ("F6", "Card page tab"),
            ("F6", "Hand In push button**"),
            ("space", "Hand In dialog**Your full name: text**"),
            ("A n n Tab", "*Attempt 1*"),
            ("Tab", "Save File… push button"),
            ("space", "**File name:**"),
            ("Return", "**to your teacher**OK push button"),
            ("Return", "Minesweeper Qt frame | **"),
        ],
        opening="**Knowledge map. Row 3, column 1, *",
        files={"quest.msqt": (_SAMPLES / "save-3-handed-out.msqt").read_text(encoding="utf-8")},
    ),
    "class-table": Screen(
        ["hand-in.msqr"],
        [("Tab", "Most missed tree | **"), (Until("Tab"), "Export CSV… push button"), _LEAVE],
        opening="**Class Results dialog**Pupils tree | **Zoë 李**",
        files={"hand-in.msqr": (_SAMPLES / "hand-in-1.msqr").read_text(encoding="utf-8")},
    ),
}

SCREENS = _PLAYING | _DIALOGS | _LEARNING
