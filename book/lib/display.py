"""Tables and source code, as a notebook shows them."""

import inspect
import re
from collections.abc import Callable, Iterable, Sequence
from html import escape
from numbers import Integral, Real

from gensim.models import KeyedVectors
from IPython.display import display
from tabulate import tabulate

from book.i18n import _, translate
from book.i18n.code import remarks
from book.lib.vectors import nearest


def show_source(*definitions: Callable) -> None:
    """Show the code of functions or classes, read from the file that defines them."""
    code = "\n\n".join(inspect.getsource(definition) for definition in definitions)
    code = remarks(code, lambda text: translate(text, "source"))
    display({"text/markdown": f"```python\n{code}```", "text/plain": code}, raw=True)


def show_table(
    header: Sequence[str], rows: Iterable[Iterable], digits: int = 2
) -> None:
    """Show a table. Whatever is in its cells stays text."""
    cells = [[_format(value, digits) for value in row] for row in rows]
    html, text = (
        tabulate(cells, header, style, disable_numparse=True, stralign=None)
        for style in ("html", "plain")
    )
    html = re.sub(r"<td>(?=[^<]{50})", '<td class="long">', re.sub(" +<", "<", html))
    html = f'<div class="result mathjax_ignore tex2jax_ignore">{html}</div>'
    display({"text/html": html, "text/plain": text}, raw=True)


def show_neighbours(vectors: KeyedVectors, words: Iterable[str], top: int = 6) -> None:
    """Show each word's nearest words by cosine."""
    rows = [(word, ", ".join(nearest(vectors, word, top))) for word in words]
    show_table([_("word"), _("nearest words")], rows)


def show_notice(title: str, text: str) -> None:
    """Warn the reader that a stand-in is in use. No page is stored with this box."""
    html = (
        f'<div class="admonition warning alert alert-warning mathjax_ignore">'
        f'<p class="admonition-title"><b>{escape(title)}</b></p>'
        f"<p>{escape(text)}</p></div>"
    )
    display({"text/html": html, "text/plain": f"{title}: {text}"}, raw=True)


def needs_real_data() -> None:
    """Say, in place of a result, that it would mean nothing on a stand-in."""
    print(_("Not run: on the stand-in, this result would mean nothing."))


def _format(value: object, digits: int) -> str:
    if hasattr(value, "tolist"):  # a tensor or an array, which may hold one number
        value = value.tolist()
    if isinstance(value, list):
        return ", ".join(_format(item, digits) for item in value)
    if isinstance(value, Integral):
        return f"{value:,}"
    return f"{value:z,.{digits}f}" if isinstance(value, Real) else str(value)
