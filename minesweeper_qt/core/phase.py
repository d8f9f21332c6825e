"""The five phases of a game: what each allows, and where each can lead."""

from enum import Enum, auto


class Phase(Enum):
    __hash__ = object.__hash__  # quicker than Enum's own, and each move looks one up several times

    IDLE = auto()
    PLAYING = auto()
    PAUSED = auto()
    VICTORY = auto()
    DEFEAT = auto()

    @property
    def is_over(self) -> bool:
        return not TRANSITIONS[self]


class Action(Enum):
    OPEN = auto()
    MARK = auto()
    CHORD = auto()
    PAUSE = auto()
    RESUME = auto()


# For each phase, the actions that it allows and the phases in which each of them can end.
TRANSITIONS: dict[Phase, dict[Action, set[Phase]]] = {
    Phase.IDLE: {
        Action.OPEN: {Phase.PLAYING, Phase.VICTORY, Phase.DEFEAT},  # defeat only on a fixed layout
        Action.MARK: {Phase.IDLE},  # only on a fixed layout
        Action.CHORD: {Phase.PLAYING, Phase.VICTORY, Phase.DEFEAT},  # only with cells open at the start
    },
    Phase.PLAYING: {
        Action.OPEN: {Phase.PLAYING, Phase.VICTORY, Phase.DEFEAT},
        Action.CHORD: {Phase.PLAYING, Phase.VICTORY, Phase.DEFEAT},
        Action.MARK: {Phase.PLAYING},
        Action.PAUSE: {Phase.PAUSED},
    },
    Phase.PAUSED: {Action.RESUME: {Phase.PLAYING}},
    Phase.VICTORY: {},
    Phase.DEFEAT: {},
}
