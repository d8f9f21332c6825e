"""The dialog for a custom board."""
