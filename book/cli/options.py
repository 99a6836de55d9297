"""Options that several commands share."""

from argparse import ArgumentParser

from book.lib.io.files import ERROR_MODES


def add_reading(command: ArgumentParser) -> None:
    """Add the options that say how to read a user's texts."""
    add = command.add_argument
    add("--column", metavar="NAME", help="a table's column of texts (default: text)")
    encoding = "of the files, such as gb18030 (default: utf-8)"
    add("--encoding", default="utf-8", help=encoding)
    errors = "what to do with a byte that is not in that encoding (default: strict)"
    add("--errors", choices=ERROR_MODES, default="strict", help=errors)
