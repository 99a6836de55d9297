"""The checks' own formulas, against scipy's."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import linalg, special, stats

from book.checks import formulas

A, B = np.random.default_rng(0).normal(size=(2, 9, 4))


@pytest.mark.parametrize("z", [A, 1000 * A])
def test_exponentials_of_small_and_large_scores(z):
    assert_allclose(formulas.sigmoid(z), special.expit(z), atol=1e-12)
    assert_allclose(formulas.logsumexp(z), special.logsumexp(z))
    for axis in (None, 0, 1):
        assert_allclose(formulas.softmax(z, axis), special.softmax(z, axis), atol=1e-12)
        assert_allclose(formulas.log_softmax(z, axis), special.log_softmax(z, axis))


def test_rotation_and_rank_correlation():
    assert_allclose(formulas.rotation(A, B), linalg.orthogonal_procrustes(A, B)[0])
    a, b = A.ravel(), B.ravel()
    assert_allclose(formulas.spearman(a, b), stats.spearmanr(a, b).statistic)
