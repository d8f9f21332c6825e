"""The board: a table model, a table view, its delegates, and the input that reaches them."""
