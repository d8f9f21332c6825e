"""The guide's words. Each fits the banner of the smallest window."""

from minesweeper_qt.core import State
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.records.gestures import ClickChord
from minesweeper_qt.ui.actions.actions import key_name
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.text import translate

from .tasks import STEPS, Aim, GuidedTask

_TITLES = {
    Aim.START: phrase("Guide", "Open a cell"),
    Aim.FLAG: phrase("Guide", "Flag a mine"),
    Aim.OPEN: phrase("Guide", "Read a number"),
    Aim.CHORD: phrase("Guide", "Chord"),
    Aim.UNDO: phrase("Guide", "Undo"),
    Aim.UNFLAG: phrase("Guide", "A wrong flag"),
    Aim.UNQUESTION: phrase("Guide", "A question mark"),
    Aim.FINISH: phrase("Guide", "Your turn"),
    Aim.DONE: phrase("Guide", "Well played"),
}
_ADVICE = {
    Aim.START: phrase(
        "Guide", "Ten cells hide a mine, and you win by opening all the others. Click the cell with the tick."
    ),
    Aim.FLAG: phrase(
        "Guide",
        "A number counts the mines that touch it. The ringed {number} has no other place for them. "
        "Right-click the mine to flag it.",
    ),
    Aim.UNFLAG: phrase(
        "Guide", "No number puts a mine under the crossed flag. Right-click it to take it off."
    ),
    Aim.UNQUESTION: phrase(
        "Guide", "A question mark is only a note to yourself. Right-click it to take it off."
    ),
    Aim.OPEN: phrase(
        "Guide",
        "The ringed {number} has all its mines flagged, so its other neighbours are safe. Click the tick.",
    ),
    Aim.CHORD: phrase(
        "Guide",
        "The ringed {number} has all its flags too. Click the number itself to open the rest at once.",
    ),
    Aim.HIT: phrase("Guide", "Everyone hits a mine now and then. Open the marked one on purpose."),
    Aim.UNDO: phrase("Guide", "A mine ends the game, but any move can be taken back. Choose Undo."),
    Aim.FINISH: phrase(
        "Guide", "Clear the rest in the same way, one number at a time. If you are stuck, choose Hint."
    ),
    Aim.DONE: phrase(
        "Guide", "That is the whole game. New deals a real board, and Train teaches the patterns."
    ),
}
_SHIFT_CHORD = phrase(
    "Guide", "The ringed {number} has all its flags too. Shift+click the number to open the rest at once."
)
_FLAG_MODE = phrase(
    "Guide", "Flag mode is on, which swaps the mouse buttons. Click the flag above the board to turn it off."
)
_KEYS = {
    Aim.START: "open_cell",
    Aim.FLAG: "mark",
    Aim.UNFLAG: "mark",
    Aim.UNQUESTION: "mark",
    Aim.OPEN: "open_cell",
    Aim.CHORD: "open_cell",
    Aim.HIT: "open_cell",
    Aim.UNDO: "undo",
    Aim.FINISH: "hint",
}


def title_of(task: GuidedTask) -> str:
    if task.step is None:
        return translate("Guide", _TITLES[task.aim])
    title = translate("Guide", _TITLES[task.step])
    return f"{STEPS.index(task.step) + 1}/{len(STEPS)}  {title}"


def advice_of(task: GuidedTask, state: State, context: Context) -> str:
    if _has_swapped_buttons(task, context):
        return translate("Guide", _FLAG_MODE)
    needs_shift = task.aim is Aim.CHORD and context.preferences.settings.click_chord is not ClickChord.SINGLE
    number = state.cells[task.clue[0]][task.clue[1]] if task.clue else ""
    return translate("Guide", _SHIFT_CHORD if needs_shift else _ADVICE[task.aim]).format(number=number)


def with_key(advice: str, task: GuidedTask, context: Context) -> str:
    """Add the key that does the same, as the player has bound it."""
    action = "flag_mode" if _has_swapped_buttons(task, context) else _KEYS.get(task.aim)
    if action and (key := key_name(context.actions[action])):
        return translate("Guide", "{advice} (Key: {key})").format(advice=advice, key=key)
    return advice


def _has_swapped_buttons(task: GuidedTask, context: Context) -> bool:
    """Say whether the click that a task names would do the opposite of what it says."""
    return bool(task.cells) and context.actions["flag_mode"].isChecked()
