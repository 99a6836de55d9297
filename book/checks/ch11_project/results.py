"""What the project's checks ask of arrays, and of results that are random."""

from collections.abc import Callable
from typing import Any

import numpy as np

from book.checks.values import plain
from book.i18n import _
from book.lib.exercises.checking import expect

# A right answer strays this many standard deviations less than once in a million.
_DEVIATIONS = 5


def two(result: Any, names: str) -> tuple:  # noqa: ANN401
    """The two parts of a result, which the task calls `names`."""
    has_parts = isinstance(result, tuple | list) or np.ndim(result) > 0
    expect(has_parts and len(result) == 2, _("Return two things: {0}.", names))
    return tuple(result)


def array(value: Any, name: str) -> np.ndarray:  # noqa: ANN401
    """A value that must be a numpy array."""
    expect(
        isinstance(value, np.ndarray),
        _(
            "{0} must be a numpy array. Yours has the type {1}.",
            name,
            type(value).__name__,
        ),
    )
    return value


def id_array(value: object, name: str) -> np.ndarray:
    """A value that must be able to select rows of a table."""
    ids = array(value, name)
    advice = "" if ids.size else _(" An empty array needs dtype=int too.")
    if ids.dtype == bool:
        advice = _(" Use your array of True and False to select the ids.")
    expect(
        ids.dtype.kind in "iu",
        _(
            "{0} must hold integers, and yours has the dtype {1}.{2}",
            name,
            ids.dtype,
            advice,
        ),
    )
    return ids


def could_be(hits: np.ndarray | int, draws: int, chance: np.ndarray | float) -> bool:
    """Whether so many independent draws could give these hits, at these chances."""
    spread = np.sqrt(draws * chance * (1 - chance))
    return bool(np.all(np.abs(hits - draws * chance) <= _DEVIATIONS * spread + 1))


def expect_share(
    happened: np.ndarray, chance: float, what: str, advice: str = ""
) -> None:
    """Say what was seen and what was due, unless luck could explain the difference."""
    hits, draws = int(happened.sum()), happened.size
    due = round(draws * chance)
    expect(
        could_be(hits, draws, chance),
        _(
            "{0} in {1:,} of {2:,} cases. It should be about {3:,}.",
            what,
            hits,
            draws,
            due,
        )
        + (f" {advice}" if advice else ""),
    )


def expect_use_of_rng(draw: Callable[[np.random.Generator], object]) -> None:
    """All the luck in `draw(rng)` must come from rng. It must have many outcomes."""
    rng = np.random.default_rng(0)
    first, second = plain(draw(rng)), plain(draw(rng))
    expect(
        first != second,
        _(
            "Two calls in a row gave the same result. Each call must take new random "
            "numbers from the rng that is passed in."
        ),
    )
    expect(
        first == plain(draw(np.random.default_rng(0))),
        _(
            "Two generators with the same seed gave different results. Take every "
            "random number from the rng that is passed in."
        ),
    )
