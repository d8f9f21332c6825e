"""A sheet as each kind of workbook fills it in, and the table that it shows."""

from collections.abc import Iterable
from itertools import groupby

from minesweeper_qt.core.problem import ProblemError

from ..faults import CellDoubt, DeckFault, DeckRemark
from ..scripts import Script, has_plain_form, plain_form
from ..table import MAX_CELLS, MAX_ROWS, Shown, Table, column_letters, excerpt, table_with_doubts

MAX_SHEETS = 50
MAX_COLUMNS = 100
MAX_UNPACKED_BYTES = 32 << 20


class WorkbookSize:
    """What a workbook's sheets hold so far. A small file can ask for one long text in a million cells."""

    def __init__(self) -> None:
        self._cells = self._characters = 0

    def add(self, shown: Shown) -> None:
        self._cells += 1
        self._characters += len(shown.text)
        if self._cells > MAX_CELLS:
            raise too_large()
        if self._characters > MAX_UNPACKED_BYTES:
            raise unpacks_too_big()


class Sheet:
    """Rows and columns are counted from 0."""

    def __init__(self, name: str, is_hidden: bool, tally: WorkbookSize) -> None:
        self.name, self.is_hidden, self._tally = name, is_hidden, tally
        self.hidden_rows: set[int] = set()
        self.hidden_columns: set[int] = set()
        self._rows: dict[int, dict[int, Shown]] = {}
        self._merged: dict[tuple[int, int], int] = {}  # from a top left cell to its last row

    def put(self, row: int, column: int, shown: Shown) -> None:
        if shown.text or shown.doubt:
            if not (0 <= row < MAX_ROWS and 0 <= column < MAX_COLUMNS):
                raise too_large()
            self._tally.add(shown)
            self._rows.setdefault(row, {})[column] = shown

    def merge_down(self, row: int, column: int, last_row: int) -> None:
        """A cell merged down over several rows, as a category often is, is in each that is filled."""
        self._merged[row, column] = last_row

    def table(self) -> Table:
        rows = {}
        above: dict[int, tuple[Shown, int]] = {}  # by column, a merged cell and its last row
        for row, own in sorted(self._rows.items()):
            above |= {n: (own[n], self._merged[row, n]) for n in own if (row, n) in self._merged}
            cells = own | {n: shown for n, (shown, last_row) in above.items() if row <= last_row}
            for column in cells:
                if cells[column] is not own.get(column):
                    self._tally.add(cells[column])
            if row not in self.hidden_rows:
                rows[row] = {n: shown for n, shown in cells.items() if n not in self.hidden_columns}
        columns = {column for cells in self._rows.values() for column in cells}
        hidden = {
            DeckRemark.ROWS_HIDDEN: [str(row + 1) for row in sorted(self.hidden_rows & self._rows.keys())],
            DeckRemark.COLUMNS_HIDDEN: list(map(column_letters, sorted(self.hidden_columns & columns))),
        }
        remarks = [
            ProblemError(why, text=excerpt(", ".join(names))) for why, names in hidden.items() if names
        ]
        return table_with_doubts(rows)._replace(remarks=remarks)


def shown_runs(runs: Iterable[tuple[str, Script]]) -> Shown:
    """Join the pieces of a text, some of which may be raised or lowered."""
    pieces = [
        ("".join(text for text, _ in same), script) for script, same in groupby(runs, lambda run: run[1])
    ]
    is_exact = all(has_plain_form(*piece) for piece in pieces)
    return Shown("".join(plain_form(*piece) for piece in pieces), None if is_exact else CellDoubt.SCRIPT)


def unpacks_too_big() -> ProblemError:
    return ProblemError(DeckFault.UNPACKED_TOO_BIG, limit=MAX_UNPACKED_BYTES >> 20)


def too_large() -> ProblemError:
    return ProblemError(
        DeckFault.SHEETS_TOO_LARGE, sheets=MAX_SHEETS, rows=MAX_ROWS, columns=MAX_COLUMNS, cells=MAX_CELLS
    )
