"""Real processes: killed in the middle of play, and two at once."""

import json
import random

from tests import restless


def test_a_killed_game_comes_back_with_every_move_that_was_shown(tmp_path):
    dice, last = random.Random(1), None
    for life in range(4):
        shown = restless.kill_after(restless.start(tmp_path, life), dice.randint(15, 60))
        assert restless.came_back(last, shown[0])
        last = shown[-1]
        whole, lost_ms = restless.loss(last, tmp_path)
        assert whole
        assert lost_ms <= 2100


def test_two_processes_at_once_keep_all_their_games_and_settings(tmp_path):
    processes = [restless.start(tmp_path, 1, "theme=dark"), restless.start(tmp_path, 2, "language=zh_CN")]
    lives = [[], []]
    for _ in range(random.Random(3).randint(80, 120)):  # in step, so that both are writing all the while
        for process, life in zip(processes, lives, strict=True):
            life.append(json.loads(process.stdout.readline()))
    for process in processes:
        process.kill()
    lives = [life + restless.kill_after(process, 0) for process, life in zip(processes, lives, strict=True)]
    for life in lives:
        for last in {shown["id"]: shown for shown in life}.values():
            assert restless.loss(last, tmp_path)[0]
    settings = json.loads((tmp_path / "settings.json").read_text())
    assert (settings["theme"], settings["language"]) == ("dark", "zh_CN")
    assert lives[0][0]["id"] != lives[1][0]["id"]
