"""Step 5. The reader may change the hidden part, so no fixed formula is compared."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from book.checks.ch10_newsgroups.probe import own_seed
from book.checks.comparing import call
from book.checks.values import plain, shown
from book.i18n import _
from book.lib.exercises.checking import checks, expect

_SIZES = [(12, 7, 3), (19, 40, 5), (31, 96, 23)]  # V, D and C


@checks("network")
@own_seed()
def _network(network: Callable[..., nn.Module]) -> str:
    for V, D, C in _SIZES:
        model = network(V, D, C).eval()
        for posts in [[4, 9, 2], [V - 1, 0, 0]], [[4]]:
            shape = tuple(_scores(model, *posts).shape)
            expect(
                shape == (len(posts), C),
                _(
                    "With C = {0}, the scores of the batch {1} must have the shape "
                    "{2}, not {3}.",
                    C,
                    posts,
                    (len(posts), C),
                    shape,
                ),
            )
        last_weights, last_bias = _last_layer(model, V, D, C)
        _stir(model)
        _check_mean(model)
        _check_ending(model, last_bias)
    # These two go by many hidden units together, so they take the widest network.
    _check_activation(model)
    _check_dropout(model, last_weights, C)
    if _same(_scores(model.eval(), [4, 9]).logsumexp(dim=1), torch.zeros(1)):
        return _("Your log_softmax does no harm, but cross_entropy has its own.")
    return ""


def _scores(model: nn.Module, *posts: list[int]) -> Tensor:
    return call(model, torch.tensor(posts))


def _same(a: Tensor, b: Tensor) -> bool:
    return torch.allclose(a, b, rtol=1e-4, atol=1e-4)


def _last_layer(model: nn.Module, V: int, D: int, C: int) -> tuple[Tensor, Tensor]:
    """Find each of the formula's weights by its shape, and return the last layer's."""
    _scores(model, [4, 9], [2, 0]).log_softmax(dim=1)[:, 0].sum().backward()
    learnt = {p.squeeze().shape: p for p in model.parameters() if p.grad is not None}
    if (D, C) in learnt:  # nn.Linear keeps its weights the other way round
        learnt[torch.Size([C, D])] = learnt[torch.Size([D, C])]
    for what, shape in [
        (_("a table"), (V, D)),
        (_("the hidden layer's weights"), (D, D)),
        (_("the hidden layer's bias terms"), (D,)),
        (_("the last layer's weights"), (C, D)),
        (_("the last layer's bias terms"), (C,)),
    ]:
        expect(
            shape in learnt,
            _(
                "With V = {0}, D = {1} and C = {2}, the network needs {3} of the "
                "shape {4}. The parameters that it can train have the shapes {5}.",
                V,
                D,
                C,
                what,
                shape,
                [tuple(p.shape) for p in model.parameters() if p.grad is not None],
            ),
        )
    return learnt[torch.Size([C, D])], learnt[torch.Size([C])]


def _stir(model: nn.Module) -> None:
    """Move the weights as training could, for small ones would hide differences."""
    model.zero_grad()
    _scores(model, [1, 2, 3, 0], [4, 5, 6, 7], [8, 9, 0, 0])[:, 0].sum().backward()
    for parameter in model.parameters():
        if parameter.grad is not None:
            noise = 0.5 * torch.randn_like(parameter)
            # Training never moves the row that padding_idx names.
            if parameter.ndim == 2 and not parameter[0].any():
                noise[0] = 0
            parameter.data += noise


def _check_mean(model: nn.Module) -> None:
    def expect_same(first: list[list[int]], second: list[list[int]], rule: str) -> None:
        a, b = _scores(model, *first)[0], _scores(model, *second)[0]
        expect(
            _same(a, b),
            _(
                "{0}\n"
                "    {1} gives its first post {2}\n"
                "    {3} gives its first post {4}",
                rule,
                first,
                shown(plain(a)),
                second,
                shown(plain(b)),
            ),
        )

    post = [[4, 9]]
    expect_same(post, post, _("Two calls must agree: after model.eval(), no dropout."))
    expect_same(post, [[4, 9, 0, 0]], _("Padding must not change a post's scores."))
    expect_same(post, [[4, 9], [2, 7]], _("Other posts must not change the scores."))
    expect_same(
        [[4, 9, 0]],
        [[4, 9, 0], [2, 7, 3]],
        _("Each post's mean goes by its own length."),
    )
    expect_same(post, [[9, 4]], _("A mean does not depend on the order of the words."))
    twice = _("h is a mean, so it must stay the same if each word comes twice.")
    expect_same(post, [[4, 9, 4, 9]], twice)
    expect_same([[4]], [[4, 4]], twice)
    expect(
        not _same(_scores(model, [4, 9]), _scores(model, [4, 4, 4, 9])),
        _("The ids [4, 9] and [4, 4, 4, 9] have other means, yet get the same scores."),
    )
    empty = _scores(model, [0, 0])
    expect(
        empty.isfinite().all(),
        _(
            "An empty post, [0, 0], must get finite scores, not {0}.",
            shown(plain(empty[0])),
        ),
    )


def _check_ending(model: nn.Module, last_bias: Tensor) -> None:
    """What is added to the last bias terms must reach the loss unchanged."""

    def log_probabilities(added: Tensor | float) -> Tensor:
        with own_seed():  # the same dropout each time
            return (_scores(model, [4, 9], [2, 0]) + added).log_softmax(dim=1)

    change = 10 * torch.randn(last_bias.numel())
    for training in (False, True):
        model.train(training)
        due = log_probabilities(change)
        last_bias.data += change
        came = log_probabilities(0)
        last_bias.data -= change
        expect(
            torch.allclose(came, due, rtol=1e-3, atol=1e-3),
            _(
                "Something changes the scores after the last linear layer, as a ReLU, "
                "a softmax or a dropout would. Return that layer's output as it is."
            ),
        )
    model.eval()


def _check_activation(model: nn.Module) -> None:
    """With linear layers alone, two words together would score halfway between."""

    def centred(post: list[int]) -> Tensor:
        scores = _scores(model, post)
        return scores - scores.mean()

    expect(
        not _same(centred([4, 9]), (centred([4]) + centred([9])) / 2),
        _("Your layers multiply out to a single linear one. Put a ReLU between them."),
    )


def _check_dropout(model: nn.Module, last_weights: Tensor, C: int) -> None:
    """A score's gradient at the last layer's weights is that layer's input, a."""

    def hidden_units(word: int) -> Tensor:
        scores = _scores(model, [word], *([other] for other in range(1, 10)))
        (gradient,) = torch.autograd.grad(scores[0, 0], last_weights)
        return gradient[0] if len(gradient) == C else gradient[:, 0]

    words = [*range(1, 10)] * 3
    model.eval()
    active = torch.stack([hidden_units(word) for word in words]) != 0
    model.train()
    dropped = torch.stack([hidden_units(word) for word in words])[active] == 0
    share = dropped.float().mean()
    expect(
        0.42 < share < 0.65,
        _(
            "After model.train(), dropout should set half of the numbers in a to "
            "zero. In your network, {0:.0%} of them become zero.",
            share,
        ),
    )
