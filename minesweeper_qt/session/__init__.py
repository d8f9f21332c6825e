"""The live game: undo commands, the clock, autosave and background work. Nothing here is public."""

__all__: list[str] = []
