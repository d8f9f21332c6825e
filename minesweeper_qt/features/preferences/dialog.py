"""The Preferences dialog, and what is on each of its pages."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QDialog, QGridLayout, QTabWidget

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.records.gestures import ClickChord, Questions
from minesweeper_qt.storage.settings import SYSTEM
from minesweeper_qt.ui.actions.command import CommandTable
from minesweeper_qt.ui.context import Context, Feature
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.language import languages, own_name
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.dialogs import CLOSE, button_box, present
from minesweeper_qt.ui.widgets.language import keep_translated
from minesweeper_qt.ui.widgets.layouts import column
from minesweeper_qt.ui.widgets.scrolling_page import ScrollingPage, largest_size
from minesweeper_qt.ui.widgets.spoken import name_tabs

from .key_editor import KeyEditor
from .page import Caption, SettingsPage
from .theme_preview import ThemePreview

_TITLES = (
    phrase("Preferences", "&Appearance"),
    phrase("Preferences", "Game&play"),
    phrase("Preferences", "&Mouse"),
    phrase("Preferences", "&Keys"),
)
_THEMES = {
    SYSTEM: phrase("Preferences", "Automatic"),
    "light": phrase("Preferences", "Light"),
    "dark": phrase("Preferences", "Dark"),
    "classic": phrase("Preferences", "Retro"),
    "high-contrast": phrase("Preferences", "High Contrast"),
}
_LANGUAGES = {
    SYSTEM: phrase("Preferences", "Follow the system"),
    **{code: own_name(code) for code in languages()},
}
_QUESTIONS: dict[object, Caption] = {
    Questions.CYCLE: Caption(
        phrase("Preferences", "C&ycle"),
        phrase("Preferences", "Right clicks give a flag, then a question mark, then nothing."),
    ),
    Questions.QUICK: Caption(
        phrase("Preferences", "&Quick"),
        phrase("Preferences", "Only a fast second right click gives a question mark."),
    ),
    Questions.OFF: Caption(
        phrase("Preferences", "O&ff"), phrase("Preferences", "A second right click takes the flag away.")
    ),
}
_CHORDS: dict[object, Caption] = {
    ClickChord.SINGLE: Caption(phrase("Preferences", "With a &left click")),
    ClickChord.DOUBLE: Caption(phrase("Preferences", "With a &double click")),
    ClickChord.OFF: Caption(
        phrase("Preferences", "&Never with the left button alone"),
        phrase("Preferences", "Both buttons, the middle button and Shift+click always work."),
    ),
}
_SWITCHES = {
    "motion": Caption(
        phrase("Preferences", "M&otion"),
        phrase("Preferences", "Cells ripple open, a mine shakes the board, and a win throws confetti."),
    ),
    "sound": Caption(phrase("Preferences", "&Sound")),
    "show_measures": Caption(
        phrase("Preferences", "Show meas&ures"),
        phrase(
            "Preferences",
            "Results, replays and Statistics then show 3BV and the other figures that speed players compare.",
        ),
    ),
    "fade_finished": Caption(
        phrase("Preferences", "Fa&de finished numbers"),
        phrase("Preferences", "A number fades once only its flags are left around it."),
    ),
    "only_hit_mine": Caption(
        phrase("Preferences", "Show &only the mine that was hit"),
        phrase("Preferences", "The others stay hidden, so you can undo and play on."),
    ),
    "flag_around": Caption(
        phrase("Preferences", "A right click on a number &flags its neighbours"),
        phrase("Preferences", "Only when they must all be mines. A game that uses this sets no record."),
    ),
    "cancel_slips": Caption(
        phrase("Preferences", "Cancel a click that &slips to another cell"),
        phrase("Preferences", "Otherwise a click opens the cell on which you let go."),
    ),
    "record_pointer": Caption(
        phrase("Preferences", "&Record how the pointer moves"),
        phrase("Preferences", "Only over the board, during a game. It is kept with the game and its saves."),
    ),
    "keys_follow_pointer": Caption(
        phrase("Preferences", "Keys act on the cell &under the pointer"),
        phrase("Preferences", "Aim with the mouse, and open or flag with the other hand."),
    ),
}


class PreferencesDialog(QDialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        appearance, play, mouse, keys = pages = [SettingsPage(context.preferences) for _ in _TITLES]
        _fill_appearance(appearance, context.appearance)
        _fill_play(play)
        _fill_mouse(mouse)
        _fill_keys(keys, context.actions.table)
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setDrawBase(False)
        for page in pages:
            self.tabs.addTab(ScrollingPage(page), "")
        buttons = button_box(self, CLOSE)
        column(self.tabs, buttons, on=self, margins=(16, 8, 16, 14))
        buttons.button(CLOSE).setDefault(True)
        keep_translated(self, self._retranslate)
        self.resize(self.sizeHint().boundedTo(largest_size(self)))

    def _retranslate(self) -> None:
        self.setWindowTitle(translate("Preferences", "Preferences"))
        for index, title in enumerate(_TITLES):
            self.tabs.setTabText(index, translate("Preferences", title))
        name_tabs(self.tabs)


def _fill_appearance(page: SettingsPage, appearance: Appearance) -> None:
    themes = QGridLayout()
    page.add_group(phrase("Preferences", "Theme")).addLayout(themes)
    radios = page.radios("theme", list(_THEMES))
    for place, (radio, (name, text)) in enumerate(zip(radios, _THEMES.items(), strict=True)):
        page.word(radio.setText, text)
        themes.addWidget(ThemePreview(name, radio, appearance), 0, place, Qt.AlignmentFlag.AlignLeft)
        themes.addWidget(radio, 1, place, Qt.AlignmentFlag.AlignLeft)
    page.word(radios[0].setToolTip, phrase("Preferences", "Light or dark, as the system is"))
    themes.setColumnStretch(len(radios), 1)
    general = page.add_group(phrase("Preferences", "General"))
    page.add_list(general, "language", phrase("Preferences", "&Language:"), _LANGUAGES)
    _add_switches(page, general, "motion", "sound", "show_measures")
    page.column.addStretch()


def _fill_play(page: SettingsPage) -> None:
    page.add_radios(page.add_group(phrase("Preferences", "Question marks")), "questions", _QUESTIONS)
    _add_switches(page, page.add_group(phrase("Preferences", "Numbers")), "fade_finished")
    _add_switches(page, page.add_group(phrase("Preferences", "After a loss")), "only_hit_mine")
    page.column.addStretch()


def _fill_mouse(page: SettingsPage) -> None:
    title = phrase("Preferences", "Open the rest around a number that has its flags (a chord)")
    page.add_radios(page.add_group(title), "click_chord", _CHORDS)
    _add_switches(page, page.add_group(phrase("Preferences", "Clicking")), "flag_around", "cancel_slips")
    _add_switches(page, page.add_group(phrase("Preferences", "Replays")), "record_pointer")
    page.column.addStretch()


def _fill_keys(page: SettingsPage, table: CommandTable) -> None:
    _add_switches(page, page.column, "keys_follow_pointer")
    page.column.addWidget(KeyEditor(page.preferences, table), 1)


def _add_switches(page: SettingsPage, rows: QBoxLayout, *names: str) -> None:
    for name in names:
        page.add_switch(rows, name, _SWITCHES[name])


class PreferencesFeature(Feature):
    def on_preferences(self) -> None:
        present(PreferencesDialog(self.context))
