import runpy
import sys
import wave
from array import array
from pathlib import Path

import pytest

from minesweeper_qt.resources import resource
from minesweeper_qt.ui.shell.sound import SOUNDS, QtSpeaker
from tests.player import press_button
from tests.ui.boards import started


def test_each_move_makes_one_sound_and_an_ending_only_its_own(launch):
    player = started(launch)
    player.click(0, 0)
    player.flag(0, 4)
    player.click(0, 3)
    player.lose()
    player.keys("Ctrl+Z")
    player.win()
    assert player.speaker.played == ["open", "flag", "chord", "explosion", "open", "open", "victory"]


def test_history_pausing_and_loading_are_silent(launch):
    player = started(launch)
    player.lose()
    player.speaker.played.clear()
    player.keys("Ctrl+Z", "P", "P", "Ctrl+Y", "F2", "Ctrl+Z")
    player.session.stack.setIndex(0)
    assert player.speaker.played == []


def test_mute_is_one_click_and_is_remembered(launch):
    player = launch()
    press_button(player.app.bar, "Mute")
    player.quit()
    player = started(launch)
    assert (player.speaker.played, player.context.actions["mute"].isChecked()) == ([], True)
    press_button(player.app.bar, "Mute")
    player.flag(0, 4)
    assert player.speaker.played == ["flag"]


def test_sound_is_loaded_once_the_window_is_up(launch, qtbot):
    speaker = launch().speaker
    qtbot.waitUntil(lambda: speaker.prepared)


def test_without_the_audio_library_the_speaker_is_silent(qapp, monkeypatch, capfd):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    speaker = QtSpeaker(None)
    speaker.prepare()
    speaker.play("open")
    assert (speaker.effects, capfd.readouterr().err) == ({}, "")


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_light_and_is_what_the_script_makes(name, made):
    with wave.open(str(resource("sounds", f"{name}.wav"))) as file:
        samples = array("h", file.readframes(file.getnframes()))
    assert max(abs(ours - 32767 * theirs) for ours, theirs in zip(samples, made[name], strict=True)) < 1
    assert 0.1 < max(map(abs, samples)) / 32767 < 0.51
    assert max(abs(samples[0]), abs(samples[-1])) < 16


@pytest.fixture(scope="module")
def made():
    return runpy.run_path(str(Path(__file__).parents[3] / "packaging" / "sounds.py"))["sounds"]()
