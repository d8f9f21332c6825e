"""A game's record, and all that is worked out from it."""

from collections.abc import Sequence

from minesweeper_qt.core.slices import finish

from .metrics import BoardMetrics, board_metrics, zini

__all__ = ["BoardMetrics", "board_metrics", "fewest_clicks", "zini"]


def fewest_clicks(layout: Sequence[str]) -> list[tuple[str, int, int]]:
    """Return a short winning route, as ("open" | "flag" | "chord", row, col) for each click.

    It is the same every time, but not proved to be the shortest. Raise ValueError over 10,000 cells.
    """
    from .routes.route import find_route  # late, to keep start-up short

    return [(action, row, col) for action, row, col in finish(find_route(layout))]
