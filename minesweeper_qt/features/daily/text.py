"""Days and their results, in the player's language."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from ...modes.daily import WEEK
from ...storage.daily import Attempt, DayResult
from ...storage.settings import Settings
from ...ui.style.language import language_of
from ...ui.text import BETWEEN, difficulty_name, seconds, size_name, translate


def locale_of(settings: Settings) -> QLocale:
    """Return the system's way with dates if it speaks the game's language, or else that language's own."""
    own, system = QLocale(language_of(settings)), QLocale.system()
    return system if system.language() == own.language() else own


def day_name(day: date, locale: QLocale) -> str:
    return locale.toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def board_facts(day: date) -> str:
    size, difficulty = WEEK[day.weekday()]
    return BETWEEN.join([size_name(size), difficulty_name(difficulty)])


def result_text(attempt: Attempt | None) -> str:
    if attempt is None:
        return translate("Daily", "Not played")
    if attempt.result is DayResult.CLEARED:
        text = (
            translate("Daily", "Cleared in {time}")
            if attempt.on_time
            else translate("Daily", "Cleared in {time}, outside the streak")
        )
        return text.format(time=seconds(attempt.time_ms))
    return {
        DayResult.LOST: translate("Daily", "Lost"),
        DayResult.UNFINISHED: translate("Daily", "Unfinished"),
        DayResult.ASSISTED: translate("Daily", "Assisted"),
        DayResult.PRACTICE: translate("Daily", "Practice"),
    }[attempt.result]


def streak_text(days: int) -> str:
    return translate("Daily", "Streak: %n day(s)", "", days)
