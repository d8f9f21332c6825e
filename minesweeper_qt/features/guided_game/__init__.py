"""Two minutes on a real board for someone who has never played."""
