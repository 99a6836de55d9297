"""Translating a program: its comments, its docstrings and the strings that it shows."""

import ast
import io
import re
import tokenize
import unicodedata
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from textwrap import dedent

Translate = Callable[[str], str]  # gives the English back if it has no translation
Edit = tuple[int, int, str]  # from a line, up to a line, and what stands there instead
String = ast.Constant | ast.JoinedStr

GAP = re.compile(r"\{(\d+)(?:[:!][^{}]*)?\}")
_FOR_TOOLS = re.compile(r"given$|noqa|fmt:")
_TAKE_NO_MESSAGE = {"check", "ready", "done", "passed", "tokenize", "load_vectors"}
_WIDTH = 86  # columns of a line


def has_words(text: str) -> bool:
    """Whether there is any English in it, outside formulas and code spans."""
    return re.search("[A-Za-z]{2}", re.sub(r"\$.*?\$|`.*?`", "", text)) is not None


def remarks(source: str, translate: Translate) -> str:
    """The same program, with its comments and docstrings in the other language."""
    lines = source.split("\n")
    try:
        tokens = list(tokenize.generate_tokens(io.StringIO(source).readline))
    except (tokenize.TokenError, SyntaxError):  # a reader's unfinished answer
        return source
    edits = [*_comments(tokens, lines, translate), *_docstrings(tokens, translate)]
    return edited(lines, sorted(edits))


def strings(source: str, translate: Translate) -> str:
    """The program with its strings in the other language. Data translates as itself."""
    code = source.encode()  # the syntax tree counts bytes
    starts = [0, *(end.end() for end in re.finditer(b"\n", code))]
    changes = []
    for node in strings_in(parsed(source)):
        before = ast.dump(node)
        for part in [node, *(s for gap in gaps(node) for s in strings_in(gap.value))]:
            _translate_in_place(part, translate)
        if ast.dump(node) != before:
            start = starts[node.lineno - 1] + node.col_offset
            stop = starts[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)
            changes.append((start, stop, _written(node).encode()))
    for start, stop, new in sorted(changes, reverse=True):
        code = code[:start] + new + code[stop:]
    return code.decode()


def parsed(source: str) -> ast.Module:
    """A cell's syntax tree. One that is not plain Python, such as %time, has none."""
    try:
        return ast.parse(source)
    except SyntaxError:
        return ast.parse("")


def strings_in(node: ast.AST) -> Iterator[String]:
    """The strings that may be messages: not docstrings, checks' names or word lists."""
    match node:
        case ast.Constant(str()) | ast.JoinedStr():
            yield node
        case ast.Expr(ast.Constant()) | ast.Attribute(ast.Constant(), "split"):
            pass
        case ast.Call(ast.Name(name)) if name in _TAKE_NO_MESSAGE:
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from strings_in(child)


def gaps(node: String) -> list[ast.FormattedValue]:
    """The values that an f-string shows."""
    parts = node.values if isinstance(node, ast.JoinedStr) else []
    return [part for part in parts if isinstance(part, ast.FormattedValue)]


def wording(node: String) -> str:
    """A string as its catalogue has it: f"{n:,} words" is "{0} words"."""
    if isinstance(node, ast.Constant):
        return str(node.value)
    number = {gap: f"{{{i}}}" for i, gap in enumerate(gaps(node))}
    return "".join(
        number[part] if isinstance(part, ast.FormattedValue) else wording(part)  # type: ignore[arg-type]
        for part in node.values
    )


def edited(lines: list[str], edits: list[Edit]) -> str:
    """The text after edits, which come in its order."""
    for start, stop, new in reversed(edits):
        lines[start:stop] = [new]
    return "\n".join(lines)


def _translate_in_place(node: String, translate: Translate) -> None:
    english = wording(node)
    if not has_words(english) or (other := translate(english)) == english:
        return
    if isinstance(node, ast.Constant):
        node.value = other
        return
    values, parts = gaps(node), enumerate(GAP.split(other))
    node.values = [values[int(p)] if i % 2 else ast.Constant(p) for i, p in parts]


def _written(node: String) -> str:
    """A string's source. One that was broken over lines is broken again."""
    text, values = wording(node), [ast.unparse(gap) for gap in gaps(node)]
    was_broken = node.end_lineno != node.lineno
    room = _WIDTH - node.col_offset - len("".join(values))
    lines = []
    for line in _wrapped(text, max(room, 30)) if was_broken else [text]:
        line = line.replace("\\", r"\\").replace("\n", r"\n").replace('"', r"\"")
        if values:
            line = GAP.sub(lambda gap: values[int(gap[1])], line)
        lines.append(f'f"{line}"' if values else f'"{line}"')
    return f"\n{' ' * node.col_offset}".join(lines)


def _comments(
    tokens: list[tokenize.TokenInfo], lines: list[str], translate: Translate
) -> Iterator[Edit]:
    comments = [token for token in tokens if token.type == tokenize.COMMENT]
    comments = [c for c in comments if not _FOR_TOOLS.match(c.string[1:].strip())]

    def block_of(numbered: tuple[int, tokenize.TokenInfo]) -> object:
        """Comments are one unit if they fill lines that follow each other."""
        i, comment = numbered
        row, column = comment.start
        return (row - i, column) if comment.line.lstrip().startswith("#") else row

    for _, numbered in groupby(enumerate(comments), block_of):
        block = [comment for _, comment in numbered]
        english = " ".join(" ".join(c.string[1:] for c in block).split())
        if has_words(english) and (other := translate(english)) != english:
            row, column = block[0].start
            new = _commented(lines[row - 1][:column], other)
            yield row - 1, block[-1].start[0], new


def _docstrings(
    tokens: list[tokenize.TokenInfo], translate: Translate
) -> Iterator[Edit]:
    """A paragraph is a unit. Examples and indented lists stay as they are."""
    for before, token in pairwise(tokens):
        if before.type != tokenize.INDENT or not token.string.startswith('"""'):
            continue
        indent = before.string
        old = dedent(indent + token.string[3:-3]).strip().split("\n\n")
        new = []
        for paragraph in old:
            english = " ".join(paragraph.split())
            is_prose = has_words(english) and not paragraph.startswith((">>>", " "))
            if is_prose and (other := translate(english)) != english:
                lines = _wrapped(other, _WIDTH - len(indent) - len('""""""'))
                paragraph = "\n".join(map(str.strip, lines))
            new.append(paragraph)
        if new != old:
            text = "\n\n".join(new)
            lines = f'"""{text}{chr(10) * (chr(10) in text)}"""'.split("\n")
            whole = "\n".join(line and indent + line for line in lines)
            yield token.start[0] - 1, token.end[0], whole


def _commented(before: str, comment: str) -> str:
    """A line with its comment, which goes above it if there is no room beside."""
    beside = f"{before}# {comment}"
    if _columns(beside) <= _WIDTH:
        return beside
    indent = before.removesuffix(before.lstrip())
    parts = _wrapped(comment, _WIDTH - len(f"{indent}# "))
    return "\n".join([*(f"{indent}# {p.strip()}" for p in parts), before]).rstrip()


def _columns(text: str) -> int:
    return len(text) + sum(unicodedata.east_asian_width(c) in "WF" for c in text)


def _wrapped(text: str, width: int) -> list[str]:
    """Lines that may break between Chinese characters, but not before a stop."""
    lines = [""]
    for piece in re.findall(r"(?:[!-~]+|.)[，。：；、？）]*", text, re.S):
        if lines[-1] and piece.strip() and _columns(lines[-1] + piece) > width:
            lines.append("")
        lines[-1] += piece
    return lines
