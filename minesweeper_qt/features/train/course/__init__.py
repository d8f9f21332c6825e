"""The lessons and the rush."""
