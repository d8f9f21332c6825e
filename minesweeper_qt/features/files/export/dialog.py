"""Choosing what to export and then its format, with a word on what that does to the game."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QDialog,
    QLayout,
    QLineEdit,
    QRadioButton,
    QWidget,
)

from minesweeper_qt.core import Phase
from minesweeper_qt.formats.catalogue import CODES, MOUSE_REPLAYS, Format, Holds
from minesweeper_qt.formats.replays.writing.evf import LATEST, VERSIONS
from minesweeper_qt.formats.writer import ReplayOptions
from minesweeper_qt.records.pointer.recording import MAX_NAME
from minesweeper_qt.ui.board.painting.area import Block
from minesweeper_qt.ui.board.painting.looks import looks_of
from minesweeper_qt.ui.board.painting.miniature import BoardMiniature
from minesweeper_qt.ui.context import Moment
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.icons import icon_pixmap
from minesweeper_qt.ui.style.theme import scaled_font
from minesweeper_qt.ui.text import size_name, translate
from minesweeper_qt.ui.widgets.dialogs import ACCEPTS, CANCEL, button_box
from minesweeper_qt.ui.widgets.labels import label_for, plain_label
from minesweeper_qt.ui.widgets.layouts import STRETCH, column, fixed, row
from minesweeper_qt.ui.widgets.spoken import leave_unread

from .choices import Choice, Subject, formats_for

_SUBJECTS = list(Subject)
_ICON = 28
_PREVIEW = QSize(250, 170)


class ExportDialog(QDialog):
    chosen = Signal(object)  # a Choice

    def __init__(
        self, last: Format | None, moment: Moment, player: str, appearance: Appearance, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Export", "Export"))
        self._moment, self._last = moment, last
        self._offered = {subject: formats_for(subject, moment) for subject in Subject}
        self._subjects = QButtonGroup(self)
        self._format = QComboBox()
        self._mines = QCheckBox(translate("Export", "Include where the &mines are"))
        self._replay_fields = ReplayFields(player, asks_name=not moment.recording.player)
        self._holds = plain_label(role="muted", wrap=True)
        self._warning = plain_label(role="warning", wrap=True)
        self.buttons = buttons = button_box(self, CANCEL)
        leave_unread(self._holds, self._warning)
        self._export = buttons.addButton(translate("Export", "&Export…"), ACCEPTS)
        self._copy = buttons.addButton(translate("Export", "&Copy"), ACCEPTS)
        top = self._subject_row(appearance)
        middle = row(_preview(moment, appearance), self._format_column(), spacing=20)
        fixed(column(top, middle, self._warning, buttons, on=self, margins=(20, 18, 20, 16), spacing=14))
        self._warning.setVisible(moment.may_rank)
        subject = Choice(last).subject if self._offered[Choice(last).subject] else Subject.PICTURE
        first = self._subjects.button(_SUBJECTS.index(subject))
        first.setChecked(True)
        first.setFocus()
        self._subjects.idToggled.connect(self._list_formats)
        self._format.currentIndexChanged.connect(self._follow_format)
        self._mines.toggled.connect(self._describe)
        self._export.clicked.connect(lambda: self.chosen.emit(self._choice()))
        self._copy.clicked.connect(lambda: self.chosen.emit(self._choice()._replace(to_clipboard=True)))
        self._list_formats()

    def _subject_row(self, appearance: Appearance) -> QLayout:
        for index, subject in enumerate(_SUBJECTS):
            button = QRadioButton(translate("Export", subject.value))
            button.setObjectName("export_subject")
            button.setFont(scaled_font(button.font(), 1.1, bold=True))
            pixels = round(_ICON * self.devicePixelRatio())
            button.setIcon(icon_pixmap(f"export-{subject.name.lower()}", pixels, appearance.theme.accent))
            button.setIconSize(QSize(_ICON, _ICON))
            button.setEnabled(bool(self._offered[subject]))
            self._subjects.addButton(button, index)
        question = plain_label(translate("Export", "What do you want to export?"), scale=1.25, bold=True)
        whole = column(question, row(*((button, 1) for button in self._subjects.buttons())), spacing=8)
        if not all(self._offered.values()):
            reason = translate("Export", "There is more to export once a cell has been opened.")
            whole.addWidget(plain_label(reason, role="muted"))
        return whole

    def _format_column(self) -> QLayout:
        label = label_for(self._format, translate("Export", "&Format:"))
        metrics = self.fontMetrics()
        self._holds.setFixedSize(metrics.horizontalAdvance("0") * 38, metrics.lineSpacing() * 4)
        self._holds.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._format.setFixedWidth(self._holds.width())
        return column(label, self._format, self._mines, self._replay_fields, self._holds, STRETCH, spacing=8)

    def _choice(self) -> Choice:
        format_ = self._formats()[self._format.currentIndex()]
        with_mines = self._mines.isChecked() if self._mines_are_optional(format_) else format_ is not None
        return Choice(format_, with_mines, options=self._replay_fields.options())

    def _formats(self) -> list[Format | None]:
        return self._offered[_SUBJECTS[self._subjects.checkedId()]]

    def _mines_are_optional(self, format_: Format | None) -> bool:
        return (
            format_ is not None and Holds.POSITION in format_.holds and not self._moment.state.phase.is_over
        )

    def _list_formats(self) -> None:
        formats = self._formats()
        self._format.blockSignals(True)
        self._format.clear()
        self._format.addItems([f"{each.title} ({each.extension})" for each in map(Choice, formats)])
        self._format.setCurrentIndex(formats.index(self._last) if self._last in formats else 0)
        self._format.blockSignals(False)
        self._follow_format()

    def _follow_format(self) -> None:
        self._mines.setVisible(self._mines_are_optional(self._choice().format))
        self._replay_fields.show_for(self._choice().format)
        is_code = self._choice().format in CODES  # one line, which is wanted in a message and not in a file
        self._copy.setVisible(is_code)
        (self._copy if is_code else self._export).setDefault(True)
        self._describe()

    def _describe(self) -> None:
        choice = self._choice()
        holds, warning = _contents(choice), ""
        if self._moment.costs_rank(choice.with_mines):
            warning = translate("Export", "This game is not over. Exporting it makes it assisted.")
        self._holds.setText(holds)
        self._warning.setText(warning)
        for widget in self._subjects.button(self._subjects.checkedId()), self._format, self._mines:
            widget.setAccessibleDescription(f"{holds} {warning}".strip())


def _contents(choice: Choice) -> str:
    if choice.subject is Subject.PICTURE:
        return translate("Export", "The board as it looks now, to show or to print.")
    if choice.format is Format.SAVE:
        return translate("Export", "The mines and every move, to be watched or played on in this game.")
    if choice.subject is Subject.REPLAY:
        return translate(
            "Export",
            "The mines and every move, to be watched in other programs. Ranking sites will not rank it.",
        )
    if choice.format is Format.TATHAM:
        return translate("Export", "The mines as one line, to paste here or into Simon Tatham’s Mines.")
    if choice.format in CODES:
        return translate("Export", "A link that shows the mines on that website, and can be pasted here too.")
    if choice.with_mines:
        return translate("Export", "Where the mines are, so that the same board can be played again.")
    return translate("Export", "Only what you can see, so that someone else can think about the next move.")


def _preview(moment: Moment, appearance: Appearance) -> QLayout:
    """The dialog holds the clock, so a game that may still rank is drawn as it is when paused."""
    shown, caption = moment.shown, size_name(moment.recording.record.setup.size)
    if moment.costs_rank(with_mines=False):
        shown, caption = (
            shown._replace(phase=Phase.PAUSED),
            translate("Export", "Hidden while the game is paused"),
        )
    picture = BoardMiniature(appearance, _PREVIEW)
    picture.setAccessibleName(translate("Export", "Preview"))
    picture.show_looks(looks_of(shown, Block.whole(shown)))
    label = plain_label(caption, role="muted")
    label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    return column((picture, Qt.AlignmentFlag.AlignHCenter), label, spacing=6)


class ReplayFields(QWidget):
    def __init__(self, player: str, asks_name: bool) -> None:
        """A recording that names its player keeps that name, so none is asked for."""
        super().__init__()
        self._name = QLineEdit(player, maxLength=MAX_NAME)
        self._name.setObjectName("player_name")
        self._name.setPlaceholderText(translate("Export", "Optional"))
        label = label_for(self._name, translate("Export", "Player’s &name:"))
        self._older = QCheckBox(translate("Export", "&Version 3, for older programs"))
        column(label, self._name, self._older, on=self, margins=0, spacing=8)
        for widget in () if asks_name else (label, self._name):
            widget.hide()

    def show_for(self, format_: Format | None) -> None:
        self._older.setVisible(format_ is Format.EVF)
        self.setVisible(format_ in MOUSE_REPLAYS)

    def options(self) -> ReplayOptions:
        return ReplayOptions(self._name.text().strip(), min(VERSIONS) if self._older.isChecked() else LATEST)
