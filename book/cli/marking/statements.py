"""A notebook's code as statements, each with the names that it reads and sets."""

import ast
import re
import symtable
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from IPython.core.inputtransformer2 import TransformerManager

_TIMING = re.compile(r"^([ \t]*)%(?:%(?:time|capture)\b.*|time[ \t]+)", re.M)
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_IMPORTS = (ast.Import, ast.ImportFrom)


@dataclass(eq=False)
class Statement:
    """One statement at the top level of a cell."""

    cell: int  # counting all the cells from 1
    node: ast.stmt

    @cached_property
    def code(self) -> str:
        """Its source, without comments."""
        return ast.unparse(self.node)

    @property
    def is_import(self) -> bool:
        """Whether it is an import."""
        return isinstance(self.node, _IMPORTS)

    @property
    def is_definition(self) -> bool:
        """Whether it defines or imports a function, a class or a module."""
        return isinstance(self.node, (*_DEFINITIONS, *_IMPORTS))

    @property
    def always_sets(self) -> bool:
        """Whether earlier values of the names that it sets no longer matter."""
        if isinstance(self.node, ast.Import):  # `import a.b` adds to `a`
            return bool(self.node.names[0].asname) or "." not in self.code
        return self.is_definition or isinstance(self.node, ast.Assign)

    @cached_property
    def sets(self) -> set[str]:
        """The names that it may give a value."""
        symbols = self._table.get_symbols()
        return {s.get_name() for s in symbols if s.is_assigned() or s.is_imported()}

    @cached_property
    def reads(self) -> set[str]:
        """The names that it needs as it runs."""
        if isinstance(self.node, _DEFINITIONS):
            return {
                s.get_name() for s in self._table.get_symbols() if s.is_referenced()
            }
        own = self.sets if isinstance(self.node, ast.AugAssign) else set()
        return own | _globals_read(self._table)

    @cached_property
    def reads_later(self) -> set[str]:
        """The names that its functions look up when they are called."""
        return set().union(*map(_globals_read, self._table.get_children()))

    @cached_property
    def changes(self) -> set[str]:
        """The names whose values it may alter in place, as in `a[0] = 1` or `a.sort()`.

        For a function, these are what calling it may alter.
        """
        changed: set[str] = set()
        for node in ast.walk(self.node):
            match node:
                case ast.Global(names):
                    changed.update(names)
                case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
                    changed.add(_root(node))
                case ast.Expr(ast.Call(ast.Attribute(owner))):
                    changed.add(_root(owner))
        return changed

    @cached_property
    def checks(self) -> dict[str, str]:
        """The checks that it calls, each with the source of its answers."""
        found = {}
        for node in [] if self.is_definition else ast.walk(self.node):
            match node:
                case ast.Call(
                    ast.Name("check") | ast.Attribute(attr="check"),
                    [ast.Constant(str(name)), *answers],
                ) if answers:
                    found[name] = ", ".join(map(ast.unparse, answers))
        return found

    @cached_property
    def _table(self) -> symtable.SymbolTable:
        return symtable.symtable(self.code, "cell", "exec")


def statements_of(cell: int, source: str) -> list[Statement]:
    """Parse a cell, which may have IPython's % and ! lines. Raises SyntaxError."""
    with warnings.catch_warnings(action="ignore"):
        return [Statement(cell, node) for node in _parsed(source)]


@cache  # a class hands in the same cells again and again
def _parsed(source: str) -> list[ast.stmt]:
    try:
        try:
            tree = ast.parse(source)
        except SyntaxError:
            plain = TransformerManager().transform_cell(_TIMING.sub(r"\1", source))
            tree = ast.parse(plain)
        symtable.symtable(ast.unparse(tree), "cell", "exec")
    except (ValueError, RecursionError, MemoryError) as error:
        raise SyntaxError(str(error)) from None
    return list(_flattened(tree.body))


def _flattened(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Open the blocks that only wait for something, and split up the imports."""
    for node in body:
        if isinstance(node, ast.If) and re.match(
            r"ready\(|__name__ ==", ast.unparse(node.test)
        ):
            yield from _flattened(node.body)
        elif isinstance(node, ast.Import):
            yield from (ast.Import([name]) for name in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (
                ast.ImportFrom(node.module, [n], node.level) for n in node.names
            )
        else:
            yield node


def _globals_read(table: symtable.SymbolTable) -> set[str]:
    symbols = table.get_symbols()
    own = {s.get_name() for s in symbols if s.is_global() and s.is_referenced()}
    return own.union(*map(_globals_read, table.get_children()))


def _root(node: ast.expr) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""
