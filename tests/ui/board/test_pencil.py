"""The pencil and the fading of finished numbers, through the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from minesweeper_qt.core import Phase
from minesweeper_qt.features.knowledge_maps.drawing.contrast import contrast
from minesweeper_qt.formats import save
from minesweeper_qt.modes import mode_named
from minesweeper_qt.ui.board.painting.area import Block
from minesweeper_qt.ui.board.painting.looks import FADED
from minesweeper_qt.ui.board.painting.tiles import draw_tile
from minesweeper_qt.ui.style.theme import THEMES, load_theme
from tests.features.knowledge_maps.pupil import ELEMENTS, Pupil
from tests.player import CONTROL, MIDDLE, RIGHT, SHIFT, press_button
from tests.standings import is_assisted
from tests.ui.boards import BOARD, OPENED, started

from .fingers import hold, tap

MARKED = ["0001m", "1102o", "U312U", "UUUUU"]


def drawn(player):
    """Return the looks, with a dot for each faded number."""
    model = player.board.board_model
    return [
        row.translate(dict.fromkeys(FADED.encode(), ".")) for row in model.looks(Block.whole(model.board))
    ]


def pencil_two(player):
    for cell, key in ((0, 4), "X"), ((1, 4), "C"):
        player.hover(*cell)
        player.keys(key)


def buttons(player):
    return {
        each.accessibleName(): each.geometry()
        for each in player.app.bar.findChildren(QAbstractButton)
        if each.isVisible()
    }


def test_with_the_pencil_on_no_click_opens_flags_or_chords(launch):
    player = started(launch)
    player.flag(2, 0)
    player.menu("Edit", "Pencil")
    player.click(0, 4, RIGHT)
    player.click(1, 4)
    logged = len(player.session.game.events)
    for cell, button in ((1, 1), MIDDLE), ((3, 3), MIDDLE), ((2, 0), RIGHT):
        player.click(*cell, button)
    player.click(2, 2, keys=SHIFT)
    player.click(3, 3, keys=CONTROL)
    assert drawn(player) == ["0001m", "1102o", "F312U", "UUUUU"]
    assert (len(player.session.game.events), player.session.game.counts.clicks.total) == (logged, 2)
    assert player.board.viewport().cursor().shape() == Qt.CursorShape.CrossCursor
    press_button(player.app.bar, "Pencil")
    player.click(1, 4)
    assert drawn(player)[:2] == ["0001m", "11022"]


def test_the_keys_pencil_under_the_pointer_and_else_at_the_cursor(launch):
    player = started(launch)
    pencil_two(player)
    assert (drawn(player), player.view(), player.board.cursor_shown) == (MARKED, OPENED, False)
    player.keys("Ctrl+End", "F5", "Left", "Shift+F5", "Left", "Ctrl+P", "Return", "Left", "F")
    assert drawn(player)[3] == "Umoom"


def test_fingers_pencil_too_and_flag_mode_swaps_the_marks(launch):
    player = started(launch)
    player.keys("Ctrl+P")
    hold(player, 0, 4)
    tap(player, 1, 4)
    press_button(player.app.bar, "Flag Mode")
    tap(player, 3, 0)
    player.click(3, 2)
    assert drawn(player) == [*MARKED[:3], "mUmUU"]


def test_rubbing_out_is_one_free_step_and_all_of_it_is_spoken(launch):
    player = launch()
    player.deal(BOARD, 0, 0)
    pencil_two(player)
    assert player.board.board_model.describe(0, 4) == "Row 1, column 5, covered, supposed mine"
    player.menu("Edit", "Rub Out")
    assert (drawn(player), player.context.actions["rub_out"].isEnabled()) == (OPENED, False)
    player.keys("Ctrl+Z")
    assert drawn(player) == MARKED
    player.keys("Ctrl+Z")
    assert player.announced[-5:] == [
        "supposed mine",
        "supposed safe",
        "All pencil marks rubbed out",
        "Undone: All pencil marks rubbed out",
        "Undone: Row 2, column 5: supposed safe",
    ]
    assert not is_assisted(player.session.game)
    assert player.speaker.played == ["open"]


@pytest.mark.parametrize("then", [["Del"], ["Del", "F2"]])
def test_a_save_brings_its_marks_back_to_the_same_game_at_no_cost(launch, tmp_path, then):
    player = launch()
    player.deal(BOARD, 0, 0)
    pencil_two(player)
    game = player.session.game
    (path := tmp_path / "marked.msqt").write_bytes(save.encode_game(game, game.time_ms))
    player.keys(*then)
    player.context.requests.open_file.emit(path)
    player.quit()
    player = launch()
    player.keys("P")
    assert (drawn(player), player.session.game.id) == (MARKED, game.id)
    assert not is_assisted(player.session.game)


def test_marks_survive_a_relaunch_and_are_hidden_while_paused(launch):
    player = started(launch)
    pencil_two(player)
    player.keys("Del")
    player.keys("Ctrl+Z", "Ctrl+End", "X", "Del")
    player.quit()
    player = launch()
    player.keys("Ctrl+Z", "P", "Del")
    assert drawn(player) == ["UUUUU"] * 4
    assert player.board.board_model.describe(0, 4) == "Row 1, column 5, covered"
    player.keys("P")
    assert drawn(player) == [*MARKED[:3], "UUUUm"]


def test_the_button_comes_with_the_first_use_and_a_new_game_puts_the_pencil_away(launch):
    player = started(launch)
    plain = buttons(player)
    player.keys("Ctrl+P")
    assert buttons(player).keys() - plain == {"Pencil"}
    assert "Mute" not in buttons(player)
    assert buttons(player)["Pause"] == plain["Pause"]
    player.keys("F2", "Ctrl+P")
    player.click(3, 3)
    assert (buttons(player), player.session.state.field is None) == (plain, False)


def test_a_hint_stays_while_it_is_followed_with_the_pencil(launch):
    player = started(launch)
    player.keys("H")
    hints = player.app.parts.coach.hints
    player.qtbot.waitUntil(lambda: hints.advice is not None)
    pencil_two(player)
    player.keys("Del", "Ctrl+Z")
    assert hints.advice is not None


def test_a_mark_shows_over_the_probabilities(launch):
    player = started(launch)
    player.keys("O")
    player.qtbot.waitUntil(lambda: "certainly" in player.board.board_model.describe(2, 0))
    player.hover(3, 4)
    pictures = [player.picture(3, 4)]
    for key in "XC":
        player.keys(key)
        pictures.append(player.picture(3, 4))
    size = player.board.cell_size
    bare, mine, safe = (each.copy(size // 8, size // 8, size // 5, size // 5) for each in pictures)
    assert bare != mine != safe != bare


def test_a_logic_puzzle_offers_the_pencil_and_fades_from_the_start(launch):
    player = launch()
    player.context.games.start(mode_named("logic-puzzle").example())
    press_button(player.app.bar, "Pencil")
    player.click(5, 5)
    assert (drawn(player)[5][5], player.session.game.counts.guesses) == ("o", 0)
    assert player.board.board_model.board.fades
    assert "Mute" in buttons(player)  # since no clock takes up the room


def test_a_quest_takes_the_pencil_and_recall_gives_no_label_away(launch):
    pupil = Pupil(launch()).begin(ELEMENTS, "metalloids", "Recall")
    pupil.open(pupil.start)
    row, col = pupil.spot("Si")
    bare, card = pupil.picture(row, col), pupil.skin.chosen
    pupil.hover(row, col)
    pupil.keys("X")
    assert pupil.picture(row, col) != bare
    pupil.keys("Del", "Ctrl+Z", "Ctrl+Z")
    assert pupil.announced[-1] == "Undone: row 3, column 14: supposed mine"
    assert (pupil.picture(row, col), pupil.skin.chosen, pupil.session.game.counts.mistakes) == (bare, card, 0)


@pytest.mark.parametrize("name", THEMES)
def test_the_marks_differ_in_shape_at_16_pixels_and_faded_numbers_stay_legible(name):
    theme = load_theme(name)

    def inked(look):
        image = draw_tile(look, 16, theme)
        pixels = ((x, y) for x in range(2, 14) for y in range(2, 14))
        return {at for at in pixels if contrast(image.pixelColor(*at).name(), theme.covered) >= 3}

    for mark, other in "mo", "mU", "mF", "m?", "oU", "oF", "o?":
        assert len(inked(mark) ^ inked(other)) >= 16, (mark, other)
    assert 3 <= contrast(theme.faded, theme.open) < contrast(theme.digits[0], theme.open)
    assert name != "high-contrast" or contrast(theme.faded, theme.open) >= 4.5


def test_a_number_fades_when_only_its_flags_are_left_around_it(launch):
    player = started(launch, fade_finished=True)
    player.flag(0, 4)
    pencil_two(player)
    assert drawn(player)[0] == "0001F"
    player.click(1, 4)
    player.flag(2, 0)
    assert drawn(player) == ["000.F", "..022", "F312U", "UUUUU"]
    assert player.board.board_model.describe(0, 3).endswith("finished")
    faded = player.picture(0, 3)
    player.context.preferences.change(fade_finished=False)
    assert (drawn(player)[0], player.picture(0, 3) == faded) == ("0001F", False)


def test_too_many_flags_never_fade_and_nothing_does_once_the_game_is_over(launch):
    player = started(launch, fade_finished=True)
    for cell in (0, 4), (1, 4), (2, 0):
        player.flag(*cell)
    assert drawn(player)[:2] == ["000bF", "..02F"]
    player.click(3, 0)
    assert (player.phase, drawn(player)[1][:2]) == (Phase.DEFEAT, "11")


def test_the_view_is_told_of_each_cell_that_a_mark_or_a_fade_changes(launch):
    player = started(launch, fade_finished=True)
    told = set()
    player.board.board_model.dataChanged.connect(
        lambda first, last: told.update(
            (first.row(), col) for col in range(first.column(), last.column() + 1)
        )
    )
    pencil_two(player)
    assert told == {(0, 4), (1, 4)}
    told.clear()
    player.keys("Del")
    player.flag(2, 0)
    assert told == {(0, 4), (1, 4), (2, 0), (1, 0), (1, 1)}
