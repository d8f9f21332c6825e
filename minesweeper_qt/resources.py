"""The one way to find the files that ship with the game."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def resource(*parts: str) -> Path:
    """Return the path of a file or folder under `resources/`.

    Wheels and frozen builds carry that folder inside the package; a checkout has it alongside.
    """
    bundled = _PACKAGE / "_resources"
    return (bundled if bundled.is_dir() else _PACKAGE.parent / "resources").joinpath(*parts)
