"""The open library: its connection, its games and its backups."""
