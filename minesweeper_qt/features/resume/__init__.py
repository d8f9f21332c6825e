"""The unfinished games under Game > Resume."""
