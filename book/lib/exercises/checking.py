"""Running a check on the reader's answer, and telling them how it went."""

import pkgutil
import sysconfig
import traceback
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from book.lib.exercises.steps import begin, done, passed
from book.lib.exercises.telling import tell

Check = Callable[..., str | None]  # it may return a remark on an answer that passes

_checks: dict[str, Check] = {}
verdicts: dict[str, tuple[bool, str]] = {}  # whether each check last passed, and why
_HERE = Path(__file__).parent
_NOT_THE_READER: list[Path | str] = [
    _HERE.parent,
    *map(sysconfig.get_path, ("stdlib", "purelib")),
]

NO_RETURN = (
    "Your function returned None. Is `return` missing? Printing a result does not "
    "return it."
)


class Mistake(AssertionError):
    """An answer is wrong. The message is a hint at why."""


def expect(condition: object, hint: str) -> None:
    """Stop a check with a hint, unless the condition holds."""
    if not condition:
        raise Mistake(hint)


def call(function: Callable, *arguments: object) -> Any:  # noqa: ANN401
    """What the reader's function returns, which must be something."""
    result = function(*arguments)
    expect(result is not None, NO_RETURN)
    return result


def checks(name: str) -> Callable[[Check], Check]:
    """Register a function, in any module of this package, as the check of this name."""

    def register(function: Check) -> Check:
        if _checks.setdefault(name, function).__module__ != function.__module__:
            raise ValueError(f"Two checks are called {name!r}.")
        return function

    return register


def check(name: str, *answers: object, strict: bool = False) -> None:
    """Test the answers to an exercise, and say how it went.

    A wrong answer never stops the notebook, unless `strict` is set.
    """
    verdicts[name] = False, ""
    begin(name)
    try:
        remark = _find(name)(*answers)
    except NotImplementedError:
        if strict:
            raise
        verdicts[name] = False, tell(f"○ {name}: still to do.")
    except Exception as error:
        if strict:
            raise
        verdicts[name] = False, tell(f"✗ {name}: {explain(error)}")
    else:
        done(name)
        verdicts[name] = (
            True,
            tell(f"✓ {name}: passed." + (f" {remark}" if remark else "")),
        )


def still_to_do() -> list[str]:
    """The checks that did not pass the last time that they were run."""
    return [name for name in verdicts if not passed(name)]


def explain(error: Exception) -> str:
    """A hint as it is, and any other error with the reader's line that raised it."""
    if isinstance(error, Mistake):
        return str(error)
    what = f"{type(error).__name__}: {error}"
    if isinstance(error, NameError):
        what += ". If an earlier cell defines that name, run that cell first."
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if not any(map(Path(frame.filename).is_relative_to, _NOT_THE_READER)):
            return f"{what}\n  in {frame.name}: {frame.line}"
    return f"Check what your code takes and returns. Using it gave {what}"


def _find(name: str) -> Check:
    """Import this package's modules in order, stopping at the one with the check."""
    modules = pkgutil.walk_packages([str(_HERE)], f"{__package__}.")
    while name not in _checks:
        module = next(modules, None)
        if module is None:
            raise Mistake("There is no check of this name.")
        import_module(module.name)
    return _checks[name]
