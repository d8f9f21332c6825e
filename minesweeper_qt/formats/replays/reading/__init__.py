"""Reading other programs' replays."""
