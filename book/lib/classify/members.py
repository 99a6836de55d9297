"""The three models that a classifier blends. Each gives a score for every label."""

import numpy as np
from scipy import sparse

from book.lib.classify.counting import commonest
from book.lib.classify.features import feature_weights, weigh
from book.lib.classify.svm import fit_svm

SMOOTHING = 0.3  # added to each of naive Bayes's counts
_VECTOR_LENGTH = 0.5  # beside a row of features, of length 1
_ROUND_TEXTS = 500  # as if we had seen this many more, spread alike in all directions


class Members:
    """Naive Bayes on weighted features, LDA on sentence vectors, and an SVM on both."""

    def __init__(
        self,
        counts: sparse.csr_array,
        vectors: np.ndarray,
        y: np.ndarray,
        rows: np.ndarray,
        C: int,
        epochs: int,
        seed: int,
    ) -> None:
        """Choose the features and their weights on these rows, and train."""
        vectors, y = vectors[rows], y[rows]
        Y = sparse.eye_array(C, dtype=np.float32, format="csr")[y]  # one-hot rows
        self.columns, X = commonest(counts, rows, C)
        self.weights = feature_weights(X, Y)
        weigh(X, self.weights)
        W, self.svm_bias = fit_svm(X, _VECTOR_LENGTH * vectors, y, C, epochs, seed)
        self.svm, self.svm_dense = W[: X.shape[1]], _VECTOR_LENGTH * W[X.shape[1] :]
        self.bayes = naive_bayes(X, Y)
        self.lda, self.lda_bias = discriminant(vectors, Y)

    def scores(self, counts: sparse.csr_array, vectors: np.ndarray) -> np.ndarray:
        """3 × N × C: the scores of the SVM, naive Bayes and LDA."""
        X = weigh(counts[:, self.columns], self.weights)
        svm = X @ self.svm + vectors @ self.svm_dense + self.svm_bias
        lda = vectors @ self.lda + self.lda_bias
        return np.stack([svm, X @ self.bayes, lda])

    def blend(self, shares: np.ndarray) -> dict[str, np.ndarray]:
        """The members as one linear model. This uses them up."""
        svm, bayes, lda = shares.tolist()
        self.svm *= svm
        self.bayes *= bayes
        self.svm += self.bayes
        bias = svm * self.svm_bias + lda * self.lda_bias
        of_vector = svm * self.svm_dense + lda * self.lda
        return {"shortcut": self.svm, "of_vector": of_vector, "label_bias": bias}


def naive_bayes(X: sparse.csr_array, Y: sparse.csr_array) -> np.ndarray:
    """V × C: a feature speaks for a label by being rare under all the other labels."""
    totals = (Y.T.tocsr() @ X).T.toarray(order="C")  # each feature's, under each label
    others = totals.sum(axis=1, keepdims=True) + SMOOTHING - totals
    others /= others.sum(axis=0)  # now P(feature | any other label)
    logs = np.log(others, out=others)
    # Only the differences between labels matter, so give each row a mean of 0.
    return np.subtract(logs.mean(axis=1, keepdims=True), logs, out=logs)


def discriminant(vectors: np.ndarray, Y: sparse.csr_array) -> tuple[np.ndarray, ...]:
    """Linear discriminant analysis: D × C weights, and C bias terms.

    A text belongs with the nearest label's mean, where a direction counts for little if
    the texts of one label differ along it.
    """
    N, D = vectors.shape
    means = (Y.T @ vectors) / Y.sum(axis=0)[:, None]
    scatter = (vectors - Y @ means).T @ (vectors - Y @ means)
    spread = (scatter + _ROUND_TEXTS * np.eye(D, dtype="f") / D) / (N + _ROUND_TEXTS)
    W = np.linalg.solve(spread, means.T)
    return W, -np.sum(means.T * W, axis=0) / 2
