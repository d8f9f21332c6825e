import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats import save
from minesweeper_qt.modes import follow
from minesweeper_qt.records.pointer.path import Point, PointerPath
from minesweeper_qt.records.record import Kind
from tests.standings import is_assisted
from tests.strategies import games, mutations

SAMPLE = (Path(__file__).parent / "samples" / "save-1.msqt").read_bytes()
WITH_PATH = (Path(__file__).parent / "samples" / "save-1-path.msqt").read_bytes()


def load(data):
    return follow(save.decode(data))


def edited(**fields):
    return json.dumps(json.loads(SAMPLE) | fields).encode()


@given(games())
def test_save_then_load_is_an_identity(game):
    record = game.record(game.time_ms + 1234)
    assert save.decode(save.encode(record)) == record
    again = load(save.encode(record))
    assert (again.state, again.steps, again.index, again.counts.clicks) == (
        game.state,
        game.steps,
        game.index,
        game.counts.clicks,
    )


def test_the_sample_of_version_2_opens_whole():
    data = (Path(__file__).parent / "samples" / "save-2.msqt").read_bytes()
    assert load(data).counts.first_help is Kind.SHOWN
    assert save.encode(save.decode(data)) == data.replace(b'"version": 2', b'"version": 3')
    assert load(data).state.view() == ["002FU", "003FU", "002FU"]


def test_the_sample_of_version_1_opens_whole():
    game = load(SAMPLE)
    assert game.state.view() == ["002FU", "003?U", "002UU"]
    assert (len(game.steps), game.index, game.outcome.won, is_assisted(game)) == (5, 4, False, True)
    assert save.decode(SAMPLE).elapsed_ms == 9000


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_has_saved_again_is_the_same_game(encoding):
    text = json.dumps(json.loads(SAMPLE), indent=4, sort_keys=True).replace("\n", "\r\n")
    assert save.decode(text.encode(encoding)) == save.decode(SAMPLE)


def test_a_save_cut_at_any_byte_says_so():
    for length in range(1, len(SAMPLE.rstrip())):
        with pytest.raises(ProblemError, match="cut short"):
            load(SAMPLE[:length])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n", "not a Minesweeper Qt save"),
        (b'{"format": "other"}', "not a Minesweeper Qt save"),
        (SAMPLE.replace(b'"mode":', b'"mode"'), "not valid JSON near line 6"),
        (SAMPLE[:-3] + b',"x":' + b"[" * 100_000 + b"}", "not valid JSON"),
        (edited(version=4, events="anything"), "format 4, from a newer version"),
        (edited(id="../../x"), "“id” is missing or wrong"),
        (edited(mode="other"), "“mode”"),
        (edited(width=True), "“width”"),
        (edited(width=10**9), "width must be from 1 to 1000"),
        (edited(mines=4), "does not fit"),
        (edited(layout=["*."]), "layout differs from its size"),
        (edited(elapsed_ms=5), "“elapsed_ms”"),
        (edited(started_at=-1), "“started_at”"),
        (edited(path=[1]), "“path”"),
        (edited(path=[""] * 50_001), "“path”"),
        (edited(events=[[0, "open", 3, 0]]), "off the 5×3 board"),
        (edited(events=[[0, "open", 0, 0], [0, "explode"]]), "event 2 makes no sense"),
        (edited(events=[[0, "redo", 1]]), "event 1 undoes or redoes a missing move"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_save_is_refused_with_its_cause(data, message):
    with pytest.raises(ProblemError, match=message):
        load(data)


def test_the_sample_with_a_path_opens_whole():
    record = save.decode(WITH_PATH)
    assert (replace(record, path=()), record.started_at) == (save.decode(SAMPLE), 1_800_000_000)
    assert PointerPath(record.path).points[2:4] == [Point(600, 2.25, 1.5), Point(1200, 3.5, 0.5, 2)]
    assert save.encode(record) == WITH_PATH.replace(b'"version": 1', b'"version": 3')


def test_the_sample_of_version_3_keeps_the_length_that_thinning_took_from_its_path():
    data = (Path(__file__).parent / "samples" / "save-3.msqt").read_bytes()
    record = save.decode(data)
    assert (replace(record, path=()), save.encode(record)) == (save.decode(SAMPLE), data)
    assert (json.loads(data)["version"], PointerPath(record.path).length(record.setup.size, 0, 9000)) == (
        3,
        60.5,
    )


@pytest.mark.parametrize("text", ["", "A", "雷", "AAAA"])
def test_a_damaged_piece_of_the_path_does_not_cost_the_game(text):
    record = save.decode(edited(path=[json.loads(WITH_PATH)["path"][0], text]))
    assert (record.events, len(PointerPath(record.path).points)) == (save.decode(SAMPLE).events, 3)


def test_a_save_with_no_room_for_its_path_is_written_without_it(monkeypatch):
    record = save.decode(WITH_PATH)
    monkeypatch.setattr(save, "MAX_BYTES", len(WITH_PATH) - 1)
    assert save.decode(save.encode(record)) == save.decode(SAMPLE)


def test_the_limits_hold_for_reading_and_for_writing(monkeypatch):
    record = save.decode(SAMPLE)
    for limit, message in ("MAX_EVENTS", "holds up to 3 events"), ("MAX_BYTES", "too large"):
        with monkeypatch.context() as patch:
            patch.setattr(save, limit, 3)
            with pytest.raises(ProblemError, match=message):
                save.decode(SAMPLE)
            with pytest.raises(ProblemError, match=message):
                save.encode(record)


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["open", "undo", "..*", "", "lesson"]),
    lambda inner: st.lists(inner, max_size=5),
)


@settings(max_examples=600)
@given(
    mutations(SAMPLE)
    | st.builds(
        lambda name, value: edited(**{name: value}), st.sampled_from([*json.loads(SAMPLE), "layout"]), JSON
    )
)
def test_a_mutated_save_loads_or_gives_the_clear_error(data):
    try:
        game = load(data)
    except ProblemError as problem:
        outcome = str(problem)
    else:
        outcome = "." if load(save.encode(game.record())).state == game.state else "differs"
    assert outcome.endswith(".")
