"""The few statements of a notebook that one check needs.

Nothing else is run. So a print, a training run or a failing line that stands beside an
answer cannot cost its mark.
"""

import ast
import builtins
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from book.cli.marking.statements import Statement, statements_of

_MOST_ATTEMPTS = 8  # for one check
_MOST_MOVES = 30  # of cells that stand below the one that needs them


class Attempt(NamedTuple):
    """Statements to run, and then an expression that gives the answers to check."""

    statements: tuple[Statement, ...]
    answers: str
    cell: int  # of the student's call of the check; 0 if there is none


def attempts(
    statements: list[Statement], run_order: list[int], check: str, usual: str
) -> list[Attempt]:
    """The ways in which a student may have earned this check's tick, likeliest first.

    Each call of the check is tried with the names as they stood there, the last call
    first. Then come the functions of the `usual` names, as the notebook leaves them.
    """
    found: dict[tuple, Attempt] = {}
    calls = [s for s in statements if check in s.checks][::-1][:_MOST_ATTEMPTS]
    [end] = statements_of(0, "pass")
    for call in [*calls, end]:
        answers = call.checks.get(check, usual)
        [wanted] = statements_of(0, f"[{answers}]")
        for order in _orders([*statements, end], run_order, call):
            needed = _needed(order, call, wanted.reads)
            found.setdefault((needed, answers), Attempt(needed, answers, call.cell))
    return list(islice(found.values(), _MOST_ATTEMPTS))


def _orders(
    statements: list[Statement], run_order: list[int], call: Statement
) -> Iterator[list[Statement]]:
    """As the cells were last run; from the top; and without other cells' reuse of the
    name of a function, for cells that were run in an order that is not recorded."""
    turn = {cell: number for number, cell in enumerate(run_order)}
    if call.cell in turn:
        yield sorted(statements, key=lambda s: turn.get(s.cell, len(turn)))
    yield statements
    functions = set(vars(builtins)).union(
        *(s.sets for s in statements if s.is_definition)
    )
    yield [
        s
        for s in statements
        if s.is_definition or s.cell == call.cell or not s.sets & functions
    ]


class _StandsBelow(Exception):
    """A name is set only in a later cell. The arguments are that cell and this one."""


def _needed(
    order: list[Statement], call: Statement, names: set[str]
) -> tuple[Statement, ...]:
    """What these names depend on, where the call stands."""
    for moves_left in reversed(range(_MOST_MOVES)):
        try:
            return _Slice(order, order.index(call) + 1, bool(moves_left)).of(names)
        except _StandsBelow as found:
            later, cell = found.args
            moved = [s for s in order if s.cell == later]
            order = [s for s in order if s.cell != later]
            start = [s.cell for s in order].index(cell)
            order[start:start] = moved
    raise AssertionError("the last round moves nothing")


class _Slice:
    """Follows names back through the first `end` statements."""

    def __init__(self, order: list[Statement], end: int, may_move: bool) -> None:
        self.order, self.end, self.may_move = order, end, may_move
        self.modules = set().union(*(s.sets for s in order if s.is_import))
        self.functions = {
            s.node.name: s for s in order if isinstance(s.node, ast.FunctionDef)
        }

    def of(self, names: set[str]) -> tuple[Statement, ...]:
        above = self.order[: self.end]
        chosen = {i for i, s in enumerate(above) if s.code.endswith(" import *")}
        waiting, seen = [(name, self.end) for name in sorted(names)], set()
        while waiting:
            name, place = use = waiting.pop()
            if use in seen:
                continue
            seen.add(use)
            for i in self._sources(name, place):
                chosen.add(i)
                waiting += [(read, i) for read in sorted(self.order[i].reads)]
                # A function's names are looked up where it is used, and at the check.
                for read in sorted(self.order[i].reads_later):
                    waiting += [(read, place), (read, self.end)]
        return tuple(self.order[i] for i in sorted(chosen))

    def _sources(self, name: str, place: int) -> list[int]:
        """The statements that make the name's value, as it is just before a place."""
        sources = []
        for i in reversed(range(place)):
            statement = self.order[i]
            if name in statement.sets or self._alters(statement, name):
                sources.append(i)
            if name in statement.sets and statement.always_sets:
                return sources
        is_set = any(name in self.order[i].sets for i in sources)
        if self.may_move and not is_set and not hasattr(builtins, name):
            cell = self.order[min(place, self.end - 1)].cell
            below = [s for s in self.order[place:] if name in s.sets and s.cell != cell]
            if below:
                best = max(below, key=lambda s: s.is_definition)
                raise _StandsBelow(best.cell, cell)
        return sources

    def _alters(self, statement: Statement, name: str) -> bool:
        if statement.is_definition or name in self.modules:
            return False
        match statement.node:
            case ast.Expr(ast.Call(ast.Name(called), given)) if (
                called in self.functions
            ):
                is_given = (
                    name in map(ast.unparse, given) and name not in self.functions
                )
                return is_given or name in self.functions[called].changes
        return name in statement.changes
