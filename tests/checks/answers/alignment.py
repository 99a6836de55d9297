import numpy as np
import scipy.linalg
import torch


def _turn(M):
    U, _, Vt = np.linalg.svd(M)
    return U @ Vt


def right_scipy_procrustes(A, B):
    return scipy.linalg.orthogonal_procrustes(A, B)[0]


def right_polar_decomposition(A, B):
    return scipy.linalg.polar(A.T @ B)[0]


def right_torch_float32(A, B):
    U, _, Vt = torch.linalg.svd(torch.tensor(A.T @ B, dtype=torch.float32))
    return (U @ Vt).numpy()


def right_outer_products_to_lists(A, B):
    return _turn(sum(np.outer(b, a) for a, b in zip(A, B))).T.tolist()


def wrong_other_direction(A, B):
    """Finds the rotation from B to A."""
    return _turn(B.T @ A)


def wrong_transposes_vt(A, B):
    """Transposes Vt once more."""
    U, _, Vt = np.linalg.svd(A.T @ B)
    return U @ Vt.T


def wrong_keeps_sigma(A, B):
    """Multiplies the singular values back in."""
    U, sigma, Vt = np.linalg.svd(A.T @ B)
    return U * sigma @ Vt


def wrong_least_squares(A, B):
    """Fits any linear map, which is a rotation only when the fit is exact."""
    return np.linalg.lstsq(A, B, rcond=None)[0]


def wrong_returns_rotated_vectors(A, B):
    """Returns A @ R instead of R."""
    return A @ _turn(A.T @ B)


def wrong_forbids_mirroring(A, B):
    """Forces the determinant to be 1, though R may mirror."""
    U, _, Vt = np.linalg.svd(A.T @ B)
    U[:, -1] *= np.sign(np.linalg.det(U @ Vt))
    return U @ Vt


def wrong_centres_first(A, B):
    """Subtracts each run's mean vector first."""
    return _turn((A - A.mean(axis=0)).T @ (B - B.mean(axis=0)))
