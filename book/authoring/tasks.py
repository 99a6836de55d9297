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
_SOLUTION = re.compile(r"^( *)# solution\n.*?^ *# end of solution$", re.M | re.S)
_MARKER = re.compile(r"^ *# (end of )?solution$", re.M)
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


def without_bodies(solution: str) -> str:
    """A chapter's task: its solution, with a gap in place of each function's body."""
    lines = solution.splitlines()
    for node in reversed(ast.parse(solution).body):
        if isinstance(node, ast.FunctionDef):
            if not lines[node.lineno - 1].endswith(":"):
                raise ValueError(f"The def of {node.name} must be a line of its own.")
            lines[node.lineno : node.end_lineno] = [f"    {_GAP}"]
    return "\n".join(lines)


def without_marked_parts(solution: str) -> str:
    """An assignment's cell, with a gap from each `# solution` to `# end of solution`.

    Its checks lose their `strict=True`, so that the task runs as it stands.
    """
    task, gaps = _SOLUTION.subn(rf"\1{_GAP}", solution)
    if len(_MARKER.findall(solution)) != 2 * gaps:
        raise ValueError(f"The solution markers do not pair up in:\n{solution}")
    return _STRICT.sub("", task)
