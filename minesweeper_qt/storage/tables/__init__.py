"""The library's tables and rows. All here works on a connection that it is given."""
