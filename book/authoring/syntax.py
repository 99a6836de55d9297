"""What a piece of code means, apart from its comments and layout, and what it uses."""

import ast
from collections import defaultdict
from collections.abc import Iterable

Definitions = dict[str, list[ast.AST]]  # by name; two modules may use one name


def outline(node: object) -> object:
    """A syntax tree as lists and strings, with no docstring, alike in every Python."""
    if isinstance(node, list):
        return [outline(item) for item in node if not _says_nothing(item)]
    if not isinstance(node, ast.AST):
        return ascii(node)
    fields = (value for _, value in ast.iter_fields(node) if value not in (None, []))
    return [type(node).__name__, *map(outline, fields)]


def _says_nothing(node: object) -> bool:
    if isinstance(node, ast.Expr):
        return isinstance(node.value, ast.Constant)
    return isinstance(node, ast.Constant) and node.value == ""  # as in some f-strings


def definitions(sources: Iterable[str]) -> Definitions:
    """The functions, classes and constants at the top level of these programs."""
    found: Definitions = defaultdict(list)
    for node in (node for source in sources for node in ast.parse(source).body):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            found[node.name].append(node)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            for name in filter(str.isupper, names_in(targets)):
                found[name].append(node)
    return dict(found)


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    """Every name that stands in these trees."""
    parts = (part for node in nodes for part in ast.walk(node))
    return {part.id for part in parts if isinstance(part, ast.Name)}


def used_by(nodes: Iterable[ast.AST], known: Definitions) -> list[ast.AST]:
    """The known definitions that these trees use, directly or through one another."""
    used: set[str] = set()
    new = names_in(nodes) & known.keys()
    while new:
        used |= new
        new = names_in(d for name in new for d in known[name]) & known.keys() - used
    return [node for name in sorted(used) for node in known[name]]
