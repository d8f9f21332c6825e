"""The heat map, through the real window and a real worker."""

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor, QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from minesweeper_qt.records.record import Kind
from minesweeper_qt.solver.counting.heat_sheet import MINE, SAFE
from minesweeper_qt.ui.proofs.heat_tiles import colours_of, draw_heat_tile, figure_of
from minesweeper_qt.ui.style.theme import THEMES, load_theme
from tests.player import press_button
from tests.standings import is_assisted

from .coaching import ask, finish, logged, page, page_words, spoken


def contrast(*colours):
    def luminance(colour):
        linear = [
            c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def test_the_map_is_drawn_spoken_and_explained_and_makes_the_game_assisted(player):
    covered, number = player.picture(2, 0), player.picture(1, 1)
    player.menu("Learn", "Probabilities")
    finish(player)
    assert spoken(player.board, 2, 0).endswith("certainly a mine")
    assert spoken(player.board, 2, 4).endswith("certainly safe")
    assert spoken(player.board, 0, 4).endswith("chance of a mine: 33 %")
    assert spoken(player.board, 1, 1) == "Row 2, column 2, 1"
    assert "0 %: proved safe" in page_words(player)
    assert "Exact" in page_words(player)
    assert player.banner.badge == "Assisted"
    press_button(page(player), "Close the panel")
    assert player.picture(2, 0) != covered
    assert player.picture(1, 1) == number
    player.keys("O")
    assert player.picture(2, 0) == covered


def test_old_odds_are_gone_the_moment_the_position_changes(player, monkeypatch):
    ask(player, "O")
    monkeypatch.setattr("minesweeper_qt.ui.proofs.heat_map._SMALL_BOARD", 0)
    seen = []
    player.session.changed.connect(lambda: seen.append(spoken(player.board, 0, 4)))
    player.click(1, 4)
    finish(player)
    assert seen == ["Row 1, column 5, covered"]
    assert spoken(player.board, 0, 4).endswith("certainly a mine")
    assert logged(player, Kind.ODDS) == 1


def test_a_flag_stays_in_sight_and_changes_no_odds(player):
    ask(player, "O")
    unflagged = player.picture(0, 4)
    player.flag(0, 4)
    assert spoken(player.board, 0, 4).endswith("flag, chance of a mine: 33 %")
    assert player.picture(0, 4) != unflagged


def test_a_pause_and_a_defeat_hide_the_map(player):
    ask(player, "O", "P")
    assert spoken(player.board, 2, 0) == "Row 3, column 1, covered"
    ask(player, "P")
    assert "certainly" in spoken(player.board, 2, 0)
    player.lose()
    assert spoken(player.board, 2, 0) == "Row 3, column 1, mine"
    ask(player, "Ctrl+Z")
    assert "certainly" in spoken(player.board, 2, 0)


def test_another_game_comes_up_with_the_map_off(player):
    ask(player, "O", "F2", "Return")
    assert not player.context.actions["probabilities"].isChecked()
    assert not is_assisted(player.session.game)


def test_switching_on_and_off_before_the_first_cell_is_no_help(launch):
    player = launch()
    ask(player, "O", "O", "Return")
    assert not is_assisted(player.session.game)


def test_estimates_are_labelled_everywhere_even_with_the_panel_closed(tangled):
    ask(tangled, "O")
    assert "estimates" in page_words(tangled)
    assert spoken(tangled.board, 4, 4).endswith("(an estimate)")
    press_button(page(tangled), "Close the panel")
    assert "estimates" in tangled.banner.detail


def test_cancelling_slow_odds_switches_them_off_and_is_no_help(tangled, monkeypatch):
    monkeypatch.setattr("minesweeper_qt.session.jobs.SLOW_AFTER_MS", 0)
    tangled.keys("O")
    tangled.qtbot.waitUntil(lambda: "Working out" in tangled.banner.detail)
    press_button(page(tangled), "Cancel")
    assert not tangled.context.actions["probabilities"].isChecked()
    assert "Working out" not in tangled.banner.detail
    assert logged(tangled, Kind.ODDS) == 0


def test_a_tooltip_gives_the_figure(player):
    ask(player, "O")
    viewport, point = player.board.viewport(), player.rect(0, 4).center()
    QApplication.sendEvent(viewport, QHelpEvent(QEvent.Type.ToolTip, point, viewport.mapToGlobal(point)))
    assert "33 %" in QToolTip.text()


def test_only_a_proof_is_written_as_0_or_100():
    unproved = {figure_of(level, exact).lstrip("≈") for level in range(101) for exact in (True, False)}
    assert unproved.isdisjoint({"0", "100"})
    assert (figure_of(SAFE, False), figure_of(MINE, False), figure_of(7, False)) == ("0", "100", "≈7")


@pytest.mark.parametrize("name", THEMES)
def test_figures_are_legible_and_proofs_stand_apart_without_hue(qapp, name):
    theme = load_theme(name)
    assert min(contrast(*colours_of(level, theme)) for level in [*range(101), SAFE, MINE]) >= 4.5
    for proved, nearly in (SAFE, 0), (MINE, 100):
        assert contrast(colours_of(proved, theme)[0], colours_of(nearly, theme)[0]) >= 3
    safe, mine = (draw_heat_tile(level, 6, 6, theme).pixelColor(2, 2) for level in (SAFE, MINE))
    assert contrast(safe, mine) >= 3
