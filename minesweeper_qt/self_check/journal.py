"""The file in which one launch of the self-check notes how far it has come. It outlasts a crash."""

import json
from collections.abc import Iterator
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

LAUNCHES = "first", "second"


class Journal(NamedTuple):
    path: Path  # named after its launch

    def begin(self, step: str) -> None:
        """Note that a step begins, and so that the one before it has passed."""
        self._add("step", step)

    def fail(self, cause: str) -> None:
        self._add("cause", cause)

    def complete(self) -> None:
        self._add("end", "")

    def is_complete(self) -> bool:
        return bool(self._entries("end")) and not self._entries("cause")

    def lines(self, ending: str) -> Iterator[str]:
        """Yield a line for each step. `ending` is what was wrong with the process's end, if anything."""
        *passed, last = self._entries("step") or ["the game starts"]
        yield from (f"ok      {step}" for step in passed)
        if self.is_complete() and not ending:
            yield f"ok      {last}"
        else:
            yield f"FAILED  {last}"
            cause = next(iter(self._entries("cause")), ending or "The game quit before it was asked to.")
            yield from indent(cause, " " * 8).splitlines()

    def _add(self, kind: str, text: str) -> None:
        with self.path.open("a", encoding="ascii") as file:
            print(json.dumps([kind, text]), file=file)

    def _entries(self, kind: str) -> list[str]:
        lines = self.path.read_bytes().splitlines() if self.path.exists() else []
        return [text for each, text in map(json.loads, lines) if each == kind]
