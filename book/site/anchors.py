"""A Chinese section gets its English anchor, so that one link serves both editions."""

import re

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform

_MARK = re.compile(r'<div data-jupyter-id="([^"]+)">')


def setup(app: Sphinx) -> None:
    """Rename the anchors of each page as it is read."""
    app.add_transform(_EnglishAnchors)


class _EnglishAnchors(SphinxTransform):
    default_priority = 500  # before MyST resolves the links within a page

    def apply(self) -> None:
        if self.config.language == "en":
            return
        marks: list[str] = []  # since the last heading
        used: set[str] = set()
        for node in list(self.document.findall(nodes.Element)):
            if isinstance(node, nodes.raw):
                marks += _MARK.findall(node.astext())
            elif isinstance(node, nodes.section) and marks:
                if marks[-1] not in used:  # two headings may have the same words
                    self._rename(node, marks)
                used.add(marks[-1])
                marks = []

    def _rename(self, section: nodes.section, marks: list[str]) -> None:
        """The last mark is the anchor. One before it is the name that links use."""
        anchor = marks[-1]
        section["ids"] = [anchor]
        self.document.ids[anchor] = section
        for name in section["names"]:
            self.document.nameids[name] = anchor
        for mark in marks:
            self.document.myst_slugs[mark] = (section.line, anchor, section[0].astext())
