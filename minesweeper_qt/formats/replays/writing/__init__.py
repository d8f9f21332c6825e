"""Writing replays for other programs."""
