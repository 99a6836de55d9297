"""What static/searchtools.js searches: sections, where Sphinx would know only pages."""

from collections import defaultdict
from pathlib import Path

from sphinx.application import Sphinx

from book.site import glossary
from book.site.scripts import write_script, writes_pages
from book.site.sections import sections_of


def setup(app: Sphinx) -> None:
    """Write the sections at the end of the build."""
    app.connect("build-finished", _write)


def _write(app: Sphinx, error: Exception | None) -> None:
    if not writes_pages(app, error):
        return
    taught: dict[tuple[str, str], list[str]] = defaultdict(list)
    for term, section in glossary.lessons(app.env):
        taught[section.page, section.anchor] += term.names
    entries = [
        {
            "address": f"{app.builder.get_target_uri(page)}#{section.anchor}",
            "chapter": sections[0].title,
            "title": section.title,
            "teaches": taught[page, section.anchor],
            "prose": section.prose,
            "code": section.code,
        }
        for page, sections in sections_of(app.env).items()
        for section in sections
    ]
    write_script(Path(app.outdir, "_static/sections.js"), entries)
