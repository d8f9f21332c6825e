import subprocess
import sys

import pytest

from minesweeper_qt import __version__
from minesweeper_qt.core import new_game, open_cell
from minesweeper_qt.options import parse


def test_version_is_printed():
    done = subprocess.run(
        [sys.executable, "-m", "minesweeper_qt", "--version"], capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (0, f"Minesweeper Qt {__version__}\n")


def test_a_size_and_a_seed_deal_the_engines_board_as_a_practice_game(launch):
    player = launch("--size", "12X7", "--mines", "15", "--seed", "0")
    player.click(3, 4)
    assert (player.view(), player.banner.badge) == (
        open_cell(new_game(12, 7, 15, 0), 3, 4).view(),
        "Practice",
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--size 8x8", "go together"),
        ("--level expert --mines 5", "go together"),
        ("--size 8 --mines 5", "such as 30x16"),
        ("--size 8x8 --mines 60", "from 1 to 55 mines"),
        ("--size 8x8 --mines 5 --level expert", "not allowed with"),
        (f"--seed {2**63}", "--seed must be from"),
        ("game.msqt --level expert", "brings its own board"),
    ],
)
def test_a_mistake_names_its_cause(capsys, arguments, message):
    with pytest.raises(SystemExit, match="2"):
        parse(arguments.split())
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("folder", ["~nobody-here/x", "~nobody-here"])
def test_a_data_folder_in_no_ones_home_gets_one_line(capsys, folder):
    with pytest.raises(SystemExit, match="2"):
        parse(["--data-dir", folder])
    (line,) = capsys.readouterr().err.splitlines()
    assert "'~nobody-here', which is no one's home folder" in line


def test_a_data_folder_may_start_with_the_players_home(tmp_path, monkeypatch):
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    assert parse(["--data-dir=~/x"]).data_dir == tmp_path / "x"
