"""What the rendered book adds to its pages, as a Sphinx extension.

Rendering needs nothing but Jupyter Book, so these modules import neither numpy nor
the parts of `book.lib` that do.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sphinx.application import Sphinx


def setup(app: "Sphinx") -> dict[str, bool]:
    """Let each part add itself to the build."""
    from book.site import (
        anchors,
        citations,
        exercises,
        folding,
        full_vectors,
        glossary,
        listed,
        mathjax,
        pages,
        search,
        sections,
    )

    parts = (
        listed,
        anchors,
        sections,
        glossary,
        citations,
        search,
        exercises,
        folding,
        full_vectors,
        mathjax,
        pages,
    )
    for part in parts:
        part.setup(app)
    return {"parallel_read_safe": False, "parallel_write_safe": False}
