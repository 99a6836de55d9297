"""From a figure's source files to one page, for a notebook to store or to save."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path

from book.i18n import catalogue, reader_language, translate
from book.lib.io.files import PathLike, replacing

_WEB = Path(__file__).with_name("web")
# The page sets the height once it has loaded.
_STYLE = (
    "display:block;box-sizing:border-box;width:100%;height:640px;"
    "border:1px solid #8886;border-radius:8px"
)
# Browsers ignore what is inside a frame's tags. Viewers that remove frames show it.
FALLBACK = (
    "A live figure belongs here. To see it, run this notebook's cells in JupyterLab, "
    "or open this page in the rendered book."
)
# What a page needs when no frame gives it a width and a place.
_ALONE = (
    '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
    "<style>html body { max-width: 980px; margin: auto; }</style>\n"
)


@dataclass(frozen=True, repr=False)
class LiveFigure:
    """A whole web page, which a notebook shows in a frame."""

    title: str
    page: str
    note: str = ""  # what the page says that it holds

    def __repr__(self) -> str:
        return f"<Live figure: {self.title}>"

    def _repr_html_(self) -> str:
        return (
            f'<iframe class="live-figure" title="{escape(self.title)}" '
            f'style="{_STYLE}" srcdoc="{escape(self.page)}">'
            f"{translate(FALLBACK, 'interface')}</iframe>"
        )

    def save(self, path: PathLike) -> None:
        """Write the figure as one HTML file, which needs no network and no server."""
        before, _, rest = self.page.partition("<title>")
        after = rest.partition("</title>")[2]
        page = f"{before}{_ALONE}<title>{escape(self.title)}</title>{after}"
        with replacing(path) as partial:
            partial.write_text(page, "utf-8", errors="backslashreplace")


def assemble(
    name: str, title: str, scripts: Sequence[str] = (), data: object = None
) -> LiveFigure:
    """The figure of that name, with the scripts that it needs and the data it reads."""
    css = _read("common.css", f"{name}.css")
    code = _read(*(f"{script}.js" for script in ["common", *scripts, name]))
    opening, messages = _in_language(reader_language())
    page = (
        f'<!doctype html>\n{opening}\n<meta charset="utf-8">\n'
        f"<title>{escape(title)}</title>\n<style>\n{css}</style>\n"
        f"<body>\n{_read(f'{name}.html')}"
        f"<noscript>This figure needs JavaScript.</noscript>\n"
        f'<script id="data" type="application/json">{_json(data)}</script>\n'
        f"{messages}\n<script>\n{code}</script>\n"
    )
    return LiveFigure(title, page)


def frame_in_chinese(html: str) -> str:
    """A frame that an English notebook has stored, as a Chinese one would have it."""
    for english, chinese in zip(_in_language("en"), _in_language("zh")):
        html = html.replace(escape(english), escape(chinese), 1)
    return html.replace(FALLBACK, translate(FALLBACK, "interface", "zh"))


def _in_language(language: str) -> tuple[str, str]:
    """The two tags of a page that depend on its language."""
    code, known = ("zh", catalogue("interface")) if language == "zh" else ("en", {})
    messages = f'<script id="messages" type="application/json">{_json(known)}</script>'
    return f'<html lang="{code}">', messages


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False).replace("<", r"\u003c")


def _read(*names: str) -> str:
    return "\n".join((_WEB / name).read_text("utf-8") for name in names)
