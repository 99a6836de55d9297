"""What every page gets: our styles and scripts, and the facts that those need."""

from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config

from book.i18n import catalogue
from book.site import edition, exercises
from book.site.scripts import as_json, write_script, writes_pages

_STATIC = Path(__file__).with_name("static")


def setup(app: Sphinx) -> None:
    """Add the files, and a step for each page."""
    app.connect("config-inited", _add_static)
    app.connect("html-page-context", _add_facts)
    app.connect("html-page-context", _drop_thebe, priority=900)
    app.connect("build-finished", _write_downloads)
    for name in ("site.css", "print.css"):
        app.add_css_file(name, priority=900)
    for name in (
        "site.js",
        "reading.js",
        "folding.js",
        "editions.js",
        "answers.js",
        "exercises.js",
    ):
        app.add_js_file(name)


def _add_static(app: Sphinx, config: Config) -> None:
    config.html_static_path.append(str(_STATIC))


def _add_facts(app: Sphinx, page: str, template: str, context: dict, _: object) -> None:
    facts = {
        "page": app.builder.get_target_uri(page),
        "language": "zh" if edition.is_chinese(app) else "en",
        "messages": catalogue("interface") if edition.is_chinese(app) else {},
        "otherEdition": edition.other_edition(app),
        "largeFiles": "_static/" if edition.holds_large_files(app) else "../_static/",
        **exercises.facts(app),
    }
    app.add_js_file(None, body=f"window.BOOK = {as_json(facts)};", priority=100)


def _drop_thebe(
    app: Sphinx, page: str, template: str, context: dict, _: object
) -> None:
    """Jupyter Book adds its scripts twice, which is an error. We never use them."""
    scripts = context.get("script_files", [])
    scripts[:] = [
        script
        for script in scripts
        if "thebe" not in f"{script.filename} {script.attributes.get('body')}"
    ]


def _write_downloads(app: Sphinx, error: Exception | None) -> None:
    """From disk, a browser shows a linked notebook as text. It will save a script's."""
    if writes_pages(app, error):
        for path in Path(app.outdir, "_sources").rglob("*.ipynb"):
            write_script(path.with_suffix(".ipynb.js"), path.read_text("utf-8"))
