"""Render the course in the working folder, with both editions side by side.

    python -m book.site.build [OUT]

They go to OUT/_build/html and OUT/_build/html/zh. A warning is an error.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from book.i18n.pages import in_chinese
from book.lib.errors import InputError
from book.site.edition import BOTH_EDITIONS
from book.site.listed import SETTINGS, checked_pages

_JUPYTER_BOOK = "from jupyter_book.cli.main import main; main()"
_OF_THE_HOST = [".git", ".nojekyll", "CNAME"]  # a publisher puts these beside the pages


def build(course: Path, out: Path, *, both: bool = True, strict: bool = True) -> Path:
    """Render a course, and return the site's folder.

    The site is made from nothing, so that no old page is left in it, and it replaces
    the old site only when it is whole. `both` adds the Chinese edition in `zh`, and
    `strict` makes a warning an error.
    """
    course, site = course.resolve(), out.resolve() / "_build/html"
    pages = checked_pages(course)
    print("Rendering the book…", file=sys.stderr)
    site.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=site.parent) as name, ThreadPoolExecutor() as pool:
        scratch = Path(name)
        env = {BOTH_EDITIONS: str(course)} if both else {}
        own = pool.submit(_render, course, scratch, env, strict)
        if both:
            _translate(course, pages, scratch / "zh")
            chinese = _render(scratch / "zh", scratch / "zh", env, strict)
            chinese.rename(own.result() / "zh")
        new = own.result()
        if site.exists():
            for entry in (site / name for name in _OF_THE_HOST):
                if entry.exists():
                    entry.replace(new / entry.name)
            site.rename(scratch / "old")
        new.rename(site)
    return site


def _translate(course: Path, pages: list[Path], folder: Path) -> None:
    static = filter(Path.is_file, (course / "book/_static").rglob("*"))
    for place in [
        *map(Path, SETTINGS),
        *pages,
        *(p.relative_to(course) for p in static),
    ]:
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        (folder / place).write_bytes(in_chinese(place, (course / place).read_bytes()))


def _render(source: Path, out: Path, env: dict[str, str], strict: bool) -> Path:
    command = [sys.executable, "-X", "utf8", "-P", "-c", _JUPYTER_BOOK, "build"]
    options = ["--keep-going", "--quiet", *(["--warningiserror"] if strict else [])]
    # `make read` does not install the package, so say where it is.
    places = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")]
    run = subprocess.run(
        [*command, source, "--path-output", out, *options],
        env=os.environ | env | {"PYTHONPATH": os.pathsep.join(filter(None, places))},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    # Show the warnings. Sphinx's traceback would not help a reader.
    warnings, _, crash = run.stderr.partition("Traceback (most recent call last)")
    print(warnings, end="", file=sys.stderr)
    if run.returncode:
        causes = [line for line in crash.splitlines() if "Error: " in line]
        cause = causes[0] if causes and not warnings.strip() else ""
        raise InputError(f"The book did not build, and the site is as it was. {cause}")
    return out / "_build/html"


if __name__ == "__main__":
    try:
        print(build(Path.cwd(), Path(*sys.argv[1:2])) / "index.html")
    except InputError as error:
        sys.exit(str(error))
