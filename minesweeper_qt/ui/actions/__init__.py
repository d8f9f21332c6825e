"""The commands, their keys and the menus."""
