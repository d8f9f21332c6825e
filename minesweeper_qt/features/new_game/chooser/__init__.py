"""The chooser of levels and modes."""
