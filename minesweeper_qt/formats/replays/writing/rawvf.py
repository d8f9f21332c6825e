"""Writing any game as RAWVF."""

from datetime import UTC, datetime

from minesweeper_qt.core import Phase
from minesweeper_qt.core.limits import level_of
from minesweeper_qt.core.symbols import SAFE
from minesweeper_qt.records.metrics import bbbv_progress
from minesweeper_qt.records.pointer.path import PointerPath
from minesweeper_qt.records.pointer.recording import Recording
from minesweeper_qt.records.record import Layout
from minesweeper_qt.records.standing import Grade

from ..reading.rawvf import CELL_PIXELS
from .clicks_in_force import click_line
from .mouse_script import mouse_script
from .origin import PROGRAM, family_of, grade_of

_LEVELS = {"beginner": "Beginner", "intermediate": "Intermediate", "expert": "Expert"}
_MODES = {"no-guess": "Classic NG", "fair": "Lucky", "strict": "Lucky"}


def encode(recording: Recording, layout: Layout) -> str:
    """Return a replay that the format's reference parser follows.

    That knows no cell size but 16 and no switching of question marks, and rounds places towards zero.
    """
    line = click_line(recording.record, for_rawvf=True)
    state, size = line.game.state, line.game.setup.size
    is_clean = grade_of(recording, line.game) is Grade.CLEAN
    header = {
        "RawVF_Version": "Rev6",
        "Program": recording.program or PROGRAM,
        "Player": recording.player,
        "Timestamp": "" if recording.started_at is None else _timestamp(recording.started_at),
        "Level": _LEVELS.get(level_of(size) or "", "Custom"),
        "Width": size.width,
        "Height": size.height,
        "Mines": size.mines,
        "Marks": "On" if line.questions else "Off",
        "Time": f"{line.time_ms / 1000:.3f}",
        "BBBV": bbbv_progress(state)[1],
        "Status": {Phase.VICTORY: "won", Phase.DEFEAT: "lost"}.get(state.phase, ""),
        "Mode": _MODES.get(family_of(recording), "Classic") if is_clean else "UPK",  # which no ranking takes
    }
    lines = [f"{key}: {value}" for key, value in header.items() if value != ""]
    lines += ["Board:", *(row.replace(SAFE, "0") for row in layout), "Events:"]
    for time_ms, action, x, y in mouse_script(
        line, PointerPath(recording.record.path).points, CELL_PIXELS, on_board=True
    ):
        place = f"{x // CELL_PIXELS + 1} {y // CELL_PIXELS + 1} ({x} {y})"
        lines.append(f"{(time_ms - line.start_ms) / 1000:.3f} {action.value} {place}")
    return "\n".join([*lines, ""])


def _timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
