"""Work in other processes, without Qt: one child, and a pool of them."""
