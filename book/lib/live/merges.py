"""Chapter 14's live figure: byte-pair merges on the reader's own word."""

from collections.abc import Iterable, Sequence

from book.lib.live import TITLES
from book.lib.live.frame import LiveFigure, assemble


def merges_figure(
    merges: Sequence[tuple[str, str]], alphabet: Iterable[str]
) -> LiveFigure:
    """A slider over these merges, learnt from a text with this alphabet."""
    data = {"merges": merges, "alphabet": sorted(alphabet)}
    return assemble("merges", TITLES["merges"], data=data)
