"""Making a sound library out of a damaged one, and merging two."""
