"""A right click on a number, with the option that flags its neighbours."""

from tests.features.knowledge_maps.pupil import ELEMENTS, Pupil
from tests.features.replay.viewer import Viewer

LAYOUT = ["...*.", "...*.", "...*."]
OPENED = ["002UU", "003UU", "002UU"]
FLAGGED = ["002FU", "003FU", "002FU"]


def dealt(launch, **settings):
    player = launch(**settings)
    player.deal(LAYOUT, 0, 0)
    return player


def test_it_is_off_at_first(launch):
    player = dealt(launch)
    player.flag(1, 2)
    assert (player.view(), player.banner.badge) == (OPENED, "")


def test_it_is_one_named_step_with_one_sound_and_the_badge_says_why(launch):
    player = dealt(launch, flag_around=True)
    player.flag(1, 2)
    assert (player.view(), player.speaker.played) == (FLAGGED, ["open", "flag"])
    assert player.session.stack.text(1) == "Flag around row 2, column 3"
    assert player.announced[-1] == "3 flags placed; mines left: 0"
    player.keys("Ctrl+Z")
    assert (player.view(), player.banner.badge) == (OPENED, "Assisted")
    assert player.banner.why.startswith("Flags were placed for you")


def test_the_flag_key_does_it_too(launch):
    player = dealt(launch, flag_around=True)
    player.keys("Down", "Right", "Right", "F")
    assert player.view() == FLAGGED


def test_the_game_reopens_and_replays_with_the_option_off(launch):
    player = dealt(launch, flag_around=True)
    player.flag(1, 2)
    player.quit()
    player = launch(flag_around=False)
    player.keys("P")
    assert (player.view(), player.banner.badge) == (FLAGGED, "Assisted")
    player.keys("F7")
    viewer = Viewer(player)
    viewer.keys("End")
    assert viewer.view() == FLAGGED


def test_in_a_quest_it_is_named_and_counts_as_help(launch):
    pupil = Pupil(launch(flag_around=True)).begin(ELEMENTS, "metalloids")
    pupil.open("O", "C", "Al", "Ga", "Zn")
    pupil.mark("Al")
    assert pupil.moves()[-1] == "Flag around Al"
    assert "flags placed" in pupil.announced[-1]
    assert (pupil.banner.badge, pupil.banner.why.split(",")[0]) == ("Assisted", "Flags were placed for you")
