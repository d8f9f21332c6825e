"""The pointer's path, and recordings of a mouse."""
