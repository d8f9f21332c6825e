"""Laying a message out under the board. The height goes by the width alone, so no text moves the board."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QFont, QFontMetrics, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QPushButton, QWidget

from ..actions.actions import plain_text
from ..style.appearance import Appearance
from ..style.cards import draw_card
from ..style.theme import scaled_font
from ..text import BETWEEN, tooltip
from ..widgets.icon_button import Icon, IconButton
from ..widgets.labels import plain_label

if TYPE_CHECKING:
    from ..widgets.link_line import LinkLine

_NARROW = 660  # below this, the buttons are beside the title and the detail has the whole width
_OUTER, _INNER, _GAP = 10, 12, 8
_ICON, _INFO = 36, 28


class Message(NamedTuple):
    title: str
    detail: str = ""
    icon: str = ""  # of a result or a warning
    badge: str = ""
    actions: tuple[QAction, ...] = ()  # the last are left out where there is no room
    shorter: tuple[str, ...] = ()  # for when there is no room for the whole detail. The last is never cut.
    why: str = ""  # of the badge, for when it is asked
    info: QAction | None = None  # leads to more about a result
    is_raised: bool = False  # it stands out on a card, as any message with an icon does
    lead: str = ""  # a few words that come before the detail
    links: tuple[QAction, ...] = ()  # on the line of the lead


class _Squeeze(NamedTuple):
    """What gives way so that a message's main sentence is read whole."""

    fewer_buttons: int = 0  # of a result, whose last ones are in the bar too
    scale: float = 1  # of the detail's type
    has_links: bool = True


_SQUEEZES = (
    *(_Squeeze(), _Squeeze(1), _Squeeze(2), _Squeeze(2, 0.9)),
    *(_Squeeze(0, 1, False), _Squeeze(2, 1, False), _Squeeze(2, 0.9, False), _Squeeze(2, 0.8, False)),
)
_TITLE_SCALES = 1.15, 1, 0.9, 0.8


class BannerCard(QWidget):
    focus_released = Signal()  # the button that had it has gone
    badge_clicked = Signal(str)  # with its reason

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._appearance = appearance
        self.shown = Message("")
        self._icon = Icon(appearance, _ICON)
        self._title = plain_label()
        self._detail = plain_label(wrap=True)
        self._detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        for part in self._icon, self._title, self._detail:
            part.setParent(self)
        self._buttons: list[QPushButton] = []
        self._badge = self._new_button("badge", self._explain_badge)
        self._info: IconButton | None = None
        self._link_line: LinkLine | None = None
        self._detail_room = QSize()

    def height_at(self, width: int) -> int:
        lines = 3 if width < _NARROW else 2
        return self._heading_height(width) + lines * self._line_height() + 2 * _GAP + _OUTER

    def fits(self, detail: str) -> bool:
        """Say whether a text could take the place of the detail on show, and be read whole."""
        return self._height_of(detail) <= self._detail_room.height()

    def display(self, message: Message) -> None:
        focused = next(
            (a for a, b in zip(self.shown.actions, self._buttons, strict=False) if b.hasFocus()), None
        )
        self.setFixedHeight(self.height_at(self.width()))
        for squeeze in _SQUEEZES[:1] if message.icon == "warning" else _SQUEEZES:  # a notice has Read All
            self.shown = _squeezed(
                message, squeeze if self.width() >= _NARROW else squeeze._replace(fewer_buttons=0)
            )
            self._detail.setFont(scaled_font(self.font(), squeeze.scale))
            self._lay_out()
            if self.fits((message.detail, *message.shorter)[-1]):
                break
        if focused is not None:
            self._keep_focus_on(focused)
        self.update()

    def _lay_out(self) -> None:
        message = self.shown
        self._title.setFont(self._title_font(_TITLE_SCALES[0]))
        is_narrow, inside = self.width() < _NARROW, self._card().adjusted(_INNER, _GAP - 2, -_INNER, -2)
        self._icon.set_name("" if is_narrow else message.icon)
        self._icon.move(inside.left(), self._card().center().y() - _ICON // 2)
        inside.setLeft(inside.left() + (_ICON + _INNER) * bool(self._icon.name))
        heading = QRect(inside.topLeft(), QSize(inside.width(), self._heading_height(self.width())))
        self._title.setText(message.title)
        self._badge.setText(message.badge)
        self._badge.setToolTip(tooltip(message.why))
        self._badge.setAccessibleDescription(message.why)
        badge = self._badge.sizeHint()
        needed = self._title.sizeHint().width() + (badge.width() + _GAP) * bool(message.why)
        right = self._place_buttons(
            heading if is_narrow else self._card(), inside.right(), inside.left() + needed
        )
        heading.setRight(right)
        room = QRect(
            heading.bottomLeft() + QPoint(0, 1),
            QPoint(inside.right() if is_narrow else right, inside.bottom()),
        )
        room = self._place_info(room)
        links = self._fill_link_line()
        taken = self._title.sizeHint().width() + (badge.width() + _GAP) * bool(message.badge)
        line = QRect(QPoint(heading.left() + taken + 2 * _GAP, heading.top()), links)  # beside the title
        line.translate(0, (heading.height() - links.height() + 1) // 2)
        if line.right() > min(heading.right(), room.right()):  # or else under it
            line = QRect(room.topLeft(), links.boundedTo(room.size()))
            room.setTop(line.bottom() + 1)
        self._place_detail(room)
        if not is_narrow:  # the words stand level with the buttons
            used = self._height_of(self._detail.text()) * bool(message.detail)
            down = max(room.height() - used - _GAP // 2, 0) // 2
            heading.translate(0, down)
            line.translate(0, down)
            self._detail.setGeometry(self._detail.geometry().adjusted(0, down, 0, 0))
        self._place_heading(heading, badge)
        if self._link_line is not None:
            self._link_line.setGeometry(line)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.shown.icon or self.shown.is_raised:
            theme = self._appearance.theme
            if self.shown.icon == "warning":
                theme = theme._replace(border=theme.warning)
            with QPainter(self) as painter:
                draw_card(painter, QRectF(self._card()), theme, radius=9)

    def _height_of(self, detail: str) -> int:
        room = QRect(QPoint(), self._detail_room)
        return self._detail.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, detail).height()

    def _card(self) -> QRect:
        return self.rect().adjusted(_OUTER, 2, -_OUTER, 2 - _OUTER)

    def _line_height(self) -> int:
        return self.fontMetrics().lineSpacing() + 2  # Chinese runs taller

    def _heading_height(self, width: int) -> int:
        return QFontMetrics(self._title_font(_TITLE_SCALES[0])).height() + (12 if width < _NARROW else 4)

    def _title_font(self, scale: float) -> QFont:
        return scaled_font(self.font(), scale, bold=True)

    def _new_button(self, name: str, press: Callable[[], object]) -> QPushButton:
        button = QPushButton(self)
        button.setObjectName(name)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setAutoDefault(True)  # so that Enter presses it
        button.clicked.connect(lambda: press())
        return button

    def _explain_badge(self) -> None:
        if self.shown.why:
            self.badge_clicked.emit(self.shown.why)

    def _press(self, index: int) -> None:
        self.shown.actions[index].trigger()

    def _place_buttons(self, row: QRect, right: int, leftmost: int) -> int:
        """Set the buttons that there is room for against the right edge, and return where they begin."""
        actions, width, count = self.shown.actions, 0, 0
        least = 2 if self.shown.is_raised and not self.shown.icon else 1  # a question has a yes and a no
        while len(self._buttons) < len(actions):
            self._buttons.append(self._new_button("banner_button", partial(self._press, len(self._buttons))))
        for button, action in zip(self._buttons, actions, strict=False):
            button.setText(plain_text(action.text()))
            button.adjustSize()
            if button.hasFocus() and not action.isEnabled():
                self._set_visible(button, False)
            button.setEnabled(action.isEnabled() or not self.shown.is_raised)
            if not button.isEnabled():
                action.enabledChanged.connect(self._enable_buttons, Qt.ConnectionType.UniqueConnection)
            if count >= least and right - width - button.width() - _GAP < leftmost:
                break
            width, count = width + button.width() + _GAP - 2, count + 1
        left = right - width + _GAP - 1
        for button in self._buttons[:count]:
            button.move(left, row.center().y() - button.height() // 2)
            left += button.width() + _GAP - 2
        for number, button in enumerate(self._buttons):
            self._set_visible(button, number < count)
        return right - width

    def _enable_buttons(self) -> None:
        for button, action in zip(self._buttons, self.shown.actions, strict=False):
            if action.isEnabled():
                button.setEnabled(True)

    def _place_heading(self, heading: QRect, badge: QSize) -> None:
        """A badge that gives a reason is never left out. The title gives way to it, in smaller type."""
        has_badge = bool(self.shown.badge)
        width = self._title.sizeHint().width()
        has_badge &= bool(self.shown.why) or width + _GAP + badge.width() <= heading.width()
        room = heading.width() - (badge.width() + _GAP) * has_badge
        for scale in _TITLE_SCALES[1:]:
            if width > room:
                self._title.setFont(self._title_font(scale))
                width = self._title.sizeHint().width()
        if width > room:
            self._title.setText(
                self._title.fontMetrics().elidedText(self.shown.title, Qt.TextElideMode.ElideRight, room)
            )
        self._title.setAccessibleName(self.shown.title)
        self._title.setGeometry(heading.left(), heading.top(), min(width, room), heading.height())
        top = heading.center().y() - badge.height() // 2 + 1
        self._badge.setGeometry(QRect(QPoint(self._title.geometry().right() + _GAP, top), badge))
        self._set_visible(self._badge, has_badge)

    def _fill_link_line(self) -> QSize:
        """Show the lead and the links, and return the size that they need."""
        lead, links = self.shown.lead, self.shown.links
        if self._link_line is None and (lead or links):
            from ..widgets.link_line import LinkLine

            self._link_line = LinkLine(self)
        if self._link_line is None:
            return QSize(0, 0)
        focus = self.window().focusWidget()
        self._link_line.show_links(lead, links)
        if focus and self._link_line.isAncestorOf(focus) and not focus.isVisible():
            self.focus_released.emit()
        return self._link_line.sizeHint() if lead or links else QSize(0, 0)

    def _place_info(self, room: QRect) -> QRect:
        if self.shown.info is not None and self._info is None:
            self._info = IconButton(self.shown.info, self._appearance, "info", size=_INFO)
            self._info.setParent(self)
        if self._info is not None:
            middle = room.bottom() - _INFO // 2 if self.width() < _NARROW else self._card().center().y()
            self._info.move(room.right() - _INFO + 1, middle - _INFO // 2)
            self._set_visible(self._info, self.shown.info is not None)
        return room.adjusted(0, 0, -_INFO * (self.shown.info is not None), 0)

    def _place_detail(self, room: QRect) -> None:
        self._detail_room, whole = room.size(), self.shown.detail
        text = next(filter(self.fits, (whole, *self.shown.shorter)), None)
        if text is None:
            text = (whole, *self.shown.shorter)[-1]
            while not self.fits(text + "…") and text:
                text = text[: len(text) * 19 // 20]
            text += "…"
        by_fact = self._broken_between_facts(text)
        self._detail.setText(by_fact if self.fits(by_fact) else text)
        self._detail.setAccessibleName(whole)
        self._detail.setToolTip("" if text == whole else tooltip(whole))
        self._detail.setForegroundRole(
            QPalette.ColorRole.WindowText
            if self.shown.is_raised or self.shown.icon
            else QPalette.ColorRole.PlaceholderText
        )
        self._detail.setGeometry(room)

    def _broken_between_facts(self, text: str) -> str:
        """End each line of a list of facts at a separator, and not in the middle of a fact."""
        first, *rest = text.split(BETWEEN)
        for fact in rest:
            line = first.rpartition("\n")[2] + BETWEEN + fact.partition("\n")[0]
            has_room = self._detail.fontMetrics().horizontalAdvance(line) <= self._detail_room.width()
            first += (BETWEEN if has_room else "\n") + fact
        return first

    def _set_visible(self, button: QWidget, visible: bool) -> None:
        if not visible and button.hasFocus():
            self.focus_released.emit()
        button.setVisible(visible)

    def _keep_focus_on(self, action: QAction) -> None:
        """Buttons are used again for other actions, and Enter must not press one that was never chosen."""
        buttons = dict(zip(self.shown.actions, self._buttons, strict=False))
        if (button := buttons.get(action)) and button.isVisible() and button.isEnabled():
            button.setFocus()
        else:
            self.focus_released.emit()


def _squeezed(message: Message, squeeze: _Squeeze) -> Message:
    if message.icon:
        message = message._replace(
            actions=message.actions[: max(len(message.actions) - squeeze.fewer_buttons, 1)]
        )
    return message if squeeze.has_links else message._replace(lead="", links=())
