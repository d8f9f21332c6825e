"""The rules written in the plainest way, with sets of cells, to check the engine against."""


class PlainGame:
    def __init__(self, layout):
        self.height, self.width = len(layout), len(layout[0])
        places = {(r, c): symbol for r, text in enumerate(layout) for c, symbol in enumerate(text)}
        self.cells = {cell for cell, symbol in places.items() if symbol != "-"}
        self.mines = {cell for cell, symbol in places.items() if symbol == "*"}
        self.opened, self.flags, self.questions, self.hit = set(), set(), set(), set()
        self.paused = False

    @property
    def phase(self):
        if self.hit:
            return "DEFEAT"
        if not self.opened:
            return "IDLE"
        if self.opened == self.cells - self.mines:
            return "VICTORY"
        return "PAUSED" if self.paused else "PLAYING"

    @property
    def mines_left(self):
        return len(self.mines) - "".join(self._symbols()).count("F") - len(self._wrong_flags())

    def around(self, cell):
        return {
            (cell[0] + down, cell[1] + across) for down in (-1, 0, 1) for across in (-1, 0, 1)
        } & self.cells - {cell}

    def number(self, cell):
        return len(self.around(cell) & self.mines)

    def open_cell(self, cell):
        if self.phase in ("IDLE", "PLAYING"):
            self._uncover(cell)

    def chord(self, cell):
        flags = len(self.around(cell) & self.flags)
        if self.phase == "PLAYING" and cell in self.opened and flags == self.number(cell):
            for other in self.around(cell):
                self._uncover(other)

    def cycle_mark(self, cell, questions):
        if self.phase not in ("IDLE", "PLAYING") or cell not in self.cells - self.opened:
            return
        if cell in self.flags:
            self.flags.remove(cell)
            if questions:
                self.questions.add(cell)
        elif cell in self.questions:
            self.questions.remove(cell)
        else:
            self.flags.add(cell)

    def view(self):
        if self.phase == "PAUSED":
            return ["".join("-" if symbol == "-" else "U" for symbol in row) for row in self._symbols()]
        return self._symbols()

    def _uncover(self, cell):
        if cell not in self.cells or cell in self.flags or cell in self.opened:
            return
        if cell in self.mines:
            self.hit.add(cell)
            return
        self.opened.add(cell)
        if self.number(cell) == 0:
            for other in self.around(cell):
                self._uncover(other)

    def _wrong_flags(self):
        return self.flags - self.mines if self.hit else set()

    def _symbols(self):
        phase = self.phase
        return ["".join(self._symbol((r, c), phase) for c in range(self.width)) for r in range(self.height)]

    def _symbol(self, cell, phase):
        if cell not in self.cells:
            return "-"
        if cell in self.opened:
            return str(self.number(cell))
        if cell in self.hit:
            return "X"
        if cell in self._wrong_flags():
            return "#"
        if cell in self.flags or phase == "VICTORY":
            return "F"
        if phase == "DEFEAT" and cell in self.mines:
            return "@"
        return "?" if cell in self.questions else "U"
