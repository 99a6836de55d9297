"""What a notebook's stored outputs must be: whole, real, and made by its own code.

A notebook is sealed when it has run. A cell's seal is a digest of its outputs, its
syntax tree and the plotting code that it uses. So an edited comment keeps the seal, and
a changed label of a figure breaks it.
"""

import ast
import hashlib
import json
import re
from collections.abc import Iterator
from functools import cache

from nbformat import NotebookNode

from book.authoring.contents import ROOT, code_cells, code_of, imports
from book.authoring.syntax import Definitions, definitions, names_in, outline, used_by

SEALS = "seals"  # their key in the notebook's metadata
_SHOWS_SOMETHING = re.compile(r"^(print|show_\w+)\(", re.MULTILINE)
_STAND_IN_NOTICE = "alert-warning"  # the class of `show_notice`'s box
_BETWEEN_DEFINITIONS = "\n\n\n"  # in the output of `show_source`


def seal(notebook: NotebookNode) -> None:
    """Record that these outputs came from this code."""
    notebook.metadata[SEALS] = _digests(notebook)


def storage_faults(notebook: NotebookNode) -> list[str]:
    """Each reason why the stored outputs may not go on a page."""
    cells = code_cells(notebook)
    seals = notebook.metadata.get(SEALS, {})
    faults, digests = [], _digests(notebook)
    if [cell.execution_count for cell in cells] != list(range(1, len(cells) + 1)):
        faults.append("the cells were not run once, from top to bottom")
    for name in sorted(seals.keys() - {cell.id for cell in cells}):
        faults.append(f"cell {name}: removed after the notebook ran")
    for cell in cells:
        if seals.get(cell.id) != digests[cell.id]:
            faults.append(f"cell {cell.id}: changed after the notebook ran")
        faults += output_faults(cell)
    return faults


def output_faults(cell: NotebookNode) -> list[str]:
    """The faults that one cell's outputs have in themselves."""
    return [f"cell {cell.id}: {fault}" for fault in _output_faults(cell)]


def _digests(notebook: NotebookNode) -> dict[str, str]:
    code = code_of(notebook)
    drawn = {name.rpartition(".")[2] for name in imports(code) if ".plots." in name}
    own = definitions([code])
    digests = {}
    for cell in code_cells(notebook):
        tree = ast.parse(cell.source)
        used = used_by([tree], own)  # a function of the page may do the drawing
        plots = [ast.Name(n) for n in sorted(names_in([tree, *used]) & drawn)]
        parts = [outline([tree, *used_by(plots, _plotting_code())]), cell.outputs]
        contents = json.dumps(parts, sort_keys=True)
        digests[cell.id] = hashlib.sha256(contents.encode()).hexdigest()[:12]
    return digests


@cache
def _plotting_code() -> Definitions:
    paths = sorted((ROOT / "book/lib/plots").glob("*.py"))
    return definitions(path.read_text("utf-8") for path in paths)


def _output_faults(cell: NotebookNode) -> Iterator[str]:
    has_alt_text = "mystnb" in cell.metadata
    if not cell.outputs and (has_alt_text or _SHOWS_SOMETHING.search(cell.source)):
        yield "an output is missing"
    for output in cell.outputs:
        data = output.get("data", {})
        html = data.get("text/html", "")
        if output.output_type == "error":
            yield f"it raised {output.ename}: {output.evalue}"
        if output.get("name") == "stderr":
            yield f"it warned: {output.text.strip()}"
        if output.get("data") == {} or "<progress" in html:
            yield "a progress bar is left over"
        if "image/png" in data and not has_alt_text:
            yield "its figure has no alt text"
        if _STAND_IN_NOTICE in html:
            yield f"it ran on a stand-in. {data['text/plain']}"
        if data.get("text/markdown", "").startswith("```python"):
            shown = data["text/plain"].rstrip().split(_BETWEEN_DEFINITIONS)
            if not _library_definitions().issuperset(shown):
                yield "it shows source that the library no longer has"


@cache
def _library_definitions() -> set[str]:
    """The source of each function, class and method in `book/lib`."""
    definitions = set()
    for path in (ROOT / "book/lib").rglob("*.py"):
        source = path.read_text("utf-8")
        lines = source.splitlines()
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                first = min(part.lineno for part in [node, *node.decorator_list])
                definitions.add("\n".join(lines[first - 1 : node.end_lineno]))
    return definitions
