"""`wordvec similar` and `wordvec evaluate`."""

import warnings
from argparse import Namespace, _SubParsersAction
from functools import partial
from pathlib import Path

from book.lib import load_matrix, load_vectors
from book.lib.errors import InputError
from book.lib.limits import check_settings

VECTORS = "a word2vec, GloVe or .vec file, or en or zh for the book's own"


def add_to(commands: _SubParsersAction) -> None:
    """Add the two commands."""
    similar = commands.add_parser(
        "similar",
        help="list a word's neighbours, or solve an analogy",
        description="Print the words nearest to a sum of words, with their cosines.",
        epilog="example:\n  wordvec similar en king woman --minus man",
    )
    similar.set_defaults(run=_similar)
    add = similar.add_argument
    add("vectors", metavar="VECTORS", help=VECTORS)
    add("words", nargs="+", metavar="WORD", help="words to add")
    add("--minus", action="extend", nargs="+", metavar="WORD", help="words to subtract")
    add("--top", type=int, default=10, metavar="N", help="words to list (default: 10)")

    evaluate = commands.add_parser(
        "evaluate",
        help="score vectors on analogies and word similarity",
        description="Score vectors on English analogies, WordSim-353 and SimLex-999.",
        epilog="example:\n  wordvec evaluate en\n  wordvec evaluate zh --pairs my.tsv",
    )
    evaluate.set_defaults(run=_evaluate)
    add = evaluate.add_argument
    add("vectors", metavar="VECTORS", help=VECTORS)
    add(
        "--pairs",
        metavar="FILE",
        help="score on these rows instead: word, word, rating",
    )
    add("--column", metavar="NAME", help="the rating's column, by name or number")
    add("--encoding", default="utf-8", help="of that file (default: utf-8)")
    add(
        "--rows",
        type=int,
        default=30_000,
        metavar="N",
        help="analogies search the first N rows of the vectors (default: 30000)",
    )


def _similar(args: Namespace) -> None:
    from book.cli.queries import similar

    check_settings(top=args.top)
    words, matrix = load_matrix(args.vectors)
    for word, cosine in similar(words, matrix, args.words, args.minus or (), args.top):
        print(f"{word}\t{cosine:.4f}")


def _evaluate(args: Namespace) -> None:
    from book.lib import evaluate
    from book.lib.word_pairs import read_pairs

    if args.rows < 1:
        raise InputError(f"rows must be at least 1, not {args.rows}.")
    if args.column and not args.pairs:
        raise InputError("--column names a column of the file given with --pairs.")
    tests: dict = {
        "analogies": partial(evaluate.analogies, V=args.rows),
        "WordSim-353": evaluate.wordsim,
        "SimLex-999": evaluate.simlex,
    }
    if args.pairs:
        pairs = read_pairs(args.pairs, args.encoding, args.column)
        tests = {Path(args.pairs).name: partial(evaluate.agreement, pairs=pairs)}
    vectors = load_vectors(args.vectors)
    for name, test in tests.items():
        try:
            score = test(vectors)
            print(f"{name}\t{score}\tcovers {score.covered} of {score.total}")
        except evaluate.TooFewItems as reason:
            print(f"{name}\tno score\t{reason}")
    if not args.pairs and (more := evaluate.questions_beyond(vectors, args.rows)):
        warnings.warn(
            f"the analogies search only the first {args.rows:,} rows, which should be "
            f"the commonest words. --rows {len(vectors)} covers {more:,} more "
            "questions.",
            stacklevel=1,
        )
