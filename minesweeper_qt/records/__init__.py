"""A game's record, and all that is worked out from it."""

from .metrics import BoardMetrics, board_metrics, zini

__all__ = ["BoardMetrics", "board_metrics", "zini"]
