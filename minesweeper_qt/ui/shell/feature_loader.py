"""Importing and building each feature when it is first needed."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

from PySide6.QtCore import QObject

from minesweeper_qt.session.session import Session

from ..context import Context
from .skin import Skin

When = Callable[[Session], bool]  # it may go by the setup, the phase and whether there is any move


class FeatureSpec(NamedTuple):
    module: str  # under `features`
    name: str  # of its Feature class
    actions: Mapping[str, When | None] = {}  # each with the test of whether it is enabled, if it has one
    requests: tuple[str, ...] = ()
    wakes: When | None = None  # for a feature that acts unasked
    skins: tuple[str, ...] = ()  # the modes for which its `new_skin` is called


class FeatureLoader(QObject):
    def __init__(self, specs: Sequence[FeatureSpec], context: Context) -> None:
        super().__init__(context.window)
        self._specs, self._context = specs, context
        self._facts: object = None
        self._loaded: dict[str, Any] = {}
        for spec in specs:
            for name in spec.requests:
                getattr(context.requests, name).connect(partial(self._call, spec, name))

    def load(self, name: str) -> Any:
        if name not in self._loaded:
            module = next(spec.module for spec in self._specs if spec.name == name)
            self._loaded[name] = getattr(import_module(f"minesweeper_qt.features.{module}"), name)(
                self._context
            )
        return self._loaded[name]

    def bind_actions(self) -> None:
        for spec in self._specs:
            for name in spec.actions:
                self._context.actions.bind(name, partial(self._call, spec, name))
        self._context.session.logged.connect(self._on_logged)
        self._on_logged()

    def new_skin(self) -> Skin:
        mode = self._context.session.game.setup.mode
        owner = next((self.load(spec.name) for spec in self._specs if mode in spec.skins), None)
        return owner.new_skin() if owner else Skin(self._context)

    def _call(self, spec: FeatureSpec, name: str, *arguments: object) -> None:
        getattr(self.load(spec.name), f"on_{name}")(*arguments)

    def _on_logged(self) -> None:
        session = self._context.session
        facts = session.game.setup, session.state.phase, bool(session.game.steps)
        if facts == self._facts:
            return
        self._facts = facts
        for spec in self._specs:
            for name, when in spec.actions.items():
                if when is not None:
                    self._context.actions[name].setEnabled(when(session))
            if spec.wakes is not None and spec.wakes(session):
                self.load(spec.name)
