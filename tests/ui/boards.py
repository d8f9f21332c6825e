"""The board that most window tests play on, and what its corner opens."""

BOARD = [
    "....*",
    ".....",
    "*...*",
    "*.*..",
]
OPENED = [
    "0001U",
    "1102U",
    "U312U",
    "UUUUU",
]


def started(launch, **settings):
    player = launch(layout=BOARD, **settings)
    player.click(0, 0)
    return player
