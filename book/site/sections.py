"""Each page's sections as plain text, for the search and the glossary."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

_IMPORT = re.compile(r"^(from \S+ )?import (\([^)]*\)|.*)$", re.MULTILINE)


class Section(NamedTuple):
    """A heading and what follows it, up to the next heading."""

    page: str
    anchor: str
    title: str
    prose: str
    code: str  # without its imports
    bold: list[str]  # a page sets a term in bold where it explains it


def setup(app: Sphinx) -> None:
    """Keep each page's sections as it is read."""
    app.connect("doctree-read", _keep)


def kept(env: BuildEnvironment, kind: str) -> dict:
    """A store of our own, by page. Sphinx saves it for the next build."""
    return vars(env).setdefault(f"book_{kind}", {})


def sections_of(env: BuildEnvironment) -> dict[str, list[Section]]:
    """Every page's sections, in reading order."""
    found = kept(env, "sections")
    return {page: found[page] for page in env.collect_relations() if page in found}


def plain_text(node: nodes.Node) -> str:
    """Prose as it reads, with no TeX, code blocks or outputs."""
    if isinstance(node, nodes.Text):
        return str(node)
    if isinstance(node, nodes.math):
        return _without_tex(node.astext())
    skipped = nodes.math_block | nodes.raw | nodes.literal_block | nodes.comment
    if isinstance(node, skipped) or "cell_output" in node["classes"]:
        return ""
    between = "" if isinstance(node, nodes.TextElement) else " "
    return between.join(map(plain_text, node.children))


def prose_texts(doctree: nodes.Node) -> list[nodes.Text]:
    """The runs of text in which a link may be made. A line's end does not break one."""
    runs = []
    for element in list(doctree.findall(nodes.paragraph)):
        if not may_link(element):
            continue
        children, element.children = element.children, []
        for child in children:
            if all(isinstance(n, nodes.Text) for n in [child, *element.children[-1:]]):
                child = nodes.Text(f"{''.join(element.children[-1:])}{child}")
                element.children[-1:] = []
            element.append(child)
        runs += [child for child in element if isinstance(child, nodes.Text)]
    return runs


def may_link(node: nodes.Node | None) -> bool:
    """Whether a node is outside all links, headings and outputs."""
    while node is not None:
        is_output = "cell_output" in getattr(node, "attributes", {}).get("classes", ())
        if is_output or isinstance(node, nodes.reference | nodes.title):
            return False
        node = node.parent
    return True


def _keep(app: Sphinx, doctree: nodes.document) -> None:
    page = app.env.docname
    kept(app.env, "sections")[page] = list(_sections(page, doctree))


def _sections(page: str, doctree: nodes.document) -> Iterator[Section]:
    for section in doctree.findall(nodes.section):
        title, *all_of_it = (n for n in section if not isinstance(n, nodes.section))
        body = list(_without_answers(all_of_it))
        inputs = (
            cell.astext()
            for node in body
            for cell in node.findall(nodes.container)
            if "cell_input" in cell["classes"]
        )
        yield Section(
            page,
            section["ids"][0],
            plain_text(title),
            " ".join(" ".join(map(plain_text, body)).split()),
            _IMPORT.sub("", "\n".join(inputs)).strip(),
            [plain_text(bold) for node in body for bold in node.findall(nodes.strong)],
        )


def _without_answers(parts: list[nodes.Node]) -> Iterator[nodes.Node]:
    """Leave out what is folded in <details>, which an excerpt would give away."""
    depth = 0
    for node in parts:
        if isinstance(node, nodes.raw):
            depth += node.astext().count("<details") - node.astext().count("</details")
        elif depth <= 0:
            yield node


def _without_tex(formula: str) -> str:
    """A simple formula in ordinary characters, and any other as an ellipsis."""
    simple = re.sub(r"\\(?:text|mathrm)\{([^{}]*)\}", r"\1", formula)
    simple = re.sub(r"\\([a-zA-Z]+)", _character, simple).replace("{,}", ",")
    return "…" if re.search(r"[\\{}^]", simple) else simple


def _character(command: re.Match) -> str:
    name = command[1]
    case = "CAPITAL" if name[0].isupper() else "SMALL"
    with suppress(KeyError):
        return unicodedata.lookup(f"GREEK {case} LETTER {name}")
    return {"times": "×", "mid": "|", "cdot": "·", "log": "log"}.get(name, command[0])
