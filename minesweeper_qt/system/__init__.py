"""What any layer may need of the operating system: locks, and scratch space that outlives no kill."""
