"""What the banner has to say can be read, at every width."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QLabel, QPushButton

from minesweeper_qt.modes import mode_named
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import Kind, Setup
from minesweeper_qt.ui.window.bar import LEAST_WIDTH
from tests.modes.playing import POCKET
from tests.player import settle
from tests.training.games import START, WALL

LANGUAGES = pytest.mark.parametrize("language", ["en", "zh_CN"])


def begin(player, mode, layout=POCKET, first=(4, 3)):
    player.context.games.start(mode_named(mode).new_setup(Setup.fixed(layout).size))
    player.session.play(Move(Kind.OPEN, *first), tuple(layout))
    settle()


def assert_whole_at_every_width(player, sentence, buttons):
    banner, message = player.context.banner, player.banner
    for width in range(LEAST_WIDTH, 1100, 4):
        banner.resize(width, banner.height())
        labels = {label.accessibleName(): label for label in banner.findChildren(QLabel)}
        detail = labels[message.detail]
        assert sentence.split() == detail.text().split()[: len(sentence.split())], width
        needed = detail.fontMetrics().boundingRect(detail.rect(), Qt.TextFlag.TextWordWrap, detail.text())
        assert needed.height() <= detail.height(), width
        assert labels[message.title].text() == message.title, width
        assert sum(b.isVisible() for b in banner.findChildren(QPushButton, "banner_button")) >= buttons, width
        pressable = [button for button in banner.findChildren(QPushButton) if button.isVisible()]
        parts = [
            QRect(part.mapTo(banner, QPoint()), part.size()) for part in (labels[message.title], *pressable)
        ]
        assert not any(a.intersects(b) for i, a in enumerate(parts) for b in parts[:i]), width


@LANGUAGES
@pytest.mark.parametrize("mode", ["strict", "classic"])
def test_a_loss_gives_its_reason_at_every_width(launch, qtbot, mode, language):
    player = launch(language=language, show_measures=True)
    begin(player, mode, WALL, START)  # whose pattern has a name, and so a longer line of links
    player.wait(123)
    player.click(0, 2) if mode == "strict" else player.lose()
    qtbot.waitUntil(lambda: "\n" in player.banner.detail)
    assert_whole_at_every_width(player, player.banner.detail.partition("\n")[0], buttons=1)


@LANGUAGES
@pytest.mark.parametrize("key", ["O", "H", "Shift+F2"])
def test_a_question_shows_its_cost_its_yes_and_its_no_at_every_width(launch, key, language):
    player = launch(language=language, hint_warned=False, odds_warned=False, restart_warned=False)
    begin(player, "classic")
    player.keys(key)
    assert_whole_at_every_width(player, player.banner.detail, buttons=2)


@LANGUAGES
def test_a_best_time_and_its_link_have_room_at_every_width(launch, language):
    player = launch(language=language)
    player.deal(["........"] * 5 + ["*.*.*.*.", ".*.*.*.*", "*......*"], 0, 0)
    player.wait(9)
    player.win()
    assert player.banner.links
    assert_whole_at_every_width(player, player.banner.detail, buttons=1)


def test_a_brief_note_is_in_full_ink(launch):
    banner = launch().context.banner
    banner.show_note_briefly("Look here.")
    (label,) = [label for label in banner.findChildren(QLabel) if label.text() == "Look here."]
    assert label.foregroundRole() is QPalette.ColorRole.WindowText


def test_a_brief_note_gives_way_to_a_hint(launch, tmp_path):
    player = launch()
    player.deal(WALL, *START)
    player.keys("Ctrl+S")
    player.choose_file(tmp_path / "game.msqt")
    assert player.banner.detail == "Saved “game.msqt”."
    player.keys("P", "H")
    player.qtbot.waitUntil(lambda: player.banner.title.startswith("Hint 1"))
    player.keys("Ctrl+C", "H")
    assert player.banner.detail.startswith("Look at")


def test_the_first_launchs_offer_is_spoken(launch):
    (said,) = [text for text in launch(guide_offered=False).announced if text.startswith("New here?")]
    assert said.endswith("F6 goes to the Show Me button.")
