"""The one look that all figures share."""

from collections.abc import Callable
from functools import cache, wraps
from io import BytesIO
from pathlib import Path
from typing import Any, ParamSpec

import matplotlib.style
import PIL.Image
import regex
from IPython.display import Image
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.rcsetup import cycler
from matplotlib.text import Text
from noto_cjk_sans_otc import FONT_PATH

from book.lib.errors import InputError
from book.lib.io.files import PathLike, replacing

P = ParamSpec("P")

# In diagrams, blue is the input side, orange the output side, green what is predicted.
BLUE, ORANGE, GREEN, PURPLE, RED = "#1f6fb2", "#d9730d", "#14855f", "#8a55a8", "#c23b4b"
INK, GREY, FAINT = "#22262b", "#6b7280", "#dfe3e8"
COLOURS = [BLUE, ORANGE, GREEN, PURPLE, RED, GREY]
SIGNED = LinearSegmentedColormap.from_list("signed", ["#ee9a4d", "white", "#6aa9dd"])

WIDTH = 7.4  # inches; at 100 pixels an inch, the width of the book's column
_DPI = 170
_PRINT_DPI = 300
_CHINESE_FONT = "Noto Sans CJK SC"
_FORMATS = ("png", "svg", "pdf")

_STYLE: dict[Any, Any] = {
    "font.family": ["DejaVu Sans", _CHINESE_FONT],
    "font.size": 10,
    "text.color": INK,
    "text.parse_math": False,  # a word such as $x$ stays text
    "axes.prop_cycle": cycler(color=COLOURS),
    "axes.edgecolor": GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 11,
    "axes.titlelocation": "left",
    "axes.axisbelow": True,
    "grid.color": FAINT,
    "legend.framealpha": 0.9,
    "legend.edgecolor": "none",
    "figure.constrained_layout.use": True,
}


class Picture(Image):
    """A figure, which a notebook shows as a small PNG.

    Its background is opaque, so that it reads the same in the light and dark themes.
    """

    def __init__(self, figure: Figure, call: tuple[Callable, tuple, dict]) -> None:
        self._figure = figure
        self.call = call  # the function and the arguments that draw it again
        image = PIL.Image.open(BytesIO(self._render("png", _DPI))).convert("RGB")
        palette, small = image.quantize(128, PIL.Image.Quantize.MAXCOVERAGE), BytesIO()
        palette.save(small, "png", optimize=True)
        super().__init__(small.getvalue(), width=round(image.width * 100 / _DPI))

    def __repr__(self) -> str:
        return "<a figure>"

    def labels(self) -> list[str]:
        """Every text in the figure, other than its numbers."""
        texts = (text.get_text() for text in self._figure.findobj(Text))
        return [text for text in texts if any(map(str.isalpha, text))]

    def save(self, path: PathLike) -> None:
        """Write the figure for print, as the name says: .png, .svg or .pdf."""
        kind = Path(path).suffix.lower().removeprefix(".")
        if kind not in _FORMATS:
            raise InputError(f"Cannot write {path}: name it .png, .svg or .pdf.")
        with replacing(path) as partial:
            partial.write_bytes(self._render(kind, _PRINT_DPI))

    def _render(self, kind: str, dpi: int) -> bytes:
        file = BytesIO()
        with matplotlib.style.context(["default", _STYLE]):
            self._figure.savefig(file, format=kind, dpi=dpi, bbox_inches="tight")
        return file.getvalue()


def picture(draw: Callable[P, Figure]) -> Callable[P, Picture]:
    """Draw in the book's style, and turn the figure into a Picture."""

    @wraps(draw)
    def styled(*args: P.args, **kwargs: P.kwargs) -> Picture:
        _load_font()
        with matplotlib.style.context(["default", _STYLE]):
            return Picture(draw(*args, **kwargs), (styled, args, kwargs))

    return styled


def canvas(width: float, height: float, unit: float) -> tuple[Figure, Axes]:
    """A blank sheet with y pointing down. A unit is at most `unit` inches long."""
    unit = min(unit, WIDTH / width)
    figure = Figure(figsize=(width * unit, height * unit))
    figure.set_layout_engine("none")
    ax = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
    ax.set_axis_off()
    return figure, ax


def label(ax: Axes, x: float, y: float, text: str, **style: Any) -> None:  # noqa: ANN401
    """Write text, centred on a point unless the style says otherwise."""
    if style.get("parse_math") and regex.search(r"\p{Han}", text):
        style["family"] = _CHINESE_FONT  # beside a formula, no second font is tried
    ax.text(x, y, text, **{"ha": "center", "va": "center", **style})


@cache
def _load_font() -> None:
    fontManager.addfont(FONT_PATH)
