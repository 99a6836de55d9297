"""Running a check on the reader's answer, and telling them how it went."""

import inspect
import pkgutil
import sys
import traceback
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, NamedTuple

from book.i18n import _, translate
from book.lib.exercises.steps import begin, done, passed

Check = Callable[..., str | None]  # it may return a remark on an answer that passes
# The reader's other answers that one answer may call: by name, their check and our own.
Helpers = Mapping[str, tuple[str, Callable]]

_CHECKS = "book.checks"


class Mistake(AssertionError):
    """An answer is wrong. The message is a hint at why."""


class Verdict(NamedTuple):
    """Whether an answer passed, and what the reader is told."""

    passed: bool
    message: str


registered: dict[str, tuple[Check, Helpers]] = {}
verdicts: dict[str, Verdict] = {}  # of each check's last run


def expect(condition: object, hint: str) -> None:
    """Stop a check with a hint, unless the condition holds."""
    if not condition:
        raise Mistake(hint)


def checks(name: str, helpers: Helpers | None = None) -> Callable[[Check], Check]:
    """Register the decorated function as the check of this name.

    If one of the reader's `helpers` fails its own check, ours takes its place. So one
    mistake costs one tick.
    """

    def register(function: Check) -> Check:
        first, _helpers = registered.setdefault(name, (function, helpers or {}))
        if first.__module__ != function.__module__:
            raise ValueError(f"Two checks are called {name!r}.")
        return function

    return register


def check(name: str, *answers: object, strict: bool = False) -> None:
    """Test the answers to an exercise, and say how it went.

    A wrong answer never stops the notebook, unless `strict` is set.

    >>> check("bag of words", lambda ids, V: [list(ids).count(i) for i in range(V)])
    ✓ bag of words: passed.
    """
    verdicts[name] = Verdict(False, "")
    begin(name)
    verdicts[name] = judge(name, *answers, strict=strict)
    if verdicts[name].passed:
        done(name)
    print(verdicts[name].message)


def still_to_do(titles: bool = False) -> list[str]:
    """List the checks that did not pass the last time that they were run.

    `titles` gives their names as the verdicts show them, in the reader's language.
    """
    names = [name for name in verdicts if not passed(name)]
    return [translate(name, "checks") for name in names] if titles else names


def judge(name: str, *answers: object, strict: bool = False) -> Verdict:
    """Run a check, and return its verdict without printing or recording it."""
    title = translate(name, "checks")
    try:
        remark = _run(name, answers)
    except Exception as error:
        if strict:
            raise
        if isinstance(error, NotImplementedError):
            return Verdict(False, _("○ {0}: still to do.", title))
        lines = [explain(error), *getattr(error, "__notes__", [])]
        return Verdict(False, _("✗ {0}: {1}", title, "\n".join(lines)))
    if remark:
        return Verdict(True, _("✓ {0}: passed. {1}", title, remark))
    return Verdict(True, _("✓ {0}: passed.", title))


def explain(error: BaseException) -> str:
    """Describe an error, with the reader's line that raised it."""
    if isinstance(error, Mistake):
        return str(error)
    what = f"{type(error).__name__}: {error}"
    if isinstance(error, NameError):
        what += _(". If an earlier cell defines that name, run that cell first.")
    frames = [frame for frame, _line in traceback.walk_tb(error.__traceback__)]
    places = traceback.extract_tb(error.__traceback__)
    for frame, place in reversed(list(zip(frames, places))):
        if _is_the_readers(frame.f_globals):
            return f"{what}\n  " + _("in {0}: {1}", place.name, place.line)
    return _("Check what your code takes and returns. Using it gave {0}", what)


def find(name: str) -> tuple[Check, Helpers]:
    """Import the checks' modules in order, stopping at the one that has this check."""
    modules = pkgutil.walk_packages(import_module(_CHECKS).__path__, f"{_CHECKS}.")
    while name not in registered:
        module = next(modules, None)
        if module is None:
            raise Mistake(_("There is no check of this name."))
        import_module(module.name)
    return registered[name]


def _run(name: str, answers: tuple) -> str | None:
    function, helpers = find(name)
    try:
        return function(*answers)
    except Exception:
        last = answers[-1] if answers else None
        names: dict[str, Any] = last.__globals__ if inspect.isfunction(last) else {}
        ours = {
            helper: right
            for helper, (its_check, right) in helpers.items()
            if helper in names and not judge(its_check, names[helper]).passed
        }
        if not ours:
            raise
    theirs = {helper: names[helper] for helper in ours}
    swapped = {id(theirs[helper]): ours[helper] for helper in ours}
    names.update(ours)
    try:
        function(*(swapped.get(id(answer), answer) for answer in answers))
    finally:
        names.update(theirs)
    return _("It was tried with our {0}, as yours has not passed.", ", ".join(ours))


def _is_the_readers(names: dict[str, Any]) -> bool:
    """Go by the module: compiled code, such as numpy's, has no real file name."""
    package = names.get("__name__", "").partition(".")[0]
    is_ours = package == "book" or package in sys.stdlib_module_names
    return not (is_ours or "-packages" in (names.get("__file__") or ""))
