"""Translating Markdown, a unit at a time.

A unit is a heading, a paragraph, a row of a table, a comment or words in a formula.
It is on one line, so breaking the English lines elsewhere outdates no translation.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from docutils.nodes import make_id
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

from book.i18n.code import Edit, Translate, edited, has_words, remarks

MARKDOWN = MarkdownIt("commonmark").enable("table").use(dollarmath_plugin)
_IN_HTML = re.compile(r"(<(p|summary|li)\b[^>]*>)(.*?)(</\2>)", re.S)
_WORDS_IN_A_FORMULA = re.compile(r"\\text\{[A-Za-z ]{4,}\}")  # shorter ones are names
_ASIDE = re.compile(r"(?<=  )\(.+\)$", re.M)  # to the right of a plain example
_SHELL_COMMENT = re.compile(r"(?<!\S)# (.+)")


def markdown(text: str, translate: Translate) -> str:
    """The same page in the other language, with its English anchors."""

    def unit(english: str) -> str:
        english = " ".join(english.split())
        return translate(english) if has_words(english) else english

    lines = text.split("\n")
    text = edited(lines, list(_markdown_edits(lines, unit)))
    return _WORDS_IN_A_FORMULA.sub(lambda words: translate(words[0]), text)


def _markdown_edits(lines: list[str], unit: Translate) -> Iterator[Edit]:
    tokens = MARKDOWN.parse("\n".join(lines))
    for before, token in pairwise([Token("", "", 0), *tokens]):
        if token.map is None:
            continue
        start, stop = token.map
        whole = "\n".join(lines[start:stop])
        if token.type == "tr_open":
            yield start, stop, unit(whole)
        elif token.type == "html_block":
            yield start, stop, _IN_HTML.sub(lambda m: m[1] + unit(m[3]) + m[4], whole)
        elif token.type == "fence" and token.info == "python" and token.level == 0:
            yield start + 1, stop - 1, remarks(token.content.removesuffix("\n"), unit)
        elif token.type == "fence" and token.info in ("bash", "powershell"):
            yield start, stop, _SHELL_COMMENT.sub(lambda m: f"# {unit(m[1])}", whole)
        elif token.type == "fence" and token.info == "text":
            yield start, stop, _ASIDE.sub(lambda m: unit(m[0]), whole)
        elif before.type in ("paragraph_open", "heading_open"):
            # Before the text may stand a list's bullet, or a heading's signs.
            opening = lines[start].partition(token.content.split("\n")[0].strip())[0]
            if before.type == "heading_open":
                opening = f"{_anchor(token)}\n\n{opening}"
            yield start, stop, opening + unit(token.content)


def _anchor(heading: Token) -> str:
    """JupyterLab knows this mark, and `anchors` teaches it to Sphinx."""
    title = "".join(part.content for part in heading.children or [])
    return f'<div data-jupyter-id="{make_id(title)}"></div>'
