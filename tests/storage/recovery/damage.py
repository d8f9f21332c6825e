"""Damaging a library’s file."""

import sqlite3
from contextlib import closing

PAGE = 4096


def overwrite(path, place, data):
    with path.open("rb+") as file:
        file.seek(place)
        file.write(data)


def page_of(path, name):
    with closing(sqlite3.connect(path)) as db:
        return (
            db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name]).fetchone()[0] - 1
        ) * PAGE
