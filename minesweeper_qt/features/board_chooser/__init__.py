"""The chooser behind the level button."""
