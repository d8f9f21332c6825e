"""When a replay was recorded. Programs write that in many ways, and some write nonsense."""

import re
from contextlib import suppress
from datetime import UTC, datetime

_EARLIEST, _LATEST = 631_152_000, 7_258_118_400  # the years 1990 and 2200
_SINCE_1970 = re.compile(r"([0-9]{9,10})((?:[0-9]{3}){0,2})")  # in seconds, milliseconds or microseconds
_CLOCK = r"[-.,T ]+(?P<hour>\d\d?):(?P<minute>\d\d?)(?::(?P<second>\d\d?)(?::\d+)?)?"
_DAY_FIRST = re.compile(rf"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{{4}})(?:{_CLOCK})?")
_YEAR_FIRST = re.compile(rf"(?P<year>\d{{4}})[-./](?P<month>\d\d?)[-./](?P<day>\d\d?)(?:{_CLOCK})?")


def date_at(seconds: float) -> datetime | None:
    """Return the moment some seconds after 1970, unless no replay can be from then."""
    return datetime.fromtimestamp(seconds, UTC) if _EARLIEST <= seconds < _LATEST else None


def read_date(text: str) -> datetime | None:
    """Return a date, with its zone if it has one. One such as 01/02/2024 could mean two days, and is None."""
    if found := _SINCE_1970.fullmatch(text):
        return date_at(float(f"{found[1]}.{found[2]}"))
    with suppress(ValueError, OverflowError, OSError):
        if found := _DAY_FIRST.fullmatch(text) or _YEAR_FIRST.fullmatch(text):
            parts = (int(found[name] or 0) for name in ("year", "month", "day", "hour", "minute", "second"))
            text = "{:04}-{:02}-{:02}T{:02}:{:02}:{:02}".format(*parts)
        if date_at((date := datetime.fromisoformat(text)).timestamp()):
            return date
    return None
