"""Keeping small text legible on any tile, by the contrast ratio of the WCAG."""

from functools import cache

from minesweeper_qt.ui.style.theme import mix

_BLACK, _WHITE = "#000000", "#ffffff"


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def ink_on(ground: str) -> str:
    return max(_BLACK, _WHITE, key=lambda ink: contrast(ink, ground))


@cache
def with_contrast(colour: str, against: str, ratio: float = 5) -> str:
    """Return a colour, made darker or lighter only as far as it takes to stand out against another."""
    shades = (mix(colour, ink_on(against), step / 20) for step in range(20))
    return next((shade for shade in shades if contrast(shade, against) >= ratio), ink_on(against))


def _luminance(colour: str) -> float:
    channels = (value / 255 for value in bytes.fromhex(colour[1:]))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
