"""Drawing each figure again with Chinese labels, from the numbers of the same run.

`refresh` installs this in the notebook's kernel. The second drawing goes into the
output's metadata, where the Chinese edition finds it.
"""

import os
from base64 import b64encode
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from unittest.mock import patch

from IPython.core.getipython import get_ipython

from book.i18n.code import Translate, has_words
from book.i18n.outputs import CHINESE_FIGURE
from book.i18n.pages import phrases_of

if TYPE_CHECKING:
    from book.lib.plots.style import Picture


def install(notebook: str) -> None:
    """Have the running kernel add a Chinese twin to each figure that it shows."""
    path = Path(notebook)
    translate = phrases_of(path, path.read_text("utf-8")).argument
    formatter = get_ipython().display_formatter.mimebundle_formatter  # type: ignore[union-attr]
    show = partial(with_twin, translate=translate)
    formatter.for_type_by_name("book.lib.plots.style", "Picture", show)


def with_twin(picture: "Picture", translate: Translate) -> tuple[dict, dict]:
    """A figure's data and metadata. One with nothing to translate needs no twin."""
    draw, args, kwargs = picture.call
    with patch.dict(os.environ, WORDVEC_LANG="zh"):
        twin = draw(*_translated(args, translate), **_values(kwargs, translate))
    pairs = zip(picture.labels(), twin.labels(), strict=True)
    chinese: dict = {"labels": {ours: its for ours, its in pairs if has_words(ours)}}
    if twin.data != picture.data:
        chinese["figure"] = {"png": b64encode(twin.data).decode(), "width": twin.width}
    data, metadata = picture._repr_mimebundle_()
    return data, metadata | {CHINESE_FIGURE: chinese}


def _values(kwargs: Mapping[str, object], translate: Translate) -> dict[str, Any]:
    return {name: _translated(value, translate) for name, value in kwargs.items()}


def _translated(value: Any, translate: Translate) -> Any:  # noqa: ANN401
    """The same value, with each string in it translated."""
    inner = partial(_translated, translate=translate)
    if isinstance(value, str):
        return translate(value)
    if isinstance(value, Mapping):
        return {inner(key): inner(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        make = getattr(value, "_make", type(value))  # a named tuple has its own way
        return make(map(inner, value))
    return value
