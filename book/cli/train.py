"""`wordvec train`."""

import math
from argparse import Namespace, _SubParsersAction
from collections.abc import Container, Iterable, Sequence

from book.cli.options import add_reading
from book.cli.printing import say
from book.i18n import _
from book.lib.errors import InputError
from book.lib.io.files import check_output, find_files
from book.lib.limits import check_settings

_WORDS_SHOWN = 10
_EPOCHS_SHOWN = 20
_CHARACTERS_SHOWN = 40

_SETTINGS = {  # each one's type, default and meaning
    "dim": (int, 100, "dimensions of a vector"),
    "window": (int, 5, "most context words on each side"),
    "negative": (int, 5, "negative samples for each prediction"),
    "epochs": (int, None, "passes over the text (default: from 5, more for less text)"),
    "min_count": (int, 5, "leave out words that occur fewer times"),
    "sample": (float, 1e-3, "subsampling threshold; 0 keeps every word"),
    "lr": (float, None, "first learning rate (default: 0.025, or 0.05 for cbow)"),
    "threads": (int, None, "with 1, a seed repeats exactly (default: all cores)"),
    "seed": (int, 0, "seed of the random numbers"),
}


def add_to(commands: _SubParsersAction) -> None:
    """Add the command."""
    train = commands.add_parser(
        "train",
        help="train word vectors on your own text",
        description="Train word2vec on English or Chinese text, a paragraph a line.",
        epilog="example:\n  wordvec train novels/ wiki.txt.xz -o my.bin",
    )
    train.set_defaults(run=_train)
    add = train.add_argument
    add(
        "corpus",
        nargs="+",
        metavar="CORPUS",
        help="files or folders, compressed or not",
    )
    add("-o", "--output", required=True, metavar="FILE", help="binary if named *.bin")
    add("--model", choices=["skipgram", "cbow"], default="skipgram")
    for name, (kind, default, meaning) in _SETTINGS.items():
        shown = meaning if default is None else f"{meaning} (default: {default})"
        flag = "--" + name.replace("_", "-")
        add(flag, type=kind, default=default, help=shown, metavar="N")
    add("--words", metavar="FILE", help="names and terms to keep whole, one a line")
    add(
        "--tokenized",
        action="store_true",
        help="split at white space, and change nothing",
    )
    add_reading(train)


def _train(args: Namespace) -> None:
    given = {name: getattr(args, name) for name in _SETTINGS}
    settings = {name: value for name, value in given.items() if value is not None}
    check_settings(**settings)
    check_output(args.output, [*args.corpus, *filter(None, [args.words])])
    files = find_files(args.corpus)

    from book.lib.trainer import read_corpus
    from book.lib.trainer.loop import default_epochs, train_matrix
    from book.lib.trainer.word_list import as_token, read_word_list
    from book.lib.vector_files import save_matrix

    listed = None if args.words is None else read_word_list(args.words)
    corpus = read_corpus(
        files,
        settings.pop("min_count"),
        args.encoding,
        words=listed,
        tokenized=args.tokenized,
        column=args.column,
        errors=args.errors,
    )
    say(f"{corpus.vocab.counts.sum():,} tokens of {len(corpus.vocab):,} words")
    say(f"commonest: {_first(corpus.vocab.words)}")
    if listed:
        _show_listed(map(as_token, listed), corpus.vocab.index)
    suited = default_epochs(int(corpus.vocab.counts.sum()))
    epochs = settings.setdefault("epochs", suited)

    def on_epoch(epoch: int, loss: float) -> None:
        if (epochs - epoch) % math.ceil(epochs / _EPOCHS_SHOWN) == 0:
            say(f"epoch {epoch}: mean loss {loss:.4f}")

    say(f"training for {epochs} epochs")
    matrix, too_little = train_matrix(
        corpus, model=args.model, on_epoch=on_epoch, **settings
    )
    if too_little:
        remedy = (
            _("Leave --epochs out, or raise it to {0}", suited)
            if epochs < suited
            else _(
                "Add text, or raise --epochs or --lr; for a tiny text, set --sample 0"
            )
        )
        raise InputError(
            _(
                "The vectors have learnt nothing, and are not saved: {0}. {1}.",
                too_little,
                remedy,
            )
        )
    save_matrix(corpus.vocab.words, matrix, args.output)
    say(f"saved {args.output}")


def _show_listed(tokens: Iterable[str], known: Container[str]) -> None:
    listed = dict.fromkeys(tokens)
    missing = [token for token in listed if token not in known]
    found = len(listed) - len(missing)
    say(f"listed words that get a vector: {found:,} of {len(listed):,}")
    if missing:
        say(f"absent, or rarer than --min-count: {_first(missing)}")


def _first(words: Sequence[str]) -> str:
    """The first few words. One with control characters is shown with its escapes."""
    starts = (word[:_CHARACTERS_SHOWN] for word in words[:_WORDS_SHOWN])
    return " ".join(word if word.isprintable() else repr(word) for word in starts)
