"""Rules that keep a notebook's code easy to read, and safe to run again."""

import ast
import dis
from collections import defaultdict
from collections.abc import Iterator
from types import CodeType

from nbformat import NotebookNode

from book.authoring.contents import code_cells

MAX_LINES = 40


def cell_faults(notebook: NotebookNode) -> list[str]:
    """Each way in which the code cells break a rule."""
    cells = code_cells(notebook)
    faults = list(_reused_names(cells))
    for cell in cells:
        if len(cell.source.splitlines()) > MAX_LINES:
            faults.append(f"cell {cell.id} is over {MAX_LINES} lines long")
        for node in ast.walk(ast.parse(cell.source)):
            if isinstance(node, ast.Assert) and node.msg is None:
                faults.append(f"cell {cell.id}: an assert does not state its claim")
    return faults


def _reused_names(cells: list[NotebookNode]) -> Iterator[str]:
    """A name that passes from one cell to another must be set in one cell only.

    Otherwise a cell that is run again would find a later cell's value under it.
    Importing the same thing again is no fault.
    """
    set_in = defaultdict(list)
    imported: set[tuple[str, str]] = set()
    passed_on: set[str] = set()
    for cell in cells:
        sets, needs = _names(compile(cell.source, "cell", "exec"))
        passed_on |= needs
        imports = _imports(cell.source)
        again = {name for name, _ in imports & imported}
        imported |= imports
        for name in sets - again:
            set_in[name].append(cell.id)
    for name in sorted(passed_on):
        if len(set_in[name]) > 1:
            yield f"{name} is set in several cells: {', '.join(set_in[name])}"


def _imports(source: str) -> set[tuple[str, str]]:
    """Each name that an import sets, with what it stands for."""
    return {
        (alias.asname or alias.name, f"{getattr(node, 'module', '')}.{alias.name}")
        for node in ast.parse(source).body
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }


def _names(code: CodeType) -> tuple[set[str], set[str]]:
    """The names that code sets, and those that it needs from outside."""
    sets: set[str] = set()
    needs: set[str] = set()
    for step in dis.get_instructions(code):  # in the order in which they are run
        if step.opname == "STORE_NAME":
            sets.add(step.argval)
        elif step.opname in ("LOAD_NAME", "LOAD_GLOBAL") and step.argval not in sets:
            needs.add(step.argval)
        elif isinstance(step.argval, CodeType):
            _, inner_needs = _names(step.argval)
            # A comprehension or a lambda is used on the spot. A named function may be
            # called by a later cell, and looks its names up then.
            on_the_spot = step.argval.co_name.startswith("<")
            needs |= inner_needs - sets if on_the_spot else inner_needs
    return sets, needs
