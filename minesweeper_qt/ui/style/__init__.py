"""Themes, icons, small widgets and the language."""
