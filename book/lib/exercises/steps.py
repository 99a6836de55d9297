"""Which checks and cells are done, so that a cell can say what it is waiting for.

A cell is out of date once something that it builds on has been run again.
"""

from itertools import count

from book.i18n import _
from book.lib.exercises.plans import PARTS

_clock = count()
_finished: dict[str, int | None] = {}  # when; None if it has begun and not finished


def begin(name: str) -> None:
    """Record that a check or a cell is running, so its old result no longer holds."""
    _finished[name] = None


def done(name: str) -> None:
    """Record that a cell has run to its end."""
    _finished[name] = next(_clock)


def passed(*names: str) -> bool:
    """Whether each check passed when last run, and each cell is done and up to date."""
    return all(map(_is_current, names))


def ready(name: str) -> bool:
    """Whether all that this cell builds on is done. If not, say what it waits for."""
    _finished.pop(name, None)
    needed = _all_needs(name)
    is_met = passed if PARTS[name].needs_passes else _finished.__contains__
    missing = [part for part in PARTS if part in needed and not is_met(part)]
    if missing:
        print(_waiting_for(missing))
        return False
    begin(name)
    return True


def _needs(name: str) -> tuple[str, ...]:
    return PARTS[name].needs if name in PARTS else ()


def _all_needs(name: str) -> set[str]:
    direct = PARTS[name].needs
    return set(direct).union(*map(_all_needs, direct))


def _is_current(name: str) -> bool:
    when = _finished.get(name)
    if when is None or not passed(*_needs(name)):
        return False
    outdating = [need for need in _needs(name) if PARTS[need].outdates]
    return all((_finished[need] or 0) < when for need in outdating)


def _waiting_for(missing: list[str]) -> str:
    first = missing[0]
    step = PARTS[first].step
    lines = [_("○ This cell waits for step {0}: {1}.", step, _what_to_do(first))]
    if later := sorted({PARTS[name].step for name in missing} - {step}):
        steps = ", ".join(map(str, later))
        several = len(later) > 1
        lines.append(
            _("Then it needs steps {0}.", steps)
            if several
            else _("Then it needs step {0}.", steps)
        )
    if not _finished:
        lines.append(_("After a restart, choose Run > Run All Above Selected Cell."))
    return "\n  ".join(lines)


def _what_to_do(name: str) -> str:
    does = PARTS[name].does
    if not does and name in _finished:
        return _('the check "{0}" has not passed yet', name)
    if not does:
        return _('run the cell with the check "{0}"', name)
    if name not in _finished:
        return _("run the cell that {0}", does)
    if _finished[name] is None:
        return _("the cell that {0} did not finish. Run it again", does)
    return _("the cell that {0} is out of date. Run it again", does)
