"""Small replays to import."""

from tests.storage.shelf import LAYOUT


def replay(date, player="Ann", seconds=1, header="", last="72 40"):
    """Return a RAWVF of a win on the shelf's board."""
    board = "\n".join(LAYOUT).replace(".", "0")
    clicks = [(0, "8 8"), (seconds / 2, "72 8"), (seconds / 2, "72 24"), (seconds, last)]
    events = "".join(f"{at} {kind} ({place})\n" for at, place in clicks for kind in ("lc", "lr"))
    return f"Player: {player}\nTimestamp: {date}\n{header}Width: 5\nHeight: 3\nBoard:\n{board}\n{events}"
