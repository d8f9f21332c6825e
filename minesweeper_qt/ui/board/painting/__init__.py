"""Drawing tiles."""
