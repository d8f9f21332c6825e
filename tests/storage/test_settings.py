import json
import shutil
from pathlib import Path

import pytest

from minesweeper_qt.core.limits import Size
from minesweeper_qt.records.gestures import ClickChord, Questions
from minesweeper_qt.storage.notices import Notice
from minesweeper_qt.storage.settings import Settings, SettingsFile


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def opened(path, told=None):
    file = SettingsFile(path, lambda notice: told.append(notice.reason))
    file.load()
    return file


def test_the_sample_of_version_1_opens_whole(path):
    shutil.copy(Path(__file__).parent / "samples" / "settings-1.json", path)
    expected = Settings(
        size=Size(20, 10, 30),
        mode="no-guess",
        questions=Questions.QUICK,
        click_chord=ClickChord.DOUBLE,
        only_hit_mine=True,
        theme="dark",
        language="zh_CN",
        motion=False,
        sound=False,
        geometry="AAAA",
    )
    assert opened(path).settings == expected


@pytest.mark.parametrize(
    ("stored", "mode"), [("classic", "classic"), ("lesson", "no-guess"), (7, "no-guess")]
)
def test_a_mode_that_deals_boards_takes_the_place_of_the_older_key(path, stored, mode):
    path.write_text(json.dumps({"version": 1, "no_guess": True, "mode": stored}))
    assert opened(path).settings.mode == mode


def test_the_sample_with_three_switches_shows_the_measures_until_they_are_turned_off(path):
    shutil.copy(Path(__file__).parent / "samples" / "settings-1-measures.json", path)
    file = opened(path)
    file.change(sound=False)
    file.flush()
    assert opened(path).settings == Settings(show_measures=True, live_counters=True, sound=False)
    file.change(show_measures=False)
    file.flush()
    assert not opened(path).settings.show_measures


@pytest.mark.parametrize("key", ["show_measures", "more_measures", "history_measures"])
@pytest.mark.parametrize("is_on", [False, True])
def test_any_older_switch_for_the_measures_turns_them_on(path, key, is_on):
    path.write_text(json.dumps({"version": 1, "show_measures": False, key: is_on}))
    assert opened(path).settings.show_measures is is_on


def test_two_copies_keep_each_others_changes(path):
    one, other = opened(path), opened(path)
    one.change(theme="dark")
    other.change(size=Size(9, 9, 10), questions=Questions.OFF)
    one.flush()
    other.flush()
    assert opened(path).settings == Settings(theme="dark", size=Size(9, 9, 10), questions=Questions.OFF)


@pytest.mark.parametrize(
    "data", [b"", b"{", b"[]", b"\xff\x00\x01", b'{"theme": "dark"}', b"[" * 100_000], ids=len
)
def test_a_damaged_file_is_set_aside_and_the_player_is_told_once(path, data):
    path.write_bytes(data)
    told = []
    assert opened(path, told).settings == opened(path, told).settings == Settings()
    assert told == [Notice.SETTINGS_DAMAGED]
    assert [aside.read_bytes() for aside in path.parent.glob("settings-damaged-*")] == [data]


@pytest.mark.parametrize("bad", [{"size": [8, 8, 99]}, {"size": [8]}, {"sound": "false"}, {"questions": []}])
def test_one_bad_value_costs_only_that_setting(path, bad):
    path.write_text(json.dumps({"version": 1, "theme": "dark"} | bad))
    told = []
    opened(path, told).flush()
    assert (opened(path, told).settings, told) == (Settings(theme="dark"), [Notice.SETTINGS_DAMAGED])


def test_a_file_from_a_newer_version_is_left_untouched(path):
    path.write_text('{"version": 2, "theme": 7}')
    told = []
    file = opened(path, told)
    file.change(theme="dark")
    file.flush()
    assert (path.read_text(), told) == ('{"version": 2, "theme": 7}', [Notice.SETTINGS_NEWER])
    assert file.settings.theme == "dark"
