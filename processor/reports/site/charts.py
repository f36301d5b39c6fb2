"""A run of figures as the points of a chart, which templates/site/parts.html draws."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from processor.game.calendar import Month

_WIDTH, _HEIGHT = 300, 90

Figures: TypeAlias = Sequence[tuple[Month, int]]
Points: TypeAlias = list[tuple[float, float, Month, int]]


class Chart(Struct):
    """Points in the drawing's own units, each with its month and figure. `behind` is a fainter line."""

    least: int
    most: int
    points: Points
    behind: Points


def chart_of(figures: Figures, to_compare: Figures = ()) -> Chart:
    least = min(0, *(figure for _, figure in (*figures, *to_compare)))
    most = max(least + 1, *(figure for _, figure in (*figures, *to_compare)))

    def points_of(run: Figures) -> Points:
        points = []
        for index, (month, figure) in enumerate(run):
            across = index / (len(run) - 1) if len(run) > 1 else 0.5
            down = (most - figure) / (most - least)
            points.append((round(across * _WIDTH, 1), round(down * _HEIGHT, 1), month, figure))
        return points

    return Chart(least, most, points_of(figures), points_of(to_compare))
