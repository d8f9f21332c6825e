import json
from contextlib import closing
from datetime import datetime

import pytest

from minesweeper_qt.cli import main
from minesweeper_qt.storage.imports import imported
from minesweeper_qt.storage.library.database import Database
from tests.formats.replays.marks import needs_toollib
from tests.formats.samples import evf, evfs
from tests.storage.imports.replays import replay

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
            return status, *capsys.readouterr(), database.read(imported.player_names)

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


def test_analyze_and_convert_pass_on_a_warning(tmp_path, capsys):
    (path := tmp_path / "game.rawvf").write_text(replay(DATE, header="BBBV: 9\n"))
    assert (main(["analyze", "--json", str(path)]), main(["convert", str(path), "--to", "evf"])) == (0, 0)
    out, err = capsys.readouterr()
    facts = json.loads(out.splitlines()[0])
    assert facts["warning"] == "The file gives a 3BV of 9, but its board has 4."
    assert (datetime.fromisoformat(facts["date"]).timestamp(), facts["warning"] in err) == (DATE, True)


@needs_toollib
def test_analyze_gives_each_game_of_a_series_a_line_and_goes_on_after_a_bad_one(tmp_path, capsys):
    (path := tmp_path / "games.evfs").write_bytes(evfs(evf(), evf()[:-20], *[evf(player="Bo")] * 5))
    assert main(["analyze", "--json", str(path)]) == 1
    out, err = capsys.readouterr()
    assert [json.loads(line)["game"] for line in out.splitlines()] == [1, 3, 4, 5, 6, 7]
    assert err == f"{path} #2: The EVF replay is damaged, cut short or of a kind that cannot be read.\n"
