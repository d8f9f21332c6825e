"""Real boards and recordings, through the real console command."""

import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.shared_data import DATA, needs_data

COMMUNITY = DATA / "community"
EXPECTED = json.loads((COMMUNITY / "expected.json").read_text("utf-8")) if COMMUNITY.is_dir() else {}
READABLE = [name for name, values in EXPECTED.items() if values.get("readable", True)]
KEYS = "width height mines bbbv result time_ms bbbv_solved left right chord opened view"
METRICS = json.loads((COMMUNITY / "replay-metrics.json").read_text("utf-8")) if COMMUNITY.is_dir() else {}
MEASURES = {name: name for name in ("left", "right", "ce", "ioe", "thrp", "corr", "rqp", "path", "zini")}
MEASURES |= {"chord": "double", "human_zini": "hzini"}  # and ms_toollib's name for each

pytestmark = needs_data


@pytest.fixture(scope="module")
def run():
    if not find_spec("ms_toollib"):  # it is never imported outside its child process
        pytest.skip("ms_toollib is not installed")
    files = [str(COMMUNITY / name) for name in EXPECTED]
    command = [sys.executable, "-m", "minesweeper_qt.cli", "analyze", "--json", *files]
    return subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2], check=False)


@pytest.fixture(scope="module")
def found(run):
    return {Path(facts["file"]): facts for facts in map(json.loads, run.stdout.splitlines())}


@pytest.mark.parametrize("name", READABLE)
def test_a_community_file_gives_its_known_values(found, name):
    known = EXPECTED[name]
    expected = {key: known[key] for key in KEYS.split() if known.get(key) is not None}
    if "view" in known:
        expected["view"] = [row.replace("H", "U") for row in known["view"]]
    if "rows" in known:
        expected["layout"] = known["rows"]
    if known.get("note", "").startswith("Position only"):
        expected |= {"layout": None, "bbbv": None}
    assert {key: found[COMMUNITY / name].get(key) for key in expected} == expected


@pytest.mark.parametrize("name", METRICS)
def test_a_replay_has_the_measures_that_ms_toollib_gives(found, name):
    facts, known = found[COMMUNITY / "replays" / name], METRICS[name]
    assert {key: facts[key] for key in MEASURES} == pytest.approx(
        {key: known[its] for key, its in MEASURES.items()}
    )
    assert facts["estimated_ms"] == round(known["etime"] * 1000)
    assert facts["stnb"] == (pytest.approx(known["stnb"]) if known["stnb"] else None)  # its 0 is "undefined"


def test_each_old_clone_replay_gets_one_line_that_names_its_version(run):
    lines = run.stderr.splitlines()
    assert run.returncode == 1
    for line, number, version in zip(lines, "123", ["0.96", "2006", "2007"], strict=True):
        assert f"old-version-0{number}.mvf" in line
        assert "old version" in line
        assert version in line
