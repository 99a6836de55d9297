"""Write what is derived: the task cells, the starters, and each link to the next page.

    python -m book.authoring.generate

A notebook is written only if it changes. Its old outputs stay, until `make refresh`.
"""

import sys
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from book.authoring.contents import code_cells, notebooks, read
from book.authoring.next_page import with_next_link
from book.authoring.starter import ASSIGNMENTS, starter_of
from book.authoring.stored import SEALS
from book.authoring.tasks import solutions, task_of, with_imports
from book.lib.io.files import replacing


def generated(path: Path) -> NotebookNode:
    """The notebook as it should be, with its tasks and its link to the next page."""
    return with_next_link(_with_tasks(path), path)


def _with_tasks(path: Path) -> NotebookNode:
    """The notebook, with each task made from its solution."""
    notebook = read(path)
    for assignment in ASSIGNMENTS:
        if path == assignment.starter:
            return _with_outputs_of(notebook, starter_of(assignment))
    for task, solution in solutions(notebook):
        task.source = with_imports(task_of(solution), solution)
    return notebook


def _with_outputs_of(old: NotebookNode, new: NotebookNode) -> NotebookNode:
    old_cells = {cell.id: cell for cell in code_cells(old)}
    for cell in code_cells(new):
        if cell.id in old_cells:
            cell.outputs = old_cells[cell.id].outputs
            cell.execution_count = old_cells[cell.id].execution_count
    if SEALS in old.metadata:
        new.metadata[SEALS] = old.metadata[SEALS]
    return new


def main() -> None:
    """Bring each notebook up to date, and name those that changed."""
    for path in notebooks():
        notebook = generated(path)
        if notebook != read(path):
            with replacing(path) as partial:
                nbformat.write(notebook, partial)
            print(f"{path.name} has changed.", file=sys.stderr)


if __name__ == "__main__":
    main()
