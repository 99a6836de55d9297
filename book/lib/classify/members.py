"""The three models that a classifier blends: a network, an SVM and naive Bayes."""

import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np
import torch
from scipy import sparse
from sklearn.svm import LinearSVC
from torch import Tensor

from book.lib.classify.counting import commonest
from book.lib.classify.features import feature_weights, weigh
from book.lib.classify.network import Network, fit, naive_bayes, times

LAYER_FEATURES = 50_000  # the commonest; the hidden layer would be slow on them all


class Members:
    """They share one set of weighted features, which is chosen on their own texts."""

    def __init__(self, counts: sparse.csr_array, y: np.ndarray, C: int, D: int) -> None:
        """Choose the features and their weights."""
        self._y = y
        self._Y = sparse.eye_array(C, dtype=np.float32, format="csr")[y]  # one-hot rows
        self.columns = commonest(counts, C)
        kept = counts[:, self.columns]
        self.weights = feature_weights(kept, self._Y)
        self._X = weigh(kept, self.weights)
        V = len(self.columns)
        self.network = Network(V, D, C, K=min(V, LAYER_FEATURES))

    def train(self, epochs: int, seed: int, on_epoch: Callable = lambda: None) -> None:
        """Train all three. The SVM and the network each take a core."""
        self._bayes = naive_bayes(self._X, self._Y)
        with (
            warnings.catch_warnings(),
            _one_core(),
            ThreadPoolExecutor(1) as other_core,
        ):
            # The SVM warns of few texts a label, and of slow progress. It still serves.
            warnings.filterwarnings("ignore", module="sklearn")
            svm = other_core.submit(_linear_svm, self._X, self._y, seed)
            for _ in fit(self.network, self._X, torch.tensor(self._y), epochs):
                on_epoch()
            self._svm, self._svm_bias = svm.result()

    def scores(self, counts: sparse.csr_array) -> np.ndarray:
        """3 × N × C: the scores of the network's layers, the SVM and naive Bayes."""
        X = weigh(counts[:, self.columns], self.weights)
        with torch.no_grad():
            layers = self.network.eval().through_layers(X)
        svm = times(X, self._svm) + self._svm_bias
        return torch.stack([layers, svm, times(X, self._bayes)]).numpy()

    def blend(self, shares: np.ndarray) -> None:
        """Put both linear members into the network's shortcut. This uses them up."""
        layers_share, svm_share, bayes_share = shares.tolist()
        linear = self._svm.mul_(svm_share).add_(self._bayes, alpha=bayes_share)
        self.network.blend(linear, layers_share)
        last_bias = self.network.get_parameter("layers.2.bias")
        last_bias.data += svm_share * self._svm_bias


@contextmanager
def _one_core() -> Iterator[None]:
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)


def _linear_svm(X: sparse.csr_array, y: np.ndarray, seed: int) -> tuple[Tensor, Tensor]:
    """Its V × C weights and its C bias terms."""
    # A matrix of its own, in the types that it needs, since the network is reading X.
    parts = X.data.astype(float), X.indices.astype(np.int32), X.indptr.astype(np.int32)
    svm = LinearSVC(dual=True, tol=0.1, random_state=seed)
    svm.fit(sparse.csr_array(parts, shape=X.shape), y)
    weights = torch.from_numpy(np.ascontiguousarray(svm.coef_.T, np.float32))
    bias = torch.tensor(svm.intercept_, dtype=torch.float32)
    if len(bias) == 1:  # with two labels, only the second one's score is given
        return torch.hstack([-weights, weights]), torch.hstack([-bias, bias])
    return weights, bias
