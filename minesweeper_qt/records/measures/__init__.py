"""The measures by which players compare games."""
