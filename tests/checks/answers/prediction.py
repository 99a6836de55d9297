"""Right and wrong answers to step 9: the likeliest group and its probability."""

import math

import numpy as np
import torch

from book.lib.text import tokenize

PAD = 0


def _encode(text, index):
    return sorted({index[word] for word in tokenize(text) if word in index})


@torch.no_grad()
def _scores(model, ids):
    return model(torch.tensor([ids or [PAD]]))[0]


def _best(groups, values):
    return groups[int(values.argmax())], values.max().item()


def right_plain_python(model, index, groups, text):
    z = _scores(model.eval(), _encode(text, index)).tolist()
    top, name = max(zip(z, groups))
    return name, 1 / sum(math.exp(score - top) for score in z)


def right_numpy(model, index, groups, text):
    z = _scores(model.eval(), _encode(text, index)).numpy()
    p = np.exp(z - z.max())
    return groups[p.argmax()], p.max() / p.sum()


def right_always_pads(model, index, groups, text):
    model.eval()
    log_p = model(torch.LongTensor([[*_encode(text, index), PAD]])).log_softmax(-1)
    top = log_p.topk(1)
    return groups[top.indices.item()], top.values.exp().item()


def right_unknown_as_padding_and_restores_mode(model, index, groups, text):
    was_training = model.training
    ids = [index.get(word, PAD) for word in dict.fromkeys(tokenize(text))]
    p = _scores(model.eval(), ids).softmax(dim=0)
    model.train(was_training)
    return _best(groups, p)


def wrong_dropout_left_on(model, index, groups, text):
    """Forgets model.eval()."""
    return _best(groups, _scores(model, _encode(text, index)).softmax(dim=0))


def wrong_raw_score(model, index, groups, text):
    """Returns the highest score, with no softmax."""
    return _best(groups, _scores(model.eval(), _encode(text, index)))


def wrong_sigmoid(model, index, groups, text):
    """Uses the sigmoid instead of the softmax."""
    return _best(groups, _scores(model.eval(), _encode(text, index)).sigmoid())


def wrong_softmax_over_the_batch(model, index, groups, text):
    """Takes the softmax over the one row, so every probability is 1."""
    z = _scores(model.eval(), _encode(text, index)).unsqueeze(0)
    return groups[int(z.argmax())], z.softmax(dim=0).max().item()


def wrong_label_not_name(model, index, groups, text):
    """Returns the group's number."""
    p = _scores(model.eval(), _encode(text, index)).softmax(dim=0)
    return int(p.argmax()), p.max().item()


def wrong_group_off_by_one(model, index, groups, text):
    """Takes the labels to start at 1, as the word ids do."""
    p = _scores(model.eval(), _encode(text, index)).softmax(dim=0)
    return groups[int(p.argmax()) - 1], p.max().item()


def wrong_fails_on_empty_text(model, index, groups, text):
    """Makes a float tensor with no columns from a text with no known word."""
    z = model.eval()(torch.tensor([_encode(text, index)]))
    return _best(groups, z[0].softmax(dim=0))


def wrong_guards_only_the_empty_string(model, index, groups, text):
    """Pads an empty text, but not one whose words are all unknown."""
    z = model.eval()(torch.tensor([_encode(text, index) if text else [PAD]]))
    return _best(groups, z[0].softmax(dim=0))


def wrong_keeps_repeats(model, index, groups, text):
    """Counts a repeated word each time, which training did not."""
    ids = [index[word] for word in tokenize(text) if word in index]
    return _best(groups, _scores(model.eval(), ids).softmax(dim=0))


def wrong_splits_on_spaces(model, index, groups, text):
    """Uses another tokeniser than training did."""
    ids = list({index[word] for word in text.lower().split() if word in index})
    return _best(groups, _scores(model.eval(), ids).softmax(dim=0))


def wrong_per_cent(model, index, groups, text):
    """Returns a percentage instead of a probability."""
    p = _scores(model.eval(), _encode(text, index)).softmax(dim=0)
    return _best(groups, 100 * p)
