"""Checks for the primer on networks and PyTorch."""

from collections.abc import Callable

import numpy as np

from book.checks.cases import numbers, trials
from book.checks.comparing import call, compare
from book.i18n import _
from book.lib.exercises.checking import checks


def _relu(sums: np.ndarray) -> np.ndarray:
    return np.maximum(0, sums)


@checks("layer")
def _layer(answer: Callable) -> None:
    def right(X: np.ndarray, W: np.ndarray, b: np.ndarray) -> np.ndarray:
        return _relu(X @ W + b)

    def halves(rng: np.random.Generator, *shape: int) -> np.ndarray:
        return rng.integers(-4, 5, shape) / 2  # exact in every float type

    # With equal sizes a wrong product still runs, and so can be recognised.
    square = (np.random.default_rng(0), [3, 3, 3])
    cases = [
        (halves(rng, B, inputs), halves(rng, inputs, units), halves(rng, units))
        for rng, (B, inputs, units) in [square, *trials(3)]
    ]
    mistakes = {
        _("Apply the ReLU: negative sums become 0."): lambda X, W, b: X @ W + b,
        _("Add the bias terms."): lambda X, W, b: _relu(X @ W),
        _("Add the bias terms before the ReLU, not after it."): (
            lambda X, W, b: _relu(X @ W) + b
        ),
        _("The ReLU keeps the larger of 0 and the sum."): (
            lambda X, W, b: np.minimum(0, X @ W + b)
        ),
        _("* multiplies entry by entry. Use @ for matrices."): (
            lambda X, W, b: _relu(X * W + b)
        ),
        _("The examples are the rows of X, so X comes first."): (
            lambda X, W, b: right(W, X, b)
        ),
        _("W has a column for each unit: do not transpose it."): (
            lambda X, W, b: right(X, W.T, b)
        ),
    }
    compare(answer, right, cases, mistakes)


@checks("line gradient")
def _line_gradient(answer: Callable) -> None:
    def right(w: float, b: float, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        errors = w * x + b - y
        return 2 * np.array([errors @ x, errors.sum()]) / len(x)

    cases = [
        (*numbers(rng, 2).tolist(), numbers(rng, B), numbers(rng, B))
        for rng, (B,) in trials(1)
    ]
    mistakes = {
        _("The sign is reversed: take the prediction minus the target."): (
            lambda *case: -right(*case)
        ),
        _("The derivative of a square brings a factor of 2."): (
            lambda *case: right(*case) / 2
        ),
        _("The loss is a mean, so take the mean and not the sum."): (
            lambda w, b, x, y: right(w, b, x, y) * len(x)
        ),
        _("Return the derivative for w first, then that for b."): (
            lambda *case: right(*case)[::-1]
        ),
        _("The chain rule for w needs one more factor, x."): (
            lambda *case: right(*case)[[1, 1]]
        ),
        _("Multiply each error by its own x, and then take the mean."): (
            lambda w, b, x, y: right(w, b, x, y)[1] * np.array([x.mean(), 1])
        ),
    }
    compare(answer, right, cases, mistakes)


@checks("training step")
def _training_step(answer: Callable) -> None:
    import torch  # here, so that the other checks work without it
    from torch import Tensor, nn
    from torch.optim import SGD

    def step_with(
        clear: bool = True, move: bool = True, total: bool = False, late: bool = False
    ) -> Callable:
        def step(model: nn.Module, optimizer: SGD, x: Tensor, y: Tensor) -> Tensor:
            squares = (model(x) - y) ** 2
            loss = squares.sum() if total else squares.mean()
            if clear:
                optimizer.zero_grad()
            loss.backward()
            if move:
                optimizer.step()
            return ((model(x) - y) ** 2).mean() if late else loss

        return step

    def two_steps(
        step: Callable, weights: np.ndarray, lr: float, x: np.ndarray, y: np.ndarray
    ) -> dict:
        """A gradient that was not cleared shows in the second step."""
        model = nn.utils.skip_init(nn.Linear, x.shape[1], y.shape[1], bias=False)
        model.weight.data = torch.tensor(weights).float()
        optimizer = SGD(model.parameters(), lr)
        batch = torch.tensor(x).float(), torch.tensor(y).float()
        losses = [call(step, model, optimizer, *batch) for _ in range(2)]
        return {_("two steps return"): losses, _("weights after them"): model.weight}

    cases = [
        (
            numbers(rng, outputs - 1, inputs - 1),
            float(rng.choice([0.01, 0.05, 0.1])),
            numbers(rng, B, inputs - 1),
            numbers(rng, B, outputs - 1),
        )
        for rng, (B, inputs, outputs) in trials(3)
    ]
    mistakes = {
        _("The gradient of the step before is added in. Call zero_grad."): step_with(
            clear=False
        ),
        _(
            "The weights do not move. Call zero_grad, then backward, then step."
        ): step_with(move=False),
        _("The loss is a mean, so take the mean and not the sum."): step_with(
            total=True
        ),
        _("Return the loss from before the step."): step_with(late=True),
    }
    compare(answer, step_with(), cases, mistakes, run=two_steps)
