"""`wordvec classify train`."""

from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from book.cli.classify.labelled import Example, Folder, Table, say_labels, warn_of
from book.cli.classify.sources import newsgroups, own_source
from book.cli.printing import result, say
from book.lib.io.files import check_output
from book.lib.limits import check_settings

if TYPE_CHECKING:
    from book.lib.classify import Classifier


def run(args: Namespace) -> None:
    """Train, print the accuracy on texts that were not trained on, and save."""
    check_settings(epochs=args.epochs, seed=args.seed)
    source = own_source(args)
    classifier = _on_own(source, args) if source else _on_newsgroups(args)

    from book.lib.classify import save_classifier

    save_classifier(classifier, args.output)
    say(f"saved {args.output}")


def _on_newsgroups(args: Namespace) -> "Classifier":
    check_output(args.output)
    data, test_posts = newsgroups(args)
    say_labels(Counter(data.groups[label] for _, label in data.known))
    say(f"training on {len(data.known):,} posts of {len(data.groups)} groups")
    classifier = _train(data.known, data.groups, args)
    accuracy = classifier.accuracy(data.test)
    result("accuracy", accuracy, f"{len(data.test):,} {test_posts}")
    return classifier


def _on_own(source: Folder | Table, args: Namespace) -> "Classifier":
    from book.cli.classify.held_out import ONE_IN, hold_out

    if isinstance(source, Folder):
        inputs, texts, seed = source.label_folders(), "files", None
    else:  # rows are often sorted, by label, by product or by time
        inputs, texts, seed = [source.path], "rows", args.seed
    check_output(args.output, inputs)
    examples, labels = source.training_set()
    say_labels(Counter(labels[label] for _, label in examples))

    rest, held = hold_out(examples, seed)
    measured = {label for _, label in held}
    if len(measured) >= 2:
        rare = [label for number, label in enumerate(labels) if number not in measured]
        warn_of(f"trained but not measured, as with too few different {texts}", rare)
        say(f"trying it out on {len(rest):,} {texts}, with {len(held):,} held out")
        accuracy = _train(rest, labels, args).accuracy(held)
        result("accuracy", accuracy, f"{len(held):,} held-out {texts} of {args.source}")
    else:
        say(f"accuracy is not measured: that takes {ONE_IN} different {texts} a label")
    say(f"training on all {len(examples):,} {texts}, with {len(labels):,} labels")
    return _train(examples, labels, args)


def _train(
    examples: Sequence[Example], labels: list[str], args: Namespace
) -> "Classifier":
    from book.lib.classify import train_classifier

    return train_classifier(examples, labels, epochs=args.epochs, seed=args.seed)
