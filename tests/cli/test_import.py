from contextlib import closing

import pytest

from minesweeper_qt.cli import main
from minesweeper_qt.storage import imports
from minesweeper_qt.storage.database import Database

from ..storage.test_importing import replay

DATE = 1_600_000_000


@pytest.fixture
def run(tmp_path, capsys):
    """Return a function that imports a folder, and returns the status, the output and the library's names."""
    (folder := tmp_path / "replays").mkdir()
    for number, name in enumerate(["Ann [1]", "ann [1] cup", "Bo"]):
        (folder / f"{number}.rawvf").write_text(replay(DATE, name, header="BBBV: 9\n" * (name == "Bo")))

    def start(*arguments):
        status = main(["import", str(folder), *arguments, "--data-dir", str(tmp_path / "data")])
        with closing(Database(tmp_path / "data" / "library.sqlite3", print)) as database:
            return status, *capsys.readouterr(), database.read(imports.player_names)

    return start


def test_the_named_players_are_imported_and_the_others_listed(run):
    status, out, err, names = run("--player", "ANN [1]*")
    assert (status, err, names) == (0, "", ["Ann [1]", "ann [1] cup"])
    assert "Bo  (left out)" in out
    assert out.endswith("2 games imported.\n")
    status, out, err, names = run()
    assert (status, len(names), out.splitlines()[-1]) == (0, 3, "1 game imported; 2 already in the history.")
    assert "2.rawvf: warning: The file gives a 3BV of 9" in err


def test_a_dry_run_names_the_bad_files_and_adds_nothing(run, tmp_path):
    status, out, err, names = run(str(tmp_path / "gone.avf"), "--dry-run")
    assert (status, names, len(out.splitlines())) == (1, [], 4)
    assert "gone.avf: There is no such file or folder." in err
