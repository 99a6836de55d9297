"""From a solution to the task that it answers, so that the two cannot drift apart."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise

from nbformat import NotebookNode

_GAP = "raise NotImplementedError  # your code"
_FOLDED = re.compile(
    r"<details><summary>Solution</summary>\s*```python\n(.*?)\n```", re.S
)
_GIVEN = "  # given"
_STRICT = re.compile(r",\s*strict=True(?=,?\s*\))")


def solutions(notebook: NotebookNode) -> Iterator[tuple[NotebookNode, str]]:
    """Each task cell of a chapter, and the code that is folded in the cell after it."""
    for task, after in pairwise(notebook.cells):
        if folded := _FOLDED.match(after.source):
            yield task, folded[1]


def with_imports(task: str, solution: str) -> str:
    """A task that runs alone, even as the first cell of a new kernel."""
    numpy = "import numpy as np\n\n" if "np." in solution else ""
    return f"{numpy}from book.lib.exercises import check\n\n\n{task}"


def task_of(solution: str) -> str:
    """The solution with a gap in place of the body of each function and method.

    `# given` keeps a body's lines down to that one, or on a def line keeps them all.
    A check loses its `strict=True`, so that the task runs as it stands.
    """
    lines = solution.splitlines()
    for node in reversed(list(_functions(ast.parse(solution).body))):
        if lines[node.lineno - 1].endswith(_GIVEN):
            continue
        if not lines[node.lineno - 1].endswith(":"):
            raise ValueError(f"The def of {node.name} must be a line of its own.")
        body = range(node.lineno, node.end_lineno or 0)
        given = [n + 1 for n in body if lines[n].endswith(_GIVEN)]
        indent = " " * node.body[0].col_offset
        lines[max(given, default=body.start) : body.stop] = [indent + _GAP]
    return _STRICT.sub("", "\n".join(lines))


def _functions(statements: list[ast.stmt]) -> Iterator[ast.FunctionDef]:
    for node in statements:
        if isinstance(node, ast.ClassDef):
            yield from _functions(node.body)
        elif isinstance(node, ast.FunctionDef):
            yield node
