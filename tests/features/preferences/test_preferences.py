"""The Preferences dialog, the languages and About."""

import re
import runpy
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt, QTranslator, __version_info__
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QPlainTextEdit

from minesweeper_qt.features.preferences.theme_preview import ThemePreview
from minesweeper_qt.records.gestures import ClickChord, Questions
from minesweeper_qt.resources import resource
from minesweeper_qt.ui.style.language import system_language
from minesweeper_qt.ui.style.theme import THEMES, load_theme
from minesweeper_qt.ui.text import translate
from tests.player import LEFT, settle
from tests.ui.boards import OPENED, started

from .pages import open_preferences, turn_to, type_keys

TOOL = runpy.run_path(str(Path(__file__).parents[3] / "packaging" / "translations.py"))


def choose(dialog, name, steps):
    for _ in range(steps):
        QTest.keyClick(dialog.findChild(QComboBox, name), Qt.Key.Key_Down)
    settle()


def test_settings_apply_at_once_leave_the_game_alone_and_are_remembered(launch):
    player = started(launch)
    player.menu("Edit", "Preferences")
    dialog = player.dialog()
    player.answer("Dark")
    assert player.context.appearance.theme == load_theme("dark")
    turn_to(dialog, "Gameplay")
    player.answer("Off")
    player.answer("Show only the mine that was hit")
    turn_to(dialog, "Mouse")
    player.answer("Never with the left button alone")
    player.answer("Close")
    player.keys("P")
    player.flag(3, 0)
    player.flag(3, 0)
    assert player.view() == OPENED
    player.quit()
    kept = launch().context.preferences.settings
    assert (kept.theme, kept.questions, kept.click_chord) == ("dark", Questions.OFF, ClickChord.OFF)
    assert kept.only_hit_mine


@pytest.mark.parametrize(
    ("page", "text", "name"),
    [
        ("Appearance", "Show measures", "show_measures"),
        ("Mouse", "A right click on a number flags its neighbours", "flag_around"),
        ("Mouse", "Cancel a click that slips to another cell", "cancel_slips"),
        ("Keys", "Keys act on the cell under the pointer", "keys_follow_pointer"),
    ],
)
def test_an_option_is_off_until_it_is_ticked(launch, page, text, name):
    player = launch()
    assert not getattr(player.context.preferences.settings, name)
    open_preferences(player, page)
    player.answer(text)
    assert getattr(player.context.preferences.settings, name)
    player.answer("Close")


def test_each_preview_is_in_its_own_theme_and_a_click_or_an_arrow_chooses_it(launch):
    player = launch()
    dialog = open_preferences(player, "Appearance")
    for name in THEMES:
        preview = dialog.findChild(ThemePreview, name)
        assert preview.grab().toImage().pixelColor(6, 40).name() == load_theme(name).tray
        QTest.mouseClick(preview, LEFT)
        assert player.context.appearance.theme == load_theme(name)
    type_keys(dialog, "Left")
    assert player.context.preferences.settings.theme == "classic"
    player.answer("Close")


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_every_control_has_a_name_and_no_two_in_view_share_a_mnemonic(launch, language):
    player = launch(language=language)
    dialog = open_preferences(player, "Appearance")
    titles = [dialog.tabs.tabText(index) for index in range(dialog.tabs.count())]
    for page in map(dialog.tabs.widget, range(len(titles))):
        buttons = [button for button in page.findChildren(QAbstractButton) if button.isVisibleTo(page)]
        assert all(button.text() for button in buttons)
        texts = titles + [each.text() for each in buttons + page.findChildren(QLabel)]
        mnemonics = [QKeySequence.mnemonic(text).toString() for text in texts if "&" in text]
        assert len(mnemonics) == len(set(mnemonics))
    type_keys(dialog, "Esc")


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
@pytest.mark.parametrize("language", TOOL["languages"]())
def test_every_string_is_translated_and_compiled_with_its_fields(qapp, tmp_path, language):
    shipped = resource("translations", f"{language}.ts")
    shutil.copy(shipped, tmp_path)
    assert TOOL["update"](language, tmp_path) == [], "run packaging/translations.py"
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
