"""`wordvec explore`."""

import sys
from argparse import Namespace, _SubParsersAction
from dataclasses import replace
from pathlib import Path

from book.cli.vectors import VECTORS
from book.lib import load_vectors
from book.lib.errors import InputError
from book.lib.io.files import check_output
from book.lib.limits import check_settings


def add_to(commands: _SubParsersAction) -> None:
    """Add the command."""
    explore = commands.add_parser(
        "explore",
        help="write a web page for exploring vectors",
        description="Write the explorer of neighbours and analogies as one HTML file.",
        epilog="example:\n  wordvec explore my.bin -o my.html --include oboe bassoon",
    )
    explore.set_defaults(run=_explore)
    add = explore.add_argument
    add("vectors", metavar="VECTORS", help=VECTORS)
    add("-o", "--output", required=True, metavar="FILE", help="named *.html")
    add(
        "--top",
        type=int,
        metavar="N",
        help="hold the first N words (default: 10000, or fewer past 300 dimensions)",
    )
    add(
        "--include",
        action="extend",
        nargs="+",
        default=[],
        metavar="WORD",
        help="also hold these words and their neighbours, and open on the first",
    )


def _explore(args: Namespace) -> None:
    from book.lib.live import explorer

    if args.top is not None:
        check_settings(top=args.top)
    output, source = Path(args.output), Path(args.vectors)
    if output.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{output}: a browser needs the name to end in .html.")
    check_output(output, [source])
    figure = explorer(load_vectors(args.vectors), args.include, args.top)
    replace(figure, title=f"Word vectors: {source.name}").save(output)
    print(figure.note, f"saved {output}", sep="\n", file=sys.stderr)
