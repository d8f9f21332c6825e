"""Days and their results, in the player's language."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from minesweeper_qt.modes.daily import WEEK
from minesweeper_qt.storage.queries.daily import Day
from minesweeper_qt.storage.settings import Settings
from minesweeper_qt.ui.style.language import language_of
from minesweeper_qt.ui.text import BETWEEN, difficulty_name, seconds, size_name, translate


def locale_of(settings: Settings) -> QLocale:
    """Return the system's way with dates if it speaks the game's language, or else that language's own."""
    own, system = QLocale(language_of(settings)), QLocale.system()
    return system if system.language() == own.language() else own


def day_name(day: date, locale: QLocale) -> str:
    return locale.toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def board_facts(day: date) -> str:
    size, difficulty = WEEK[day.weekday()]
    return BETWEEN.join([size_name(size), difficulty_name(difficulty), needs_no_guess()])


def needs_no_guess() -> str:
    return translate("Daily", "Needs no guess")


def result_text(day: Day | None) -> str:
    if day is None:
        return translate("Daily", "Not played")
    if day.perfect_ms is not None:
        text = (
            translate("Daily", "Perfect, in {time}")
            if day.is_cleared
            else translate("Daily", "Perfect, in {time}, outside the streak")
        )
        return text.format(time=seconds(day.perfect_ms))
    if day.is_cleared:
        return translate("Daily", "Cleared")
    if day.is_won:
        return translate("Daily", "Won on a later day, outside the streak")
    return translate("Daily", "Unfinished") if day.unfinished_id else translate("Daily", "Not cleared")


def streak_text(days: int) -> str:
    return translate("Daily", "Streak: %n day(s)", "", days)
