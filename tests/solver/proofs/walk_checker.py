"""Following a walk-through as a reader would. It shares no code with the solver."""

from itertools import product

from minesweeper_qt.core.minefield import Minefield
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.solver.deduction import Rule, Turn

from ..reference import around

BROKEN = "broken"


def hints_through(puzzle, advise, flags=True):
    """Yield each position and its hint, for a player who opens and flags just what the hints prove."""
    layout, view = puzzle
    field, rows = Minefield.of(layout), [list(row) for row in view]
    while sum(symbol in "UF" for row in rows for symbol in row) > field.mines:
        position = StaticPosition(tuple(map("".join, rows)), field.mines)
        yield position, (advice := advise(position))
        assert advice.steps
        for step in advice.steps:
            for row, col in step.safe:
                rows[row][col] = field.rows[row][col]
            for row, col in step.mines if flags else ():
                rows[row][col] = "F"


def is_walked(advice):
    return any(step.walk or step.adds_up for step in advice.steps)


def check(position, advice):
    """Assert that each step and line follows from the marks before it. A flag is taken on trust."""
    rows = position.rows
    marks = {(r, c): True for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol == "F"}
    marks = {cell: True for step in advice.steps for cell in step.known_mines if cell in marks}
    for step in advice.steps:
        if step.walk:
            (cell,), found = step.walk[0].fresh, _found(step)
            assert set(found.values()) == {found[cell]} == {cell in step.walk[0].safe}
            used = {clue for line in step.walk if line.reading for clue in line.reading.clues}
            assert used == set(step.clues)
            assert len({frozenset(used.intersection(around(rows, *each))) for each in found}) == 1
            assert found.keys().isdisjoint(marks)
            _check_walk(position, marks, step.walk)
        else:
            assert _read(position, marks, step) == _found(step) != {}
        marks |= _found(step)
    assert _found(advice.steps[-1])[advice.cell] == (advice.mine_chance == 1)


def _found(step):
    return dict.fromkeys(step.mines, True) | dict.fromkeys(step.safe, False)


def _check_walk(position, certain, walk):
    supposed, stack, broke = {}, [], False
    for line in walk:
        assert broke == (line.turn is Turn.REVERSE)
        drawn = _found(line)
        if line.turn is Turn.SUPPOSE:
            (cell,) = line.fresh
            assert position.rows[cell[0]][cell[1]] in "UF"
            stack.append((cell, drawn[cell], supposed))
            fresh = {cell: drawn[cell]}
        elif line.turn is Turn.REVERSE:
            cell, was_mine, supposed = stack.pop()
            fresh = {cell: not was_mine}
        else:
            fresh = _read(position, certain | supposed, line.reading)
            assert fresh == (BROKEN if line.turn is Turn.BREAK else _found(line.reading)) != {}
        broke = fresh == BROKEN
        fresh = {} if broke else fresh
        assert set(line.fresh) == fresh.keys()
        assert fresh.keys().isdisjoint(certain | supposed)
        supposed = supposed | fresh
        assert (drawn, line.premises) == (supposed, tuple(cell for cell, _, _ in stack))
    assert broke
    assert len(stack) == 1


def _read(position, marks, step):
    """Return all that a step's numbers decide, by trying every layout. Check the figures that it quotes."""
    rows, groups, seen = position.rows, [], set()
    for (row, col), number, need in zip(step.clues, step.numbers, step.needs, strict=True):
        cells = {(r, c) for r, c in around(rows, row, col) if rows[r][c] in "UF"}
        assert (number, need) == (int(rows[row][col]), number - sum(marks.get(cell, 0) for cell in cells))
        groups.append((cells - marks.keys(), need))
        seen |= cells
    if step.rule is Rule.MINES_LEFT:
        seen = {(r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol in "UF"}
    quoted = dict.fromkeys(step.known_mines, True) | dict.fromkeys(step.known_safe, False)
    assert quoted == {cell: marks[cell] for cell in seen & marks.keys()}
    assert not groups or step.room == len(groups[0][0])
    if step.rule is Rule.MINES_LEFT:
        return _add_up(step, groups, seen - marks.keys(), position.mines - sum(marks.values()))
    assert len(groups) <= 2
    assert set(step.shared) == (groups[0][0] & groups[1][0] if len(groups) == 2 else set())
    cells = sorted(seen - marks.keys())
    layouts = (dict(zip(cells, each, strict=True)) for each in product((False, True), repeat=len(cells)))
    fits = [it for it in layouts if all(sum(it[cell] for cell in group) == need for group, need in groups)]
    if not fits:
        return BROKEN
    return {cell: fits[0][cell] for cell in cells if len({layout[cell] for layout in fits}) == 1}


def _add_up(step, groups, undecided, left):
    touched = [cell for group, _ in groups for cell in group]
    assert step.adds_up
    assert sorted(touched) == sorted(set(touched)) == sorted(step.shared)
    assert (step.mines_left, step.cells_left) == (left, len(undecided))
    rest, spare = undecided - set(touched), left - sum(need for _, need in groups)
    if not 0 <= spare <= len(rest):
        return BROKEN
    return dict.fromkeys(rest, spare > 0) if spare in (0, len(rest)) else {}
