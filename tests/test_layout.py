"""Which parts of `book` may import which."""

import pkgutil
import re

from book.authoring.contents import ROOT, imports

LIBRARY = ROOT / "book/lib"


def outside_the_library(names):
    return {name for name in names if not name.startswith(("book.lib.", "book.i18n."))}


def test_an_import_is_seen_however_it_is_written():
    source = "from book import cli\ndef f():\n    import book.authoring.tasks"
    assert outside_the_library(imports(source)) == {"book.cli", "book.authoring.tasks"}


def test_the_library_imports_only_itself():
    for path in LIBRARY.rglob("*.py"):
        assert not outside_the_library(imports(path.read_text("utf-8"))), path


def test_every_name_on_the_librarys_page_exists():
    manual = (ROOT / "book/library.md").read_text("utf-8")
    for module, names in re.findall(r"^\| `(\S+)` \| (.*?) \|", manual, re.MULTILINE):
        module = module if module == "book.lib" else f"book.lib.{module}"
        for name in re.findall(r"`(\w+)`", names):
            assert pkgutil.resolve_name(f"{module}.{name}") is not None
