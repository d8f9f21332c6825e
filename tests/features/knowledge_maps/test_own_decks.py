"""Checking a deck as it is opened, and keeping it in the gallery."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QLineEdit, QMessageBox, QRadioButton

from minesweeper_qt.features.knowledge_maps.gallery.deck_dialog import DeckDialog
from minesweeper_qt.features.knowledge_maps.gallery.gallery import Gallery
from minesweeper_qt.formats.deck import read_deck
from minesweeper_qt.storage.tables.decks import keep_deck
from tests.formats.workbooks import workbook
from tests.player import LEFT, press_button, settle

from .pupil import ELEMENTS, OWN

TREES = """\
Term,Definition,Category
Oak,Has acorns.,Trees
Ash,Has keys.,Trees
Fern,Has spores.,
Moss,Is soft.,
"""


@pytest.fixture
def drop(tmp_path):
    def drop_on(pupil, data, name="plants.csv"):
        (tmp_path / name).write_bytes(data)
        pupil.window.dropped.emit(tmp_path / name)
        return pupil.dialog(DeckDialog)

    return drop_on


def pick(pupil, box, text):
    """Choose from a list by keyboard, and wait until the deck has been read again."""
    QTest.keyClick(box, Qt.Key.Key_Space)
    box.view().setCurrentIndex(box.model().index(box.findText(text, Qt.MatchFlag.MatchContains), 0))
    QTest.keyClick(box.view(), Qt.Key.Key_Return)
    assert not box.window().add.isEnabled()
    wait_for_reading(pupil, box.window())


def wait_for_reading(pupil, dialog):
    pupil.qtbot.waitUntil(lambda: not pupil.context.jobs.is_busy(dialog))
    settle()


def uses(dialog):
    return {box.accessibleName(): box.currentText() for box in dialog.columns.boxes.values()}


def labels(dialog):
    return [topic.label for topic in dialog.map.deck.topics]


def titles(gallery):
    return [preview.accessibleName() for preview in gallery.previews[OWN:]]


def way(gallery):
    buttons = [button for button in gallery.findChildren(QRadioButton) if button not in gallery.previews]
    return next(button.text() for button in buttons if button.isChecked())


def keep(pupil, *decks):
    for deck in decks:
        pupil.context.database.write(lambda db, deck=deck: keep_deck(db, deck))


def test_the_map_the_quests_and_the_columns_are_shown_and_a_column_can_be_changed(enrol, drop):
    pupil = enrol()
    rows = [line.split(",") for line in TREES.splitlines()]
    rows[0].append("Latin")
    rows[1].append("Quercus")
    dialog = drop(pupil, workbook({"Plants": rows, "Fish": [["Name", "Facts"], ["Cod", "Swims."]]}), "a.xlsx")
    assert list(uses(dialog).values()) == ["Label on the tile", "Card text", "Quests", "Not used"]
    assert (labels(dialog), dialog.quests.item(0).text()) == (
        ["Oak", "Ash", "Fern", "Moss"],
        "Trees (2 of 4)",
    )
    assert dialog.remarks.toPlainText() == "Column D (“Latin”) is not used.\nThe sheet “Fish” is not used."
    assert not dialog.encoding.isVisible()
    plain = dialog.map.grab().toImage()
    QTest.mouseClick(
        dialog.quests.viewport(), LEFT, pos=dialog.quests.visualItemRect(dialog.quests.item(0)).center()
    )
    assert dialog.map.grab().toImage() != plain
    pick(pupil, dialog.columns.boxes[3], "Label")
    assert (dialog.add.isEnabled(), dialog.summary.text()[:15]) == (False, "Columns A and D")
    pick(pupil, dialog.columns.boxes[3], "Card text")
    assert (dialog.map.deck.topics[0].facts, dialog.add.isEnabled()) == (["Has acorns.", "Quercus"], True)
    pick(pupil, dialog.sheet, "Fish")
    assert (labels(dialog), len(uses(dialog))) == (["Cod"], 2)
    assert pupil.add_deck().previews[OWN].deck.topics[0].label == "Cod"
    pupil.answer("Cancel")


def test_the_encoding_is_named_and_another_can_be_chosen(enrol, drop):
    pupil = enrol()
    dialog = drop(pupil, "label,card\n猫,cat\n".encode("gbk"))
    assert (dialog.encoding.currentText(), dialog.accented.text()) == ("Unicode (UTF-8)", "è")
    pick(pupil, dialog.encoding, "Simplified Chinese")
    assert (labels(dialog), dialog.accented.text()) == (["猫"], "猫")
    pupil.answer("Cancel")
    dialog = drop(pupil, b"label,card\nOak,Tree\nOak,Again\n")
    assert (dialog.summary.text(), dialog.add.isEnabled(), dialog.encoding.isVisible()) == (
        "Row 3: the label “Oak” is already used in row 2.",
        False,
        False,
    )
    pupil.answer("Cancel")


def test_pasted_cells_become_a_deck_with_or_without_headings(enrol):
    pupil = enrol()
    QGuiApplication.clipboard().setText(TREES.replace(",", "\t"))
    pupil.keys("Ctrl+V")
    gallery = pupil.add_deck()
    QGuiApplication.clipboard().setText("Land\tCapital\nPeru\tLima\n")
    press_button(gallery, "Paste Cells")
    dialog = pupil.dialog(DeckDialog)
    assert (labels(dialog), dialog.remarks.toPlainText()[:21]) == (["Land", "Peru"], "There are no headings")
    assert dialog.remarks.toPlainText().endswith("tick “The columns have headings”.")
    assert dialog.advice.text().endswith("set a column of categories to “Quests”.")
    press_button(dialog, "The columns have headings")
    wait_for_reading(pupil, dialog)
    assert labels(dialog) == ["Peru"]
    assert "tick" not in dialog.remarks.toPlainText()
    assert titles(pupil.add_deck()) == ["My deck 1", "My deck 2"]
    QGuiApplication.clipboard().clear()
    press_button(gallery, "Paste Cells")
    assert pupil.message().startswith("Copy the deck’s cells")
    pupil.answer("Cancel")


def test_a_cell_that_cannot_be_known_is_settled_by_keyboard_before_the_deck_is_added(enrol, drop):
    def finish(book):
        book.worksheets()[0].write("B2", 32821, book.add_format({"num_format": 14}))
        book.worksheets()[0].write_formula("B3", "=1/0", None, "#DIV/0!")

    pupil = enrol()
    dialog = drop(pupil, workbook({"A": [["Term", "Definition"], ["Wall"], ["Sum"]]}, finish), "a.xlsx")
    table = dialog.cells.table
    spoken = [table.item(row, 0).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(table.rowCount())]
    assert (spoken, dialog.add.isEnabled()) == (["B2: 1989-11-09", "B3: Empty"], False)
    QTest.keyClick(dialog.cells.agreed, Qt.Key.Key_Space)
    wait_for_reading(pupil, dialog)
    assert dialog.add.isEnabled()
    QTest.keyClick(table, Qt.Key.Key_Down)
    QTest.keyClicks(table, "4")
    editor = table.findChild(QLineEdit)
    QTest.keyClicks(editor, "2")
    assert not dialog.add.isEnabled()
    QTest.keyClick(editor, Qt.Key.Key_Return)
    settle()
    QTest.keyClick(dialog.cells.agreed, Qt.Key.Key_Space)
    wait_for_reading(pupil, dialog)
    assert [topic.card for topic in pupil.add_deck().previews[OWN].deck.topics] == ["1989-11-09", "42"]
    pupil.answer("Cancel")


def test_a_list_opens_under_any_name_and_its_html_can_be_kept_as_text(enrol, drop):
    pupil = enrol()
    dialog = drop(pupil, b"bold\t<b>x</b>\nbreak\ta<br>b\n", "export.txt")
    assert [topic.card for topic in dialog.map.deck.topics] == ["x", "a\nb"]
    assert not dialog.cells.isVisible()
    QTest.keyClick(dialog.reads_html, Qt.Key.Key_Space)
    wait_for_reading(pupil, dialog)
    assert [topic.card for topic in dialog.map.deck.topics] == ["<b>x</b>", "a<br>b"]
    pupil.answer("Cancel")


def test_a_deck_stays_with_its_best_result_until_it_is_removed(enrol, drop):
    pupil = enrol()
    drop(pupil, TREES.encode())
    pupil.add_deck()
    pupil.begin(OWN).finish()
    pupil.quit()
    pupil = enrol("--level", "beginner")
    drop(pupil, TREES.replace("acorns", "lobed leaves").encode())
    pupil.answer("Replace in Gallery")
    gallery = pupil.dialog(Gallery)
    assert (titles(gallery), gallery.previews[OWN].deck.topics[0].card) == (["plants"], "Has lobed leaves.")
    assert (
        gallery.quests.topLevelItem(0)
        .text(2)
        .startswith("{0} of {0}, ".format(len(gallery.previews[OWN].deck.quests[0].targets)))
    )
    pupil.begin(OWN).open(pupil.start)
    pupil.keys("Ctrl+K")
    pupil.answer("Remove", Gallery)
    pupil.answer("Remove", QMessageBox)
    assert titles(pupil.dialog(Gallery)) == []
    pupil.answer("Cancel")
    pupil.quit()
    pupil = enrol()
    pupil.keys("Ctrl+1", "Ctrl+K")
    assert titles(pupil.dialog(Gallery)) == []
    pupil.answer("Cancel")


def test_the_deck_of_a_save_stays_in_the_gallery(enrol, tmp_path):
    teacher = enrol()
    keep(teacher, read_deck(TREES.encode(), "Plants"))
    teacher.begin(OWN).keys("Ctrl+S")
    teacher.choose_file(tmp_path / "plants.msqt")
    teacher.quit()
    pupil = enrol(tmp_path / "plants.msqt", folder=tmp_path / "elsewhere")
    pupil.keys("Ctrl+1", "Ctrl+K")
    assert titles(pupil.dialog(Gallery)) == ["Plants"]
    pupil.answer("Cancel")


def test_the_way_of_playing_and_the_deck_are_remembered(enrol):
    pupil = enrol()
    keep(
        pupil,
        *(read_deck(b"label,quests,row,column\na,x,1,1\nb,,1,2", f"Week {n}") for n in range(9)),
        read_deck(b"label,card\na,b", "Bare"),
    )
    pupil.begin(OWN + 8, way="Recall").keys("Ctrl+1")
    pupil.quit()
    pupil = enrol()
    pupil.keys("Ctrl+K")
    gallery = pupil.dialog(Gallery)
    chosen = gallery.previews[OWN + 8]
    assert (way(gallery), chosen.isChecked()) == ("Recall", True)
    assert chosen.visibleRegion().boundingRect() == chosen.rect()
    QTest.keyClick(chosen, Qt.Key.Key_Right)
    assert way(gallery) == "Explore"  # that deck has no quests
    QTest.mouseClick(gallery.previews[ELEMENTS], LEFT)
    assert way(gallery) == "Recall"
    pupil.answer("Cancel")


@pytest.mark.parametrize("places", [("", "", ""), ("1,1", "1,2", "")])
def test_recall_is_not_offered_where_the_program_chose_places(enrol, places):
    pupil = enrol(study_mode="recall")
    keep(pupil, read_deck("label,quests,row,column\na,x,{}\nb,,{}\nc,,{}".format(*places).encode(), "List"))
    pupil.quit()
    pupil = enrol()
    pupil.keys("Ctrl+K")
    gallery = pupil.dialog(Gallery)
    QTest.mouseClick(gallery.previews[OWN], LEFT)
    press_button(gallery, "Recall")
    assert way(gallery) == "Learn"
    assert any("Recall needs a deck that gives" in label.text() for label in gallery.findChildren(QLabel))
    QTest.mouseClick(gallery.previews[ELEMENTS], LEFT)
    assert way(gallery) == "Recall"
    pupil.answer("Cancel")


def test_the_gallerys_rows_have_their_full_height_from_the_start(enrol):
    pupil = enrol()
    pupil.keys("Ctrl+K")
    gallery = pupil.dialog(Gallery)
    first = gallery.quests.visualItemRect(gallery.quests.topLevelItem(0)).height()
    QTest.mouseClick(gallery.previews[ELEMENTS + 1], LEFT)
    settle()
    assert first == gallery.quests.visualItemRect(gallery.quests.topLevelItem(0)).height()
    pupil.answer("Cancel")
