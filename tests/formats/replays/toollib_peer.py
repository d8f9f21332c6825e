"""What ms_toollib itself makes of EVF files. It aborts at any error, so it works in a child process."""

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import NamedTuple

from minesweeper_qt.modes import follow


class Game(NamedTuple):
    layout: list[str]
    result: str
    time_ms: int
    clicks: tuple[int, int, int]


class Seen(NamedTuple):
    game: Game
    path: float
    player: str
    program: str
    start_us: int
    would_rank: bool


def our_game(record):
    game = follow(record)
    result = {"VICTORY": "won", "DEFEAT": "lost"}.get(game.state.phase.name, "unfinished")
    time_ms = game.ending.time_ms if game.state.phase.is_over else game.clock_ms(game.time_ms)
    return Game(game.state.layout(), result, time_ms, tuple(game.counts.clicks))


def seen_by_toollib(files, folder):
    with ProcessPoolExecutor(1, get_context("spawn"), os.chdir, [folder]) as child:
        return list(child.map(_read, files))


def _read(data):
    import ms_toollib

    video = ms_toollib.EvfVideo(raw_data=data)
    video.parse()
    video.analyse()
    video.current_time = 1e8  # its end
    layout = ["".join("*" if cell == -1 else "." for cell in row) for row in video.board]
    is_lost = any(15 in row for row in video.game_board)
    result = "won" if video.is_completed else "lost" if is_lost else "unfinished"
    game = Game(layout, result, video.rtime_ms, (video.left, video.right, video.double))
    names = video.player_identifier, video.software
    return Seen(game, video.path, *names, video.start_time, video.is_valid() != 1)
