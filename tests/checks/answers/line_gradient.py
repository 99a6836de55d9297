import numpy as np
import torch


def right_loop(w, b, x, y):
    dw = db = 0.0
    for xi, yi in zip(x, y):
        slope = 2 * (w * xi + b - yi) / len(x)
        dw += slope * xi
        db += slope
    return [dw, db]


def right_design_matrix(w, b, x, y):
    A = np.column_stack([x, np.ones(len(x))])
    return 2 * A.T @ (A @ [w, b] - y) / len(x)


def right_autograd_float32(w, b, x, y):
    p = torch.tensor([float(w), float(b)], requires_grad=True)
    x, y = (torch.tensor(a, dtype=torch.float32) for a in (x, y))
    ((p[0] * x + p[1] - y) ** 2).mean().backward()
    return p.grad[0].item(), p.grad[1].item()


def right_moments(w, b, x, y):
    xx, xy = np.mean(x * x), np.mean(x * y)
    return 2 * (w * xx + b * x.mean() - xy), 2 * (w * x.mean() + b - y.mean())


def wrong_no_two(w, b, x, y):
    """Drops the 2 that comes from the square."""
    error = w * x + b - y
    return np.mean(error * x), np.mean(error)


def wrong_sum_for_mean(w, b, x, y):
    """Sums over the batch instead of averaging."""
    error = w * x + b - y
    return 2 * np.sum(error * x), 2 * np.sum(error)


def wrong_sign(w, b, x, y):
    """Differentiates y minus the prediction and loses the minus."""
    error = y - (w * x + b)
    return 2 * np.mean(error * x), 2 * np.mean(error)


def wrong_swapped(w, b, x, y):
    """Returns the bias's gradient first."""
    error = w * x + b - y
    return 2 * np.mean(error), 2 * np.mean(error * x)


def wrong_product_of_means(w, b, x, y):
    """Averages the errors before multiplying by x."""
    error = np.mean(w * x + b - y)
    return 2 * error * np.mean(x), 2 * error


def wrong_ignores_b(w, b, x, y):
    """Leaves b out of the prediction."""
    error = w * x - y
    return 2 * np.mean(error * x), 2 * np.mean(error)


def wrong_w_for_x(w, b, x, y):
    """Takes the derivative of wx with respect to w to be w."""
    error = w * x + b - y
    return 2 * np.mean(error * w), 2 * np.mean(error)
