"""The player's date."""

from datetime import date

_EARLIEST_S, _LATEST_S = 947_000_000, 3e10  # from 2000 to 2920, which every system can turn into a date


def local_day(wall_s: float) -> date:
    """Return the player's date at a reading of the system's clock, however wrong that is."""
    return date.fromtimestamp(min(max(wall_s, _EARLIEST_S), _LATEST_S))
