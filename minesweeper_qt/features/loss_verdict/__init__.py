"""The verdict on a fatal move, in the banner."""
