"""Where a puzzle comes from, what becomes of it, and how many wait, in words."""

from math import ceil

from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.solver.deduction import Habit
from minesweeper_qt.storage.training.backlog import Backlog
from minesweeper_qt.storage.training.puzzles import PuzzleCounts, StoredPuzzle
from minesweeper_qt.training.diagnosis.findings import Lapse, Puzzle, Schedule
from minesweeper_qt.ui.proofs.deduction_text import joined
from minesweeper_qt.ui.proofs.pattern_text import pattern_title
from minesweeper_qt.ui.proofs.stages import Stage
from minesweeper_qt.ui.text import BETWEEN, moment, say, translate

_LAPSES = {
    Lapse.POOR_GUESS: phrase("Puzzles", "In the game, you had to guess, and chose a poor cell."),
    Lapse.NEEDLESS_GUESS: phrase("Puzzles", "In the game, you guessed without need."),
    Lapse.PROVABLE_MINE: phrase("Puzzles", "In the game, you opened a certain mine."),
    Lapse.WRONG_FLAG: phrase("Puzzles", "In the game, you trusted a wrong flag."),
    Lapse.HESITATION: phrase("Puzzles", "In the game, you thought for {seconds} seconds."),
}


def origin(stored: StoredPuzzle) -> str:
    if not stored.game_id:
        return translate("Puzzles", "From the game in the review")
    if stored.schedule.step:
        return translate("Puzzles", "One that you missed before")
    if not 0 < stored.begun_at < 3e10:
        return translate("Puzzles", "From one of your games")
    return translate("Puzzles", "From your game of {date}").format(date=moment(stored.begun_at))


def _cause(puzzle: Puzzle) -> str:
    if puzzle.cause is Habit.SLIP:
        return translate("Verdict", "It was a slip: single numbers were enough to see that.")
    if puzzle.cause is Habit.EARLY_GUESS:
        return translate("Puzzles", "This step was waiting elsewhere on the board.")
    if isinstance(puzzle.cause, Habit):
        return ""
    is_key = puzzle.lapse is Lapse.HESITATION
    text = (
        translate("Puzzles", "The key: {pattern}.")
        if is_key
        else translate("Puzzles", "You missed: {pattern}.")
    )
    return text.format(pattern=pattern_title(puzzle.cause))


def outcome(stored: StoredPuzzle, schedule: Schedule, now: float) -> str:
    """Tell what happened in the game, which before the answer would have been a hint, and what comes next."""
    puzzle = stored.puzzle
    then = translate("Puzzles", _LAPSES[puzzle.lapse]).format(seconds=puzzle.wait_ms // 1000)
    then = joined(then, _cause(puzzle))
    if schedule.interval_s is None or not stored.game_id:
        return joined(then, translate("Puzzles", "This puzzle will not return."))
    wait = _duration(schedule.answered_at + schedule.interval_s - now)
    return joined(then, translate("Puzzles", "This puzzle returns in {time}.").format(time=wait))


def tally(solved: int, tried: int, waiting: int) -> str:
    score = translate("Puzzles", "Solved: {solved} of {tried}").format(solved=solved, tried=tried)
    return BETWEEN.join(filter(None, [score if tried else "", _waiting(waiting) if waiting else ""]))


def status_of_puzzles(counts: PuzzleCounts, backlog: Backlog, now: float) -> str:
    """Return the line on the home page's card."""
    if counts.waiting:
        return _waiting(counts.waiting)
    if backlog.waiting:
        return translate("Insights", "Your games are being reviewed")
    if counts.next_return is not None:
        return translate("Puzzles", "The next returns in {time}").format(
            time=_duration(counts.next_return - now)
        )
    return translate("Puzzles", "No puzzle is waiting")


def none_waiting(counts: PuzzleCounts, backlog: Backlog, now: float) -> Stage:
    if backlog.waiting:
        text = translate("Puzzles", "A puzzle will appear here as soon as one is found.")
        return Stage(translate("Insights", "Your games are being reviewed"), text)
    text = translate(
        "Puzzles", "Each mistake and each long hesitation in a game that you finish becomes one."
    )
    if counts.next_return is not None:
        later = translate("Puzzles", "The next that you missed returns in {time}.")
        text = joined(text, later.format(time=_duration(counts.next_return - now)))
    return Stage(translate("Puzzles", "No puzzle is waiting"), text)


def searching() -> Stage:
    return Stage(translate("Puzzles", "Looking through the game…"), "")


def search_failed(problem: ProblemError) -> Stage:
    return Stage(translate("Puzzles", "The game cannot be reviewed."), say(problem))


def _waiting(count: int) -> str:
    return translate("Puzzles", "%Ln puzzle(s) waiting", "", count)


def _duration(seconds: float) -> str:
    minutes = max(ceil(seconds / 60), 1)
    if minutes < 60:
        return translate("Puzzles", "%n minute(s)", "", minutes)
    if (hours := round(minutes / 60)) < 24:
        return translate("Puzzles", "%n hour(s)", "", hours)
    return translate("Puzzles", "%n day(s)", "", round(hours / 24))
