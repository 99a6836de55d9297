"""`wordvec new` and `wordvec build`."""

import sys
from argparse import Namespace, _SubParsersAction
from pathlib import Path

from book.cli.class_copy import for_a_class, gives_answers, is_left_out
from book.course_files import course_files
from book.i18n import MARKER
from book.lib.errors import InputError
from book.lib.io.files import replacing


def add_to(commands: _SubParsersAction) -> None:
    """Add the two commands."""
    new = commands.add_parser(
        "new",
        help="copy the course into a folder of your own",
        description="Copy the notebooks and pages. A file that exists is left alone.",
        epilog=(
            "example:\n  wordvec new course\n"
            "  jupyter lab --config course/lab/config.py"
        ),
    )
    new.add_argument("folder", type=Path, metavar="DIR")
    new.add_argument(
        "--no-solutions",
        action="store_true",
        help="leave out every solution and answer, for a class. They are still public",
    )
    new.add_argument(
        "--lang",
        choices=["en", "zh"],
        default="en",
        help="zh gives the Chinese edition, with the same code (default: en)",
    )
    new.set_defaults(run=_new)
    build = commands.add_parser(
        "build",
        help="render a copy of the course as a web site",
        description="Render the course, from its stored outputs, to DIR/_build/html.",
        epilog="example:\n  wordvec build course",
    )
    build.add_argument(
        "folder", type=Path, nargs="?", default=".", metavar="DIR", help="(default: .)"
    )
    build.set_defaults(run=_build)


def _new(args: Namespace) -> None:
    files = list(course_files())
    if args.no_solutions:
        _refuse_solutions(args.folder, [place for _, place in files])
        files = [(source, place) for source, place in files if not is_left_out(place)]
    _refuse_another_language(args.folder, args.lang)
    copied = kept = 0
    for source, place in files:
        target = args.folder / place
        if target.exists() or target.is_symlink():
            kept += 1
            continue
        target.parent.mkdir(parents=True, exist_ok=True)
        with replacing(target) as partial:
            partial.write_bytes(_contents(source, place, args))
        copied += 1
    if args.lang != "en":
        (args.folder / MARKER).write_text(f"{args.lang}\n", "utf-8")
    print(f"Copied {copied} files, and left {kept} as they were.", file=sys.stderr)
    if args.no_solutions:
        print(
            "The solutions are public all the same: see book/teaching.md in the copy.",
            file=sys.stderr,
        )
    print(args.folder)


def _contents(source: Path, place: Path, args: Namespace) -> bytes:
    contents = source.read_bytes()
    if args.lang == "zh":
        from book.i18n.pages import in_chinese

        contents = in_chinese(place, contents)
    return for_a_class(place, contents) if args.no_solutions else contents


def _refuse_another_language(folder: Path, language: str) -> None:
    """Files that exist are left alone, so the copy would end up in both."""
    has = "zh" if (folder / MARKER).exists() else "en"
    if (folder / "_toc.yml").exists() and has != language:
        raise InputError(f"{folder} holds the course in {has}. Name a new folder.")


def _refuse_solutions(folder: Path, places: list[Path]) -> None:
    """Files that exist are left alone, so an earlier full copy would stay full."""
    for place in places:
        path = folder / place
        if path.is_file() and gives_answers(path, place):
            raise InputError(f"{path} already holds solutions. Name a new folder.")


def _build(args: Namespace) -> None:
    from book.site.build import build

    # A reader's own notebooks may well warn.
    print(build(args.folder, args.folder, both=False, strict=False) / "index.html")
