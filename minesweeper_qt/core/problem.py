"""Errors that carry a reason code, so that the window can say them in the player's language."""

from enum import Enum


def phrase(context: str, text: str) -> str:
    """Mark English text for the translation catalogue without importing Qt."""
    return text


class ProblemError(ValueError):
    """Input that cannot be used.

    `reason` is a member of an enum whose values are `phrase("Problem", ...)` templates, and `details`
    fills in the template's fields. `str()` gives the English sentence.
    """

    def __init__(self, reason: Enum, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    def __str__(self) -> str:
        return str(self.reason.value).format(**self.details)


class JobFault(Enum):
    MEMORY = phrase("Problem", "There is not enough memory for it.")
