"""The assignments' starters, each of which is made from its solution."""

from pathlib import Path
from typing import NamedTuple

import nbformat
from nbformat import NotebookNode

from book.authoring.contents import ROOT, read
from book.authoring.stored import SEALS
from book.authoring.tasks import task_of

SOLUTION_ONLY = "solution-only"  # the tag of a cell that gives an answer away


class Assignment(NamedTuple):
    """A starter's name, and the two cells that its solution does not have."""

    name: str
    title: str
    onward: str  # leads to the solution, whose link stands for {solution}

    @property
    def starter(self) -> Path:
        """Where the starter is written."""
        return ROOT / f"notebooks/{self.name}.ipynb"

    @property
    def solution(self) -> Path:
        """The one source of both notebooks."""
        return ROOT / f"notebooks/solutions/{self.name}-solution.ipynb"


NEWSGROUPS = Assignment(
    "10-classify-20-newsgroups",
    "# 10.1 Exercise: classify 20 Newsgroups",
    "## Going further\n\n"
    "Can you do better, choosing on the validation posts alone? The\n"
    "[worked solution]({solution}) answers the nine steps. Then it\n"
    "tries pretrained vectors, and sets the network against its rivals.",
)
PROJECT = Assignment(
    "11-word2vec-from-nothing",
    "# 11.1 Project: word2vec from nothing",
    "## Going further\n\n"
    "Compare your code with the [worked solution]({solution}), which ends with three\n"
    "questions about it.",
)
ASSIGNMENTS = [NEWSGROUPS, PROJECT]


def starter_of(assignment: Assignment) -> NotebookNode:
    """The solution without its answers, its outputs and its `solution-only` cells."""
    solution = read(assignment.solution)
    cells = [nbformat.v4.new_markdown_cell(assignment.title, id="title")]
    for cell in solution.cells:
        if SOLUTION_ONLY in cell.metadata.get("tags", []):
            continue
        if cell.id == "references":
            cells.append(_onward(assignment))
        if cell.cell_type == "code":
            new_cell = nbformat.v4.new_code_cell
            source = task_of(cell.source) if 'check("' in cell.source else cell.source
        else:
            new_cell = nbformat.v4.new_markdown_cell
            source = cell.source.replace("](../", "](")  # it lies one folder higher
        cells.append(new_cell(source, id=cell.id, metadata=cell.metadata))
    metadata = {key: value for key, value in solution.metadata.items() if key != SEALS}
    return nbformat.v4.new_notebook(cells=cells, metadata=metadata)


def _onward(assignment: Assignment) -> NotebookNode:
    """It is tagged, so that a copy without solutions does not point to one."""
    text = assignment.onward.format(solution=f"solutions/{assignment.solution.name}")
    return nbformat.v4.new_markdown_cell(
        text, id="onward", metadata={"tags": [SOLUTION_ONLY]}
    )
