"""Right and wrong answers to step 4: padded batches."""

import random

import numpy as np
import torch
from torch.nn.utils.rnn import pad_sequence
from torch.utils.data import DataLoader

PAD = 0


def _longest(examples):
    return max(1, *(len(ids) for ids, _ in examples))


def _collate(chunk, L=None, filler=PAD):
    L = _longest(chunk) if L is None else L
    rows = [(list(ids) + [filler] * L)[:L] for ids, _ in chunk]
    return torch.tensor(rows, dtype=torch.long), torch.tensor([y for _, y in chunk])


def _ordered(examples, shuffle):
    return random.sample(examples, len(examples)) if shuffle else list(examples)


def _chunks(examples, B, shuffle):
    examples = _ordered(examples, shuffle)
    return [examples[i : i + B] for i in range(0, len(examples), B)]


def right_data_loader(examples, B, shuffle):
    return DataLoader(examples, batch_size=B, shuffle=shuffle, collate_fn=_collate)


def right_list_of_batches(examples, B, shuffle):
    return [_collate(chunk) for chunk in _chunks(examples, B, shuffle)]


def right_fills_numpy_zeros(examples, B, shuffle):
    order = np.arange(len(examples))
    if shuffle:
        np.random.default_rng().shuffle(order)
    for start in range(0, len(order), B):
        chunk = [examples[i] for i in order[start : start + B]]
        ids = np.zeros((len(chunk), _longest(chunk)), dtype=np.int64)
        for row, (words, _) in zip(ids, chunk):
            row[: len(words)] = words
        yield torch.from_numpy(ids), torch.LongTensor([y for _, y in chunk])


def right_accumulates(examples, B, shuffle):
    chunk = []
    for example in _ordered(examples, shuffle):
        chunk.append(example)
        if len(chunk) == B:
            yield _collate(chunk)
            chunk = []
    if chunk:
        yield _collate(chunk)


def wrong_drops_last_batch(examples, B, shuffle):
    """Leaves out the last batch if it is not full."""
    return (_collate(c) for c in _chunks(examples, B, shuffle) if len(c) == B)


def wrong_empty_last_batch(examples, B, shuffle):
    """Counts n // B + 1 batches, one too many when B divides n."""
    examples = _ordered(examples, shuffle)
    for i in range(len(examples) // B + 1):
        chunk = examples[i * B : (i + 1) * B]
        yield _collate(chunk, max([1] + [len(ids) for ids, _ in chunk]))


def wrong_fixed_batch_size(examples, B, shuffle):
    """Hard-codes batches of 128."""
    yield from map(_collate, _chunks(examples, 128, shuffle))


def wrong_never_shuffles(examples, B, shuffle):
    """Ignores shuffle=True."""
    yield from map(_collate, _chunks(examples, B, False))


def wrong_always_shuffles(examples, B, shuffle):
    """Ignores shuffle=False."""
    yield from map(_collate, _chunks(examples, B, True))


def wrong_same_order_each_call(examples, B, shuffle):
    """Seeds the shuffle afresh in each call."""
    if shuffle:
        examples = random.Random(0).sample(examples, len(examples))
    yield from map(_collate, _chunks(examples, B, False))


def wrong_shuffles_only_whole_batches(examples, B, shuffle):
    """Shuffles the batches, so the same posts always share one."""
    yield from map(_collate, _ordered(_chunks(examples, B, False), shuffle))


def wrong_labels_left_unshuffled(examples, B, shuffle):
    """Shuffles the posts but not their labels."""
    rows = _ordered([ids for ids, _ in examples], shuffle)
    pairs = list(zip(rows, [y for _, y in examples]))
    yield from map(_collate, _chunks(pairs, B, False))


def wrong_samples_with_replacement(examples, B, shuffle):
    """Draws examples at random, so some come twice and some never."""
    if shuffle:
        examples = random.choices(examples, k=len(examples))
    yield from map(_collate, _chunks(examples, B, False))


def wrong_pads_to_longest_of_all(examples, B, shuffle):
    """Pads to the longest post of the data set, not of the batch."""
    for chunk in _chunks(examples, B, shuffle):
        yield _collate(chunk, _longest(examples))


def wrong_no_column_for_empty_posts(examples, B, shuffle):
    """Lets L be 0 when all the posts of a batch are empty."""
    for chunk in _chunks(examples, B, shuffle):
        yield _collate(chunk, max(len(ids) for ids, _ in chunk))


def wrong_skips_empty_posts(examples, B, shuffle):
    """Throws the empty posts away."""
    yield from map(_collate, _chunks([e for e in examples if e[0]], B, shuffle))


def wrong_pads_with_minus_one(examples, B, shuffle):
    """Fills with -1 instead of PAD."""
    for chunk in _chunks(examples, B, shuffle):
        yield _collate(chunk, filler=-1)


def wrong_posts_in_columns(examples, B, shuffle):
    """Forgets batch_first=True."""
    for chunk in _chunks(examples, B, shuffle):
        rows = [torch.tensor(ids or [PAD]) for ids, _ in chunk]
        yield pad_sequence(rows), torch.tensor([y for _, y in chunk])


def wrong_float_ids(examples, B, shuffle):
    """Makes the ids floating-point numbers, as torch.zeros does by default."""
    for ids, y in map(_collate, _chunks(examples, B, shuffle)):
        yield ids.float(), y
