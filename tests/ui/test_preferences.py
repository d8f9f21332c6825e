"""The Preferences dialog, the languages and About."""

import re
import runpy
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt, QTranslator, __version_info__
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QPlainTextEdit

from minesweeper_qt.records.gestures import ClickChord, Questions
from minesweeper_qt.resources import resource
from minesweeper_qt.ui.style.language import system_language
from minesweeper_qt.ui.style.theme import load_theme
from minesweeper_qt.ui.text import translate

from ..player import settle
from .boards import OPENED, started

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "translations.py"))


def choose(dialog, name, steps):
    for _ in range(steps):
        QTest.keyClick(dialog.findChild(QComboBox, name), Qt.Key.Key_Down)
    settle()


def test_settings_apply_at_once_leave_the_game_alone_and_are_remembered(launch):
    player = started(launch)
    player.menu("Edit", "Preferences")
    dialog = player.dialog()
    for name in "theme", "questions", "click_chord":
        choose(dialog, name, 2)
    player.answer("After a loss, show only the mine that was hit")
    assert player.context.appearance.theme == load_theme("dark")
    player.answer("Close")
    player.keys("P")
    player.flag(3, 0)
    player.flag(3, 0)
    assert player.view() == OPENED
    player.quit()
    kept = launch().context.preferences.settings
    assert (kept.theme, kept.questions, kept.click_chord) == ("dark", Questions.OFF, ClickChord.OFF)
    assert kept.only_hit_mine


def test_the_language_changes_everywhere_at_once_and_back(launch):
    def words():
        menu, move = player.window.menuBar().actions()[0].text(), player.session.stack.text(0)
        return [dialog.windowTitle(), menu, move, player.banner.badge, player.app.bar.face.accessibleName()]

    player = started(launch)
    player.keys("Ctrl+,")
    dialog = player.dialog()
    english = words()
    choose(dialog, "language", 2)
    assert all(re.search("[\u4e00-\u9fff]", text) for text in words())
    QTest.keyClick(dialog.findChild(QComboBox, "language"), Qt.Key.Key_Up)
    settle()
    assert words() == english
    player.answer("Close")
    player.keys("Ctrl+Z", "Ctrl+Y")
    assert player.view() == OPENED


@pytest.mark.parametrize(
    ("language", "forms"), [("en", ["1 mine", "2 mines"]), ("zh_CN", ["1 颗雷", "2 颗雷"])]
)
def test_plurals_are_right(launch, language, forms):
    launch(language=language)
    assert [translate("Words", "%n mine(s)", "", count) for count in (1, 2)] == forms


@pytest.mark.parametrize(
    ("wanted", "chosen"),
    [(["zh-Hans-CN"], "zh_CN"), (["de-DE", "zh"], "zh_CN"), (["en-GB", "zh"], "en"), (["C"], "en")],
)
def test_the_systems_language_is_followed(wanted, chosen):
    assert system_language(wanted) == chosen


@pytest.mark.skipif(__version_info__ < (6, 9), reason="Wine needs Qt 6.8, whose lupdate misses plurals")
@pytest.mark.parametrize("language", TOOL["LANGUAGES"])
@pytest.mark.parametrize("catalogue", TOOL["CATALOGUES"])
def test_every_string_is_translated_and_compiled_with_its_fields(qapp, tmp_path, catalogue, language):
    shipped = resource("translations", f"{catalogue}_{language}.ts")
    shutil.copy(shipped, tmp_path)
    assert TOOL["update"](catalogue, language, tmp_path) == [], "run packaging/translations.py"
    compiled = QTranslator()
    compiled.load(str(shipped.with_suffix(".qm")))
    for context in ElementTree.parse(tmp_path / shipped.name).iter("context"):
        for message in context.iter("message"):
            source, forms = message.findtext("source"), TOOL["translations_of"](message)
            count = 2 if message.get("numerus") else -1
            assert (
                compiled.translate(context.findtext("name"), source, message.findtext("comment"), count)
                == forms[-1]
            )
            for form in forms:
                assert set(re.findall(r"\{.*?\}", form)) == set(re.findall(r"\{.*?\}", source)), source


def test_about_shows_the_licence_notices(launch):
    player = launch()
    player.menu("Help", "About")
    assert "Qt" in player.dialog().findChild(QPlainTextEdit).toPlainText()
    player.answer("Close")


def test_one_windows_language_does_not_linger_in_the_next(launch, tmp_path):
    launch(language="zh_CN").window.close()
    assert launch(folder=tmp_path / "other").level == "Beginner"
