"""Signs that a run has trained too little, or has diverged."""

import math

import numpy as np

from book.i18n import _
from book.lib.errors import InputError
from book.lib.vectors import unit_rows

_HUGE = 1e6  # no entry of a sound vector comes near this size
# The last epoch's loss, over that of no training. Sound runs end from 0.1 to 0.94.
_WORSE = 1.1
_HARDLY_BETTER = 0.98
# Early in training all the vectors point one way, and only later do they spread out.
_ALIKE = 0.8  # a mean cosine above this is too early
_ROWS_COMPARED = 2000


def check_bounded(matrix: np.ndarray, loss: float, epoch: int) -> None:
    """Refuse a run whose numbers have grown past any hope."""
    largest = max(matrix.max(), -matrix.min())  # np.abs would copy the table
    if not (np.isfinite(loss) and largest < _HUGE):
        raise _diverged(epoch, "the vectors grow without bound")


def check_last_loss(loss: float, negative: int, epoch: int) -> None:
    """Refuse a run that ends worse than it began. From earlier rises it may recover."""
    untrained = _untrained_loss(negative)
    if loss > _WORSE * untrained:
        sign = f"the loss is {loss:.2f}, against {untrained:.2f} untrained"
        raise _diverged(epoch, sign)


def sign_of_too_little(matrix: np.ndarray, loss: float, negative: int) -> str | None:
    """In words, what shows that vectors with this last loss need more training."""
    untrained = _untrained_loss(negative)
    if loss > _HARDLY_BETTER * untrained:
        return _("the loss is {0:.2f}, against {1:.2f} untrained", loss, untrained)
    if (cosine := _mean_cosine(matrix)) > _ALIKE:
        return _("two words taken at random have a cosine of {0:.2f}", cosine)
    return None


def _untrained_loss(negative: int) -> float:
    """At the start, the real word and each negative are a coin toss."""
    return (negative + 1) * math.log(2)


def _mean_cosine(matrix: np.ndarray) -> float:
    """The mean cosine of two different rows, from rows at even steps."""
    rows = unit_rows(matrix[:: len(matrix) // _ROWS_COMPARED + 1])
    n, total = len(rows), rows.sum(axis=0)
    # total · total adds up every pair's cosine, with a 1 for each row and itself.
    return float(total @ total - n) / max(1, n * (n - 1))


def _diverged(epoch: int, sign: str) -> InputError:
    return InputError(
        f"Training diverged in epoch {epoch}: {sign}. Lower the learning rate (--lr), "
        f"the window or the negatives."
    )
