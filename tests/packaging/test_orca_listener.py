"""The Orca check fails when the speech is wrong."""

import pytest
from orca_listener import fault_in
from orca_log import SpeechLog

VERDICT = "That cell could be proved to be a mine"


@pytest.mark.parametrize(
    ("heard", "expected", "fault"),
    [
        (["Play push button"], "Play push button", ""),
        (["Mine hit after 2 s", VERDICT], "Mine hit * | That cell *", ""),
        (["Mine hit after 2 s", VERDICT], "Mine hit **", ""),
        (["Mine hit after 2 s", VERDICT], "Mine hit *", "expected “Mine hit *”"),
        ([], "Paused", "expected “Paused”"),
        ([f"Pattern: 1-2. {VERDICT}", VERDICT], "**", "something is said twice"),
        (["push button"], "**", "a control has no name"),
        (["<qt>Compare</qt>"], "**", "markup or a placeholder is read out"),
        (["6 row(s)"], "**", "markup or a placeholder is read out"),
    ],
)
def test_speech_is_held_to_its_pattern_and_no_wildcard_excuses_a_fault(heard, expected, fault):
    assert fault_in(heard, expected) == fault


def test_each_utterance_in_the_log_is_heard_once_and_only_when_its_line_is_whole(tmp_path, monkeypatch):
    monkeypatch.setattr("orca_log._QUIET_S", 0)
    log, line = SpeechLog(tmp_path / "orca.log"), "12:00 - SPEECH OUTPUT: '{}.'{{'established': False}}"
    log.file.write_text(f"{line.format('Paused')}\n{line.format('Resumed')}")
    assert log.listen() == ["Paused"]
    log.file.write_text(f"{log.file.read_text()}\n")
    assert log.listen() == ["Resumed"]
