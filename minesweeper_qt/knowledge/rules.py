"""Which rules a game is played by."""

from ..records.playthrough import Rules, standard_rules
from ..records.record import Mode, Setup


def rules_for(setup: Setup) -> Rules:
    """Return the rules of a game. Raise ProblemError if its lesson is damaged or from a newer version."""
    if setup.mode is not Mode.LESSON:
        return standard_rules
    # Imported late, so that a plain game starts without them.
    from .lesson_text import lesson_of
    from .moves import lesson_rules

    return lesson_rules(lesson_of(setup))
