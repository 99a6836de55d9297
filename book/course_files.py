"""Where the course's own files are."""

from collections.abc import Iterator
from pathlib import Path

from book.lib.io.files import find_files

_BOOK = Path(__file__).parent
# A wheel carries the notebooks in book/course; in a checkout they lie beside book.
ROOT = _BOOK / "course" if (_BOOK / "course").is_dir() else _BOOK.parent
_SETTINGS = [
    "_config.yml",
    "_toc.yml",
    "lab/config.py",
    "lab/custom.css",
    "lab/overrides.json",
]


def course_notebooks() -> list[Path]:
    """The notebooks, without the files that running them leaves beside them."""
    return [
        path for path in find_files([ROOT / "notebooks"]) if path.suffix == ".ipynb"
    ]


def course_files() -> Iterator[tuple[Path, Path]]:
    """Each file of the course, and its place in a copy."""
    yield _BOOK / "cli/readme-of-a-copy.md", Path("README.md")
    for path in [*(ROOT / name for name in _SETTINGS), *course_notebooks()]:
        yield path, path.relative_to(ROOT)
    for path in find_files([*sorted(_BOOK.glob("*.md")), _BOOK / "_static"]):
        yield path, path.relative_to(_BOOK.parent)
