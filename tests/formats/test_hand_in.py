import json
import random
from contextlib import suppress
from pathlib import Path

import pytest

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats import save
from minesweeper_qt.formats.hand_in import HandInFault, decode, encode
from minesweeper_qt.knowledge.study_json import study_of

SAMPLES = Path(__file__).parent / "samples"
SAMPLE = (SAMPLES / "hand-in-1.msqr").read_bytes()


def edited(**fields):
    return json.dumps(json.loads(SAMPLE) | fields).encode()


def with_events(*events):
    return edited(attempts=[{"id": "a" * 32, "resumed": False, "events": events}])


def test_the_sample_of_version_1_is_read_marked_and_written_again():
    pupil = decode(SAMPLE).marked("")
    found = [(mark.status.value, mark.score and mark.score.points) for mark in pupil.marks]
    assert (pupil.name, found) == ("Zoë 李", [("unfinished", None), ("deleted", None), ("complete", 2)])
    assert encode(decode(SAMPLE)) == SAMPLE


def test_the_sample_of_a_handed_out_quest_is_a_save_without_moves():
    record = save.decode((SAMPLES / "save-3-handed-out.msqt").read_bytes())
    assert (record.events, study_of(record.setup).is_handed_out) == ((), True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_is_read(encoding):
    assert decode(SAMPLE.decode().replace("\n", "\r\n").encode(encoding)) == decode(SAMPLE)


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"", save.SaveFault.EMPTY),
        (b"Dear teacher", HandInFault.FOREIGN),
        ((SAMPLES / "save-3.msqt").read_bytes(), HandInFault.SAVE),
        (SAMPLE[:-20], HandInFault.GARBLED),
        (edited(version=2), HandInFault.NEWER),
        (edited(pupil=" "), HandInFault.FIELD),
        (edited(pupil="x" * 61), HandInFault.FIELD),
        (edited(attempts=[]), HandInFault.FIELD),
        (edited(attempts=[{"id": "a" * 32, "no_log": "deleted"}] * 2), HandInFault.FIELD),
        (edited(quest=json.loads((SAMPLES / "save-1.msqt").read_bytes())), HandInFault.FIELD),
        (edited(attempts=[{"id": "a" * 32, "no_log": "complete"}]), HandInFault.ATTEMPT),
        (with_events([0, "open", 9, 9]), HandInFault.ATTEMPT),
        (with_events([0, "undo", 1]), HandInFault.ATTEMPT),
    ],
    ids=lambda value: getattr(value, "name", "file"),
)
def test_a_bad_file_is_refused_with_its_cause(data, fault):
    with pytest.raises(ProblemError) as caught:
        decode(data).marked("")
    assert caught.value.reason is fault


def test_any_damage_gives_marks_or_a_problem():
    rng, read = random.Random(1), 0
    for _ in range(600):
        data = bytearray(SAMPLE)
        data[rng.randrange(len(data))] = rng.choice(b'019"[]{},-e \xff')
        with suppress(ProblemError):
            read += bool(decode(bytes(data)).marked(""))
    assert 0 < read < 600
