"""A quest in a class: handed out, played, handed in and marked."""

import csv
import io
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel, QMessageBox

from minesweeper_qt.features.files.imports.dialog import ImportDialog
from minesweeper_qt.features.knowledge_maps.classroom.hand_in_dialog import HandInDialog
from minesweeper_qt.features.knowledge_maps.classroom.results_dialog import ResultsDialog
from minesweeper_qt.features.knowledge_maps.gallery.gallery import Gallery
from minesweeper_qt.formats import save
from minesweeper_qt.formats.deck.reader import read_deck
from minesweeper_qt.formats.hand_in import decode, encode
from minesweeper_qt.knowledge.study import Study
from minesweeper_qt.knowledge.study_json import study_of
from minesweeper_qt.modes.knowledge_map import setup_of
from minesweeper_qt.records.record import Kind, Record
from minesweeper_qt.storage.imports.hand_ins import are_hand_ins
from minesweeper_qt.storage.queries import history
from minesweeper_qt.storage.tables import deletion
from minesweeper_qt.storage.tables.decks import keep_deck
from minesweeper_qt.ui.widgets.file_dialogs import file_stem
from tests.knowledge.hand_ins import attempt, hand_in
from tests.player import LEFT, press_button, settle

from .pupil import ELEMENTS, OWN

ANIMALS = """\
label,quests,row,column
Whale,Flag the mammals,1,1
Shark,Flag the fish,1,2
Bat,Flag the mammals,1,3
Crow,,1,4
Newt,,2,1
Cod,Flag the fish,2,2
Toad,,2,3
Wasp,,2,4
Owl,,3,1
Crab,,3,2
Otter,Flag the mammals,3,3
Squid,,3,4
"""
MAMMALS = "Whale", "Bat", "Otter"


def save_in(player, folder):
    """Take the name that is suggested, in a folder, and return the file."""
    folder.mkdir(exist_ok=True)
    path = folder / Path(player.dialog(QFileDialog).selectedFiles()[0]).name
    player.choose_file(path)
    return path


def hand_in_as(pupil, name, folder):
    press_button(pupil.context.banner, "Hand In")
    pupil.dialog(HandInDialog).name.setText(name)
    pupil.answer("Save File", HandInDialog)
    path = save_in(pupil, folder)
    assert pupil.message() == f"Give “{path.name}” to your teacher.\n\nThe file is in {folder}"
    return path


def handed_in(pupil, folder):
    return decode(hand_in_as(pupil, "Ann", folder).read_bytes()).marked("")


def statuses(marked):
    return [mark.status.value for mark in marked.marks]


def table(view):
    model = view.model()
    return [[model.index(r, c).data() for c in range(model.columnCount())] for r in range(model.rowCount())]


@pytest.fixture
def pupil(enrol, tmp_path):
    """A pupil who has opened a handed-out quest, on a map with a hole."""
    deck = read_deck(ANIMALS.replace("Crow,,1,4\n", "").encode(), "Animals")
    study = Study.of_quest(deck, deck.quests[0]).for_pupils()
    (tmp_path / "quest.msqt").write_bytes(save.encode(Record(setup_of(study))))
    return enrol(tmp_path / "quest.msqt")


def test_a_class_of_25_from_handing_out_to_the_exported_marks(enrol, tmp_path):
    teacher, folder = enrol(folder=tmp_path / "teacher"), tmp_path / "7B"
    teacher.context.database.write(lambda db: keep_deck(db, read_deck(ANIMALS.encode(), "Animals")))
    teacher.keys("Ctrl+K")
    QTest.mouseClick(teacher.dialog(Gallery).previews[OWN], LEFT)
    press_button(teacher.dialog(Gallery), "Hand Out")
    quest = save_in(teacher, folder)
    assert teacher.message().startswith("Give “Animals-Flag-the-mammals.msqt” to your pupils.")
    assert b"fish" not in quest.read_bytes()
    teacher.answer("Cancel")
    teacher.quit()

    peeker = enrol(quest, folder=tmp_path / "peeker")
    peeker.open("Whale", "Bat")
    peeker.keys("F2")
    peeker.finish()
    assert peeker.banner.detail.startswith("Attempt 2")
    assert hand_in_as(peeker, "Ann Lee", folder).name.startswith("Ann-Lee-Flag-the-mammals-")
    peeker.quit()
    keen = enrol(quest, folder=tmp_path / "keen")
    keen.open("Bat")
    keen.finish()
    early = hand_in_as(keen, "=1+1 <b>../Bo</b>", tmp_path / "early")
    press_button(keen.context.banner, "Play Again")
    keen.finish()
    assert hand_in_as(keen, "=1+1 <b>../Bo</b>", folder).name == early.name
    early.rename(folder / "renamed by mail.txt")
    keen.quit()

    study = study_of(save.decode(quest.read_bytes()).setup)
    names = ["Sam", "Sam", "李雷", *(f"Pupil {n:02}" for n in range(3, 23))]
    missed = Counter({"Whale": 1, "Bat": 2})
    for n, name in enumerate(names):
        tried = attempt(MAMMALS[: n % 4], study=study, game_id=f"{n:02}" * 16)
        missed.update(MAMMALS[: n % 4])
        (folder / f"{n:02}").mkdir()  # as a school's system packs them
        (folder / f"{n:02}" / "work.msqr").write_bytes(encode(hand_in(name, tried, study=study)))
    shutil.copy(folder / "02" / "work.msqr", folder / "work (copy).msqr")
    (folder / "cut.msqr").write_bytes((folder / "02" / "work.msqr").read_bytes()[:-30])
    (folder / "last week.msqr").write_bytes(encode(hand_in("Sam", attempt())))
    (folder / ".DS_Store").write_bytes(b"\0")

    teacher = enrol(folder=tmp_path / "teacher")
    teacher.window.dropped_many.emit([folder])
    results = teacher.dialog(ResultsDialog)
    rows = {row[0]: row[1:] for row in table(results.pupils)}
    assert len(rows) == results.pupils.model().rowCount() == 25
    assert rows["Ann Lee"] == ["Unfinished, 2 mistakes", "3 of 3 (attempt 2)", "2", "", "Whale, Bat"]
    assert rows["=1+1 <b>../Bo</b>"] == ["2 of 3", "3 of 3 (attempt 2)", "2", "Handed in 2 times", "Bat"]
    assert rows["李雷"] == ["1 of 3", "1 of 3", "1", "Handed in 2 times", "Whale, Bat"]
    assert [rows[name][0] for name in ("Sam (0000)", "Sam (0101)")] == ["3 of 3", "2 of 3"]
    assert table(results.topics) == [[label, str(count)] for label, count in missed.most_common()]
    assert (
        results.summary.text() == "25 pupils  ·  24 finished the first attempt, with a mean score of 1.6 of 3"
    )
    assert results.left_out.toPlainText().splitlines() == [
        f"{quest.name}: It is a saved game or a handed-out quest. Results come from Hand In.",
        "cut.msqr: The file is damaged or cut short. Ask for it to be handed in again.",
        "last week.msqr: It is for another quest: Letters  ·  Flag the capitals  ·  Learn",
    ]
    assert {label.textFormat() for label in results.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    assert "<b>" not in results.pupils.model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole)
    results.pupils.sortByColumn(1, Qt.SortOrder.AscendingOrder)
    assert [row[1] for row in table(results.pupils)[:2]] == ["Unfinished, 2 mistakes", "0 of 3"]

    press_button(results, "Export CSV")
    text = save_in(teacher, tmp_path).read_text("utf-8-sig")
    exported = {row["pupil"]: row for row in csv.DictReader(io.StringIO(text))}
    keys = "first_score", "best_score", "targets", "attempts", "best_attempt", "first_result"
    assert [exported["Ann Lee"][key] for key in keys] == ["", "3", "3", "2", "2", "unfinished"]
    assert [exported["Pupil 03"][key] for key in keys] == ["0", "0", "3", "1", "1", "complete"]
    assert (len(exported), exported["'=1+1 <b>../Bo</b>"]["first_score"]) == (25, "2")
    assert {
        label: sum(int(row[f"missed: {label}"]) for row in exported.values()) for label in MAMMALS
    } == missed
    results.quests.setCurrentIndex(1)
    assert [row[0] for row in table(results.pupils)] == ["Sam"]
    teacher.answer("Close")
    assert not teacher.context.database.read(history.everything)


def test_a_handed_out_deck_never_reaches_the_gallery(pupil, enrol):
    pupil.finish()
    pupil.keys("F2")
    pupil.open(pupil.start)
    pupil.quit()
    pupil = enrol()
    pupil.keys("Ctrl+K")
    assert (pupil.study.is_handed_out, len(pupil.dialog(Gallery).previews)) == (True, OWN)
    pupil.answer("Cancel")


def test_no_attempt_is_a_restart_and_neither_deleting_nor_clearing_resets_the_count(pupil, tmp_path):
    assert [action.text() for action in pupil.banner.actions] == []
    for _ in range(3):
        pupil.open(pupil.start)
        pupil.keys("F2")
    pupil.finish()
    pupil.keys("F2")
    database = pupil.context.database
    games = database.read(history.everything)
    assert [entry.restart for entry in games] == [False] * 4
    database.write(lambda db: deletion.delete(db, [games[0].id], set()))
    database.write(lambda db: deletion.wipe(db, set()))
    pupil.finish()
    assert pupil.banner.detail.startswith("Attempt 5")
    assert statuses(handed_in(pupil, tmp_path)) == [
        "deleted",
        "unfinished",
        "unfinished",
        "deleted",
        "complete",
    ]


def test_a_restart_that_an_earlier_version_stored_becomes_an_attempt(pupil, enrol, tmp_path):
    pupil.open(pupil.start)
    path = pupil.context.database.path
    pupil.keys("Ctrl+1")
    pupil.quit()
    with closing(sqlite3.connect(path)) as db:
        db.executescript("UPDATE games SET restart = 1; DROP INDEX attempts; PRAGMA user_version = 5")
    assert [entry.restart for entry in enrol().context.database.read(history.everything)] == [False]


def test_going_back_to_the_first_attempt_after_a_look_in_the_second_is_no_first_score(pupil, tmp_path):
    pupil.open(pupil.start)
    pupil.keys("F2")
    pupil.open(*MAMMALS)
    pupil.menu("Game", "Resume", "Animals")
    pupil.keys("P")
    pupil.finish()
    marked = handed_in(pupil, tmp_path)
    assert (statuses(marked), marked.first_score) == (["resumed", "complete"], None)


def test_exporting_the_targets_before_any_move_is_handed_in_too(pupil, tmp_path):
    pupil.session.note_help(Kind.EXPORT)
    pupil.window.dropped.emit(tmp_path / "quest.msqt")
    pupil.finish()
    marked = handed_in(pupil, tmp_path)
    assert (statuses(marked), marked.saw_targets) == (["complete"], True)


def test_a_shipped_quest_that_was_tried_in_learn_is_no_first_attempt_in_recall(enrol, tmp_path):
    pupil = enrol().begin(ELEMENTS, "metalloids", "Recall")
    pupil.keys("Ctrl+K")
    press_button(pupil.dialog(Gallery), "Hand Out")
    pupil.choose_file(tmp_path / "quest")
    assert "pupils can still explore it" in pupil.message()
    pupil.begin(ELEMENTS, "metalloids", "Learn").open("B")
    pupil.window.dropped.emit(tmp_path / "quest.msqt")
    pupil.finish()
    assert [action.text() for action in pupil.banner.actions] == ["Hand In…", "Play Again"]
    marked = handed_in(pupil, tmp_path)
    assert (statuses(marked), marked.saw_targets) == (["practice", "complete"], False)


def test_hand_in_works_by_keyboard_needs_a_name_and_remembers_it(pupil, tmp_path):
    pupil.open("Bat")
    pupil.keys("F6", "F6", "Space")
    dialog = pupil.dialog(HandInDialog)
    QTest.keyClicks(dialog.focusWidget(), " \r")
    assert (dialog.isVisible(), dialog.attempts.item(0).text()) == (True, "Attempt 1: Unfinished, 1 mistake")
    QTest.keyClicks(dialog.focusWidget(), "Ann\r")
    settle()
    assert Path(pupil.dialog(QFileDialog).selectedFiles()[0]).parent == tmp_path  # beside the quest
    pupil.choose_file(tmp_path / "mine")
    pupil.answer("OK", QMessageBox)
    assert decode((tmp_path / "mine.msqr").read_bytes()).pupil == "Ann"
    press_button(pupil.context.banner, "Hand In")
    assert pupil.dialog(HandInDialog).name.text() == "Ann"
    pupil.answer("Cancel")


def test_results_open_from_the_gallery_and_with_open(enrol, tmp_path):
    teacher, folder = enrol(), tmp_path / "7B"
    folder.mkdir()
    (folder / "essay.pdf").write_bytes(b"%PDF")
    teacher.keys("Ctrl+K")
    press_button(teacher.dialog(Gallery), "Class Results")
    teacher.choose_file(folder)
    results = teacher.dialog(ResultsDialog)
    assert results.title.text() == "No results were found"
    assert results.left_out.toPlainText() == "essay.pdf: It is not a file that Hand In wrote."
    teacher.answer("Close")
    teacher.answer("Cancel")
    (folder / "Ann.json").write_bytes(encode(hand_in("Ann", attempt("A"))))
    teacher.keys("Ctrl+O")
    teacher.choose_file(folder / "Ann.json")
    assert table(teacher.dialog(ResultsDialog).pupils) == [["Ann", "2 of 3", "2 of 3", "1", "", "A"]]
    teacher.answer("Close")


def test_a_folder_that_the_game_is_started_with_gets_its_table(enrol, tmp_path):
    folder = tmp_path / "7B"
    folder.mkdir()
    (folder / "Ann.msqr").write_bytes(encode(hand_in("Ann", attempt("A"))))
    teacher = enrol(folder)
    assert [row[0] for row in table(teacher.dialog(ResultsDialog).pupils)] == ["Ann"]
    teacher.answer("Close")


def test_a_folder_of_replays_is_still_imported_though_a_hand_in_has_strayed_into_it(enrol, tmp_path):
    folder = tmp_path / "replays"
    folder.mkdir()
    for name in "a.avf", "b.evf", "Ann.msqr":
        (folder / name).touch()
    teacher = enrol()
    teacher.window.dropped_many.emit([folder])
    teacher.dialog(ImportDialog).reject()
    assert are_hand_ins([folder / "a.avf", folder / "Ann.msqr"])


@pytest.mark.parametrize(
    ("name", "stem"),
    [("../..\\Ann: Lee?", "Ann-Lee-Q"), ("--rf", "rf-Q"), ("李" * 60, "李" * 33 + "-Q")],
    ids=len,
)
def test_any_name_makes_a_plain_file_name(name, stem):
    assert file_stem(name, "Q") == stem
