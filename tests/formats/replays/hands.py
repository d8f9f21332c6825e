"""Games played by a restless hand: any buttons in any order, on and off the board, with keys in between."""

import random

from minesweeper_qt.core import Phase
from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.symbols import NUMBERS
from minesweeper_qt.records.gestures import Button, ClickChord, GestureOptions, Gestures, Move, Questions
from minesweeper_qt.records.playthrough import Playthrough, standard_rules
from minesweeper_qt.records.pointer.sampler import PathSampler
from minesweeper_qt.records.record import Event, Kind, Setup

SIZE = Size(9, 7, 9)
BUTTONS = [Button.LEFT] * 5 + [Button.RIGHT] * 4 + [Button.MIDDLE]


def restless_game(seed, questions=Questions.OFF):
    """Return a record. Flags go only on mines, since programs differ on a flood that meets one."""
    chance = random.Random(seed)
    game = Playthrough("0" * 32, Setup(SIZE, seed), standard_rules)
    game.apply(Event(0, Kind.OPEN, 3, 4))
    if seed % 3 == 0:  # the same mines as a fixed layout, which may be marked before the first open
        game = Playthrough("0" * 32, Setup.fixed(game.state.layout()), standard_rules)
    options = GestureOptions(questions, chance.choice([*ClickChord]), cancel_slips=seed % 5 == 0)
    gestures = Gestures(lambda cell: game.state.cells[cell[0]][cell[1]] in NUMBERS, options)
    sampler, now, x, y = PathSampler((), SIZE), 0, 70, 50
    for _ in range(150):
        now += chance.choice([0, 0, 3, 40, 300]) * (game.state.phase is Phase.PLAYING)
        button, deed, move = chance.choice(BUTTONS), chance.random(), None
        if deed < 0.3:
            x, y = chance.randrange(-8, 16 * SIZE.width + 8), chance.randrange(-8, 16 * SIZE.height + 8)
        cell = (y // 16, x // 16) if 0 <= x < 16 * SIZE.width and 0 <= y < 16 * SIZE.height else None
        if deed > 0.95:
            kind = chance.choice([Kind.OPEN, Kind.CHORD, Kind.FLAG])
            move = Move(kind, chance.randrange(SIZE.height), chance.randrange(SIZE.width))
        elif deed > 0.94:
            gestures.cancel()
        elif gestures.buttons and deed > 0.5:
            move = gestures.release(chance.choice([*filter(gestures.is_down, Button)]), cell, now)
        elif deed >= 0.3 and not gestures.is_down(button) and (cell or gestures.buttons):
            move = gestures.press(button, cell, now, shift=chance.random() < 0.1)
        sampler.add(now, x, y, gestures.buttons)
        if move and _is_wanted(game, move, chance):
            now += chance.randrange(2) * (game.state.phase is Phase.PLAYING)
            game.apply(Event(now, *move))
        if game.state.phase.is_over:
            break
    game.path = sampler.pack()
    return game.record()


def _is_wanted(game, move, chance):
    """A move that is not is left out of the log, as if it had been undone, while its buttons stay."""
    kind, row, col = move
    is_mine = game.state.field.rows[row][col] == "*"
    if kind in (Kind.FLAG, Kind.MARK):
        is_taken_back = game.state.phase is Phase.IDLE and game.state.cells[row][col] != "U"
        return (is_mine and not is_taken_back) or game.state.cells[row][col] in NUMBERS
    return kind is not Kind.OPEN or not is_mine or chance.random() < 0.2
