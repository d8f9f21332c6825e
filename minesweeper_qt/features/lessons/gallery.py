"""The gallery, where a deck, a way of playing and a quest are chosen."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QHeaderView,
    QRadioButton,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ...knowledge.deck import Deck, Quest
from ...knowledge.lesson import Lesson, StudyMode
from ...storage.database import Database
from ...ui.style.appearance import Appearance
from ...ui.style.widgets import plain_label
from ...ui.text import tooltip, translate
from .preview import DeckPreview
from .text import best_of, result, study_mode_name, study_mode_rule

_SIZE = QSize(780, 620)
_STUDY_MODES = list(StudyMode)


class Gallery(QDialog):
    chosen = Signal(object)  # a Lesson
    file_wanted = Signal()

    def __init__(
        self, decks: list[Deck], database: Database, appearance: Appearance, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._database = database
        self._appearance = appearance
        self.setWindowTitle(translate("Gallery", "Knowledge Maps"))
        self.previews: list[DeckPreview] = []
        self._deck_row, self._decks, self._study_modes = QHBoxLayout(), QButtonGroup(self), QButtonGroup(self)
        self._description = plain_label(role="muted", wrap=True)
        self._rule = plain_label(role="muted", wrap=True)
        self.quests = QTreeWidget()
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 16, 16, 14)
        column.setSpacing(10)
        column.addLayout(self._deck_row)
        column.addWidget(self._description)
        column.addLayout(self._build_study_modes())
        column.addWidget(self._build_quests(), 1)
        column.addWidget(self._build_buttons())
        for deck in decks:
            self._add(deck)
        self._decks.buttonToggled.connect(self._on_choice_toggled)
        self._study_modes.buttonToggled.connect(self._on_choice_toggled)
        self.accepted.connect(self._start)
        self.resize(_SIZE.boundedTo(self.screen().availableSize() * 0.9))

    def select(self, deck: Deck, study_mode: StudyMode | None = None, quest: Quest | None = None) -> None:
        """Choose a deck. A teacher's takes the one place after the shipped ones."""
        preview = next((preview for preview in self.previews if preview.deck == deck), None)
        if preview is None:
            if not self.previews[-1].deck.name:
                replaced = self.previews.pop()
                replaced.hide()
                replaced.deleteLater()
            preview = self._add(deck)
        preview.setChecked(True)
        preview.setFocus()
        if study_mode is not None:
            self._study_modes.button(_STUDY_MODES.index(study_mode)).setChecked(True)
        if quest is not None:
            self._select_quest(deck.quests.index(quest))

    @property
    def _preview(self) -> DeckPreview:
        return next(preview for preview in self.previews if preview.isChecked())

    @property
    def _study_mode(self) -> StudyMode:
        return _STUDY_MODES[self._study_modes.checkedId()]

    @property
    def _quest(self) -> Quest | None:
        row = self.quests.currentIndex().row()
        return None if self._study_mode is StudyMode.EXPLORE or row < 0 else self._preview.deck.quests[row]

    def _add(self, deck: Deck) -> DeckPreview:
        preview = DeckPreview(deck, self._appearance)
        self._decks.addButton(preview)
        self._deck_row.addWidget(preview, 1)
        self.setTabOrder(self.previews[-1] if self.previews else self, preview)
        self.previews.append(preview)
        return preview

    def _build_study_modes(self) -> QHBoxLayout:
        row = QHBoxLayout()
        for number, study_mode in enumerate(_STUDY_MODES):
            button = QRadioButton(study_mode_name(study_mode))
            button.setAccessibleDescription(study_mode_rule(study_mode))
            button.setChecked(study_mode is StudyMode.LEARN)
            self._study_modes.addButton(button, number)
            row.addWidget(button)
        row.addSpacing(10)
        row.addWidget(self._rule, 1)
        return row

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
        own = buttons.addButton(translate("Gallery", "&Open a CSV Deck…"), role.ResetRole)
        own.setAutoDefault(False)
        own.clicked.connect(self.file_wanted)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        return buttons

    def _on_choice_toggled(self, button: QRadioButton, checked: bool) -> None:
        if not checked:
            return
        deck = self._preview.deck
        for study_mode in StudyMode.LEARN, StudyMode.RECALL:
            self._study_modes.button(_STUDY_MODES.index(study_mode)).setEnabled(bool(deck.quests))
        if not deck.quests:
            self._study_modes.button(_STUDY_MODES.index(StudyMode.EXPLORE)).setChecked(True)
        row = 0 if isinstance(button, DeckPreview) else self.quests.currentIndex().row()
        self._description.setText(deck.description)
        self._description.setMaximumHeight(4 * self.fontMetrics().lineSpacing())
        self._rule.setText(study_mode_rule(self._study_mode))
        self.quests.clear()
        self.quests.addTopLevelItems([self._item(deck, quest) for quest in deck.quests])
        self.quests.setEnabled(self._study_mode is not StudyMode.EXPLORE)
        self._select_quest(max(row, 0))

    def _item(self, deck: Deck, quest: Quest) -> QTreeWidgetItem:
        best = (
            None
            if self._study_mode is StudyMode.EXPLORE
            else best_of(Lesson(deck, self._study_mode, quest), self._database)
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
        deck, quest = self._preview.deck, self._quest
        self.chosen.emit(Lesson.of_quest(deck, quest, self._study_mode) if quest else Lesson.exploring(deck))
