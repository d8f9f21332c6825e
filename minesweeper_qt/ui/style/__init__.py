"""Themes, icons and the language."""
