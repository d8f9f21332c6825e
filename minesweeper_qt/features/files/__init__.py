"""Saves, boards and replays that come in or go out, as files or on the clipboard."""
