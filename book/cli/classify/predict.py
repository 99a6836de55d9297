"""`wordvec classify predict`."""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from warnings import warn

from book.cli.classify.batches import predict_each
from book.cli.printing import result, say
from book.lib.errors import InputError
from book.lib.io.files import find_files, read_text
from book.lib.io.tables import is_table, looks_like_a_table, read_columns

Place = tuple[Path, int | None]  # a file and, in a table, a row's number
Report = Callable[[InputError | OSError], None]


def run(args: Namespace) -> int:
    """A file that cannot be read fails the command, but the others get their labels."""
    status = 0

    def report(error: InputError | OSError) -> None:
        nonlocal status
        status = 1
        if isinstance(error, OSError) and error.filename:
            say(f"wordvec: {error.filename}: {error.strerror}.")
        else:
            say(f"wordvec: {error}")

    files = find_files(args.paths)
    if not files:
        raise InputError(f"There is no file in {', '.join(args.paths)}.")
    if args.column and not any(map(is_table, files)):
        raise InputError(
            "--column is for a table, whose name ends in .csv, .tsv or .jsonl."
        )

    from book.lib.classify import load_classifier

    classifier = load_classifier(args.model)
    guesses: Counter[Path] = Counter()  # in each table
    for (path, row), answer in predict_each(classifier, _texts(files, args, report)):
        if not answer.known_words and row:
            guesses[path] += 1
        elif not answer.known_words:
            warn(f"{path} has no known word, so its label is a guess.", stacklevel=1)
        result(f"{path}:{row}" if row else str(path), answer.label, answer.probability)
    for path, count in guesses.items():
        rows = f"{count:,} of the rows of {path}"
        warn(f"no known word in {rows}, so their labels are guesses.", stacklevel=1)
    return status


def _texts(
    files: list[Path], args: Namespace, report: Report
) -> Iterator[tuple[Place, str]]:
    for path in files:
        try:
            if is_table(path):
                names = [args.column or "text"]
                rows = read_columns(path, names, args.encoding, args.errors)
                for number, [text] in enumerate(rows, start=1):
                    yield (path, number), text
            else:
                text = read_text(path, args.encoding, errors=args.errors)
                if looks_like_a_table(text, args.column or "text"):
                    raise InputError(
                        f"{path} begins like a table. To label its rows, give it a "
                        "name that ends in .csv, .tsv or .jsonl."
                    )
                yield (path, None), text
        except (InputError, OSError) as error:
            report(error)
