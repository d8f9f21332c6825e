"""The gallery, where a deck, a way of playing and a quest are chosen."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QButtonGroup,
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QLayout,
    QPushButton,
    QRadioButton,
    QTreeWidget,
    QTreeWidgetItem,
)

from minesweeper_qt.knowledge.deck import Deck, Quest
from minesweeper_qt.knowledge.study import Study, StudyMode, study_modes_of
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.text import tooltip, translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import STRETCH, column, row

from ..drawing.preview import DeckPreview
from ..text import best_of, result, study_mode_name, study_mode_rule
from .deck_strip import DeckStrip

_SIZE = QSize(780, 660)
_STUDY_MODES = list(StudyMode)


class Gallery(QDialog):
    chosen = Signal(object)  # a Study
    hand_out_wanted = Signal(object)  # a Study
    results_wanted = Signal()
    file_wanted = Signal()
    paste_wanted = Signal()
    template_wanted = Signal()
    removal_wanted = Signal(object)  # a Deck

    def __init__(self, shipped: list[Deck], kept: list[Deck], context: Context) -> None:
        super().__init__(context.window)
        self._shipped, self._kept = shipped, kept
        self._database, self._preferences = context.database, context.preferences
        self.setWindowTitle(translate("Gallery", "Knowledge Maps"))
        self._decks, self._study_modes = DeckStrip(context.appearance), QButtonGroup(self)
        self._description = plain_label(role="muted", wrap=True)
        self._rule = plain_label(role="muted", wrap=True)
        self._remove = QPushButton(translate("Gallery", "&Remove…"))
        self.quests = QTreeWidget()
        self._hand_out = QPushButton(translate("Gallery", "&Hand Out…"), autoDefault=False)
        choices = self._decks, self._description, self._build_study_modes(), (self._build_quests(), 1)
        whole = column(*choices, on=self, margins=(16, 16, 16, 14), spacing=10)
        whole.addLayout(self._build_class_buttons())
        whole.addWidget(self._build_buttons())  # made last, to be last in the Tab order
        self._decks.chosen.connect(self._on_deck_chosen)
        self._study_modes.idClicked.connect(self._on_study_mode_clicked)
        self.accepted.connect(self._start)
        self.quests.ensurePolished()  # or the first rows are measured without the style's padding
        self.show_kept(kept)
        last = self._preferences.settings.last_deck
        self.select(next((deck for deck in shipped + kept if _key(deck) == last), shipped[0]))
        self.resize(_SIZE.boundedTo(self.screen().availableSize() * 0.9))

    @property
    def previews(self) -> list[DeckPreview]:
        return self._decks.previews

    def show_kept(self, kept: list[Deck]) -> None:
        self._kept = kept
        self._decks.show_decks(self._shipped + kept)
        self._remove.setEnabled(self._preview.deck in kept)

    def select(self, deck: Deck, study_mode: StudyMode | None = None, quest: Quest | None = None) -> None:
        """Choose a deck. One that is not kept, such as an older edition in a game, is shown this once."""
        self._decks.show_decks([*self._shipped, *self._kept, deck])
        self._decks.choose(deck)
        if study_mode is not None:
            study_mode = self._offered(study_mode)
            self._show_quests(study_mode, deck.quests.index(quest) if quest else 0)

    @property
    def _preview(self) -> DeckPreview:
        return self._decks.current

    @property
    def _study_mode(self) -> StudyMode:
        return _STUDY_MODES[self._study_modes.checkedId()]

    @property
    def _quest(self) -> Quest | None:
        row = self.quests.currentIndex().row()
        return None if self._study_mode is StudyMode.EXPLORE or row < 0 else self._preview.deck.quests[row]

    @property
    def _study(self) -> Study:
        deck, quest = self._preview.deck, self._quest
        return Study.of_quest(deck, quest, self._study_mode) if quest else Study.exploring(deck)

    def _offered(self, wanted: StudyMode | None) -> StudyMode:
        ways = study_modes_of(self._preview.deck)
        return wanted if wanted and wanted in ways else ways[0]

    def _build_class_buttons(self) -> QLayout:
        results = QPushButton(translate("Gallery", "&Class Results…"), autoDefault=False)
        results.clicked.connect(self.results_wanted)
        self._hand_out.clicked.connect(lambda: self.hand_out_wanted.emit(self._study))
        return row(
            plain_label(translate("Gallery", "For a class:"), role="muted"), self._hand_out, results, STRETCH
        )

    def _build_study_modes(self) -> QLayout:
        for number, study_mode in enumerate(_STUDY_MODES):
            button = QRadioButton(study_mode_name(study_mode))
            button.setAccessibleDescription(study_mode_rule(study_mode))
            self._study_modes.addButton(button, number)
        return row(*self._study_modes.buttons(), 10, (self._rule, 1))

    def _build_quests(self) -> QTreeWidget:
        quests, header = self.quests, self.quests.header()
        headings = (
            translate("Gallery", "Quest"),
            translate("Gallery", "Targets"),
            translate("Gallery", "Best result"),
        )
        quests.setHeaderLabels(headings)
        quests.setAccessibleName(translate("Gallery", "Quests"))
        quests.setRootIsDecorated(False)
        quests.setAllColumnsShowFocus(True)
        header.setStretchLastSection(False)
        header.setSectionsMovable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        quests.currentItemChanged.connect(self._show_area)
        quests.itemDoubleClicked.connect(self.accept)
        return quests

    def _build_buttons(self) -> QDialogButtonBox:
        buttons, role = QDialogButtonBox(self), QDialogButtonBox.ButtonRole
        buttons.addButton(translate("Gallery", "&Start"), role.AcceptRole).setDefault(True)
        buttons.addButton(translate("Gallery", "Cancel"), role.RejectRole)
        # The reset role stands apart from Start and Cancel on every platform.
        own = QPushButton(translate("Gallery", "&Open a Deck…"))
        paste = QPushButton(translate("Gallery", "&Paste Cells"))
        template = QPushButton(translate("Gallery", "Save a &Template…"))
        for button in own, paste, template, self._remove:
            buttons.addButton(button, role.ResetRole)
            button.setAutoDefault(False)
        template.clicked.connect(self.template_wanted)
        own.clicked.connect(self.file_wanted)
        paste.clicked.connect(self.paste_wanted)
        self._remove.clicked.connect(lambda: self.removal_wanted.emit(self._preview.deck))
        QShortcut(QKeySequence.StandardKey.Paste, self, paste.click)
        QShortcut(QKeySequence.StandardKey.Delete, self, self._remove.click)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        return buttons

    def _on_deck_chosen(self) -> None:
        deck = self._preview.deck
        for number, study_mode in enumerate(_STUDY_MODES):
            self._study_modes.button(number).setEnabled(study_mode in study_modes_of(deck))
        self._description.setText(deck.description)
        self._description.setMaximumHeight(4 * self.fontMetrics().lineSpacing())
        self._remove.setEnabled(deck in self._kept)
        remembered = (each for each in StudyMode if each.value == self._preferences.settings.study_mode)
        self._show_quests(self._offered(next(remembered, None)), 0)

    def _on_study_mode_clicked(self) -> None:
        self._remember_study_mode()
        self._show_quests(self._study_mode, self.quests.currentIndex().row())

    def _remember_study_mode(self) -> None:
        if self._preview.deck.quests:  # or else there was no choice
            self._preferences.change(study_mode=self._study_mode.value)

    def _show_quests(self, study_mode: StudyMode, row: int) -> None:
        deck = self._preview.deck
        self._study_modes.button(_STUDY_MODES.index(study_mode)).setChecked(True)
        no_recall = translate("Gallery", "Recall needs a deck that gives each topic its row and column.")
        lacks_recall = deck.quests and StudyMode.RECALL not in study_modes_of(deck)
        self._rule.setText("\n".join([study_mode_rule(study_mode), *([no_recall] if lacks_recall else [])]))
        self._hand_out.setEnabled(study_mode is not StudyMode.EXPLORE)
        self.quests.clear()
        self.quests.addTopLevelItems([self._item(deck, quest) for quest in deck.quests])
        self.quests.setEnabled(study_mode is not StudyMode.EXPLORE)
        self._select_quest(max(row, 0))

    def _item(self, deck: Deck, quest: Quest) -> QTreeWidgetItem:
        best = (
            None
            if self._study_mode is StudyMode.EXPLORE
            else best_of(Study(deck, self._study_mode, quest), self._database)
        )
        share = translate("Gallery", "{targets} of {topics}").format(
            targets=len(quest.targets), topics=len(quest.area)
        )
        item = QTreeWidgetItem([quest.title, share, result(best) if best else "–"])
        item.setToolTip(0, tooltip(quest.title))
        item.setData(0, Qt.ItemDataRole.AccessibleDescriptionRole, result(best) if best else "")
        return item

    def _select_quest(self, row: int) -> None:
        self.quests.setCurrentIndex(self.quests.model().index(row, 0))
        if self._study_mode is StudyMode.EXPLORE:
            self.quests.clearSelection()
        self._show_area()

    def _show_area(self) -> None:
        quest = self._quest if self.quests.topLevelItemCount() == len(self._preview.deck.quests) else None
        for preview in self.previews:
            preview.show_area(quest.area if quest and preview.isChecked() else None)

    def _start(self) -> None:
        self._remember_study_mode()
        self._preferences.change(last_deck=_key(self._preview.deck))
        self.chosen.emit(self._study)


def _key(deck: Deck) -> str:
    return deck.name or deck.title
