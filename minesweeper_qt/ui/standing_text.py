"""A game's standing, in the words that the banner and the history share."""

from minesweeper_qt.core.problem import phrase

from .text import percent, translate

# Each is a badge, and its usual reason.
ASSISTED = (
    phrase("Status", "Assisted"),
    phrase("Status", "This game had help, such as a hint or an undo, so it sets no record."),
)
PRACTICE = (
    phrase("Status", "Practice"),
    phrase("Status", "The mines could be known beforehand, so this game is no part of the statistics."),
)
ELSEWHERE = (
    phrase("Status", "Played elsewhere"),
    phrase("Status", "This game came from a file, so it is no part of the statistics here."),
)


def standing_badge(words: tuple[str, str], reason: str = "") -> tuple[str, str]:
    """Translate a badge and its reason, or a more exact one."""
    return translate("Status", words[0]), translate("Status", reason or words[1])


def open_share(share: float) -> str:
    """It is rounded down, so that only a cleared board reads 100 %."""
    return percent(int(round(100 * share, 6)) / 100)
