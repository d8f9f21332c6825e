import io
import json
import sys

import pytest

from minesweeper_qt.cli import main
from minesweeper_qt.core.limits import Size
from minesweeper_qt.formats import save
from minesweeper_qt.records.record import Event, Kind, Record, Setup
from tests.formats import samples
from tests.knowledge.playing import Player, study_on


@pytest.fixture
def analyze(tmp_path, capsys):
    def run(content, *options):
        path = tmp_path / "input"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        assert main(["analyze", str(path), *options]) == 0
        output = capsys.readouterr().out
        return json.loads(output) if "--json" in options else output

    return run


def test_a_layout_has_a_3bv_and_no_result(analyze):
    facts = analyze(samples.MBF, "--json")
    assert {
        "width": 4,
        "height": 3,
        "mines": 2,
        "bbbv": 3,
        "layout": list(samples.LAYOUT),
    }.items() <= facts.items()
    assert not {"result", "probabilities"} & facts.keys()


def test_a_position_has_probabilities_and_no_layout(analyze):
    facts = analyze("3x1x1\nH1H", "--json")
    assert facts["probabilities"] == [[0.5, None, 0.5]]
    assert not {"layout", "bbbv"} & facts.keys()


def test_a_mine_count_is_asked_for_and_never_made_up(analyze):
    facts = analyze("U1UU", "--json")
    assert (facts["mines"], "probabilities" in facts, "--mines" in facts["note"]) == (None, False, True)
    assert analyze("U1UU", "--json", "--mines", "2")["probabilities"] == [[0.5, None, 0.5, 1.0]]


def test_a_game_has_a_result_a_time_and_clicks(analyze):
    expected = {"result": "won", "time_ms": 1000, "bbbv_solved": 3, "left": 3, "right": 1, "chord": 0}
    assert expected.items() <= analyze(samples.RAWVF, "--json").items()


def test_known_mines_have_a_zini_unless_the_board_is_too_large(analyze):
    facts = analyze("...\n.*.\n...", "--json")
    assert (facts["zini"], facts["human_zini"], "ce" in facts) == (5, 6, False)
    large = analyze("\n".join(["." * 300] * 299 + ["." * 299 + "*"]), "--json")
    assert (large["bbbv"], large["zini"], large["human_zini"]) == (1, None, None)


def test_a_game_has_every_measure_and_null_for_the_undefined(analyze):
    events = Event(0, Kind.OPEN, 0, 0), Event(500, Kind.FLAG, 0, 1), Event(2000, Kind.OPEN, 1, 1)
    lost = save.encode(Record(Setup.fixed(["...", ".*.", "..."]), events, 2000))
    wanted = {"ce": 1, "ioe": 1 / 3, "thrp": 1, "corr": 1 / 3, "rqp": 4, "estimated_ms": 16_000, "zini": 5}
    assert (wanted | {"stnb": None, "path": None}).items() <= analyze(lost, "--json").items()
    assert "Estimated   16.000 s (for the whole board at this pace)" in analyze(lost)
    untouched = analyze(save.encode(Record(Setup(Size(8, 8, 10), seed=1))), "--json")
    assert (untouched["ce"], untouched["ioe"], "zini" in untouched) == (0, None, False)


def test_a_save_gives_its_first_ending_even_if_that_was_undone(analyze):
    events = Event(0, Kind.OPEN, 0, 0), Event(700, Kind.OPEN, 0, 1), Event(700, Kind.UNDO, steps=1)
    facts = analyze(save.encode(Record(Setup.fixed(samples.LAYOUT), events, 900)), "--json")
    assert (facts["result"], facts["time_ms"]) == ("lost", 700)


def test_a_save_from_before_the_deal_has_no_layout(analyze):
    facts = analyze(save.encode(Record(Setup(Size(9, 9, 10), seed=1))), "--json")
    assert (facts["result"], facts["mines"], "layout" in facts) == ("unfinished", 10, False)


def test_the_default_output_is_for_reading(analyze):
    assert "Result      won after 1.000 s" in analyze(samples.RAWVF)
    output = analyze("1 mine\n1#\n##\n##")
    assert "Read as     # covered" in output
    assert "Safe        2 cells (row,col from 0): 2,0 2,1" in output


def test_each_bad_file_gets_one_line_and_the_rest_are_still_read(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good").write_bytes(samples.MBF)
    (tmp_path / "impossible").write_text("3x1x2\nH1H")
    (tmp_path / "escape").write_text("..*\n.\x1b.\n...")
    names = ["missing", "impossible", ".", "escape"]
    assert main(["analyze", "--json", *names, "good"]) == 1
    output = capsys.readouterr()
    assert json.loads(output.out)["file"] == "good"
    assert [line.split(":")[0] for line in output.err.splitlines()] == names
    assert "“\\x1b”" in output.err


def test_a_console_that_lacks_a_character_shows_an_escape(monkeypatch):
    text = samples.RAWVF.replace("Sample", "雷")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii"))
    assert main(["analyze", "-"]) == 0
    assert rb"\u96f7" in sys.stdout.buffer.getvalue()


def test_a_knowledge_map_is_not_lost_by_a_hit(analyze):
    player = Player(study_on("Abc", "deF"))
    player.move(Kind.OPEN, "A")
    record = Record(player.game.setup, tuple(player.game.events), player.game.time_ms)
    assert analyze(save.encode(record), "--json")["result"] == "unfinished"
