import numpy as np
import pytest
import torch
from gensim.models import Word2Vec
from scipy.special import expit, softmax

from book.lib.corpora import lee
from book.lib.models import CBOW, NegativeSampling, SkipGram
from book.lib.sampling import keep_probability, subsample
from book.lib.training import fit
from book.lib.vocabulary import Vocabulary
from book.lib.windows import windows

CENTRE, CONTEXT = 2, [0, 1, 3, 4]


def differentiate(model):
    """One window's loss, the two tables, and autograd's gradient for the inputs."""
    torch.manual_seed(0)
    for table in model.parameters():
        torch.nn.init.normal_(table)
    loss = model(torch.tensor([CENTRE]), torch.tensor([CONTEXT]))
    loss.backward()
    v, u = (table.weight.detach().numpy() for table in (model.v, model.u))
    return loss.item(), v, u, model.v.weight.grad.numpy()


def test_cbow_follows_the_chapters_formulas():
    loss, v, u, dv = differentiate(CBOW(7, 3))
    p = softmax(u @ v[CONTEXT].mean(axis=0))
    assert loss == pytest.approx(-np.log(p[CENTRE]), rel=1e-5)
    assert np.allclose(dv[CONTEXT], (p @ u - u[CENTRE]) / 4, atol=1e-5)
    assert not dv[CENTRE].any()


def test_skip_gram_follows_the_chapters_formulas():
    loss, v, u, dv = differentiate(SkipGram(7, 3))
    p = softmax(u @ v[CENTRE])
    assert loss == pytest.approx(-np.log(p[CONTEXT]).sum(), rel=1e-5)
    assert np.allclose(dv[CENTRE], 4 * p @ u - u[CONTEXT].sum(axis=0), atol=1e-5)


def test_negative_sampling_counts_k_negatives_for_each_pair():
    only_word_6 = np.eye(7)[6]
    loss, v, u, _ = differentiate(NegativeSampling(only_word_6, 3, k=5))
    real, fake = expit(u[CONTEXT] @ v[CENTRE]), expit(-u[6] @ v[CENTRE])
    assert loss == pytest.approx(-np.log(real).sum() - 20 * np.log(fake), rel=1e-5)


def test_fit_learns_a_cycle():
    torch.manual_seed(0)
    losses = fit(CBOW(5, 8), windows([np.arange(500) % 5], 1), epochs=10, lr=0.1, B=64)
    assert losses[-1] < 0.05 < losses[0]


def test_keep_probability_equals_gensims():
    stories = lee().background
    theirs, vocab = Word2Vec(min_count=5, sample=1e-3), Vocabulary(stories, 5)
    theirs.build_vocab(stories)
    expected = [theirs.wv.get_vecattr(w, "sample_int") / 2**32 for w in vocab.words]
    assert np.allclose(keep_probability(vocab.counts, 1e-3), expected)


def test_subsample_keeps_each_word_at_its_rate():
    keep = np.array([0.0, 0.3, 1.0])
    (ids,) = subsample([np.arange(30_000) % 3], keep, np.random.default_rng(0))
    assert np.allclose(np.bincount(ids) / 10_000, keep, atol=0.02)
