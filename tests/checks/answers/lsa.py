import numpy as np
import scipy.linalg
import torch


def _svd(X):
    return np.linalg.svd(X, full_matrices=False)


def right_projection(X, k):
    _, _, Vt = scipy.linalg.svd(X, lapack_driver="gesvd")
    return X @ Vt[:k].T


def right_eigenvectors(X, k):
    values, vectors = np.linalg.eigh(X @ X.T)
    top = np.argsort(-values)[:k]
    return vectors[:, top] * np.sqrt(np.maximum(values[top], 0))


def right_torch_float32(X, k):
    U, sigma, _ = torch.linalg.svd(torch.tensor(X, dtype=torch.float32))
    return (U[:, :k] @ torch.diag(sigma[:k])).numpy()


def right_lists_with_alternate_signs(X, k):
    U, sigma, _ = _svd(X)
    return [[(-1) ** t * row[t] * sigma[t] for t in range(k)] for row in U]


def wrong_no_sigma(X, k):
    """Leaves out the singular values."""
    return _svd(X)[0][:, :k]


def wrong_root_of_sigma(X, k):
    """Scales by the square roots of the singular values."""
    U, sigma, _ = _svd(X)
    return U[:, :k] * np.sqrt(sigma[:k])


def wrong_document_vectors(X, k):
    """Returns the documents' vectors, which match only for a symmetric X."""
    _, sigma, Vt = _svd(X)
    return Vt[:k].T * sigma[:k]


def wrong_reconstruction(X, k):
    """Returns the rank-k approximation of X."""
    U, sigma, Vt = _svd(X)
    return U[:, :k] * sigma[:k] @ Vt[:k]


def wrong_centres_first(X, k):
    """Subtracts the mean first, as PCA does."""
    U, sigma, _ = _svd(X - X.mean(axis=0))
    return U[:, :k] * sigma[:k]


def wrong_always_two_topics(X, k):
    """Ignores k and keeps two topics."""
    U, sigma, _ = _svd(X)
    return U[:, :2] * sigma[:2]


def wrong_weakest_first(X, k):
    """Puts the topics in ascending order, as svds returns them."""
    U, sigma, _ = _svd(X)
    return (U[:, :k] * sigma[:k])[:, ::-1]
