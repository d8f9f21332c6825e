"""The verdict on a fatal move, in the banner and on the board."""
