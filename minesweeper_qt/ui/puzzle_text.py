"""What the banner, the chooser and a challenge say of logic puzzles."""

from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import Kind
from minesweeper_qt.storage.queries.logic_puzzles import GradeProgress

from .text import BETWEEN, translate


def help_used(game: Playthrough) -> str:
    """Return the guesses and hints that a puzzle has taken, and any other help."""
    guesses, hints = game.counts.guesses, game.counts.hints
    parts = [
        translate("Logic", "%n guess(es)", "", guesses) if guesses else translate("Logic", "No guesses"),
        translate("Logic", "%n hint(s)", "", hints) if hints else translate("Logic", "No hints"),
    ]
    if game.counts.helped_by not in (None, Kind.HINT, Kind.COPY):
        parts.append(translate("Logic", "Other help"))
    return BETWEEN.join(parts)


def solved_text(progress: GradeProgress) -> str:
    if not progress.solved:
        return translate("Logic", "None solved yet")
    text = translate("Logic", "{solved} solved, {flawless} flawless")
    return text.format(solved=progress.solved, flawless=progress.flawless)
