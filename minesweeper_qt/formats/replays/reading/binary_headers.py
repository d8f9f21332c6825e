"""What the headers of AVF, EVF, MVF and RMV files say, beyond what ms_toollib passes on.

Each function is given a file that the library has found whole.
"""

import re
import struct
from datetime import datetime

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.records.pointer.dispute import Stated, StatedResult
from minesweeper_qt.records.pointer.recording import ReplayFacts
from minesweeper_qt.records.pointer.replayer import Habits, MouseAction, MouseFault
from minesweeper_qt.records.record import CLASSIC

from ...catalogue import Format
from .dates import date_at, read_date
from .toollib import Video

_AVF_FIGURES = re.compile(rb"[^\]]*B([0-9]{1,5})T([0-9]{1,5})[.,]([0-9]{2})\]")
_AVF_QUESTIONS_ON = 17
_EVF_WON, _EVF_FAIR = 0x80, 0x20
_MVF_FIGURES = ">83xHBHH6x?"  # seconds, hundredths, 3BV, solved 3BV, question marks
_RMV_RESULTS = {15: StatedResult.LOST, 16: StatedResult.WON, 17: StatedResult.NOT_WON}
# The header has the time of the last sample, which after a final chord comes later. ms_toollib drops those.
_MVF_OVERRUN_MS = 500
_RMV_FIGURE = re.compile(rb"#(SCORE|3BV):([0-9]{1,6}(?:\.[0-9]{1,3})?)(?=#)")
_RMV_CLEARS_FLAGS = "prop_openings_destroy_flags"
_RMV_RULE_CHANGES = "prop_elmar_technique", "prop_rilian_clicks"

# EVF and RMV number the kinds of game alike. The others are those with known mines, cheats or moving mines.
_OUR_MODES = {0: CLASSIC, 3: CLASSIC, 4: CLASSIC, 5: "no-guess", 6: "no-guess", 7: "strict", 8: "fair"}
_FIRST_VARIANT = 11  # from this mode up, chords or flags cascade


def avf_facts(data: bytes, video: Video, text_at: int | None) -> ReplayFacts:
    stated = Stated()
    if text_at and (figures := _AVF_FIGURES.match(data, text_at)):
        bbbv, seconds, hundredths = map(int, figures.groups())
        stated = Stated(None, (seconds - 1) * 1000 + hundredths * 10, bbbv)  # its clock starts at 1
    habits = Habits(questions=text_at is not None and data[text_at - 2] == _AVF_QUESTIONS_ON)
    return _facts(video, stated, habits)._replace(date=_without_zone(video.start_s))


def _evf_facts(data: bytes, video: Video) -> ReplayFacts:
    """Programs set the bit for question marks either way, so both are tried."""
    version, summary = data[:2]
    at = 10 if version >= 3 else 9
    bbbv, time_ms = data[at : at + 2], data[at + 2 : at + (6 if version >= 4 else 5)]
    result = StatedResult.WON if summary & _EVF_WON else StatedResult.NOT_WON
    stated = Stated(result, int.from_bytes(time_ms), int.from_bytes(bbbv) or None)
    facts = _facts(video, stated, Habits(), Habits(questions=True))
    if version < 4:  # the date is the fifth text, which ms_toollib reads only from programs that it knows
        date = b"".join(data[at + 5 :].split(b"\0", 5)[4:5])
        facts = facts._replace(date=read_date(date.decode(errors="replace")))
    return facts._replace(assisted=facts.assisted or summary & (_EVF_WON | _EVF_FAIR) == _EVF_WON)


def _mvf_facts(data: bytes, video: Video) -> ReplayFacts:
    seconds, hundredths, bbbv, solved, questions = struct.unpack_from(_MVF_FIGURES, data)
    result = StatedResult.WON if solved == bbbv else StatedResult.NOT_WON
    facts = _facts(video, Stated(result, seconds * 1000 + hundredths * 10, bbbv), Habits(questions))
    events = zip(video.track.times, video.track.actions, strict=True)
    held_ms = next((time_ms for time_ms, action in events if action == MouseAction.LEFT_UP.value), 0)
    return facts._replace(
        program=f"Minesweeper Clone {video.program}",
        date=_without_zone(video.start_s),
        precision_ms=facts.precision_ms + held_ms,  # its clock starts at the first press
        overrun_ms=_MVF_OVERRUN_MS,
    )


def _rmv_facts(data: bytes, video: Video) -> ReplayFacts:
    summary, properties, extensions, events = _rmv_sections(data)
    switched_on = _rmv_switches(extensions)
    for rule in _RMV_RULE_CHANGES:
        if rule in switched_on:
            raise ProblemError(MouseFault.OPTION, rule=rule)
    # The last event gives the result and the time. Version 1 also has a line of text with its figures.
    result = _RMV_RESULTS.get(events[-4]) if len(events) >= 4 else None
    time_ms = int.from_bytes(events[-3:]) if result else None
    figures = {name: float(value) for name, value in _RMV_FIGURE.findall(summary)}
    if b"SCORE" in figures and (time_ms is None or abs(figures[b"SCORE"] * 1000 - time_ms) > 10):
        time_ms = round(figures[b"SCORE"] * 1000)
    bbbv = int(figures.get(b"3BV", 0)) if data[5] == 1 else int.from_bytes(properties[4:6], "little")
    habits = Habits(any(properties[:1]), openings_clear_flags=_RMV_CLEARS_FLAGS in switched_on)
    return _facts(video, Stated(result, time_ms, bbbv or None), habits)


FACTS = {Format.EVF: _evf_facts, Format.MVF: _mvf_facts, Format.RMV: _rmv_facts}


def _facts(video: Video, stated: Stated, *habits: Habits) -> ReplayFacts:
    if video.mode >= _FIRST_VARIANT:
        raise ProblemError(MouseFault.MODE, mode=video.mode)
    mode, is_assisted = _OUR_MODES.get(video.mode, CLASSIC), video.mode not in _OUR_MODES
    return ReplayFacts(habits, video.player, video.program, date_at(video.start_s), mode, is_assisted, stated)


def _without_zone(seconds: float) -> datetime | None:
    """Return a date as its file gives it. ms_toollib has taken it for UTC."""
    return date.replace(tzinfo=None) if (date := date_at(seconds)) else None


def _rmv_sections(data: bytes) -> tuple[bytes, bytes, bytes, bytes]:
    """Return the summary, the properties, the extension properties and the events."""
    if data[5] == 1:
        at, (summary, *before, properties, events), extensions = 28, struct.unpack_from(">10x6HI", data), 0
    else:
        at, summary, (*before, properties, extensions, events) = 30, 0, struct.unpack_from(">12x6HI", data)
    sections = []
    for length in summary, sum(before), properties, extensions, events:
        sections.append(data[at : at + length])
        at += length
    return sections[0], sections[2], sections[3], sections[4]


def _rmv_switches(extensions: bytes) -> set[str]:
    """Return the names of the extension properties that are on. Each name and value follows its length."""
    fields, at = [], 2
    while at < len(extensions):
        fields.append(extensions[at + 1 : at + 1 + extensions[at]])
        at += 1 + extensions[at]
    pairs = zip(fields[::2], fields[1::2], strict=False)
    return {name.decode(errors="replace") for name, value in pairs if value.strip(b"\0" + b"0")}
