"""Folding a page's machinery and its deeper sections. Each is one click away."""

from html import escape

from docutils import nodes
from sphinx.application import Sphinx

from book.i18n import _
from book.machinery import drawing_names, parts_of
from book.site.edition import is_chinese

_DEEPER = "going-deeper"  # how such a section's anchor begins, in both editions
_ALL_MACHINERY = "tag_hide-input"


def setup(app: Sphinx) -> None:
    """Fold each page, after the search and the exercises have read it whole."""
    app.connect("doctree-read", _fold, priority=900)


def _fold(app: Sphinx, doctree: nodes.document) -> None:
    language = "zh" if is_chinese(app) else "en"
    inputs = [
        n for n in doctree.findall(nodes.container) if "cell_input" in n["classes"]
    ]
    drawing = drawing_names("\n".join(node.astext() for node in inputs))
    for node in inputs:
        if "exercise" not in node.parent["classes"]:
            _fold_cell(node, drawing, language)
    for section in doctree.findall(nodes.section):
        if section["ids"][0].startswith(_DEEPER):
            summary = _("Read this section", language=language)
            section[1:] = _folded("deeper", summary, *section.children[1:])


def _fold_cell(code: nodes.container, drawing: set[str], language: str) -> None:
    cell, source = code.parent, code.astext()
    cell.attributes.pop("hide_mode", None)  # Jupyter Book's own fold is a large bar
    lesson, claims = parts_of(source, drawing)
    if _ALL_MACHINERY in cell["classes"]:
        lesson = ""
    elif lesson == source.strip("\n") or "NotImplementedError" in source:
        return
    foot = nodes.container(classes=["machinery"])
    for claim in dict.fromkeys(claims):
        summary = _("checked: {0}", claim.text, language=language)
        foot += _folded("checked", summary, _python(claim.code))
    whole = (
        _("all the code", language=language) if lesson else _("code", language=language)
    )
    foot += _folded("whole-cell", whole, _python(source))
    if lesson:
        code[:] = [_python(lesson)]
    else:
        cell.remove(code)
        cell["classes"].append("folded")
    cell += foot


def _folded(kind: str, summary: str, *contents: nodes.Node) -> list[nodes.Node]:
    opening = f'<details class="{kind}"><summary>{escape(summary)}</summary>'
    return [_html(opening), *contents, _html("</details>")]


def _html(text: str) -> nodes.raw:
    return nodes.raw("", text, format="html")


def _python(code: str) -> nodes.literal_block:
    return nodes.literal_block(code, code, language="ipython3")
