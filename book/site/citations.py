"""Links from a citation, such as "Levy and Goldberg (2014)", to its reference."""

import re
from typing import NamedTuple

from docutils import nodes
from sphinx.application import Sphinx

from book.site.sections import kept, prose_texts

PAGE = "book/references"
_ENTRY = re.compile(r"(?P<author>[^,]+), .*?\((?P<year>\d{4}[a-z]?)\)")
# Other authors may stand between the first and the year, in either edition.
_OTHERS = r"(?:,?\s*(?:and|和|、|,)\s*(?:van |der |de )*[A-ZÀ-Ž][\w-]+)*"
_BETWEEN = rf"{_OTHERS}(?:\s+et\s+al\.|\s*等人?)?(?:[’']s)?[,，]?\s*"


class _Work(NamedTuple):
    author: str
    year: str

    @property
    def anchor(self) -> str:
        return nodes.make_id(f"{self.author}-{self.year}")

    @property
    def pattern(self) -> str:
        author = r"\s+".join(map(re.escape, self.author.split()))
        year = rf"(?:[(（]{self.year}[)）]|[(（]?{self.year}(?![a-z]))"
        return rf"((?<![A-Za-z]){author}{_BETWEEN}{year})"


def setup(app: Sphinx) -> None:
    """Read the references, and link each page once all are read."""
    app.connect("doctree-read", _keep)
    app.connect("doctree-resolved", _link)


def _keep(app: Sphinx, doctree: nodes.document) -> None:
    if app.env.docname != PAGE:
        return
    works = kept(app.env, "works")[PAGE] = []
    for item in doctree.findall(nodes.list_item):
        if entry := _ENTRY.match(item.astext()):
            works.append(_Work(entry["author"], entry["year"]))
            item["ids"].append(works[-1].anchor)


def _link(app: Sphinx, doctree: nodes.document, page: str) -> None:
    works = kept(app.env, "works").get(PAGE)
    if page == PAGE or not works:
        return
    citation = re.compile("|".join(work.pattern for work in works))  # a group for each
    references = app.builder.get_relative_uri(page, PAGE)
    for text in prose_texts(doctree):
        parts, done = [], 0
        for found in citation.finditer(text):
            address = f"{references}#{works[(found.lastindex or 1) - 1].anchor}"
            link = nodes.reference("", found[0], refuri=address, internal=True)
            link["classes"].append("cited")
            parts += [nodes.Text(text[done : found.start()]), link]
            done = found.end()
        if parts:
            text.parent.replace(text, [*parts, nodes.Text(text[done:])])
