"""A game too long for the memory that there is."""

import pytest

from minesweeper_qt import cli
from minesweeper_qt.formats import save
from minesweeper_qt.records.record import Event, Kind, Record, Setup
from minesweeper_qt.records.replay_frames import ReplayFrames


@pytest.mark.parametrize("error", [MemoryError, SystemError])
def test_analyze_says_that_memory_ran_out(tmp_path, monkeypatch, capsys, error):
    def fail(*_, **__):
        raise error

    path = tmp_path / "game"
    path.write_bytes(save.encode(Record(Setup.fixed(["..*"]), (Event(0, Kind.OPEN, 0, 0),))))
    monkeypatch.setattr(ReplayFrames, "_add_frame", fail)
    assert cli.main(["analyze", str(path)]) == 1
    assert "not enough memory" in capsys.readouterr().err
