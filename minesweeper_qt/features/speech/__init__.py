"""Keys that tell a screen reader more than the cell under the cursor."""
