"""`wordvec search`."""

from argparse import Namespace, _SubParsersAction

from book.cli.options import add_reading
from book.cli.printing import result, say
from book.lib.errors import InputError
from book.lib.io.files import read_text
from book.lib.limits import check_settings

_SHOWN = 100  # characters of a passage


def add_to(commands: _SubParsersAction) -> None:
    """Add the command."""
    search = commands.add_parser(
        "search",
        help="find the passages that best answer a query",
        description=(
            "Search English or Chinese text by its words (BM25) and its meaning.\n"
            "Prints the query's number, the place, the score and the start of the text."
        ),
        epilog='example:\n  wordvec search notes/ "how do I get a refund"',
    )
    search.set_defaults(run=_search)
    add = search.add_argument
    add("source", metavar="SOURCE", help="a table, a file of lines, or a folder")
    add(
        "query",
        nargs="*",
        metavar="QUERY",
        help="put quotes around one of several words",
    )
    add("--queries", metavar="FILE", help="a file with a query on each line")
    add("--top", type=int, default=10, metavar="N", help="hits to list (default: 10)")
    add("--by", choices=["both", "words", "vectors"], default="both")
    add_reading(search)


def _search(args: Namespace) -> None:
    from book.lib.io.passages import read_passages
    from book.lib.search import Index

    check_settings(top=args.top)
    queries = list(args.query)
    if args.queries:
        text = read_text(args.queries, args.encoding, errors=args.errors)
        queries += text.removesuffix("\n").split("\n")
    if not queries:
        raise InputError("Give a query, or a file of them with --queries.")
    passages = read_passages(args.source, args.column, args.encoding, args.errors)
    places: dict[tuple, int] = {}  # a long row has several passages, and one hit
    owners = [places.setdefault(passage[:2], len(places)) for passage in passages]
    index = Index([passage.text for passage in passages])
    for number, hits in enumerate(index.search(queries, args.top, args.by, owners), 1):
        if not hits:
            say(f"wordvec: query {number} has no hit: no word of it is known here.")
        for hit in hits:
            file, line, text = passages[hit.passage]
            start = " ".join(text[: 5 * _SHOWN].split())[:_SHOWN]
            result(str(number), f"{file}:{line}", hit.score, start)
