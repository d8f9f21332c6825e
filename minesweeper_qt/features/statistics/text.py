"""A stored game's facts in words."""

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.knowledge.study import STUDY_MODE_NAMES, StudyMode
from minesweeper_qt.modes import mode_named
from minesweeper_qt.records.metrics import bbbv_rate, efficiency
from minesweeper_qt.records.summary import Result
from minesweeper_qt.storage.queries.history import Entry
from minesweeper_qt.storage.queries.map_results import study_mode_of
from minesweeper_qt.ui.standing_text import ASSISTED, ELSEWHERE, PRACTICE, open_share, standing_badge
from minesweeper_qt.ui.text import BETWEEN, board_name, moment, percent, seconds, translate

RESULTS = {
    Result.WON: phrase("History", "Won"),
    Result.LOST: phrase("History", "Lost"),
    Result.UNFINISHED: phrase("History", "Unfinished"),
}


def date(timestamp: float) -> str:
    """Return a date and time. The library gives 0 for a game whose stored date is impossible."""
    return moment(timestamp) if timestamp else translate("History", "Date unknown")


def day(timestamp: float) -> str:
    return moment(timestamp).split()[0] if timestamp else date(timestamp)


def board_text(entry: Entry) -> str:
    return BETWEEN.join(filter(None, [entry.summary.title or board_name(*entry.category), entry.player]))


def time_text(entry: Entry) -> str:
    """Return the time of a game's first ending, or the time played so far. A logic puzzle has none."""
    if not mode_named(entry.category.mode).is_timed:
        return ""
    return seconds(entry.elapsed_ms if entry.summary.time_ms is None else entry.summary.time_ms)


def bbbv_text(entry: Entry) -> str:
    """Return a loss's as solved and total, since its 3BV/s and efficiency are of the solved."""
    solved, total = entry.summary.bbbv_solved, entry.summary.bbbv
    return f"{solved}/{total}" if solved is not None and total and solved < total else str(total or "")


def rate_text(entry: Entry) -> str:
    game = entry.summary
    rate = None if game.bbbv_solved is None else bbbv_rate(game.bbbv_solved, game.time_ms or 0)
    return "" if rate is None else f"{rate:.2f}"


def efficiency_text(entry: Entry) -> str:
    game = entry.summary
    return "" if game.bbbv_solved is None else percent(efficiency(game.bbbv_solved, game.clicks or 0))


def study_mode_text(study_mode: StudyMode) -> str:
    return translate("Maps", STUDY_MODE_NAMES[study_mode])


def study_status(entry: Entry) -> str:
    is_complete = entry.summary.result is Result.WON
    text = translate("History", "Complete") if is_complete else translate("History", "Unfinished")
    return BETWEEN.join(filter(None, [text, _badge(entry)[0]]))


def _study_result(entry: Entry, study_mode: StudyMode) -> str:
    count, way = entry.summary.mistakes, study_mode_text(study_mode)
    if count is None or entry.summary.result is not Result.WON:
        return BETWEEN.join([way, study_status(entry)])
    made = translate("Maps", "%n mistake(s)", "", count) if count else translate("Maps", "No mistakes")
    return BETWEEN.join(filter(None, [way, made, _badge(entry)[0]]))


def result_text(entry: Entry) -> str:
    if (study_mode := study_mode_of(entry)) and not entry.restart:
        return _study_result(entry, study_mode)
    game = entry.summary
    text = translate("History", "Restart") if entry.restart else translate("History", RESULTS[game.result])
    if game.result is Result.WON and not mode_named(entry.category.mode).is_timed:
        guesses = translate("Logic", "%n guess(es)", "", game.mistakes) if game.mistakes else ""
        text = BETWEEN.join(filter(None, [translate("Logic", "Solved"), guesses]))
    elif game.result is Result.LOST and game.progress == 1:
        text = translate("History", "Lost, then cleared")
    elif game.result is not Result.WON:
        text = translate("History", "{result}, {percent} open").format(
            result=text, percent=open_share(game.progress)
        )
    return BETWEEN.join(filter(None, [text, _badge(entry)[0]]))


def result_meaning(entry: Entry) -> str:
    """Return why a game counts differently from most, or nothing if it does not."""
    return restart_meaning() if entry.restart else _badge(entry)[1]


def restart_meaning() -> str:
    return translate(
        "History",
        "A restart is a game left within three moves and ten seconds. "
        "It ends a streak, but does not count as played.",
    )


def _badge(entry: Entry) -> tuple[str, str]:
    game = entry.summary
    if entry.imported and game.assisted:
        return translate("History", "Imported, not ranked"), translate(
            "History", "Its file tells of help or of known mines, or disagrees with its own moves."
        )
    if entry.imported:
        return translate("History", "Imported"), translate(
            "History", "This game was imported. Its player has statistics apart from yours."
        )
    if entry.played_elsewhere or game.practice:
        return standing_badge(ELSEWHERE if entry.played_elsewhere else PRACTICE)
    return standing_badge(ASSISTED) if game.assisted else ("", "")
