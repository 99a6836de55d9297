"""What the SOURCE of `classify train` and `classify test` stands for."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from book.cli.classify.labelled import Folder, Table
from book.lib.errors import InputError
from book.lib.io.tables import is_table

if TYPE_CHECKING:
    from book.lib.newsgroups import Newsgroups

NEWSGROUPS = "20newsgroups"


def own_source(args: Namespace) -> Folder | Table | None:
    """The reader's folder or table, or None for 20 Newsgroups."""
    path = Path(args.source)
    if args.source != NEWSGROUPS:
        if args.strip:
            raise InputError(f"--strip is for {NEWSGROUPS} only.")
        if not path.exists():
            raise InputError(
                f"{path}: no such folder or table. Name one, or {NEWSGROUPS}."
            )
        if not path.is_dir():
            return _table(path, args)
    if args.column or args.label:
        raise InputError(f"--column and --label are for a table, and {path} is none.")
    if args.source == NEWSGROUPS:
        return None
    return Folder(path, args.encoding, args.errors)


def newsgroups(args: Namespace) -> tuple["Newsgroups", str]:
    """The posts, and what to call the test posts."""
    from book.lib.newsgroups import load_newsgroups, strip

    data = strip(load_newsgroups()) if args.strip else load_newsgroups()
    posts = "stripped" if args.strip else "whole"
    return data, f"{posts} test posts of {data.name}"


def _table(path: Path, args: Namespace) -> Table:
    if not is_table(path):
        raise InputError(
            f"{path} is not a folder, nor a table that ends in .csv, .tsv or .jsonl. "
            "Save a spreadsheet as CSV, and unpack an archive."
        )
    column, label = args.column or "text", args.label or "label"
    return Table(path, column, label, args.encoding, args.errors)
