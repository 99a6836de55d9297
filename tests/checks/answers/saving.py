"""Right and wrong answers to step 8. Each returns a network class, save and load."""

import json
from pathlib import Path

import torch
from torch import nn


class _Averager(nn.Module):
    def __init__(self, V, D, C):
        super().__init__()
        self.sizes = V, D, C
        self.table = nn.EmbeddingBag(V, D, mode="mean", padding_idx=0)
        self.hidden = nn.Linear(D, D)
        self.dropout = nn.Dropout(0.5)
        self.score = nn.Linear(D, C)

    def forward(self, ids):
        return self.score(self.dropout(self.hidden(self.table(ids)).relu()))


def _build(sizes, weights):
    model = _Averager(*sizes)
    model.load_state_dict(weights)
    return model


def _save(path, model, index, groups):
    torch.save([list(model.sizes), model.state_dict(), index, groups], path)


def _read(path):
    return torch.load(path, weights_only=True)


def _load(path):
    sizes, weights, index, groups = _read(path)
    return _build(sizes, weights), index, groups


def right_list_not_dict():
    return _Averager, _save, _load


def right_json():
    def save(path, model, index, groups):
        weights = {name: w.tolist() for name, w in model.state_dict().items()}
        Path(path).write_text(json.dumps([model.sizes, weights, index, groups]))

    def load(path):
        sizes, weights, index, groups = json.loads(Path(path).read_text())
        tensors = {name: torch.tensor(w) for name, w in weights.items()}
        return _build(sizes, tensors), index, groups

    return _Averager, save, load


def right_sizes_from_shapes_and_eval():
    def save(path, model, index, groups):
        with open(path, "wb") as file:
            torch.save({"w": model.state_dict(), "i": index, "g": groups}, file)

    def load(path):
        data = torch.load(path, map_location="cpu", weights_only=True)
        sizes = *data["w"]["table.weight"].shape, len(data["w"]["score.bias"])
        return _build(sizes, data["w"]).eval(), data["i"], data["g"]

    return _Averager, save, load


def right_flat_vector_and_parallel_lists():
    def save(path, model, index, groups):
        flat = nn.utils.parameters_to_vector(model.parameters()).detach()
        torch.save([model.sizes, flat, list(index), list(index.values()), groups], path)

    def load(path):
        sizes, flat, words, ids, groups = _read(path)
        model = _Averager(*sizes)
        nn.utils.vector_to_parameters(flat, model.parameters())
        return model, dict(zip(words, ids)), groups

    return _Averager, save, load


def wrong_pickles_the_model():
    """Saves the model object itself."""

    def save(path, model, index, groups):
        torch.save((model, index, groups), path)

    def load(path):
        return torch.load(path, weights_only=False)

    return _Averager, save, load


def wrong_never_loads_the_weights():
    """Builds a network of the right sizes, and forgets load_state_dict."""

    def load(path):
        sizes, _, index, groups = _read(path)
        return _Averager(*sizes), index, groups

    return _Averager, _save, load


def wrong_restores_only_the_table():
    """Restores the word vectors, but not the two layers."""

    def load(path):
        sizes, weights, index, groups = _read(path)
        model = _Averager(*sizes)
        model.table.weight.data = weights["table.weight"]
        return model, index, groups

    return _Averager, _save, load


def wrong_fixed_sizes():
    """Hard-codes D = 200 and 20 groups."""

    def load(path):
        _, weights, index, groups = _read(path)
        return _build((len(index) + 1, 200, 20), weights), index, groups

    return _Averager, _save, load


def wrong_no_row_for_padding():
    """Rebuilds the table with len(index) rows."""

    def load(path):
        (_, D, C), weights, index, groups = _read(path)
        return _build((len(index), D, C), weights), index, groups

    return _Averager, _save, load


def wrong_index_from_memory():
    """Takes the index and the groups from the notebook's variables, not the file."""
    variables = {}

    def save(path, model, index, groups):
        variables.update(index=index, groups=groups)
        torch.save([model.sizes, model.state_dict()], path)

    def load(path):
        return _build(*_read(path)), variables["index"], variables["groups"]

    return _Averager, save, load


def wrong_second_file():
    """Keeps the index and the groups in a file beside the first."""

    def save(path, model, index, groups):
        torch.save([model.sizes, model.state_dict()], path)
        torch.save([index, groups], f"{path}.words")

    def load(path):
        return _build(*_read(path)), *_read(f"{path}.words")

    return _Averager, save, load


def wrong_renumbers_from_zero():
    """Saves the words as a list, and numbers them from 0 when loading."""

    def save(path, model, index, groups):
        _save(path, model, sorted(index, key=index.get), groups)

    def load(path):
        model, words, groups = _load(path)
        return model, {word: i for i, word in enumerate(words)}, groups

    return _Averager, save, load


def wrong_returns_the_weights():
    """Returns the state dict instead of a network."""

    def load(path):
        return tuple(_read(path)[1:])

    return _Averager, _save, load


def wrong_returns_result_of_loading():
    """Takes load_state_dict to return the network."""

    def load(path):
        sizes, weights, index, groups = _read(path)
        return _Averager(*sizes).load_state_dict(weights), index, groups

    return _Averager, _save, load


def wrong_swaps_index_and_groups():
    """Returns the groups before the index."""

    def load(path):
        model, index, groups = _load(path)
        return model, groups, index

    return _Averager, _save, load
