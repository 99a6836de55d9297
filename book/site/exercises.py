"""Exercises that run in the page. static/exercises.js is the browser's half."""

import json
import re
import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from docutils import nodes
from sphinx.application import Sphinx

from book.i18n import catalogue
from book.lib.exercises.plans import PARTS
from book.site import runtime
from book.site.edition import course_folder, holds_large_files, is_chinese
from book.site.scripts import writes_pages
from book.site.sections import kept, sections_of

_PACKAGE = Path(__file__).parents[1]
_TASK = re.compile(r'.*NotImplementedError.*^check\(\s*"([^"]+)"', re.S | re.M)
_NEEDS_TORCH = "tag_needs-torch"  # the class that the cell's tag gives


def setup(app: Sphinx) -> None:
    """Mark the tasks as they are read, and add Python at the end of the build."""
    app.connect("doctree-read", _mark)
    app.connect("build-finished", _add_python)


def facts(app: Sphinx) -> dict[str, object]:
    """Each page's checks, and whether the site will have a Python to run them."""
    checks = kept(app.env, "checks")
    pages = filter(checks.get, sections_of(app.env))
    return {
        "checks": {app.builder.get_target_uri(page): checks[page] for page in pages},
        "checkNames": catalogue("checks") if is_chinese(app) else {},
        "hasPython": runtime.is_fetched(course_folder(app)),
    }


def _mark(app: Sphinx, doctree: nodes.document) -> None:
    names = kept(app.env, "checks")[app.env.docname] = []
    for cell in doctree.findall(nodes.container):
        code = cell.next_node(nodes.literal_block)
        if "cell" not in cell["classes"] or _NEEDS_TORCH in cell["classes"]:
            continue
        if code is not None and (task := _TASK.match(code.astext())):
            if task[1] in PARTS:  # an assignment's step builds on its other cells
                continue
            cell["classes"].append("exercise")
            names.append(task[1])


def _add_python(app: Sphinx, error: Exception | None) -> None:
    course = course_folder(app)
    is_wanted = writes_pages(app, error) and holds_large_files(app)
    if not (is_wanted and runtime.is_fetched(course)):
        return
    folder = Path(app.outdir, "_static/python")
    shutil.copytree(course / runtime.FOLDER, folder, dirs_exist_ok=True)
    with ZipFile(folder / "book.zip", "w", ZIP_DEFLATED) as library:
        modules = [*_PACKAGE.glob("lib/**/*.py"), *_PACKAGE.glob("checks/*.py")]
        for path in [_PACKAGE / "__init__.py", _PACKAGE / "i18n/__init__.py", *modules]:
            library.write(path, path.relative_to(_PACKAGE.parent))
        library.write(Path(__file__).with_name("in_browser.py"), "in_browser.py")
        for name in "hints", "checks":
            library.writestr(f"book/locale/zh/{name}.json", json.dumps(catalogue(name)))
