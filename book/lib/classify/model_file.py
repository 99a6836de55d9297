"""A classifier in one safetensors file: arrays and JSON, so loading runs no code."""

import hashlib
import json
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from book.lib.classify.classifier import Classifier
from book.lib.classify.features import LONGEST, Preprocessing
from book.lib.errors import InputError
from book.lib.io.files import PathLike, replacing
from book.lib.sentences import SentenceTable

FORMAT = "wordvec-classifier"
# A change to the tokeniser, the features or the model needs a new version, and the old
# ones must still load: tests/lib/stored has a file of each. Version 3 holds its own
# sentence table, so a new table in the book changes no stored model.
VERSION = "3"
READABLE = ("1", "2", "3")


def save_classifier(classifier: Classifier, path: PathLike) -> None:
    """Write a classifier to a file. If that fails, an earlier file stays whole.

    >>> from book.lib.classify import train_classifier
    >>> save_classifier(train_classifier([("cat", 0), ("moon", 1)], "AB"), "my.model")
    >>> load_classifier("my.model").labels
    ['A', 'B']
    """
    arrays = classifier.arrays | {"weights": classifier.weights}
    parts = {
        "labels": classifier.labels,
        "preprocessing": classifier.preprocessing._asdict(),
        "features": list(classifier.index),
    }
    if table := classifier.table:
        parts["pieces"] = table.pieces
        arrays |= {"steps": table.steps, "step_size": table.step_size}
    arrays = {name: np.ascontiguousarray(array) for name, array in arrays.items()}
    contents = json.dumps(parts)
    header = {
        "format": FORMAT,
        "version": VERSION if table else "2",
        "contents": contents,
        "sha256": _digest(arrays, contents),
    }
    with replacing(path) as partial:
        partial.write_bytes(save(arrays, header))


def load_classifier(path: PathLike) -> Classifier:
    """Read a file that `save_classifier` wrote, and refuse any other."""
    if not Path(path).is_file():
        raise InputError(f"{path}: no such file.")
    try:
        with safe_open(path, "np") as file:
            header = file.metadata() or {}
            if header.get("format") != FORMAT:
                raise InputError(f"{path} is not a model from wordvec classify train.")
            if header.get("version") not in READABLE:
                raise InputError(
                    f"{path} has format version {header.get('version')}, and this "
                    f"wordvec reads up to version {VERSION}. Upgrade wordvec to use it."
                )
            arrays = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    except (SafetensorError, TypeError):  # numpy lacks some of the format's types
        raise InputError(
            f"{path} is cut off, or is not a model from wordvec classify train."
        ) from None
    try:
        if header["sha256"] != _digest(arrays, header["contents"]):
            raise ValueError("the checksum differs")
        return _assemble(arrays, **json.loads(header["contents"]))
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(f"{path} is damaged. Copy it or train it again.") from error


def _assemble(
    arrays: dict[str, np.ndarray],
    labels: list,
    preprocessing: dict,
    features: list,
    pieces: list | None = None,
) -> Classifier:
    how = Preprocessing(**preprocessing)
    index = {feature: i for i, feature in enumerate(features)}
    V, C = len(features), len(labels)
    K, D = arrays["W_in" if pieces is None else "steps"].shape
    shapes = {"weights": (V,), "shortcut": (V, C)}
    if pieces is None:
        shapes |= {"W_in": (min(K, V), D), "bias": (D,)}
        shapes |= {"layers.2.weight": (C, D), "layers.2.bias": (C,)}
    else:
        shapes |= {"steps": (len(pieces), D), "step_size": (K, 1)}
        shapes |= {"of_vector": (D, C), "label_bias": (C,)}
    if len(index) != V or shapes != {name: a.shape for name, a in arrays.items()}:
        raise ValueError("the parts do not fit together")
    if C < 2 or not all(isinstance(name, str) for name in [*labels, *features]):
        raise ValueError("a name is not text")
    if not all(isinstance(setting, int) and 0 <= setting <= LONGEST for setting in how):
        raise ValueError("a preprocessing setting is out of range")
    if not all(np.isfinite(array).all() for array in arrays.values()):
        raise ValueError("a number is not finite")
    table = None
    if pieces is not None:
        table = SentenceTable(pieces, arrays.pop("steps"), arrays.pop("step_size"))
    return Classifier(labels, how, index, arrays.pop("weights"), arrays, table)


def _digest(arrays: dict[str, np.ndarray], contents: str) -> str:
    digest = hashlib.sha256(contents.encode())
    for name, array in sorted(arrays.items()):
        # The format spells a type as PyTorch does.
        digest.update(f"{name} torch.{array.dtype} {list(array.shape)}".encode())
        digest.update(array.data)
    return digest.hexdigest()
