"""The decks that stay in the gallery."""

from dataclasses import replace
from pathlib import Path

from minesweeper_qt.formats.deck import read_deck
from minesweeper_qt.storage.library.backup import back_up, restore
from minesweeper_qt.storage.tables.decks import keep_deck, keep_deck_if_new, kept_decks, remove_deck

SAMPLE = (Path(__file__).parents[1] / "samples" / "deck-1.json").read_text("utf-8")
RIVERS = read_deck((Path(__file__).parents[2] / "formats" / "samples" / "deck-v1.csv").read_bytes())
TREES = read_deck(b"Term,Definition\nOak,Tall", "Trees")
NEW_TREES = replace(TREES, description="Second edition")


def kept(shelf):
    return shelf.database.read(kept_decks)


def keep(shelf, *decks):
    for deck in decks:
        shelf.database.write(lambda db, deck=deck: keep_deck(db, deck))


def insert(shelf, *rows):
    shelf.database.write(lambda db: db.executemany("INSERT INTO decks (title, deck) VALUES (?, ?)", rows))


def test_the_sample_of_version_1_is_read(shelf):
    insert(shelf, ("Rivers", SAMPLE))
    assert kept(shelf) == [RIVERS]


def test_a_deck_takes_the_place_of_one_with_its_title(shelf):
    keep(shelf, TREES, RIVERS, NEW_TREES)
    assert kept(shelf) == [NEW_TREES, RIVERS]


def test_a_games_deck_neither_replaces_one_nor_brings_one_back(shelf):
    keep(shelf, NEW_TREES)
    for deck in TREES, RIVERS:
        shelf.database.write(lambda db, deck=deck: keep_deck_if_new(db, deck))
    assert kept(shelf) == [NEW_TREES, RIVERS]
    shelf.database.write(lambda db: remove_deck(db, "Trees"))
    shelf.database.write(lambda db: keep_deck_if_new(db, TREES))
    assert kept(shelf) == [RIVERS]
    keep(shelf, TREES)
    assert kept(shelf) == [RIVERS, TREES]


def test_a_restore_adds_missing_and_removed_decks_and_replaces_none(shelf, open_shelf, tmp_path):
    ferns, other = replace(TREES, title="Ferns"), open_shelf("other")
    keep(shelf, TREES, RIVERS, ferns)
    back_up(shelf.database, tmp_path / "backup")
    keep(other, NEW_TREES, ferns)
    other.database.write(lambda db: remove_deck(db, "Ferns"))
    restore(other.database, tmp_path / "backup", set())
    assert kept(other) == [NEW_TREES, ferns, RIVERS]


def test_a_backup_leaves_out_a_damaged_deck_and_carries_a_newer_one_unread(shelf, open_shelf, tmp_path):
    newer = SAMPLE.replace('"version":1', '"version":2')
    insert(shelf, ("Cut", SAMPLE[:200]), ("Odd", "[]"), ("Newer", newer), ("Rivers", SAMPLE))
    assert kept(shelf) == [RIVERS]
    back_up(shelf.database, tmp_path / "backup")
    titles = open_shelf("backup").database.read(
        lambda db: db.execute("SELECT title FROM decks ORDER BY key").fetchall()
    )
    assert titles == [("Newer",), ("Rivers",)]


def test_decks_survive_the_repair_of_a_damaged_library(shelf):
    keep(shelf, TREES, RIVERS)
    shelf.database.close()
    with shelf.database.path.open("rb+") as file:
        file.write(bytes(100))
    assert (kept(shelf), len(shelf.told)) == ([TREES, RIVERS], 1)
