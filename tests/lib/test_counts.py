import numpy as np
import pytest
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer

from book.lib.corpora import lee
from book.lib.counts import count_matrix, pair_counts, ppmi, tfidf, truncated_svd
from book.lib.vocabulary import Vocabulary

STORIES = lee().rated
VOCAB = Vocabulary(STORIES)
COUNTS = count_matrix(STORIES, VOCAB)


def test_counts_equal_scikit_learns():
    theirs = CountVectorizer(analyzer=list, vocabulary=VOCAB.index).transform(STORIES)
    assert np.array_equal(COUNTS.toarray(), theirs.toarray().T)


def test_tfidf_equals_scikit_learns_without_its_added_one():
    theirs = TfidfTransformer(sublinear_tf=True, smooth_idf=False).fit(COUNTS.T)
    theirs.idf_ = theirs.idf_ - 1
    assert np.allclose(tfidf(COUNTS).toarray(), theirs.transform(COUNTS.T).toarray().T)


def test_svd_equals_scikit_learns_up_to_sign():
    U, sigma, _ = truncated_svd(tfidf(COUNTS), 5)
    theirs = TruncatedSVD(5, algorithm="arpack").fit_transform(tfidf(COUNTS))
    assert np.allclose(U * sigma * np.sign(np.sum(U * theirs, axis=0)), theirs)


@pytest.mark.parametrize("power", [1, 0.75])
def test_ppmi_equals_its_definition(power):
    rng = np.random.default_rng(0)
    centres, contexts = rng.integers(6, size=40), rng.integers(6, size=(40, 2))
    n = np.zeros((6, 6))
    np.add.at(n, (centres[:, None], contexts), 1)
    Q = n.sum(axis=0) ** power / np.sum(n.sum(axis=0) ** power)
    expected = np.log(np.maximum(1, n / n.sum(axis=1, keepdims=True) / Q))
    ours = ppmi(pair_counts((centres, contexts), 6), power)
    assert np.allclose(ours.toarray(), expected)
