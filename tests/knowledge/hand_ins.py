"""Hand-ins made without a window, on a map whose targets are the capitals."""

from minesweeper_qt.formats.hand_in import Attempt, HandIn
from minesweeper_qt.modes.knowledge_map import setup_of
from minesweeper_qt.records.record import Kind, new_id

from .playing import Player, study_on

STUDY = study_on("AbCj", "defk", "ghIl").for_pupils()


def attempt(opens="", wrong_flags="", finishes=True, study=STUDY, game_id=None):
    """Open the start and some topics, flag some wrongly, and then flag the targets that are left."""
    player = Player(study)
    player.move(Kind.OPEN, study.topics[study.start].label, *opens)
    player.move(Kind.FLAG, *wrong_flags)
    for _ in range(2 * finishes):  # the first round is cut short by the check of any wrong flags
        for row, col in sorted(study.targets):
            if player.view[row][col] != "F":
                player.move(Kind.FLAG, study.topics[row, col].label)
    return Attempt(game_id or new_id(), tuple(player.game.events))


def hand_in(name, *attempts, study=STUDY):
    return HandIn(name, setup_of(study), attempts)
