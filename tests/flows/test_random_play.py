"""Everything at once, in a random order: the screen, the stack, the log and the library must agree."""

import random

import pytest

from minesweeper_qt.formats import save
from minesweeper_qt.modes import follow
from minesweeper_qt.records.summary import Result
from minesweeper_qt.storage.queries import history
from minesweeper_qt.ui.shell.game_menu import resume_game
from tests.player import LEFT, MIDDLE, RIGHT

KEYS = "Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Y P P Space F2 Shift+F2 F Return Tab Right Ctrl+F Ctrl+1 Ctrl+2 F8"


@pytest.mark.parametrize("seed", range(3))
def test_random_play_keeps_every_part_in_step(launch, tmp_path, seed, monkeypatch):
    dice, path, results = random.Random(seed), tmp_path / "game.msqt", {}
    monkeypatch.setattr("minesweeper_qt.modes.base.random_seed", lambda: dice.getrandbits(32))
    player = launch()
    for _ in range(300):
        session, choice = player.session, dice.random()
        if choice < 0.45:
            player.click(
                dice.randrange(8), dice.randrange(8), dice.choice([LEFT, LEFT, RIGHT, RIGHT, MIDDLE])
            )
        elif choice < 0.78:
            player.keys(dice.choice(KEYS.split()))
        elif choice < 0.84:
            player.wait(dice.random() * 3)
        elif choice < 0.88:
            session.stack.setIndex(dice.randint(0, session.stack.count()))
        elif choice < 0.91 or not path.exists():
            path.write_bytes(save.encode(session.game.record(session.play_ms())))
        elif choice < 0.94:
            player.context.requests.open_file.emit(path)
            if player.dialogs():
                player.answer(dice.choice(["Open Anyway", "Keep It Ranked"]))
        elif choice < 0.98 and results:
            resume_game(player.context, dice.choice(list(results)))
        elif session.game.steps:
            before = session.game.id, session.clock_ms(), session.game.index
            player.quit()
            player = launch()
            assert (player.session.game.id, player.session.clock_ms(), player.session.game.index) == before
        game, stack = player.session.game, player.session.stack
        assert (player.session.state, player.view()) == (game.state, game.state.view())
        assert (stack.index(), stack.count()) == (game.index, len(game.steps))
        assert not game.steps or follow(player.context.games.library.load(game.id)).state == game.state
        for entry in player.context.games.library.database.read(history.everything):
            if (summary := entry.summary).result is not Result.UNFINISHED:
                settled = summary.result, summary.ranked, summary.time_ms
                assert results.setdefault(entry.id, settled) == settled
