"""Training a classifier on labelled texts, and asking it about new ones."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np
import regex
from scipy import sparse

from book.i18n import _
from book.lib.classify.blending import USUAL_SHARES, choose_shares, softmax, trials
from book.lib.classify.counting import count_features, count_known
from book.lib.classify.features import Preprocessing, is_word, weigh
from book.lib.errors import InputError
from book.lib.limits import MAX_LABELS, check_settings
from book.lib.progress import progress
from book.lib.sentences import SentenceTable, book_table
from book.lib.terms import count_terms
from book.lib.text import tokenize

_BATCH = 2500  # texts that are cut into features at a time
_NAME = regex.compile(r"\p{L}{2}|\p{Han}")  # not 0 and 1, nor A and B
_NAME_COUNTS = 2  # times

Examples = Sequence[tuple[str, int]]  # texts, each with the number of its label


class Prediction(NamedTuple):
    """The likeliest label of a text."""

    label: str
    probability: float
    known_words: int  # with none, the label is little more than a guess


@dataclass(repr=False, eq=False)
class Classifier:
    """All that it takes to label a new text."""

    labels: list[str]
    preprocessing: Preprocessing
    index: dict[str, int]  # each feature's column
    weights: np.ndarray  # V: each feature's weight
    arrays: dict[str, np.ndarray]  # the model, under the names that its file has
    table: SentenceTable | None  # its own copy; None in a model of version 1 or 2

    def predict(self, texts: Iterable[str]) -> list[Prediction]:
        """Return the likeliest label of each text."""
        predictions = []
        for scores, known_words in self._scores(texts):
            for row, known in zip(softmax(scores), known_words.tolist()):
                best = row.argmax()
                predictions.append(
                    Prediction(self.labels[best], float(row[best]), known)
                )
        return predictions

    def accuracy(self, examples: Examples) -> float:
        """Return the share of the examples that get their own label."""
        texts, y = zip(*examples)
        answers = [scores.argmax(axis=1) for scores, _known in self._scores(texts)]
        return np.mean(np.concatenate(answers) == y).item()

    @cached_property
    def _word_columns(self) -> np.ndarray:
        """V: 1 for a whole word, and 0 for any other feature."""
        return np.fromiter(map(is_word, self.index), np.int32)

    def _scores(self, texts: Iterable[str]) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """For each batch, N × C scores and the N counts of known words."""
        if isinstance(texts, str):
            raise TypeError("Expected a list of texts. Put a single text in a list.")
        remaining, arrays = iter(texts), self.arrays
        while batch := list(islice(remaining, _BATCH)):
            X = weigh(count_known(batch, self.preprocessing, self.index), self.weights)
            scores = X @ arrays["shortcut"]
            if self.table:
                vectors = self.table.embed(*count_terms(batch))
                scores += vectors @ arrays["of_vector"] + arrays["label_bias"]
            else:
                scores += _through_layers(X, arrays)
            yield scores, (X != 0) @ self._word_columns


def _through_layers(X: sparse.csr_array, arrays: dict[str, np.ndarray]) -> np.ndarray:
    """The scores of the small network that versions 1 and 2 have."""
    hidden = X[:, : len(arrays["W_in"])] @ arrays["W_in"] + arrays["bias"]
    return hidden.clip(min=0) @ arrays["layers.2.weight"].T + arrays["layers.2.bias"]


def train_classifier(
    examples: Examples,
    labels: Sequence[str],
    *,
    preprocessing: Preprocessing = Preprocessing(),  # noqa: B008 (it is immutable)
    epochs: int = 8,
    seed: int = 0,
) -> Classifier:
    """Train on (text, number) pairs, where a number is a position in `labels`.

    A label's name is learnt from too, so with few examples a telling one helps.
    `epochs` is the number of the SVM's passes, and `seed` chooses their order.

    >>> examples = [("my cat purrs", 0), ("the rocket is in orbit", 1)]
    >>> train_classifier(examples, ["pets", "space"]).predict(["a puppy"])[0].label
    'pets'
    """
    from book.lib.classify.members import Members  # predicting needs no numba

    check_settings(epochs=epochs, seed=seed)
    texts, numbers = [pair[0] for pair in examples], [pair[1] for pair in examples]
    C = len(labels)
    if not 2 <= C <= MAX_LABELS:
        raise InputError(f"A classifier takes 2 to {MAX_LABELS:,} labels, not {C:,}.")
    if set(numbers) != set(range(C)):
        raise InputError(
            f"The examples must use the numbers 0 to {C - 1}, all of them."
        )
    if not any(map(tokenize, texts)):
        raise InputError("There is nothing to learn from: no text has a word in it.")
    # A name such as card_arrival says what its label is about, so it is an example too.
    named = [n for n, name in enumerate(labels) if _NAME.search(name)] * _NAME_COUNTS
    N, y = len(texts), np.array(numbers + named, np.int64)
    texts += [labels[n] for n in named]
    vectors = book_table().embed(*count_terms(texts))
    counted = count_features(texts, preprocessing)

    def members_of(rows: np.ndarray) -> Members:
        with_names = np.r_[rows, N : len(y)]
        return Members(counted.counts, vectors, y, with_names, C, epochs, seed)

    # Trial runs on a part of the examples choose the blend.
    shares = USUAL_SHARES / 4  # with nothing to hold out, it must not be sure
    if splits := list(trials(texts[:N], y[:N])):
        scores = [
            members_of(train).scores(counted.counts[held], vectors[held])
            for train, held in progress(splits, _("choosing the blend"))
        ]
        held_labels = np.hstack([y[held] for _train, held in splits])
        shares = choose_shares(np.hstack(scores), held_labels)
    members = members_of(np.arange(N))
    index = {name: i for i, name in enumerate(counted.names(members.columns))}
    arrays = members.blend(shares)
    return Classifier(
        list(labels), preprocessing, index, members.weights, arrays, book_table()
    )
