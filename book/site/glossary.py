"""Links from a term to the glossary and back to its section, and the index page."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from book.site.sections import Section, kept, may_link, plain_text, sections_of

PAGE = "book/glossary"
_PRIMER = "notebooks/02b-networks-and-pytorch"  # the one chapter with no number
# A term may have another ending in the text, as token has in tokens.
_ENDING = re.compile(r"(?<=[a-z]{3})(ing|ed|es|s|e)\b")


class Term(NamedTuple):
    """A row of the glossary."""

    names: list[str]  # English, and then Chinese
    meaning: str
    chapter: str

    @property
    def anchor(self) -> str:
        """Its place in the glossary."""
        return "term-" + nodes.make_id(self.names[0])


def setup(app: Sphinx) -> None:
    """Read the glossary, and link each page once all are read."""
    app.connect("doctree-read", _keep)
    app.connect("env-updated", _fill_index)
    app.connect("doctree-resolved", _link)


def lessons(env: BuildEnvironment) -> Iterator[tuple[Term, Section]]:
    """Each term, with the section that teaches it, if this copy has its chapter."""
    chapters = {
        sections[0].title.split()[0].rstrip(".") if page != _PRIMER else "": sections
        for page, sections in sections_of(env).items()
        if sections and page.startswith("notebooks/")
    }
    for term in _terms(env):
        number = term.chapter if term.chapter[:1].isdigit() else ""
        if sections := chapters.get(number):
            yield term, max(sections, key=partial(_teaches, term))


def _teaches(term: Term, section: Section) -> tuple[bool, bool, bool, int]:
    """How surely. Of two sections that are equally sure, `max` takes the first."""
    names = set(map(_key, term.names))
    title, prose = _key(section.title), _key(section.prose)
    is_summary = section.anchor in ("summary", "exercises", "references")
    if not names.isdisjoint(map(_key, section.bold)):
        return not is_summary, True, True, 0
    mentions = 0 if is_summary else sum(prose.count(name) for name in names)
    return mentions > 0, False, any(name in title for name in names), mentions


def _key(text: str) -> str:
    return _ENDING.sub("", " ".join(text.lower().replace("’", "'").split()))


def _terms(env: BuildEnvironment) -> list[Term]:
    return kept(env, "glossary").get(PAGE, [])


def _rows(doctree: nodes.document) -> list[nodes.row]:
    return [row for body in doctree.findall(nodes.tbody) for row in body.children]


def _keep(app: Sphinx, doctree: nodes.document) -> None:
    if app.env.docname != PAGE:
        return
    terms = kept(app.env, "glossary")[PAGE] = []
    for row in _rows(doctree):
        english, chinese, meaning, chapter = map(plain_text, row.children)
        names = [name.strip() for name in re.split(r"[,，()]", f"{english},{chinese}")]
        terms.append(Term(list(filter(None, names)), meaning, chapter))


def _fill_index(app: Sphinx, env: BuildEnvironment) -> None:
    entries = env.get_domain("index").data["entries"]
    entries.clear()
    for term, section in lessons(env):
        entries.setdefault(section.page, []).extend(
            ("single", name, section.anchor, "", None if name[0].isascii() else "中文")
            for name in dict.fromkeys(term.names)
        )


def _link(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if page == PAGE:
        _link_to_lessons(app, doctree)
        return
    by_name = {_key(name): term for term in _terms(app.env) for name in term.names}
    glossary = app.builder.get_relative_uri(page, PAGE)
    for bold in list(doctree.findall(nodes.strong)):
        if (term := by_name.get(_key(plain_text(bold)))) and may_link(bold):
            _wrap(bold, f"{glossary}#{term.anchor}", "term", term.meaning)


def _link_to_lessons(app: Sphinx, doctree: nodes.document) -> None:
    section_of = {term.anchor: section for term, section in lessons(app.env)}
    for row, term in zip(_rows(doctree), _terms(app.env)):
        name, *_, chapter = (cell.next_node(nodes.paragraph) for cell in row.children)
        name["ids"].append(term.anchor)
        if section := section_of.get(term.anchor):
            page = app.builder.get_relative_uri(PAGE, section.page)
            _wrap(chapter, f"{page}#{section.anchor}", "lesson", section.title)


def _wrap(node: nodes.Element, address: str, kind: str, title: str) -> None:
    """Make all that a node holds a link."""
    children, node.children = node.children, []
    link = {"refuri": address, "internal": True, "classes": [kind], "reftitle": title}
    node.append(nodes.reference("", "", *children, **link))
