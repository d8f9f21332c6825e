"""Judge every move of a game, say how lucky it was, and set its clicks beside a short route."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING, Any

from minesweeper_qt.core import Phase
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.content import Reading
from minesweeper_qt.formats.replays.reading.evfs import Source
from minesweeper_qt.modes import mode_named, rules_of
from minesweeper_qt.modes.base import Aid
from minesweeper_qt.records.playthrough import LogFault
from minesweeper_qt.records.pointer.recording import Recording
from minesweeper_qt.records.record import Record
from minesweeper_qt.records.replay_frames import Frame, ReplayFrames

from ._files import counted, print_each

if TYPE_CHECKING:
    from minesweeper_qt.records.routes.detours import Detour
    from minesweeper_qt.solver.advice.review import Judgement

Facts = dict[str, Any]

_RESULTS = {Phase.VICTORY: "won", Phase.DEFEAT: "lost"}
_OF_A_JUDGEMENT = "verdict", "risk", "exact", "fatal", "cause", "proof_steps", "win_chance", "best_win_chance"


class ReviewFault(Enum):
    NO_GAME = "It holds a board or a position, with no moves to review. Give a save or a replay."
    NO_REVIEW = "A game of this kind has no review: {mode}."


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("review", help="judge the moves of replays and saves", description=__doc__)
    parser.add_argument("files", nargs="+", metavar="FILE", help="a replay or save; - is standard input")
    parser.add_argument("--json", action="store_true", help="print one JSON object a game")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    return print_each(partial(_lines, args.json), args.files, None)


def _lines(as_json: bool, source: Source, reading: Reading) -> list[str]:
    game = Recording(reading.content) if isinstance(reading.content, Record) else reading.content
    if not isinstance(game, Recording):
        raise ProblemError(ReviewFault.NO_GAME)
    if Aid.REVIEW not in (mode := mode_named(game.record.setup.mode)).aids:
        raise ProblemError(ReviewFault.NO_REVIEW, mode=mode.name)
    # Python 3.11 can report a lack of memory as a SystemError. Leaving the block frees the game.
    with suppress(MemoryError, SystemError):
        facts = {"file": source.name} | ({"game": source.game} if source.game else {}) | _facts(game)
        return (
            [json.dumps(facts)] if as_json else [f"{source}: {reading.format.title}", *_describe(facts), ""]
        )
    raise ProblemError(LogFault.MEMORY, count=len(game.record.events))


def _facts(game: Recording) -> Facts:
    from minesweeper_qt.modes.reviewing import review_clicks, review_moves  # late: only this command needs it
    from minesweeper_qt.records.routes.route import has_route

    record = game.record
    frames = ReplayFrames.of(record, rules_of(record.setup)).frames
    review, end = review_moves(record, game.is_foreign), frames[-1]
    clicks = review_clicks(record) if has_route(end.state) and not record.setup.opened else None
    return {
        "width": end.state.width,
        "height": end.state.height,
        "mines": end.state.mines,
        "result": _RESULTS.get(end.state.phase, "unfinished"),
        "luck": review.luck,
        "clicks": end.clicks.total,
        "fewest_clicks": len(clicks.route) if clicks else None,
        "moves": [_move(frames[index], each) for index, each in sorted(review.judgements.items())],
        "route": clicks.route if clicks else None,
        "detours": [_detour(frames[each.frame], each) for each in clicks.detours] if clicks else [],
    } | ({"warning": str(game.dispute)} if game.dispute else {})


def _move(frame: Frame, judgement: "Judgement") -> Facts:
    assert frame.event is not None
    return {
        "row": frame.event.row,
        "col": frame.event.col,
        "action": frame.event.kind.value,
        "time_ms": frame.clock_ms,
        "pattern": judgement.pattern,
        **{name: getattr(judgement, name) for name in _OF_A_JUDGEMENT},
    }


def _detour(frame: Frame, detour: "Detour") -> Facts:
    return {
        "row": detour.cells[0][0],
        "col": detour.cells[0][1],
        "time_ms": frame.clock_ms,
        "clicks": detour.spent,
        "cheaper": detour.way.clicks,
        "provable": detour.way.unproved is None,
    }


def _describe(facts: Facts) -> Iterator[str]:
    verdicts = Counter(move["verdict"] for move in facts["moves"])
    guesses = sum(0 < move["risk"] < 1 for move in facts["moves"])
    luck = f"{_percent(facts['luck'])} (the chance of surviving its {counted(guesses, 'guess', 'guesses')})"
    route = f"; a short route clears the board in {facts['fewest_clicks']}" if facts["route"] else ""
    entries = {
        "Board": f"{facts['width']}x{facts['height']}, {counted(facts['mines'], 'mine')}",
        "Warning": facts.get("warning"),
        "Result": facts["result"],
        "Moves": ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()) or "none",
        "Luck": luck if guesses else "none needed: there was no guess",
        "Clicks": f"{facts['clicks']}{route}",
    }
    yield from (f"  {label:<12}{text}" for label, text in entries.items() if text)
    if doubtful := [move for move in facts["moves"] if move["verdict"] != "safe"]:
        yield "  Guesses and mistakes (row,col from 0):"
        yield from (f"{_moment(move)}{move['verdict']:<16}{'; '.join(_remarks(move))}" for move in doubtful)
    if facts["detours"]:
        yield "  Most clicks over the route (row,col from 0):"
    for detour in facts["detours"]:
        way = ", ".join(f"{action} {row},{col}" for action, row, col in detour["cheaper"])
        proof = "provable at the time" if detour["provable"] else "not provable at the time"
        cheaper = f"{len(detour['cheaper'])} would do, {proof}: {way}" if way else "none was needed"
        yield f"{_moment(detour)}{counted(detour['clicks'], 'click')} where {cheaper}"


def _moment(facts: Facts) -> str:
    cell = f"{facts['row']},{facts['col']}"
    return f"  {facts['time_ms'] / 1000:>9.2f} s  {cell:<7} "


def _remarks(move: Facts) -> Iterator[str]:
    yield f"risk {'' if move['exact'] else 'about '}{_percent(move['risk'])}"
    if move["win_chance"] is not None and move["best_win_chance"] is not None:
        yield f"chance to win {_percent(move['win_chance'])}, at best {_percent(move['best_win_chance'])}"
    if (cause := move["pattern"] or move["cause"]) and cause != move["verdict"]:
        yield f"pattern {cause}" if move["pattern"] else cause
    if move["proof_steps"]:
        yield f"proof in {counted(move['proof_steps'], 'step')}"
    if move["fatal"]:
        yield "hit a mine"


def _percent(chance: float) -> str:
    """Only a certainty reads as 0% or 100%."""
    return "under 1%" if 0 < chance < 0.01 else "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"
