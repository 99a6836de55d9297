"""Telling a cell's lesson from its machinery: imports, asserts and laying out."""

import ast
import re
from collections.abc import Iterator
from textwrap import dedent
from typing import NamedTuple

_SHOWING = re.compile(r"show_\w+|display|needs_real_data")
_DRAWN_FROM = re.compile(
    r"^from book\.lib\.(?:plots|live)\S* import (\([^)]*|.*)", re.M
)


class Claim(NamedTuple):
    """An assert's message, and its code."""

    text: str
    code: str


class Parts(NamedTuple):
    """What a reader of the site sees of a cell."""

    lesson: str
    claims: list[Claim]


def drawing_names(code: str) -> set[str]:
    """The figure helpers that a notebook's code imports."""
    return set(re.findall(r"\w+", " ".join(_DRAWN_FROM.findall(code))))


def parts_of(source: str, drawing: set[str]) -> Parts:
    """Split a cell. One that is not plain Python is all lesson."""
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return Parts(source, [])
    lines = source.split("\n")
    claims = [
        Claim(
            _wording(node),
            dedent("\n".join(lines[node.lineno - 1 : node.end_lineno])),
        )
        for node in _asserts(tree)
    ]
    kept = dict(enumerate(lines, start=1))
    for first, last in _machinery(tree.body, drawing, lines):
        while kept.get(first - 1, "").lstrip().startswith("#"):  # its comment goes too
            first -= 1
        for number in range(first, last + 1):
            kept.pop(number, None)
    lesson = re.sub(r"\n{4,}", "\n\n\n", "\n".join(kept.values()))
    return Parts(lesson.strip("\n"), claims)


def _asserts(node: ast.AST) -> Iterator[ast.Assert]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Assert):
            yield child
        yield from _asserts(child)


def _wording(node: ast.Assert) -> str:
    if isinstance(node.msg, ast.Constant):
        return str(node.msg.value)
    if isinstance(node.msg, ast.JoinedStr):
        return "".join(
            str(part.value) if isinstance(part, ast.Constant) else "…"
            for part in node.msg.values
        )
    return ast.unparse(node.msg or node.test)


def _machinery(
    body: list[ast.stmt], drawing: set[str], lines: list[str]
) -> Iterator[tuple[int, int]]:
    """The first and last line of each part that is no lesson."""
    for node in body:
        if _is_machinery(node, drawing):
            yield node.lineno, node.end_lineno or node.lineno
        elif isinstance(node, ast.If | ast.For | ast.With):
            blocks = [node.body, getattr(node, "orelse", [])]
            for block in filter(None, blocks):
                if not all(_is_machinery(part, drawing) for part in block):
                    yield from _machinery(block, drawing, lines)
                elif lines[block[0].lineno - 2].strip() == "else:":
                    yield block[0].lineno - 1, block[-1].end_lineno or 0


def _is_machinery(node: ast.stmt, drawing: set[str]) -> bool:
    match node:
        case ast.Import() | ast.ImportFrom() | ast.Assert():
            return True
        case ast.Expr(ast.Call(ast.Name(name))):
            return name in drawing or bool(_SHOWING.fullmatch(name))
        case ast.If() | ast.For():
            return all(_is_machinery(n, drawing) for n in [*node.body, *node.orelse])
    return False
