"""The book's vectors in full, for the explorer to load when they are first needed."""

from base64 import b64encode
from pathlib import Path
from zipfile import ZipFile

from sphinx.application import Sphinx

from book.site.edition import holds_large_files
from book.site.scripts import write_script, writes_pages

_SHIPPED = Path(__file__).parents[1] / "lib/data"


def setup(app: Sphinx) -> None:
    """Write them at the end of the build."""
    app.connect("build-finished", _write)


def _write(app: Sphinx, error: Exception | None) -> None:
    if not (writes_pages(app, error) and holds_large_files(app)):
        return
    for path in _SHIPPED / "en.npz", _SHIPPED / "zh.npz":
        with ZipFile(path) as arrays:
            # A .npy file is a line of header, and then the array's bytes. A cosine does
            # not depend on a row's step size, so the steps alone give Python's answers.
            words, steps = (
                arrays.read(f"{name}.npy").partition(b" \n")[2]
                for name in ("words", "steps")
            )
        data = {"words": words.decode().split("\n"), "steps": b64encode(steps).decode()}
        write_script(Path(app.outdir, f"_static/vectors/{path.stem}.js"), data)
