"""Themes: the colours, the tile shape and the kind of figures, read from `resources/themes/`."""

import json
from enum import Enum
from functools import cache
from string import Template
from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QPalette

from minesweeper_qt.resources import resource

THEMES = "light", "dark", "classic", "high-contrast"


class Shape(Enum):
    ROUNDED = "rounded"
    BEVELLED = "bevelled"
    OUTLINED = "outlined"


class Theme(NamedTuple):
    """Colours are `#rrggbb`."""

    shape: Shape
    # Windows and dialogs
    window: str
    panel: str
    text: str
    muted: str
    accent: str
    on_accent: str
    border: str
    warning: str
    # The board
    tray: str
    covered: str
    covered_edge: str
    open: str
    won: str
    won_edge: str
    won_open: str
    flag: str
    pole: str
    mine: str
    mine_tile: str
    hit_tile: str
    hit_burst: str
    hit_mine: str
    wrong_tile: str
    too_many: str
    faded: str  # a finished number
    digits: tuple[str, ...]
    # What a theme may leave out
    square_figures: bool = False  # for the digits, flags and mines
    mine_shine: str = ""  # without it, the tile shows through
    led: str = ""  # with it, the counters are lamps of this colour on `led_ground`
    led_ground: str = ""


@cache
def load_theme(name: str) -> Theme:
    data = json.loads(resource("themes", f"{name}.json").read_bytes())
    return Theme(**data | {"shape": Shape(data["shape"]), "digits": tuple(data["digits"])})


def mix(one: str, other: str, share: float) -> str:
    """Return the colour that is `share` of the way from one to the other."""
    channels = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def scaled_font(font: QFont, factor: float, bold: bool = False) -> QFont:
    """Return a font relative to the system's, so that a player's larger text is respected."""
    scaled = QFont(font)
    if font.pointSizeF() > 0:
        scaled.setPointSizeF(font.pointSizeF() * factor)
    else:
        scaled.setPixelSize(round(font.pixelSize() * factor))
    scaled.setBold(bold)
    return scaled


def palette_of(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.panel), QColor(theme.window))
    colours = {
        theme.text: [role.WindowText, role.Text, role.ButtonText, role.ToolTipText],
        theme.accent: [role.Highlight, role.Accent, role.Link],
    }
    for colour, roles in colours.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    palette.setColor(role.Base, QColor(theme.panel))
    palette.setColor(role.ToolTipBase, QColor(theme.panel))
    palette.setColor(role.AlternateBase, QColor(mix(theme.panel, theme.text, 0.04)))
    palette.setColor(role.HighlightedText, QColor(theme.on_accent))
    palette.setColor(role.PlaceholderText, QColor(theme.muted))
    for each in role.WindowText, role.Text, role.ButtonText:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(disabled_ink(theme)))
    return palette


def disabled_ink(theme: Theme) -> str:
    return mix(theme.text, theme.window, 0.6)


def style_sheet_of(theme: Theme) -> str:
    """Return `widgets.qss` with each `$name` replaced."""
    tick = "tick-light.svg" if QColor(theme.on_accent).lightness() > 128 else "tick-dark.svg"
    values = {name: value for name, value in theme._asdict().items() if isinstance(value, str)}
    values |= {
        "hover": mix(theme.window, theme.text, 0.1),
        "disabled": disabled_ink(theme),
        "handle": mix(theme.tray, theme.text, 0.4),
        "radius": "7px" if theme.shape is Shape.ROUNDED else "0",
        "arrow": resource("themes", "arrow.svg").as_posix(),
        "tick": resource("themes", tick).as_posix(),
    }
    return Template(resource("themes", "widgets.qss").read_text("utf-8")).substitute(values)
