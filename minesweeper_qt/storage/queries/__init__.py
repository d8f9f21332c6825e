"""Questions about stored games."""
