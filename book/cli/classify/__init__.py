"""`wordvec classify`: the options of its three actions, each of which has a module."""

from argparse import ArgumentParser, _SubParsersAction

from book.cli.classify import measure, predict, train
from book.cli.classify.sources import NEWSGROUPS
from book.cli.options import add_reading

_TRAIN = "wordvec classify train 20newsgroups -o news.model"
_TRAIN_TABLE = (
    "wordvec classify train old.csv --column review --label stars -o my.model"
)
_TEST = "wordvec classify test my.model new.csv --column review --label stars"
_PREDICT = "wordvec classify predict news.model letter.txt inbox/"
_PREDICT_TABLE = "wordvec classify predict my.model new.csv --column review"
_MODEL = "a file from wordvec classify train"


def add_to(commands: _SubParsersAction) -> None:
    """Add the command and its actions."""
    actions = commands.add_parser(
        "classify",
        help="train a text classifier, test it, or label texts with it",
        description="A classifier for English or Chinese text.",
        epilog=_examples(_TRAIN_TABLE, _TEST, _PREDICT_TABLE),
    ).add_subparsers(title="actions", metavar="ACTION", required=True)

    action = actions.add_parser(
        "train",
        help="train a classifier on labelled texts",
        description="Train a classifier, and print its accuracy on held-out texts.",
        epilog=_examples(
            _TRAIN, _TRAIN_TABLE, "wordvec classify train reviews/ -o my.model"
        ),
    )
    action.set_defaults(run=train.run)
    add = action.add_argument
    add("-o", "--output", required=True, metavar="MODEL", help="the file to write")
    _add_source(action)
    add("--epochs", type=int, default=8, metavar="N", help="passes (default: 8)")
    add("--seed", type=int, default=0, metavar="N", help="random seed (default: 0)")

    action = actions.add_parser(
        "test",
        help="measure a trained classifier on labelled texts",
        description="Print the accuracy, then each label's precision, recall and F1.",
        epilog=_examples(_TEST, "wordvec classify test news.model 20newsgroups"),
    )
    action.set_defaults(run=measure.run)
    action.add_argument("model", metavar="MODEL", help=_MODEL)
    _add_source(action)

    action = actions.add_parser(
        "predict",
        help="label files, or a table's rows, with a trained classifier",
        description=(
            "Print each file's path, its likeliest label and that probability.\n"
            "A table gets a line for each row, which begins PATH:ROW."
        ),
        epilog=_examples(_PREDICT, _PREDICT_TABLE),
    )
    action.set_defaults(run=predict.run)
    add = action.add_argument
    add("model", metavar="MODEL", help=_MODEL)
    add("paths", nargs="+", metavar="PATH", help="text files, tables, or folders")
    add_reading(action)


def _add_source(action: ArgumentParser) -> None:
    add = action.add_argument
    source = (
        "a table (.csv, .tsv or .jsonl), a folder with a sub-folder of text files for "
        f"each label, or {NEWSGROUPS}"
    )
    add("source", metavar="SOURCE", help=source)
    add("--label", metavar="NAME", help="a table's column of labels (default: label)")
    add_reading(action)
    stripped = f"for {NEWSGROUPS}: remove headers, footers and quotes"
    add("--strip", action="store_true", help=stripped)


def _examples(*commands: str) -> str:
    return "\n  ".join(["example:", *commands])
