import subprocess
import sys

import numpy as np
import pytest
from gensim.models import Word2Vec
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit, log_expit

from book.lib.corpora import wikipedia
from book.lib.errors import InputError
from book.lib.evaluate import wordsim
from book.lib.trainer import encode_corpus, kernel, read_corpus, train
from book.lib.trainer.corpus import END, RARE
from book.lib.trainer.examples import SPAN, Sampler
from book.lib.trainer.rows import zero_rows

TINY = [["the", "cat", "sat"], ["the", "dog", "sat"]] * 20


def reference(model, v, u, data, lr):
    """Chapter 6's gradients in plain numpy, a window at a time."""
    total = 0
    for t, (first, stop, targets) in enumerate(zip(*data[1:])):
        context = np.delete(data.words[first:stop], t - first)
        h = v[context] if model == "skipgram" else v[context].mean(0, keepdims=True)
        z, y = h @ u[targets].T, np.arange(len(targets)) == 0
        total -= log_expit(np.where(y, z, -z)).sum() / len(h)
        g = expit(z) - y
        np.subtract.at(v, context, lr * g @ u[targets])
        np.subtract.at(u, targets, lr * g.T @ h)
    return total


@pytest.mark.parametrize("model", ["skipgram", "cbow"])
@pytest.mark.parametrize("D", [7, 100])
def test_the_kernel_equals_plain_numpy(model, D):
    rng = np.random.default_rng(0)
    ids = rng.integers(-2, 12, 60, dtype=np.int32)  # so few words that rows repeat
    data = Sampler(np.ones(12), 3, 4, 0, rng).draw(ids, rng)
    start = rng.normal(0, D**-0.25, (2, 12, D))
    W_in, W_out = zero_rows(12, D), zero_rows(12, D)
    W_in["floats"][:, :D], W_out["floats"][:, :D] = v, u = start.copy()

    loss = getattr(kernel, model)(W_in, W_out, data, zero_rows(6, D), np.float32(0.05))
    assert loss == pytest.approx(reference(model, v, u, data, 0.05), rel=2e-3)
    for rows, expected, before in zip((W_in, W_out), (v, u), start):
        moved = np.linalg.norm(expected - before)
        assert np.linalg.norm(rows["floats"][:, :D] - expected) < 0.01 * moved
        assert not rows["floats"][:, D:].any()


@given(st.lists(st.sampled_from([END, RARE, 0, 0, 0, 0])), st.integers(1, 4))
def test_a_window_is_even_and_stays_in_its_paragraph(marks, m):
    ids = np.array([mark or i for i, mark in enumerate(marks)], np.int32)
    paragraph, rng = np.cumsum(ids == END), np.random.default_rng(0)
    words, first, stop, targets = Sampler(np.ones(len(ids) + 1), m, 2, 0, rng).draw(
        ids, rng
    )
    sizes = np.bincount(paragraph[ids >= 0], minlength=len(ids) + 1)
    assert list(words) == [i for i in ids[ids >= 0] if sizes[paragraph[i]] > 1]
    assert list(targets[:, 0]) == list(words)
    for t, word in enumerate(words):
        same = np.flatnonzero(paragraph[words] == paragraph[word])
        choices = [list(same[abs(same - t) <= reach]) for reach in range(1, m + 1)]
        assert list(range(first[t], stop[t])) in choices


def test_what_is_drawn_follows_gensims_distributions():
    documents = [[w] * n for w, n in zip("abcd", (6000, 3000, 900, 99))]
    theirs = Word2Vec(min_count=1, sample=0.05)
    theirs.build_vocab(documents)
    (vocab, ids), rng = encode_corpus(documents, 1), np.random.default_rng(0)
    sampler = Sampler(vocab.counts, 4, 5, 0.05, rng)
    draws = [sampler.draw(ids, rng) for _ in range(20)]
    words, first, stop, targets = map(np.concatenate, zip(*draws))
    keep = theirs.wv.expandos["sample_int"] / 2**32
    assert np.bincount(words) / vocab.counts / 20 == pytest.approx(keep, abs=0.01)
    Q = np.diff(theirs.cum_table, prepend=0) / theirs.cum_table[-1]
    noise = targets[:, 1:].ravel()
    assert np.bincount(noise) / len(noise) == pytest.approx(Q, abs=0.01)
    widths = np.bincount(stop - first)[[3, 5, 7, 9]] / len(words)
    assert widths == pytest.approx([0.25] * 4, abs=0.01)


@pytest.fixture(scope="module")
def sample():
    return encode_corpus(p for article in wikipedia() for p in article.paragraphs)


@pytest.mark.parametrize("model", ["skipgram", "cbow"])
def test_it_learns_from_real_text(sample, model):
    losses = []
    vectors = train(
        sample,
        model=model,
        epochs=20,
        threads=2,
        on_epoch=lambda _, J: losses.append(J),
    )
    assert len(losses) == 20 and losses[-1] < losses[5] < losses[0] < 6 * np.log(2)
    assert wordsim(vectors).value > 0.3
    assert vectors.rank("three", "four") <= 5


def test_a_seed_repeats_across_processes(tmp_path):
    words = np.random.default_rng(0).integers(50, size=3 * SPAN)
    (tmp_path / "text").write_text(" ".join(f"w{i}" for i in words), "utf-8")
    code = (
        "import sys; from book.lib.trainer import *; sys.stdout.buffer.write("
        "train(read_corpus(sys.argv[1]), threads=1, seed=3).vectors.tobytes())"
    )
    there = subprocess.check_output([sys.executable, "-c", code, tmp_path / "text"])
    corpus = read_corpus(tmp_path / "text")
    assert there == train(corpus, threads=1, seed=3).vectors.tobytes()
    assert there != train(corpus, threads=1, seed=4).vectors.tobytes()


def test_the_end_of_one_very_long_line_is_trained(tmp_path):
    (tmp_path / "text").write_text("a b " * 1_000_000 + "tea cup " * 200, "utf-8")
    corpus = read_corpus(tmp_path / "text")
    assert list(corpus.vocab.counts) == [1_000_000, 1_000_000, 200, 200]
    untrained = 1 / 100  # the largest entry that a vector starts with
    assert (
        np.abs(train(corpus, epochs=2)[["tea", "cup"]]).max(axis=1).min()
        > 3 * untrained
    )


def test_a_one_shot_iterator_is_trained_like_a_list():
    a, b = (train(encode_corpus(d), threads=1, sample=0) for d in (TINY, iter(TINY)))
    assert np.array_equal(a.vectors, b.vectors)


def test_strings_are_refused_with_the_expected_shape():
    for call in (encode_corpus, train):
        with pytest.raises(TypeError, match=r"\['cat', 'sat'\]"):
            call(["cat sat"])


@pytest.mark.parametrize(
    ("name", "value"),
    [("threads", -1), ("dim", 0), ("dim", 10**6), ("sample", np.nan), ("model", "x")],
)
def test_a_bad_setting_is_refused_by_name(name, value):
    with pytest.raises(InputError, match=f"^{name} must be"):
        train(encode_corpus(TINY), **{name: value})


def test_divergence_is_refused():
    with pytest.raises(InputError, match="diverged"):
        train(encode_corpus(TINY), lr=500, sample=0)


def test_untrained_vectors_are_never_returned():
    with pytest.raises(InputError, match="nothing to learn"):
        train(encode_corpus([["cat"], ["dog"]] * 9))


@pytest.mark.parametrize(
    "ids",
    [[0, 4], [0, 2**32], [0, 1, -3], [0, 1, -100], [0.0, 1.0], [[0, 1], [2, 3]]],
    ids=str,
)
def test_ids_that_are_no_rows_of_the_table_are_refused(ids):
    corpus = encode_corpus(TINY)._replace(ids=np.array(ids))
    with pytest.raises(InputError, match="ids must be"):
        train(corpus, sample=0)


def test_ids_of_any_integer_type_train_alike():
    corpus = encode_corpus(TINY)
    a, b = (
        train(corpus._replace(ids=corpus.ids.astype(kind)), threads=1, sample=0)
        for kind in (np.int8, np.int64)
    )
    assert np.array_equal(a.vectors, b.vectors)
