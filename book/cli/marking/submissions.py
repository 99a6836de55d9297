"""A student's notebook: its code, its language, and the checks that it owes."""

import ast
import json
import re
from collections import Counter
from functools import cache
from typing import NamedTuple

from book.cli.marking.statements import Statement, statements_of
from book.course_files import course_notebooks
from book.lib.errors import InputError
from book.lib.limits import MAX_CODE

Checks = dict[str, str]  # for each check, the usual names of its answers, with commas

_FEWEST_SHARED_LINES = 20  # fewer can be chance
_HAN = re.compile("[\u4e00-\u9fff]")
_OUTSIDE = re.compile(  # what code that reaches out of its scratch folder tends to name
    r"(subprocess|socket|urllib|requests|shutil|glob)\.\w+|get_ipython\(\)\.system"
    r"|os\.(environ|getenv|system|popen|fork|remove|unlink|rename|listdir|walk)"
)
_OTHER_FOLDER = re.compile(r"(/\w|~/|\.\./|[A-Z]:\\)[^\n]*")


class Notebook(NamedTuple):
    """What marking needs of a notebook. A cell's tags and outputs play no part."""

    statements: list[Statement]
    run_order: list[int]  # the cells that were run, by their execution counts
    unreadable: dict[int, str]  # each cell that is not Python, and why
    lines: set[str]
    language: str

    @property
    def checks(self) -> Checks:
        """The checks that it calls."""
        return {k: v for s in self.statements for k, v in s.checks.items()}


def read_notebook(contents: bytes) -> Notebook:
    """Read a notebook's file, or raise an InputError that says why not."""
    code, counts, prose = {}, {}, []
    try:
        for place, cell in enumerate(json.loads(contents)["cells"], start=1):
            source = "".join(cell["source"])
            if cell["cell_type"] != "code":
                prose.append(source)
                continue
            code[place] = source
            if isinstance(count := cell.get("execution_count"), int):
                counts[place] = count
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError("it is not a Jupyter notebook, or it is damaged") from None
    if sum(map(len, code.values())) > MAX_CODE:
        raise InputError(f"its code is over the limit of {MAX_CODE:,} characters")
    statements, unreadable = [], {}
    for place, source in code.items():
        try:
            statements += statements_of(place, source)
        except SyntaxError as error:
            unreadable[place] = (
                f"SyntaxError: {error.msg}: {(error.text or '').strip()}"
            )
    lines = {line for text in [*prose, *code.values()] for line in text.splitlines()}
    text = "".join(prose) or "".join(code.values())
    language = "zh" if len(_HAN.findall(text)) > len(text) / 10 else "en"
    run_order = sorted(counts, key=counts.__getitem__)
    return Notebook(statements, run_order, unreadable, lines, language)


def checks_owed(notebook: Notebook) -> Checks:
    """All the checks of each chapter that the notebook holds, even deleted ones."""
    called, originals = notebook.checks.keys(), _originals()
    held = [
        checks
        for checks, lines in originals
        if checks.keys() & called or len(lines & notebook.lines) >= _FEWEST_SHARED_LINES
    ]
    defined = {n for s in notebook.statements if s.is_definition for n in s.sets}

    def answered(checks: Checks) -> int:
        return len(defined.intersection(", ".join(checks.values()).split(", ")))

    if not held and answered(best := max((c for c, _ in originals), key=answered)):
        held = [best]
    return {name: usual for checks in held for name, usual in checks.items()}


def reaching_out(notebook: Notebook) -> dict[int, str]:
    """The cells whose own lines name other files, programs or hosts, with one name.

    This only informs the teacher. What stops such code is the confinement.
    """
    found: dict[int, str] = {}
    for statement in notebook.statements:
        for node in [] if statement.code in _our_code() else ast.walk(statement.node):
            match node:
                case ast.Attribute() if _OUTSIDE.fullmatch(ast.unparse(node)):
                    found.setdefault(statement.cell, ast.unparse(node))
                case ast.Constant(str(text)) if _OTHER_FOLDER.fullmatch(text):
                    found.setdefault(statement.cell, text)
        if magic := re.match(
            r"get_ipython\(\)\.\w+\('(pip|conda|run)\b", statement.code
        ):
            found[statement.cell] = magic[1]
    return found


@cache
def _course() -> list[Notebook]:
    return [read_notebook(path.read_bytes()) for path in course_notebooks()]


@cache
def _our_code() -> set[str]:
    return {s.code for notebook in _course() for s in notebook.statements}


@cache
def _originals() -> list[tuple[Checks, set[str]]]:
    """Each set of checks in the course, and the lines that only its pages have."""
    pages: dict[tuple, set[str]] = {}  # a starter and its solution are one
    for notebook in _course():
        pages.setdefault(tuple(notebook.checks.items()), set()).update(notebook.lines)
    uses = Counter(line for lines in pages.values() for line in lines)
    return [
        (dict(checks), {line for line in lines if uses[line] == 1})
        for checks, lines in pages.items()
    ]
