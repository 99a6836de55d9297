"""Everything random about a stretch of text: what stays, the windows, the negatives."""

from typing import NamedTuple

import numpy as np
from numba import njit

from book.lib.sampling import keep_probability
from book.lib.trainer.corpus import END, RARE

SPAN = 10_000  # tokens that a thread takes at a time
# Negatives are dealt like cards. One hand holds those of HAND windows in a row, and it
# is played PLAYS times over, while its output vectors are still in the cache.
HAND = 8
PLAYS = 4
_CARDS_PER_WORD = 32  # on average; enough for a rare word to get its share
_NOISE_POWER = 0.75


class Examples(NamedTuple):
    """Window t has the centre words[t], and the rest of words[first[t]:stop[t]]."""

    words: np.ndarray
    first: np.ndarray
    stop: np.ndarray
    targets: np.ndarray  # a row for each window: its centre, then k negatives


class Sampler:
    """Draws the examples of a span of ids, for windows of up to m and k negatives."""

    def __init__(
        self, counts: np.ndarray, m: int, k: int, t: float, rng: np.random.Generator
    ) -> None:
        self.m, self.k = m, k
        threshold = t or 1  # 0 means no subsampling, and 1 keeps every word
        self.keep = keep_probability(counts, threshold).astype(np.float32)
        # A shuffled deck with cards in proportion to Q: any run of it is a sample of Q.
        size = _CARDS_PER_WORD * len(counts) + 2 * SPAN * k
        # Round the running total, so that the words' cards add up to the deck's size.
        running_total = np.cumsum(counts**_NOISE_POWER)
        last_card = np.round(size * running_total / running_total[-1]).astype(int)
        cards = np.diff(last_card, prepend=0)
        self.deck = np.repeat(np.arange(len(counts), dtype=np.int32), cards)
        rng.shuffle(self.deck)

    def draw(self, ids: np.ndarray, rng: np.random.Generator) -> Examples:
        """The windows of these ids, each with its centre and k negatives."""
        coins = rng.random((2, len(ids)), np.float32)
        words, first, stop = _windows(ids, self.keep, self.m, coins)
        # Cut the deck at a random place, and deal enough hands for all the windows.
        hands = len(words) // (HAND * PLAYS) + 1
        cards = hands * HAND * self.k
        cut = rng.integers(len(self.deck) - cards)
        targets = _deal(words, self.deck[cut : cut + cards], self.k)
        return Examples(words, first, stop, targets)


@njit(cache=True, nogil=True)
def _deal(words: np.ndarray, cards: np.ndarray, k: int) -> np.ndarray:
    """Give each window its centre, and the k cards at its place in its hand."""
    targets = np.empty((len(words), k + 1), np.int32)
    for t in range(len(words)):
        hand, place = t // (HAND * PLAYS), t % HAND
        targets[t, 0] = words[t]
        for i in range(k):
            targets[t, 1 + i] = cards[(hand * HAND + place) * k + i]
    return targets


@njit(cache=True, nogil=True)
def _windows(
    ids: np.ndarray, keep: np.ndarray, m: int, coins: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Subsample the ids, and give each a window of 1 to m words a side.

    A window stops at the end of its paragraph. A word with no context is left out.
    """
    words = np.empty(len(ids), np.int32)
    first, stop = np.empty(len(ids), np.int32), np.empty(len(ids), np.int32)
    keep_coins, reach_coins = coins[0], coins[1]
    kept = 0  # how many words have stayed so far
    begin = 0  # where in `words` the current paragraph begins
    for i in range(len(ids) + 1):
        word = ids[i] if i < len(ids) else END  # the last paragraph ends with the ids
        if word == END:
            if kept - begin == 1:  # a word alone in its paragraph has no context
                kept -= 1
            for t in range(begin, kept):
                reach = 1 + int(reach_coins[t] * m)
                first[t] = max(begin, t - reach)
                stop[t] = min(kept, t + reach + 1)
            begin = kept
        elif word != RARE:
            words[kept] = word  # the next word overwrites it, unless it stays
            kept += keep_coins[i] < keep[word]  # an `if` here would often be misguessed
    return words[:kept], first[:kept], stop[:kept]
