"""Laying mines by the solver: no-guess boards, and the moved mines of Fair and Strict."""
