"""Right and wrong answers to step 5: the averaging network."""

import torch
from torch import nn
from torch.nn import functional

PAD = 0


class _Masked(nn.Module):
    """A right network, in parts that the answers replace one at a time."""

    def __init__(self, V, D, C):
        super().__init__()
        self.sizes = V, D, C
        self.table = nn.Embedding(V, D)
        self.hidden = nn.Linear(D, D)
        self.dropout = nn.Dropout(0.5)
        self.score = nn.Linear(D, C)

    def total(self, ids):
        return (self.table(ids) * (ids != PAD).unsqueeze(2)).sum(dim=1)

    def mean(self, ids):
        return self.total(ids) / (ids != PAD).sum(dim=1, keepdim=True).clamp(min=1)

    def forward(self, ids):
        return self.score(self.dropout(self.hidden(self.mean(ids)).relu()))


class right_embedding_with_mask(_Masked):
    pass


class right_loop_over_posts(_Masked):
    def mean(self, ids):
        means = []
        for row in ids:
            words = row[row != PAD]
            empty = torch.zeros(self.sizes[1])
            means.append(self.table(words).mean(dim=0) if len(words) else empty)
        return torch.stack(means)


class right_bare_parameters(nn.Module):
    def __init__(self, V, D, C):
        super().__init__()
        self.sizes = V, D, C
        self.W_in = nn.Parameter(0.1 * torch.randn(V, D))
        self.W_hidden = nn.Parameter(torch.randn(D, D) / D**0.5)
        self.b_hidden = nn.Parameter(torch.zeros(D))
        self.W_score = nn.Parameter(torch.randn(D, C) / D**0.5)
        self.b_score = nn.Parameter(torch.zeros(C))

    def forward(self, ids):
        mask = (ids != PAD).float()
        weights = mask / mask.sum(dim=1, keepdim=True).clamp(min=1)
        h = torch.einsum("bl,bld->bd", weights, self.W_in[ids])
        a = (h @ self.W_hidden + self.b_hidden).clamp(min=0)
        a = functional.dropout(a, 0.5, training=self.training)
        return a @ self.W_score + self.b_score


class right_bag_with_offsets(_Masked):
    def __init__(self, V, D, C):
        super().__init__(V, D, C)
        self.table = nn.EmbeddingBag(V, D, mode="mean")

    def mean(self, ids):
        lengths = (ids != PAD).sum(dim=1)
        return self.table(ids[ids != PAD], lengths.cumsum(0) - lengths)


class right_zero_row_and_dropout_before_relu(_Masked):
    """Dropout scales by 0 or 2, so it commutes with ReLU."""

    def __init__(self, V, D, C):
        super().__init__(V, D, C)
        self.table = nn.Embedding(V, D, padding_idx=PAD)

    def total(self, ids):
        return self.table(ids).sum(dim=1)

    def forward(self, ids):
        return self.score(self.dropout(self.hidden(self.mean(ids))).relu())


class wrong_relu_after_last_layer(_Masked):
    """Applies a ReLU to the scores."""

    def forward(self, ids):
        return super().forward(ids).relu()


class wrong_softmax(_Masked):
    """Returns probabilities instead of scores."""

    def forward(self, ids):
        return super().forward(ids).softmax(dim=1)


class right_log_softmax(_Masked):
    """Returns log probabilities instead of scores."""

    def forward(self, ids):
        return super().forward(ids).log_softmax(dim=1)


class wrong_averages_the_padding(_Masked):
    """Treats PAD as a word."""

    def mean(self, ids):
        return self.table(ids).mean(dim=1)


class wrong_divides_by_padded_length(_Masked):
    """Leaves the padding out of the sum, but not out of the count."""

    def mean(self, ids):
        return self.total(ids) / ids.shape[1]


class wrong_divides_by_zero(_Masked):
    """Gives an empty post NaN scores."""

    def mean(self, ids):
        return self.total(ids) / (ids != PAD).sum(dim=1, keepdim=True)


class wrong_sum_not_mean(_Masked):
    """Adds the vectors up and never divides."""

    def mean(self, ids):
        return self.total(ids)


class wrong_no_relu(_Masked):
    """Has no activation function between the layers."""

    def forward(self, ids):
        return self.score(self.dropout(self.hidden(self.mean(ids))))


class wrong_no_dropout(_Masked):
    """Makes the dropout layer but never calls it."""

    def forward(self, ids):
        return self.score(self.hidden(self.mean(ids)).relu())


class wrong_dropout_always_on(_Masked):
    """Calls the dropout function without training=self.training."""

    def forward(self, ids):
        return self.score(functional.dropout(self.hidden(self.mean(ids)).relu(), 0.5))


class wrong_dropout_on_scores(_Masked):
    """Drops scores instead of hidden units."""

    def forward(self, ids):
        return self.dropout(self.score(self.hidden(self.mean(ids)).relu()))


class wrong_twenty_groups(_Masked):
    """Hard-codes 20 groups."""

    def __init__(self, V, D, C):
        super().__init__(V, D, C)
        self.score = nn.Linear(D, 20)


class wrong_fixed_width(_Masked):
    """Hard-codes D = 200."""

    def __init__(self, V, D, C):
        super().__init__(V, 200, C)
        self.sizes = V, D, C


class wrong_extra_row(_Masked):
    """Adds a row for PAD, which V already counts."""

    def __init__(self, V, D, C):
        super().__init__(V, D, C)
        self.table = nn.Embedding(V + 1, D)


class wrong_squeezes_single_post(_Masked):
    """Loses the batch axis when a batch has one post."""

    def mean(self, ids):
        return super().mean(ids).squeeze()
