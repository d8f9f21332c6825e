"""A challenge: a line that names the game, a line with the result, and a game ID, among any other text."""

import re

from ..content import BoardFile
from . import tatham

_LINES_ABOVE = 4  # how far above its code a challenge's own lines are looked for
_NAME = "Minesweeper Qt"
_TIME = re.compile(r"(?<![0-9.:])([0-9]{1,9})\.([0-9]{2})\s?(?:s\b|秒)")


def decode(text: str) -> BoardFile | None:
    if (found := tatham.find(text)) is None:
        return None
    lines = [line for line in found.before[-2000:].splitlines() if line.strip()][-_LINES_ABOVE:]
    _, named, after_name = "\n".join(lines).rpartition(_NAME)
    time = _TIME.search(after_name) if named else None
    return BoardFile(
        found.layout, None, found.start, int(time[1]) * 1000 + int(time[2]) * 10 if time else None
    )
