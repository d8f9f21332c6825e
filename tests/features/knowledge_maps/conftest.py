import pytest

from tests.player import settle

from .pupil import Pupil


@pytest.fixture
def enrol(launch):
    """Like `launch`, for a Pupil, whose window has its first size even on a small screen."""

    def start(*argv, **how):
        player = launch(*argv, **how)
        player.window.resize(1000, 720)
        settle()
        return Pupil(player)

    return start
