"""Setting an answer against a reference on many cases, and saying how it differs."""

import copy
import inspect
import math
import warnings
from collections.abc import Callable, Iterable, Mapping
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from book.checks.values import plain, shown
from book.i18n import _
from book.lib.exercises.checking import Mistake, expect, explain

NO_RETURN = _(
    "Your function returned None. Is `return` missing? Printing a result does not "
    "return it."
)
_TOLERANCE = 1e-4  # wide enough for an answer that works in float32
_NOT_OF_THE_FORM = object()  # a result that `view` cannot read, and that equals nothing


class _Outcome(NamedTuple):
    """What a function did on one case."""

    value: object = None  # as it is shown
    compared: object = None
    error: Exception | None = None


def call(function: Callable, *arguments: object) -> Any:  # noqa: ANN401
    """Return what the reader's function returns, which must be something.

    If it raises an error, the arguments are added to that as a note.
    """
    try:
        result = function(*arguments)
    except (Mistake, NotImplementedError):
        raise
    except Exception as error:
        rows = zip(_argument_names(function), arguments)
        error.add_note("  " + _("This is the case that it failed on."))
        for name, value in rows:
            if isinstance(value, Real | str | list | dict) or hasattr(value, "shape"):
                error.add_note(shown(plain(value), f"    {name} = "))
        raise
    expect(result is not None, NO_RETURN)
    return result


def compare(
    answer: Callable,
    right: Callable,
    cases: Iterable[tuple],
    mistakes: Mapping[str, Callable],
    *,
    view: Callable = lambda value: value,
    run: Callable | None = None,
    tolerance: float = _TOLERANCE,
) -> None:
    """Pass an answer that agrees with `right` on every case, a tuple of arguments.

    `mistakes` has a wrong function for each hint. A hint is given only if the answer
    agrees with its function on every case. Otherwise a small failing case is shown.

    `view` takes from a result what the task leaves open, such as its order.
    `run(function, *case)` makes the result, where a plain call will not do.
    """
    cases = list(cases)

    def outcomes(function: Callable) -> list[_Outcome]:
        return [_outcome(run or call, function, case, view) for case in cases]

    def agree(a: _Outcome, b: _Outcome) -> bool:
        if a.error or b.error:
            return type(a.error) is type(b.error)
        readable = a.compared is not _NOT_OF_THE_FORM
        return readable and same(a.compared, b.compared, tolerance)

    due, came = outcomes(right), outcomes(answer)
    failing = [i for i in range(len(cases)) if not agree(due[i], came[i])]
    if not failing:
        return

    # Many different mistakes raise the same error, so errors alone name none of them.
    if any(came[i].error is None for i in failing):
        for hint, mistake in mistakes.items():
            if all(map(agree, came, outcomes(mistake))):
                raise Mistake(hint)

    names = _argument_names(run)[1:] if run else _argument_names(right)
    reports = [_report(names, cases[i], due[i], came[i]) for i in failing]
    raise Mistake(min(reports, key=lambda report: ("..." in report, len(report))))


def same(a: object, b: object, tolerance: float = _TOLERANCE) -> bool:
    """Whether two plain values have one shape, and the same numbers and words."""
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(same(x, y, tolerance) for x, y in zip(a, b))
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(same(a[k], b[k], tolerance) for k in a)
    if isinstance(a, Real) and isinstance(b, Real):
        x, y = float(a), float(b)
        both_nan = x != x and y != y
        return both_nan or math.isclose(x, y, rel_tol=tolerance, abs_tol=tolerance)
    return type(a) is type(b) and a == b


def _outcome(
    run: Callable, function: Callable, case: tuple, view: Callable
) -> _Outcome:
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        try:
            value = plain(run(function, *copy.deepcopy(case)))
        except (Mistake, NotImplementedError):
            raise
        except Exception as error:
            return _Outcome(error=error)
        try:
            return _Outcome(value, plain(view(value)))
        except (ValueError, TypeError, IndexError, KeyError, AttributeError):
            return _Outcome(value, compared=_NOT_OF_THE_FORM)


def _argument_names(function: Callable) -> list[str]:
    try:
        return list(inspect.signature(function).parameters)
    except (TypeError, ValueError):  # it is no function, or one of Python's own
        return []


def _report(names: list[str], case: tuple, due: _Outcome, came: _Outcome) -> str:
    rows = [(f"{name} = ", plain(value)) for name, value in zip(names, case)]
    rows.append((_("expected: "), due.value))
    if came.error:
        opening = f"{explain(came.error)}\n  " + _(
            "This is the case that it failed on."
        )
    else:
        opening = _("Your answer differs from ours on this case.")
        rows.append((_("yours:    "), came.value))
    return "\n".join(
        [opening, *(shown(value, f"    {label}") for label, value in rows)]
    )
