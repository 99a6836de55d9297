"""A classifier in one safetensors file: arrays and JSON, so loading runs no code."""

import hashlib
import json
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor

from book.lib.classify.classifier import Classifier
from book.lib.classify.counting import MAX_FEATURES
from book.lib.classify.features import LONGEST, Preprocessing
from book.lib.classify.network import Network
from book.lib.errors import InputError
from book.lib.io.files import PathLike, replacing
from book.lib.limits import MAX_DIM, MAX_LABELS

FORMAT = "wordvec-classifier"
# A change to the tokeniser, the features or the network needs a new version, and
# the old ones must still load: tests/lib/stored has a file of each. Version 1 is
# version 2 without word pairs and signs, with a row of W_in for every feature.
VERSION = "2"
READABLE = ("1", "2")


def save_classifier(classifier: Classifier, path: PathLike) -> None:
    """Write the file. If that fails, an earlier file of this name stays whole."""
    arrays = classifier.network.state_dict()
    arrays["weights"] = torch.tensor(classifier.weights)
    contents = json.dumps(
        {
            "labels": classifier.labels,
            "preprocessing": classifier.preprocessing._asdict(),
            "features": list(classifier.index),
        }
    )
    header = {
        "format": FORMAT,
        "version": VERSION,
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
        with safe_open(path, "pt") as file:
            header = file.metadata() or {}
            if header.get("format") != FORMAT:
                raise InputError(f"{path} is not a model from wordvec classify train.")
            if header.get("version") not in READABLE:
                raise InputError(
                    f"{path} has format version {header.get('version')}, and this "
                    f"wordvec reads up to version {VERSION}. Upgrade wordvec to use it."
                )
            arrays = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    except SafetensorError:
        raise InputError(
            f"{path} is cut off, or is not a model from wordvec classify train."
        ) from None
    try:
        if header["sha256"] != _digest(arrays, header["contents"]):
            raise ValueError("the checksum differs")
        return _assemble(arrays, **json.loads(header["contents"]))
    except (KeyError, TypeError, ValueError, RuntimeError) as error:
        raise InputError(f"{path} is damaged. Copy it or train it again.") from error


def _assemble(
    arrays: dict[str, Tensor], labels: list, preprocessing: dict, features: list
) -> Classifier:
    how = Preprocessing(**preprocessing)
    weights = arrays.pop("weights").float()
    index = {feature: i for i, feature in enumerate(features)}
    K, D = arrays["W_in"].shape
    V, C = len(features), len(labels)
    if len(index) != V or weights.shape != (V,) or arrays["shortcut"].shape != (V, C):
        raise ValueError("each feature needs its own name, weight and shortcut")
    if not (0 < K <= V <= MAX_FEATURES and 0 < D <= MAX_DIM and 2 <= C <= MAX_LABELS):
        raise ValueError("a size is out of range")
    if not all(isinstance(label, str) for label in labels):
        raise ValueError("a label is not text")
    if not all(isinstance(setting, int) and 0 <= setting <= LONGEST for setting in how):
        raise ValueError("a preprocessing setting is out of range")
    if not all(array.isfinite().all() for array in (weights, *arrays.values())):
        raise ValueError("a number is not finite")
    network = Network(V, D, C, K)
    network.load_state_dict(arrays)  # which checks every name and shape
    return Classifier(labels, how, index, weights.numpy().copy(), network)


def _digest(arrays: dict[str, Tensor], contents: str) -> str:
    digest = hashlib.sha256(contents.encode())
    for name, array in sorted(arrays.items()):
        digest.update(f"{name} {array.dtype} {list(array.shape)}".encode())
        digest.update(array.numpy().data)
    return digest.hexdigest()
