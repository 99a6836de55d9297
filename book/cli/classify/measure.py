"""`wordvec classify test`."""

from argparse import Namespace
from collections import Counter

from book.cli.classify.batches import predict_each
from book.cli.classify.labelled import (
    Folder,
    label_key,
    say_labels,
    warn_of,
    with_words,
)
from book.cli.classify.sources import newsgroups, own_source
from book.cli.printing import result, say
from book.lib.errors import InputError

_LABELS_SHOWN = 5


def run(args: Namespace) -> None:
    """Print the accuracy, and then each label's precision, recall and F1."""
    source = own_source(args)

    from book.lib.classify import load_classifier

    classifier = load_classifier(args.model)
    if source:
        tagged = ((label, text) for text, label, _ in with_words(source.texts()))
        texts = f"{'files' if isinstance(source, Folder) else 'rows'} of {args.source}"
    else:
        data, texts = newsgroups(args)
        tagged = ((data.groups[label], text) for text, label in data.test)

    # The model's own spelling of each label; an exact match comes first.
    known = {label: label for label in classifier.labels}
    alike = {label_key(label): label for label in classifier.labels}
    truth, answers = [], []
    for label, prediction in predict_each(classifier, tagged):
        truth.append(known.get(label) or alike.get(label_key(label), label))
        answers.append(prediction.label)

    sizes = Counter(truth)
    if not sizes:
        raise InputError(f"{args.source} has no labelled text to test on.")
    unknown = [label for label in sizes if label not in known]
    if len(unknown) == len(sizes):
        raise InputError(
            f"The labels of {args.source} ({_some(unknown)}) are none of the model's "
            f"({_some(classifier.labels)})."
        )
    say_labels(sizes)
    warn_of("counted as wrong, as the model never saw the label", unknown)
    say(f"on {len(truth):,} {texts}: accuracy, then label, precision, recall and F1")
    _print_scores(truth, answers)


def _print_scores(truth: list[str], answers: list[str]) -> None:
    from sklearn.metrics import accuracy_score, precision_recall_fscore_support

    labels = sorted({*truth, *answers})
    # As numbers: an array of strings would give every row the longest label's room.
    numbers = {label: number for number, label in enumerate(labels)}
    y_true = [numbers[label] for label in truth]
    y_pred = [numbers[label] for label in answers]
    result("accuracy", accuracy_score(y_true, y_pred))
    *scores, _ = precision_recall_fscore_support(y_true, y_pred, zero_division=0)
    for row in zip(labels, *scores):
        result(*row)


def _some(labels: list[str]) -> str:
    shown = ", ".join(repr(label[:40]) for label in labels[:_LABELS_SHOWN])
    return f"{shown}, ..." if len(labels) > _LABELS_SHOWN else shown
