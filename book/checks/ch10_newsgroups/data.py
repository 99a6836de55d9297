"""Steps 1 to 4: from posts to batches."""

import copy
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import islice

import numpy as np
import torch

from book.checks.cases import trials
from book.checks.ch10_newsgroups.probe import PAD, own_seed
from book.checks.comparing import call, compare
from book.checks.values import plain, shown
from book.i18n import _
from book.lib.exercises.checking import checks, expect
from book.lib.newsgroups import Post
from book.lib.text import tokenize

Example = tuple[list[int], int]
_WORDS = "the cat sat dog ran owl fox 猫 mat hen".split()


@checks("baseline")
def _baseline(answer: Callable) -> None:
    def label_counts(posts: list[Post]) -> list[int]:
        return list(Counter(post.label for post in posts).values())

    def right(posts: list[Post]) -> float:
        return max(label_counts(posts)) / len(posts)

    def on_labels(baseline: Callable, labels: list[int]) -> float:
        return call(baseline, [Post(f"post {i}", y) for i, y in enumerate(labels)])

    cases = [(rng.integers(C, size=n + 3).tolist(),) for rng, (n, C) in trials(2)]
    mistakes = {
        _(
            "Your answer is 1 divided by the number of posts. Count the labels, and "
            "not whole posts, which all differ."
        ): lambda posts: 1 / len(posts),
        _("Return a share from 0 to 1, not a count."): lambda posts: max(
            label_counts(posts)
        ),
        _("Return a share from 0 to 1, not a percentage."): lambda posts: (
            100 * right(posts)
        ),
        _("That is the accuracy of a random guess. The groups differ in size."): (
            lambda posts: 1 / len(label_counts(posts))
        ),
    }
    compare(answer, right, cases, mistakes, run=on_labels)


@checks("split")
def _split(answer: Callable) -> str:
    takes_newest = True
    for count, share in (10, 0.3), (23, 0.5), (400, 0.1), (1003, 0.35), (600, 0.8):
        posts = [Post(f"post {i}", i * i % 7) for i in range(count)]
        validation = _validation_places(answer, posts, share)
        newest = list(range(count - len(validation), count))
        takes_newest &= validation == newest
        # Among a few posts, a random split could miss the newest ones by chance.
        if count > 100:
            expect(
                validation[-1] >= 0.9 * count,
                _(
                    "Of the posts 0 to {0}, from oldest to newest, the newest that "
                    "you validate on is {1}. With share={2}, take those from about "
                    "{3} to the end.",
                    count - 1,
                    validation[-1],
                    share,
                    newest[0],
                ),
            )
    if takes_newest:
        return ""
    return _(
        "But you validate on old posts too. The newest ones give a fairer forecast."
    )


def _validation_places(split: Callable, posts: list[Post], share: float) -> list[int]:
    """Check what holds for any split, and say which posts it holds out."""
    given = posts.copy()
    parts = list(islice(call(split, given, share), 3))
    expect(len(parts) == 2, _("Return two lists, train and validation."))
    train, validation = map(list, parts)
    case = _("With {0} posts and share={1}", len(posts), share)
    expect(given == posts, _("Leave the list that you were given as it was."))
    expect(
        all(isinstance(post, Post) for post in train + validation),
        _("Return the posts themselves, each with its text and its label."),
    )
    expect(
        not set(train) & set(validation),
        _(
            "{0}, some posts are in both parts. Validation would reward memorising.",
            case,
        ),
    )
    expect(
        Counter(train + validation) == Counter(posts),
        _(
            "{0}, your parts hold {1} and {2} posts. Each post belongs in exactly one "
            "part.",
            case,
            len(train),
            len(validation),
        ),
    )
    due = len(posts) * share
    # Rounding may go either way, and a split group by group rounds once for each.
    leeway = 1 if len(posts) < 100 else 4
    expect(
        abs(len(validation) - due) <= leeway,
        _(
            "{0}, the second list should hold {1:.0f} posts, not {2}.",
            case,
            due,
            len(validation),
        ),
    )
    held_out = set(validation)
    return [place for place, post in enumerate(posts) if post in held_out]


def _text(rng: np.random.Generator, words: list[str], length: int) -> str:
    """Some of these words, with capitals and commas for the tokeniser to remove."""
    spellings = [*words, *words, *(f"{word.title()}," for word in words)]
    return " ".join(rng.choice(spellings, length))


@checks("vocabulary")
def _vocabulary(answer: Callable) -> None:
    def index_of(
        posts: list[Post], min_count: int, cut: Callable = tokenize, start: int = 1
    ) -> dict[str, int]:
        counts = Counter(word for post in posts for word in cut(post.text))
        words = [word for word, count in counts.items() if count >= min_count]
        return {word: i for i, word in enumerate(words, start)}

    def right(train: list, validation: list, test: list, min_count: int) -> dict:
        return index_of(train, min_count)

    def on_texts(
        make_index: Callable, train: list, validation: list, test: list, min_count: int
    ) -> dict:
        parts = ([Post(text, 0) for text in part] for part in (train, validation, test))
        return call(make_index, *parts, min_count)

    def in_any_order(index: dict[str, int]) -> list:
        """The words, and whether their ids fit a table of len(index) + 1 rows."""
        words = {word: i for word, i in index.items() if not word.startswith("<")}
        ids = set(words.values())
        fit = len(ids) == len(words) and ids <= set(range(len(index) + 1))
        return [sorted(words), fit, PAD in ids]

    cases = []
    for rng, (posts, length, words) in trials(3):
        min_count = int(rng.integers(1, 5))
        train = [_text(rng, _WORDS[:words], length) for _ in range(posts)]
        train.append("the " * min_count)  # so that some word is common enough
        validation, test = ([f"{word} cat " * min_count] for word in ("elk", "yak"))
        cases.append((train, validation, test, min_count))
    unseen = _("They stand for text that the model has not seen: count only train.")
    mistakes = {
        _("You count the test posts too. {0}", unseen): (
            lambda train, validation, test, n: index_of(train + test, n)
        ),
        _("You count the validation posts too. {0}", unseen): (
            lambda train, validation, test, n: index_of(train + validation, n)
        ),
        _("You count the validation and the test posts too. {0}", unseen): (
            lambda train, validation, test, n: index_of(train + validation + test, n)
        ),
        _("Id 0 is kept for padding. Start at 1."): (
            lambda train, validation, test, n: index_of(train, n, start=0)
        ),
        _("A word that occurs exactly min_count times stays."): (
            lambda train, validation, test, n: index_of(train, n + 1)
        ),
        _("Cut the text up with tokenize, which also removes capitals and commas."): (
            lambda train, validation, test, n: index_of(train, n, str.split)
        ),
    }
    compare(answer, right, cases, mistakes, view=in_any_order, run=on_texts)


def encode(text: str, index: dict[str, int]) -> list[int]:
    """A right answer to the check below."""
    return sorted({index[word] for word in tokenize(text) if word in index})


@checks("encoding")
def _encoding(answer: Callable) -> None:
    def all_ids(words: Iterable[str], index: dict[str, int]) -> list[int]:
        return [index[word] for word in words if word in index]

    def in_any_order(ids: object) -> object:
        return sorted(ids) if isinstance(ids, list) else ids

    cases = [("", {"cat": 1}), ("zebra", {"cat": 1})]
    cases.append(("the " * 6000 + "cat", {"cat": 1, "the": 2}))
    for rng, (length, V) in trials(2):
        known = rng.permutation(_WORDS)[: min(V, len(_WORDS) - 2)].tolist()
        index = {word: i for i, word in enumerate(known, start=1)}
        cases.append((_text(rng, _WORDS, length), index))
    many = {f"w{i}": i for i in range(1, 3001)}
    cases.append((" ".join(many), many))
    mistakes = {
        _("Give each word's id once only."): (
            lambda text, index: all_ids(tokenize(text), index)
        ),
        _("Return a list. Step 4 cannot make a tensor from a set."): (
            lambda text, index: set(encode(text, index))
        ),
        _("Cut the text up with tokenize, as for the index."): (
            lambda text, index: list(set(all_ids(text.split(), index)))
        ),
        _("Leave out the words that the index lacks, instead of giving them id 0."): (
            lambda text, index: list({index.get(word, PAD) for word in tokenize(text)})
        ),
    }
    compare(answer, encode, cases, mistakes, view=in_any_order)


@checks("batches")
@own_seed()
def _batches(answer: Callable) -> None:
    cases: list[tuple[list[Example], int]] = [([([5, 8, 2], 0), ([7], 1)], 2)]
    cases.append(([([], 0), ([], 1), ([4], 2)], 2))
    for rng, (count, B, longest) in trials(3):
        rows = [rng.permutation(longest)[: rng.integers(longest)] for _ in range(count)]
        cases.append(([((row + 1).tolist(), y) for y, row in enumerate(rows)], B))
    cases.append(([(list(range(1, 3000)), 0)], 1))
    for examples, B in cases:
        order = sum(_labels(answer, examples, B, shuffle=False), [])
        expect(
            order == sorted(order), _("With shuffle=False, keep the examples' order.")
        )
        _labels(answer, examples, B, shuffle=True)

    examples = [([1], label) for label in range(60)]
    first, second = (_labels(answer, examples, 6, shuffle=True) for _ in range(2))
    expect(first != second, _("With shuffle=True, each call must give a new order."))
    expect(
        set(map(frozenset, first)) != set(map(frozenset, second)),
        _(
            "With shuffle=True, the same posts always share a batch. Shuffle the "
            "examples first, and cut them into batches afterwards."
        ),
    )


def _labels(
    batches: Callable, examples: list[Example], B: int, shuffle: bool
) -> list[list[int]]:
    """Check one pass over examples whose labels count from 0. Gives each batch's."""
    given = copy.deepcopy(examples)
    pairs = list(islice(call(batches, given, B, shuffle), len(examples) + 1))
    expect(
        given == examples, _("Leave the examples as they were: shuffle or pad a copy.")
    )
    case = (
        f"    B = {B}, shuffle = {shuffle}\n{shown(plain(examples), '    examples = ')}"
    )

    labels = []
    for ids, y in pairs:
        expect(
            all(torch.is_tensor(t) and t.dtype == torch.long for t in (ids, y)),
            _(
                "Both ids and y must be tensors of dtype torch.long. Yours are {0} "
                "and {1}.\n"
                "{2}",
                _kind(ids),
                _kind(y),
                case,
            ),
        )
        batch = shown(plain(ids), _("    your ids = ")) + _(
            "\n    your y = {0}", shown(plain(y))
        )
        expect(
            y.ndim == 1 and all(0 <= label < len(examples) for label in y.tolist()),
            _(
                "y must have the shape (B,), and hold the posts' labels.\n{0}\n{1}",
                case,
                batch,
            ),
        )
        posts = [sorted(examples[label][0]) for label in y.tolist()]
        shape = (len(posts), max([1, *map(len, posts)]))
        expect(
            ids.shape == shape,
            _(
                "ids needs a row for each label in y, as long as the longest of those "
                "posts and at least 1. That is {0}, not {1}.\n"
                "{2}\n"
                "{3}",
                shape,
                tuple(ids.shape),
                case,
                batch,
            ),
        )
        expect(
            [sorted(row[row != PAD].tolist()) for row in ids] == posts,
            _(
                "Each row must hold the ids of the post with its label, and otherwise "
                "only PAD.\n"
                "{0}\n"
                "{1}",
                case,
                batch,
            ),
        )
        labels.append(y.tolist())

    found = f"{case}\n" + shown(labels, _("    your y, batch by batch = "))
    expect(
        sorted(sum(labels, [])) == list(range(len(examples))),
        _("Each example must come exactly once.\n{0}", found),
    )
    expect(
        sorted(map(len, labels))
        == sorted(map(len, torch.ones(len(examples)).split(B))),
        _("Each batch but the last must hold B examples.\n{0}", found),
    )
    return labels


def _kind(value: object) -> str:
    return str(value.dtype) if torch.is_tensor(value) else f"a {type(value).__name__}"
