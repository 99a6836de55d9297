"""Diagrams of steps that follow each other."""

from collections.abc import Sequence
from itertools import pairwise

from matplotlib.figure import Figure
from matplotlib.text import Text

from book.lib.plots.style import BLUE, GREEN, GREY, ORANGE, canvas, picture


@picture
def two_ways(
    start: str, upper: Sequence[str], lower: Sequence[str], end: str
) -> Figure:
    """Two chains of boxes, which part at `start` and meet again at `end`."""
    last = len(upper) + 1
    figure, ax = canvas(last + 1, 1.1, unit=2)

    def box(x: float, y: float, text: str, colour: str) -> Text:
        frame = {"boxstyle": "round,pad=0.5", "fc": f"{colour}18", "ec": colour}
        return ax.text(x + 0.5, y, text, ha="center", va="center", bbox=frame)

    ends = box(0, 0.55, start, GREY), box(last, 0.55, end, GREEN)
    for y, steps, colour in (0.22, upper, BLUE), (0.88, lower, ORANGE):
        chain = [
            ends[0],
            *(box(x, y, s, colour) for x, s in enumerate(steps, 1)),
            ends[1],
        ]
        for a, b in pairwise(chain):
            line: dict = {"arrowstyle": "->", "color": GREY, "patchA": a, "patchB": b}
            line |= {"shrinkA": 9, "shrinkB": 9}
            ax.annotate("", b.get_position(), a.get_position(), arrowprops=line)
    return figure
