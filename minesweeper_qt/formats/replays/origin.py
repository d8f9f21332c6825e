"""What a written replay says of where its game comes from. It never claims more than the record shows."""

from enum import Enum, auto

from ... import __version__
from ...records.mouse_import import Recording
from ...records.playthrough import Playthrough
from ...records.record import Kind

PROGRAM_NAME = "Minesweeper Qt"
PROGRAM = f"{PROGRAM_NAME} {__version__}"


class Fairness(Enum):
    CLEAN = auto()
    KNOWN = auto()  # the mines could be known beforehand, or it is a practice copy
    HELPED = auto()


def fairness_of(recording: Recording, game: Playthrough) -> Fairness:
    """Judge a game at the ending that is in force. What was looked at after that was no help."""
    if recording.is_foreign:
        # A dispute would not show in the new file, whose header is made from the moves.
        return Fairness.KNOWN if recording.assisted or recording.dispute else Fairness.CLEAN
    if not (game.ending if game.ending and game.state.phase.is_over else game).assisted:
        return Fairness.CLEAN
    return Fairness.KNOWN if game.first_help in (None, Kind.COPY) else Fairness.HELPED


def mode_of(recording: Recording) -> str:
    """Return the key of the mode that the game was played in, with one for all boards that need no guess."""
    key = recording.mode if recording.is_foreign else recording.record.setup.mode
    return "no-guess" if key.startswith("no-guess") or key == "daily" else key
