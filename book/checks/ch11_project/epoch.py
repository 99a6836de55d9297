"""Step 7: an epoch. The check hands the reader's loop a step that takes notes."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from numbers import Real
from typing import NamedTuple

import numpy as np
from numpy import ndarray
from numpy.random import Generator, default_rng

from book.checks.ch11_project.drawing import expect_noise
from book.checks.ch11_project.results import expect_share, expect_use_of_rng, id_array
from book.checks.ch11_project.step import right_step
from book.checks.ch11_project.text import both_sides, pairs_of
from book.checks.comparing import call
from book.checks.values import plain, shown
from book.i18n import _
from book.lib.exercises.checking import Helpers, checks, expect
from book.lib.sampling import keep_probability
from book.lib.vectors import unit_rows


class _Settings(NamedTuple):
    t: float = 1.0  # so high that every token stays
    m: int = 1
    k: int = 2
    B: int = 64
    lr: float = 0.1


def _thin_out(ids: ndarray, keep: ndarray, rng: Generator) -> ndarray:
    return ids[rng.random(len(ids)) < keep[ids]]


def _make_pairs(ids: ndarray, m: int) -> tuple:
    return tuple(np.array(pairs_of(ids, both_sides(m)), int).reshape(-1, 2).T)


def _draw_negatives(counts: ndarray, B: int, k: int, rng: Generator) -> ndarray:
    return rng.choice(len(counts), (B, k), p=counts**0.75 / np.sum(counts**0.75))


_HELPERS: Helpers = {
    "keep_chances": ("keep chances", keep_probability),
    "thin_out": ("thinning", _thin_out),
    "make_pairs": ("pairs", _make_pairs),
    "draw_negatives": ("negatives", _draw_negatives),
}


@checks("epoch", _HELPERS)
def _epoch(answer: Callable) -> str:
    _expect_every_pair(answer)
    _expect_shuffling(answer)
    _expect_thinning(answer)
    return _expect_learning(answer)


def _watch(
    run_epoch: Callable,
    texts: list[ndarray],
    counts: ndarray,
    rng: Generator,
    settings: _Settings,
) -> tuple[list[tuple], ndarray]:
    """Check what holds for any epoch. Gives its pairs, in order, and its negatives."""
    tables = np.ones((len(counts), 2)), np.zeros((len(counts), 2))
    pairs: list[tuple] = []
    drawn, losses = [], []

    def step(
        v_table: ndarray,
        u_table: ndarray,
        centres: ndarray,
        contexts: ndarray,
        negatives: ndarray,
        lr: float,
    ) -> float:
        expect(
            v_table is tables[0] and u_table is tables[1],
            _("Give step the two tables themselves, v_table first, and not copies."),
        )
        expect(
            lr == settings.lr, _("With lr={0}, step was given lr={1}.", settings.lr, lr)
        )
        batch = {"centres": centres, "contexts": contexts, "negatives": negatives}
        shapes = [id_array(ids, name).shape for name, ids in batch.items()]
        n = centres.size
        expect(
            shapes == [(n,), (n,), (n, settings.k)],
            _(
                "With k={0}, a batch of {1} pairs needs centres, contexts and "
                "negatives of the shapes {2}, not {3}.",
                settings.k,
                n,
                [(n,), (n,), (n, settings.k)],
                shapes,
            ),
        )
        pairs.extend(zip(centres.tolist(), contexts.tolist()))
        drawn.append(negatives.copy())
        losses.append(1 + 1 / len(drawn))  # a different one for each batch
        return losses[-1]

    given = [ids.copy() for ids in texts]
    loss = call(run_epoch, step, *tables, given, counts.copy(), rng, *settings)
    expect(
        plain(given) == plain(texts), _("Leave texts as it was, for the next epoch.")
    )
    expect(
        drawn,
        _(
            "With t={0} and m={1}, these texts have pairs, but your loop never called "
            "the step that was passed in.\n"
            "",
            settings.t,
            settings.m,
        )
        + shown(plain(texts), "    texts = "),
    )
    sizes = [len(negatives) for negatives in drawn]
    expect(
        set(sizes[:-1]) <= {settings.B} and 0 < sizes[-1] <= settings.B,
        _(
            "With B={0}, each batch but the last must hold {1} pairs, and the last "
            "from 1 to {2}. Yours hold {3}.",
            settings.B,
            settings.B,
            settings.B,
            shown(sizes),
        ),
    )
    mean, weighted = np.mean(losses), np.average(losses, weights=sizes)
    number = float(loss) if isinstance(loss, Real) else np.nan
    advice = _(" Each batch counts once, whatever its size.")
    expect(
        np.isclose(number, mean, rtol=1e-4),
        _(
            "step returned {0}. Return their mean, {1:.5g}, and not {2}.{3}",
            shown(losses),
            mean,
            shown(plain(loss)),
            advice if np.isclose(number, weighted) else "",
        ),
    )
    return pairs, np.concatenate(drawn)


def _expect_every_pair(run_epoch: Callable) -> None:
    rng = default_rng(0)
    cases = [
        ([[0, 1, 2], [3, 4]], _Settings(m=1, k=2, B=4, lr=0.1)),
        ([[0, 1, 2], [3, 4]], _Settings(m=2, k=1, B=4, lr=0.3)),
        ([[4, 1, 1, 0], [], [2], [3, 0]], _Settings(m=3, k=4, B=50, lr=0.02)),
        (rng.integers(5, size=(7, 30)).tolist(), _Settings(m=6, k=7, B=37, lr=0.5)),
    ]
    for lists, settings in cases:
        texts = [np.array(ids, int) for ids in lists]
        pairs, _unused = _watch(run_epoch, texts, np.arange(9, 4, -1), rng, settings)
        offsets = both_sides(settings.m)
        due = Counter(pair for ids in texts for pair in pairs_of(ids, offsets))
        came = Counter(pairs)
        lines = [
            _("step must get each pair of each text once, and no others."),
            _(
                "    m = {0}, B = {1}, t = 1 (so every token stays)",
                settings.m,
                settings.B,
            ),
            shown(lists, "    texts = "),
            _("    missing pairs: {0}", shown(sorted((due - came).elements()))),
            _("    extra pairs:   {0}", shown(sorted((came - due).elements()))),
        ]
        expect(came == due, "\n".join(lines))


def _expect_shuffling(run_epoch: Callable) -> None:
    # Four texts, each with words of its own, so that a pair shows where it is from.
    N, length = 4, 300
    texts = list(np.arange(N * length).reshape(N, length))
    counts = np.ones(N * length, int)
    pairs = _watch(run_epoch, texts, counts, default_rng(0), _Settings())[0]
    source = np.array(pairs)[:, 0] // length
    expect_share(
        source[::2] == source[1::2],
        1 / N,
        _("With {0} texts, two pairs in a row came from the same text", N),
        _("Shuffle the pairs of all the texts together."),
    )
    short = partial(_watch, run_epoch, [texts[0][:40]], counts, settings=_Settings())
    expect_use_of_rng(lambda rng: short(rng)[0])  # the order of the pairs
    expect_use_of_rng(lambda rng: short(rng)[1])  # the negatives

    counts, settings = np.array([81, 16, 16, 1]), _Settings(k=4, B=100)
    texts = [np.arange(4000) % len(counts)]
    negatives = _watch(run_epoch, texts, counts, default_rng(0), settings)[1]
    expect(
        not np.array_equal(*negatives[: 2 * settings.B].reshape(2, -1)),
        _("Two batches had the same negatives. Each needs new ones."),
    )
    expect_noise(negatives, counts)


def _expect_thinning(run_epoch: Callable) -> None:
    # Only word 0 is common. Where it is dropped, its two neighbours meet.
    counts, N = np.array([990, 5, 5]), 500
    texts, rng = [np.array([1, 0, 2])] * N, default_rng(0)
    stays = []
    for t in 0.02, 0.2, 0.2, 0.2, 0.2, 0.2:
        pairs = Counter(_watch(run_epoch, texts, counts, rng, _Settings(t=t))[0])
        case = _(
            "With t={0}, m=1, counts={1} and {2} texts [1, 0, 2]", t, counts.tolist(), N
        )
        stayed, met = pairs[1, 0], pairs[1, 2]
        chance = keep_probability(counts, t)[0]
        expect_share(
            np.arange(N) < stayed, chance, _("{0}, the pair (1, 0) came", case)
        )
        expect(
            met == N - stayed,
            _(
                "{0}, the pair (1, 0) came {1} times, so (1, 2) should come in the "
                "other {2} texts. It came {3} times. Thin each text first, and make "
                "its pairs afterwards.",
                case,
                stayed,
                N - stayed,
                met,
            ),
        )
        stays.append(stayed)
    expect(
        len(set(stays[1:])) > 1, _("Each epoch must thin the texts afresh, with rng.")
    )


def _expect_learning(run_epoch: Callable) -> str:
    """Each text draws on one topic's words, so those words should come together."""
    topics, V, D = 3, 18, 8
    rng = default_rng(0)
    topic = np.arange(V) % topics
    texts = [rng.choice(np.flatnonzero(topic == i % topics), 30) for i in range(30)]
    counts = np.bincount(np.concatenate(texts))
    v_table, u_table = rng.uniform(-1 / D, 1 / D, (V, D)), np.zeros((V, D))

    def at_home() -> int:
        unit = unit_rows(v_table)
        nearest = np.argmax(unit @ unit.T - 2 * np.eye(V), axis=1)
        return int(np.sum(topic[nearest] == topic))

    before, settings = at_home(), _Settings(t=0.02, m=2, k=3, B=32, lr=0.05)
    for _unused in range(3):
        run_epoch(right_step, v_table, u_table, texts, counts, rng, *settings)
    result = _(
        "On a made-up text with {0} topics, {1} of {2} words were nearest to a word "
        "of their own topic after three epochs, and {3} before.",
        topics,
        at_home(),
        V,
        before,
    )
    expect(at_home() == V, _("{0} All of them should be.", result))
    return result
