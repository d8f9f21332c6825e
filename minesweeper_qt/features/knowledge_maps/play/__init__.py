"""A knowledge map in play."""
