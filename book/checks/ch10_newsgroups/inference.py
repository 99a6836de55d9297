"""Steps 8 and 9: a model in a file, and its answer for a new text."""

from collections.abc import Callable, Iterator
from pathlib import Path
from pickle import PicklingError
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from book.checks.cases import has_clear_winner, numbers, trials
from book.checks.ch10_newsgroups.data import encode
from book.checks.ch10_newsgroups.probe import PAD, Probe, own_seed
from book.checks.comparing import call, compare
from book.checks.values import plain, shown
from book.i18n import _
from book.lib.exercises.checking import Mistake, checks, expect

_WORDS = "orbit puck 猫 cipher launch goal key moon".split()
_GROUPS = "space hockey pets crypt cars guns med".split()


class _Tripwire:
    """Can be copied with the model that holds it, but not pickled."""

    def __deepcopy__(self, memo: dict) -> "_Tripwire":
        return self

    def __reduce__(self) -> str:
        raise PicklingError


class _Saved(NamedTuple):
    model: nn.Module
    words: dict[str, int]
    groups: list[str]


def _index(rng: np.random.Generator, size: int) -> dict[str, int]:
    """Its ids follow neither the dict's order nor the alphabet."""
    return dict(zip(_WORDS[:size], (rng.permutation(size) + 1).tolist()))


class _Averager(nn.Module):
    def __init__(self, V: int, D: int, C: int) -> None:
        super().__init__()
        self.sizes = V, D, C
        self.table = nn.EmbeddingBag(V, D, padding_idx=PAD)
        self.layers = nn.Sequential(nn.Linear(D, D), nn.ReLU(), nn.Linear(D, C))

    def forward(self, ids: Tensor) -> Tensor:
        return self.layers(self.table(ids))


def _batches(examples: list, B: int, shuffle: bool = False) -> Iterator[tuple]:
    for start in range(0, len(examples), B):
        posts, labels = zip(*examples[start : start + B])
        rows = [torch.tensor(ids or [PAD]) for ids in posts]
        yield pad_sequence(rows, batch_first=True), torch.tensor(labels)


@checks("saving", {"Averager": ("network", _Averager)})
@own_seed()
def _saving(network: Callable[..., nn.Module], save: Callable, load: Callable) -> None:
    rng, originals = np.random.default_rng(0), []
    for V, D, C in (4, 12, 3), (9, 5, 7), (6, 21, 2):
        model = network(V, D, C).eval()
        for parameter in model.parameters():
            parameter.data += torch.randn_like(parameter)  # as if it had been trained
        originals.append(_Saved(model, _index(rng, V - 1), _GROUPS[:C]))

    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # All are saved before any is loaded, so that nothing but a file can serve.
        paths = [
            _save(save, original, Path(folder, str(number)))
            for number, original in enumerate(originals)
        ]
        for original, path in zip(originals, paths):
            _check_loaded(call(load, path), original)


def _save(save: Callable, original: _Saved, folder: Path) -> Path:
    folder.mkdir()
    path = folder / "model.pt"
    vars(original.model)["tripwire"] = _Tripwire()
    try:
        save(path, original.model, original.words.copy(), original.groups.copy())
    except PicklingError:
        raise Mistake(
            _(
                "You pickle the whole model, and loading such a file can run any "
                "code. Save model.state_dict(), with plain lists, dicts and numbers."
            )
        ) from None
    written = sorted(file.name for file in folder.iterdir())
    expect(
        written == [path.name],
        _(
            "Write everything to one file, at the path that is passed in. We passed "
            "{0} in an empty folder, and found {1} there.",
            path.name,
            written,
        ),
    )
    return path.rename(path.with_stem("moved"))


def _check_loaded(loaded: tuple, original: _Saved) -> None:
    expect(
        isinstance(loaded, tuple | list)
        and len(loaded) == 3
        and isinstance(loaded[0], nn.Module),
        _("load must return three things: a network, the index and the groups."),
    )
    model, index, groups = loaded
    for name, due, came in (
        ("index", original.words, index),
        ("groups", original.groups, groups),
    ):
        expect(
            plain(came) == due,
            _(
                "The {0} must come back from the file unchanged.\n{1}\n{2}",
                name,
                shown(due, _("    saved:  ")),
                shown(plain(came), _("    loaded: ")),
            ),
        )
    expect(
        model is not original.model,
        _("Build a new network of the saved sizes, and load the weights into it."),
    )
    ids = torch.tensor([[1, 3], [2, 0]])
    before, after = original.model.eval()(ids), model.eval()(ids)
    expect(
        before.shape == after.shape and torch.allclose(before, after, atol=1e-5),
        _(
            "The loaded network gives other scores than the one that was saved.\n"
            "{0}\n"
            "{1}",
            shown(plain(before[0]), _("    saved:  ")),
            shown(plain(after[0]), _("    loaded: ")),
        ),
    )


@checks(
    "prediction", {"encode": ("encoding", encode), "batches": ("batches", _batches)}
)
def _prediction(answer: Callable) -> None:
    def predicting(to_probabilities: Callable, names: bool = True) -> Callable:
        def predict(model: nn.Module, index: dict, groups: list, text: str) -> tuple:
            scores = model.eval()(torch.tensor([[*encode(text, index), PAD]]))[0]
            best = int(scores.argmax())
            return groups[best] if names else best, to_probabilities(scores)[best]

        return predict

    def softmax(scores: Tensor) -> Tensor:
        return scores.softmax(dim=0)

    def on_table(
        predict: Callable, scores_of_words: dict, index: dict, groups: list, text: str
    ) -> tuple:
        by_id = sorted(index, key=index.__getitem__)
        model = Probe(np.array([scores_of_words[word] for word in by_id])).train()
        result = call(predict, model, index, groups, text)
        model.expect_no_dropout()
        return result

    cases = []
    for rng, (V, C) in trials(2):
        index, groups = _index(rng, min(V, len(_WORDS))), _GROUPS[:C]
        table = {word: numbers(rng, len(groups)) for word in index}
        first, second = rng.choice(list(index), 2, replace=False)
        if has_clear_winner(table[first] + table[second]):
            text = f"{first.upper()}, zebra {second} {second}!"
            cases.append((table, index, groups, text))
    mistakes = {
        _(
            "A score is not a probability. Take the softmax over the groups."
        ): predicting(lambda scores: scores),
        _("You take the softmax twice."): predicting(lambda z: softmax(softmax(z))),
        _("Return the group's name from groups, not its number."): predicting(
            softmax, names=False
        ),
    }
    # A probability may be rounded to two decimals.
    compare(answer, predicting(softmax), cases, mistakes, run=on_table, tolerance=0.006)

    table, index, groups, _unused = cases[0]
    for text in ("", "zebra"):
        group, probability = plain(on_table(answer, table, index, groups, text))
        expect(
            group in groups and 0 < probability <= 1,
            _(
                "A text with no known word needs a group and a probability too. For "
                "{0!r} you return {1!r} and {2}.",
                text,
                group,
                shown(probability),
            ),
        )
