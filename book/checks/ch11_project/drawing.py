"""Steps 2, 4 and 5: subsampling, negatives and the starting tables."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator, default_rng

from book.checks.cases import trials
from book.checks.ch11_project.results import (
    array,
    could_be,
    expect_share,
    expect_use_of_rng,
    id_array,
    two,
)
from book.checks.comparing import call, compare
from book.checks.values import plain, shown
from book.i18n import _
from book.lib.exercises.checking import checks, expect
from book.lib.sampling import keep_probability

_OTHER_POWERS = {
    1: _("Your draws fit the plain counts. Raise them to the power 3/4."),
    3: _(
        "Your draws fit the power 3. Python reads x**3/4 as (x**3)/4, so add brackets."
    ),
    0.75**2: _("Your draws fit counts that were raised to the power 3/4 twice."),
    0: _("Your draws fit equal chances for all words. Use the counts."),
}


@checks("keep chances")
def _keep_chances(answer: Callable) -> None:
    def ratio(counts: np.ndarray, t: float) -> np.ndarray:
        return t / (counts / counts.sum())

    def run(keep_chances: Callable, counts: np.ndarray, t: float) -> np.ndarray:
        given = counts.copy()
        keep = call(keep_chances, given, t)
        expect(np.array_equal(given, counts), _("Leave counts as it was."))
        return array(keep, _("The result"))

    cases = [
        (rng.integers(1, 100, V), t)
        for rng, (V,) in trials(1)
        for t in (0.1, 0.01, 0.001)
    ]
    mistakes = {
        _("A probability is at most 1."): (
            lambda counts, t: np.sqrt(ratio(counts, t)) + ratio(counts, t)
        ),
        _("That is the paper's formula. Add t / f to the square root."): (
            lambda counts, t: np.minimum(1, np.sqrt(ratio(counts, t)))
        ),
        _("That is the chance of being dropped. Return the chance of staying."): (
            lambda counts, t: 1 - keep_probability(counts, t)
        ),
        _("f is a word's fraction of the text. Divide the counts by their sum."): (
            lambda counts, t: keep_probability(counts, t / counts.sum())
        ),
        _("Use the t that is passed in."): (
            lambda counts, t: keep_probability(counts, 0.001)
        ),
    }
    compare(answer, keep_probability, cases, mistakes, run=run)


@checks("thinning")
def _thinning(answer: Callable) -> None:
    rng = default_rng(0)

    def run(thin_out: Callable, ids: np.ndarray, keep: np.ndarray) -> np.ndarray:
        given_ids, given_keep = ids.copy(), keep.copy()
        thinned = call(thin_out, given_ids, given_keep, rng)
        expect(np.array_equal(given_ids, ids), _("Leave ids as it was."))
        expect(np.array_equal(given_keep, keep), _("Leave keep as it was."))
        return id_array(thinned, _("The result"))

    # Where every chance is 0 or 1, there is only one right result.
    cases: list[tuple] = [(np.array([], int), np.ones(2))]
    for r, (V, n) in trials(2):
        cases.append((r.integers(V, size=n + 2), r.permutation(V) % 2.0))
    mistakes = {
        _("keep holds the chance that a token stays. You drop it with that chance."): (
            lambda ids, keep, rng: ids[keep[ids] == 0]
        ),
        _("Return the ids that stay, and not their positions."): (
            lambda ids, keep, rng: np.flatnonzero(keep[ids])
        ),
    }
    compare(
        answer, lambda ids, keep, rng: ids[keep[ids] == 1], cases, mistakes, run=run
    )

    keep, n = np.array([0.5, 0.1, 0.9, 0.3]), 5000
    ids = rng.permutation(np.repeat(range(len(keep)), n))
    thinned = run(answer, ids, keep)
    for word, chance in enumerate(keep):
        stayed = np.arange(n) < np.sum(thinned == word)
        what = _("A word with the chance {0} stayed", chance)
        all_alike = stayed.all() or not stayed.any()
        advice = _("Draw a random number for each token.") if all_alike else ""
        expect_share(stayed, chance, what, advice)

    ids, keep = np.arange(200), np.full(200, 0.5)
    in_order = np.all(np.diff(run(answer, ids, keep).astype(int)) > 0)
    expect(in_order, _("The ids that stay must keep their order, and come once each."))
    expect_use_of_rng(lambda rng: answer(ids.copy(), keep, rng))

    for text in [0, 0], [0, 1]:
        lengths = [
            len(run(answer, np.array(text), np.full(2, 0.5))) for _ in range(600)
        ]
        what = _("Of the ids {0}, with the chance 0.5 each, exactly one stayed", text)
        expect_share(np.equal(lengths, 1), 0.5, what, _("Toss a coin for each token."))

    ids, keep = np.array([0, 1, 0]), np.array([0.5, 1])
    results = [run(answer, ids, keep).tolist() for _ in range(600)]
    for one_left in [0, 1], [1, 0]:
        expect_share(
            np.array([result == one_left for result in results]),
            0.25,
            _(
                "With ids={0} and keep={1}, you gave {2}",
                ids.tolist(),
                keep.tolist(),
                one_left,
            ),
            _("When you drop a token, drop it at its own position."),
        )


@checks("negatives")
def _negatives(answer: Callable) -> None:
    def draw(counts: np.ndarray, B: int, k: int, rng: Generator) -> np.ndarray:
        given = counts.copy()
        drawn = id_array(call(answer, given, B, k, rng), _("The result"))
        expect(np.array_equal(given, counts), _("Leave counts as it was."))
        expect(
            drawn.shape == (B, k),
            _(
                "With B={0} and k={1}, the shape must be {2}, not {3}.",
                B,
                k,
                (B, k),
                drawn.shape,
            ),
        )
        expect(
            drawn.min() >= 0 and drawn.max() < len(counts),
            _(
                "With {0} words, ids run from 0 to {1}. Yours run from {2} to {3}.",
                len(counts),
                len(counts) - 1,
                drawn.min(),
                drawn.max(),
            ),
        )
        return drawn

    rng = default_rng(0)
    for B, k in (3, 2), (1, 4), (5, 1), (2, 9):
        draw(rng.integers(1, 100, 12), B, k, rng)
    rare = np.array([2, 1, 3, 6])  # whose weights are far from whole numbers
    for counts in np.array([16, 81, 1, 16]), rare, rng.integers(5, 200, 40):
        drawn = draw(counts, 10_000, 4, rng)
        expect_noise(drawn, counts)
    counts = np.array([9, 5, 3, 2, 7])
    expect_use_of_rng(lambda rng: draw(counts, 20, 3, rng))


def expect_noise(drawn: np.ndarray, counts: np.ndarray) -> None:
    """Each entry of a (B, k) array must be an independent draw from Q."""

    def noise(power: float) -> np.ndarray:
        return counts**power / np.sum(counts**power)

    Q = noise(0.75)
    hits = np.array([np.sum(drawn == word) for word in range(len(counts))])
    shares = hits / drawn.size

    # Draws that depend on each other spoil the shares too, so look for those first.
    neighbours = {
        _("Two negatives in neighbouring rows"): (drawn[:-1:2, 0], drawn[1::2, 0]),
        _("Two negatives in the same row"): (drawn[:, 0], drawn[:, 1]),
    }
    for which, (a, b) in neighbours.items():
        if not could_be(np.sum(a == b), len(a), shares @ shares):
            what = _("{0} were the same word", which)
            advice = _("Each entry must be a draw of its own, from all the words.")
            expect_share(a == b, Q @ Q, what, advice)

    fits = [h for p, h in _OTHER_POWERS.items() if could_be(hits, drawn.size, noise(p))]
    lines = [
        fits[0] if fits else _("Your negatives do not fit independent draws from Q."),
        shown(plain(counts), "    counts = "),
        shown(plain(Q.round(3)), _("    expected shares: ")),
        shown(plain(shares.round(3)), _("    your shares:     ")),
    ]
    expect(could_be(hits, drawn.size, Q), "\n".join(lines))


@checks("tables")
def _tables(answer: Callable) -> None:
    rng = default_rng(0)
    for V, D in (3, 2), (2, 5), (400, 10), (100, 50):
        v_table, u_table = two(call(answer, V, D, rng), "v_table, u_table")
        for name, table in ("v_table", v_table), ("u_table", u_table):
            expect(
                array(table, name).shape == (V, D),
                _(
                    "With V={0} and D={1}, {2} must have the shape {3}, not {4}.",
                    V,
                    D,
                    name,
                    (V, D),
                    table.shape,
                ),
            )
            expect(
                table.dtype == np.float64,
                _(
                    "{0} must have numpy's usual dtype, float64, not {1}.",
                    name,
                    table.dtype,
                ),
            )
            expect(
                table.flags.c_contiguous,
                _(
                    "Make {0} with its own shape, and not as a transpose or a slice "
                    "of another array. Step 6 needs its rows one after another in "
                    "memory.",
                    name,
                ),
            )
        expect(not u_table.any(), _("The second table, u_table, must be all zeros."))
        expect(
            np.abs(v_table).max() <= 1 / D,
            _(
                "With D={0}, v_table must lie between {1} and {2}. Yours runs from "
                "{3:.3g} to {4:.3g}.",
                D,
                -1 / D,
                1 / D,
                v_table.min(),
                v_table.max(),
            ),
        )
        for share in 0.5, 0.25, 0.75, 0.05, 0.95:
            limit = (2 * share - 1) / D
            what = _("With D={0}, an entry of v_table was below {1:.3g}", D, limit)
            advice = _("Draw each entry on its own, evenly from -1/D to 1/D.")
            expect_share(v_table < limit, share, what, advice)
        expect(
            len(np.unique(v_table)) > 0.9 * v_table.size,
            _("Numbers repeat in your v_table. Draw each entry on its own."),
        )
    expect_use_of_rng(lambda rng: answer(4, 3, rng))
