"""Print the size and measures of a board or a game, and the odds in a position."""

import argparse
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any

from minesweeper_qt.core.minefield import Minefield
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.core.slices import finish
from minesweeper_qt.formats.content import BarePosition, BoardFile, Reading
from minesweeper_qt.formats.replays.reading.evfs import Source
from minesweeper_qt.modes import rules_of
from minesweeper_qt.records.measures.game_measures import (
    FieldMetrics,
    GameMeasures,
    field_metrics,
    measure_replay,
)
from minesweeper_qt.records.metrics import bbbv_rate
from minesweeper_qt.records.playthrough import LogFault
from minesweeper_qt.records.pointer.recording import Recording
from minesweeper_qt.records.record import Record
from minesweeper_qt.records.replay_frames import ReplayFrames

from ._files import add_file_arguments, counted, print_each

Facts = dict[str, Any]

_WIDEST_DRAWN = 100
_CELLS_LISTED = 12
_GAME_KEYS = "left", "right", "chord", "ioe", "thrp", "corr", "rqp", "stnb", "estimated_ms", "path"
_EXPLAINED = (
    ("Effective", "ce", "{} (safe opens, chords that opened cells, and first flags on mines)"),
    ("Efficiency", "ioe", "{:.0%} (IOE: solved 3BV for each click)"),
    ("ThrP", "thrp", "{:.0%} (solved 3BV for each effective click)"),
    ("Correctness", "corr", "{:.0%} (the share of the clicks that were effective)"),
    ("RQP", "rqp", "{:.2f} (time squared over solved 3BV; lower is better)"),
    ("STNB", "stnb", "{:.2f} (one score for time and 3BV; higher is better)"),
    ("Path", "path", "{:.0f} (how far the pointer moved; a cell is 16 wide)"),
)


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "analyze", help="describe boards, positions, replays and saves", description=__doc__
    )
    add_file_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    return print_each(partial(_lines, args.json), args.files, args.mines)


def _lines(as_json: bool, source: Source, reading: Reading) -> list[str]:
    facts: Facts = {"file": source.name} | ({"game": source.game} if source.game else {}) | _facts(reading)
    return [json.dumps(facts)] if as_json else list(_describe(reading, facts))


def _facts(reading: Reading) -> Facts:
    facts: Facts = {"format": reading.format.name.lower()}
    if reading.legend:
        facts["legend"] = {symbol: meaning.name.lower() for symbol, meaning in reading.legend}
    match reading.content:
        case BoardFile(layout, view) as board:
            facts |= _layout_facts(layout, finish(field_metrics(Minefield.of(layout))))
            if board.start is not None:
                facts["start"] = board.start
            if view and not board.is_over:
                facts |= _position_facts(view, board.size.mines)
            elif view:
                facts["view"] = view
        case BarePosition(position, mines_known, mine_range):
            mines = position.mines if mines_known else None
            facts |= {"width": position.width, "height": position.height, "mines": mines}
            facts |= _position_facts(position.rows, mines) | (
                {"mine_range": mine_range} if mine_range else {}
            )
        case Recording() as recording:
            facts |= _game_facts(recording.record) | _origin_facts(recording)
        case Record() as record:
            facts |= _game_facts(record)
    return facts


def _origin_facts(recording: Recording) -> Facts:
    facts: Facts = {"player": recording.player, "program": recording.program}
    if recording.started_at is not None:
        facts["date"] = datetime.fromtimestamp(recording.started_at).astimezone().isoformat("T", "seconds")
    return facts | ({"warning": str(recording.dispute)} if recording.dispute else {})


def _layout_facts(layout: Sequence[str], measures: FieldMetrics | GameMeasures) -> Facts:
    size = BoardFile(tuple(layout)).size
    facts = {name: getattr(measures, name) for name in FieldMetrics._fields}
    return {"width": size.width, "height": size.height, "mines": size.mines, **facts, "layout": layout}


def _position_facts(view: Sequence[str], mines: int | None) -> Facts:
    from minesweeper_qt.solver import OverBudgetError, probabilities

    if mines is None:
        return {"view": view, "note": "The odds depend on the number of mines. Give it with --mines."}
    try:
        return {"view": view, "probabilities": probabilities(view, mines)}
    except OverBudgetError as problem:
        return {"view": view, "note": str(problem)}


def _game_facts(record: Record) -> Facts:
    # Python 3.11 can report a lack of memory as a SystemError. Leaving the block frees the game.
    with suppress(MemoryError, SystemError):
        return _measured(record)
    raise ProblemError(LogFault.MEMORY, count=len(record.events))


def _measured(record: Record) -> Facts:
    """The first ending is the one that counts, even if it was undone."""
    replay = ReplayFrames.of(record, rules_of(record.setup))
    game, measures = replay.game, finish(measure_replay(replay))
    outcome = game.outcome
    state = outcome.state if outcome else game.state
    layout = state.layout()
    facts = (
        _layout_facts(layout, measures)
        if layout
        else {"width": state.width, "height": state.height, "mines": state.mines}
    )
    return facts | {
        "result": "unfinished" if outcome is None else "won" if outcome.won else "lost",
        "time_ms": measures.time_ms,
        "bbbv_solved": measures.solved,
        **({"bbbv_at_start": measures.given} if record.setup.opened else {}),
        "opened": game.start.safe_left - state.safe_left,
        "ce": measures.effective,
        **{name: getattr(measures, name) for name in _GAME_KEYS},
    }


def _describe(reading: Reading, facts: Facts) -> Iterator[str]:
    yield f"{Source(facts['file'], facts.get('game'))}: {reading.format.title}"
    for label, text in _entries(reading, facts):
        if text:
            yield f"  {label:<12}{text}"
    if facts["width"] <= _WIDEST_DRAWN and "result" not in facts:
        yield from (f"    {row}" for row in facts.get("view") or facts["layout"])
    yield ""


def _entries(reading: Reading, facts: Facts) -> Iterator[tuple[str, str]]:
    mines = "mine count unknown" if facts["mines"] is None else counted(facts["mines"], "mine")
    yield "Board", f"{facts['width']}x{facts['height']}, {mines}"
    if counts := facts.get("mine_range"):
        yield "Mines fit", "{} to {}".format(*counts) if counts[0] < counts[1] else f"only {counts[0]}"
    yield "Read as", "; ".join(f"{symbol} {meaning.value}" for symbol, meaning in reading.legend)
    yield "Skipped", " / ".join(reading.skipped[:3])
    yield "Player", facts.get("player", "")
    yield "Program", facts.get("program", "")
    yield "Date", facts.get("date", "")
    yield "Warning", facts.get("warning", "")
    if "bbbv" in facts:
        openings, islands = counted(facts["openings"], "opening"), counted(facts["islands"], "island")
        yield "3BV", f"{facts['bbbv']} ({openings}, {islands})"
    if facts.get("zini") is not None:
        yield ("ZiNi", f"{facts['zini']} greedy, {facts['human_zini']} human (clicks, with flags and chords)")
    if "result" in facts:
        yield from _game_entries(facts)
    if "probabilities" in facts:
        yield from _odds(facts["probabilities"])
    yield "Note", facts.get("note", "")


def _game_entries(facts: Facts) -> Iterator[tuple[str, str]]:
    solved, clicks = facts["bbbv_solved"], facts["left"] + facts["right"] + facts["chord"]
    rate = bbbv_rate(solved - facts.get("bbbv_at_start", 0), facts["time_ms"])
    yield "Result", f"{facts['result']} after {facts['time_ms'] / 1000:.3f} s"
    if facts["result"] == "lost" and facts["estimated_ms"] is not None:
        yield "Estimated", f"{facts['estimated_ms'] / 1000:.3f} s (for the whole board at this pace)"
    yield "Solved 3BV", f"{solved}" + ("" if rate is None else f" ({rate:.2f} a second)")
    yield "Clicks", f"{clicks} ({facts['left']} left, {facts['right']} right, {facts['chord']} chord)"
    for label, key, text in _EXPLAINED:
        yield label, "" if facts[key] is None else text.format(facts[key])


def _odds(rows: list[list[float | None]]) -> Iterator[tuple[str, str]]:
    chances = {(r, c): p for r, row in enumerate(rows) for c, p in enumerate(row) if p is not None}
    lowest = min(chances.values(), default=1.0)
    safest = _listed([cell for cell, chance in chances.items() if chance == lowest])
    if lowest == 0:
        yield "Safe", safest
    elif lowest < 1:
        yield "Lowest risk", f"{lowest:.1%} in {safest}"
    yield "Mines", _listed([cell for cell, chance in chances.items() if chance == 1])


def _listed(cells: list[tuple[int, int]]) -> str:
    places = " ".join(f"{row},{col}" for row, col in cells[:_CELLS_LISTED])
    more = " ..." if len(cells) > _CELLS_LISTED else ""
    return f"{counted(len(cells), 'cell')} (row,col from 0): {places}{more}" if cells else ""
