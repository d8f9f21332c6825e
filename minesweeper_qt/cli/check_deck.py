"""`check-deck`: read a teacher's CSV file, and say what it holds or what is wrong with it."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from ..core.problem import ProblemError
from ..formats.deck import MAX_BYTES, read_deck
from ..knowledge.deck import Deck
from ._files import complain, expand_wildcards, read_bytes, say


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "check-deck",
        help="check the CSV file of a knowledge map",
        description="Say what each deck holds, or the row and the cause of its first fault.",
    )
    parser.add_argument("files", nargs="+", metavar="FILE", help="a deck, saved as CSV")
    parser.add_argument("--map", action="store_true", help="also list each topic's row and column")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    status = 0
    for name in expand_wildcards(args.files):
        try:
            deck = read_deck(read_bytes(name, MAX_BYTES), title=Path(name).stem)
        except ProblemError as problem:
            complain(name, problem)
            status = 1
            continue
        say(f"{name}: OK")
        for line in _summary(deck):
            say(f"  {line}")
        if args.map:
            for topic in sorted(deck.topics, key=lambda topic: topic.place):
                say(f"  Row {topic.place.row + 1}, column {topic.place.col + 1}: {topic.label}")
    return status


def _summary(deck: Deck) -> Iterator[str]:
    pairs = [(topic.place, other) for topic in deck.topics for other in topic.related if topic.place < other]
    touching = sum(abs(one.row - other.row) <= 1 and abs(one.col - other.col) <= 1 for one, other in pairs)
    yield f"Title: {deck.title}"
    yield f"Topics: {len(deck.topics)}, on a map {deck.width} wide and {deck.height} high"
    yield f"Related pairs: {len(pairs)}, of which {touching} touch"
    for quest in deck.quests:
        yield f"Quest: {quest.title} ({len(quest.targets)} of {len(quest.area)} topics)"
    if not deck.quests:
        yield "No quests: this deck can only be explored"
