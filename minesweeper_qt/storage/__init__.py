"""What is kept on disk: folders, atomic writes, settings and the game library. Nothing here is public."""

__all__: list[str] = []
