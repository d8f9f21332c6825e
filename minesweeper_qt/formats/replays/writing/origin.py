"""What a written replay says of where its game comes from. It never claims more than the record shows."""

from minesweeper_qt import __version__
from minesweeper_qt.modes import mode_named, standing_of
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.pointer.recording import Recording
from minesweeper_qt.records.standing import Grade

PROGRAM_NAME = "Minesweeper Qt"
PROGRAM = f"{PROGRAM_NAME} {__version__}"


def grade_of(recording: Recording, game: Playthrough) -> Grade:
    """Another program's game is as its file says. A dispute would not show in the new file's header."""
    if recording.is_foreign:
        return Grade.PRACTICE if recording.assisted or recording.dispute else Grade.CLEAN
    return standing_of(game).grade


def family_of(recording: Recording) -> str:
    """Return the family of the mode that a game was played in, which is all that other programs know."""
    return mode_named(recording.record.setup.mode).family
