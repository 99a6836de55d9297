"""The reader's results as plain Python, whatever library made them, and as text."""

import reprlib
from collections.abc import Iterator, Mapping
from itertools import islice
from numbers import Integral, Real
from typing import Any

import numpy as np

_MOST_ITEMS = 100_000  # taken from a generator, which may have no end
_SHORT = reprlib.Repr()
_SHORT.maxlist = _SHORT.maxset = _SHORT.maxdict = 12
_SHORT.maxstring = _SHORT.maxother = 80


def plain(value: Any) -> Any:  # noqa: ANN401
    """Arrays, tensors, tuples and generators as lists of Python's own numbers."""
    if hasattr(value, "toarray"):  # a sparse matrix
        value = value.toarray()
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return {_plain_key(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range | Iterator):
        return [plain(item) for item in islice(value, _MOST_ITEMS)]
    return value


def _plain_key(key: object) -> object:
    """A dict's key, with numpy's numbers and strings as Python's."""
    return key.item() if isinstance(key, np.generic) else key


def shown(value: object, label: str = "") -> str:
    """A plain value after its label, with few digits, and a matrix row under row."""
    return label + _text(value, indent=len(label))


def _text(value: object, indent: int) -> str:
    if isinstance(value, dict):
        if any(isinstance(item, list) for item in value.values()):
            lines = [
                f"{key}: {_text(item, indent + len(str(key)) + 2)}"
                for key, item in islice(value.items(), _SHORT.maxdict)
            ]
            more = ["..."] if len(value) > _SHORT.maxdict else []
            return f"\n{' ' * indent}".join(lines + more)
        return _joined([f"{k!r}: {_text(v, 0)}" for k, v in value.items()], "{}", ", ")
    if isinstance(value, list):
        has_rows = all(isinstance(item, list) for item in value)
        between = f",\n{' ' * (indent + 1)}" if has_rows else ", "
        items = [_text(item, indent + 1) for item in value[: _SHORT.maxlist + 1]]
        return _joined(items, "[]", between)
    if isinstance(value, Real) and not isinstance(value, Integral):
        return repr(float(f"{float(value):z.5g}"))
    return _SHORT.repr(value)


def _joined(items: list[str], brackets: str, between: str) -> str:
    if len(items) > _SHORT.maxlist:
        items = [*items[: _SHORT.maxlist], "..."]
    return brackets[0] + between.join(items) + brackets[1]
