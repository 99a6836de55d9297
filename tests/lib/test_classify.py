"""The classifier and its file."""

import errno
import json
import pickle
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from scipy import sparse
from sklearn.naive_bayes import ComplementNB

from book.lib.classify import (
    blending,
    counting,
    load_classifier,
    model_file,
    save_classifier,
    train_classifier,
)
from book.lib.classify.features import Preprocessing, feature_weights
from book.lib.classify.network import Network, naive_bayes, times
from book.lib.errors import InputError
from book.lib.newsgroups import stand_in, strip

LABELS = ["pets", "space"]
EXAMPLES = [("cat purrs", 0), ("猫 dog", 0), ("orbit moon", 1), ("rocket moon", 1)]


@pytest.fixture(scope="module")
def classifier():
    return train_classifier(EXAMPLES, LABELS, dim=8)


@pytest.fixture
def path(classifier, tmp_path):
    save_classifier(classifier, tmp_path / "a.model")
    return tmp_path / "a.model"


def test_features_are_words_pieces_pairs_and_signs_with_the_subject_stressed():
    text = "Subject: Moon\n\nnoon 難吃！"
    names, counts = counting.count_features([text], Preprocessing())
    found = Counter(dict(zip(names, counts.toarray()[0])))
    due = {"<moon>": 4, "<moo": 4, "oon>": 5, "<noon>": 1, "moon noon": 1}
    due |= {"< subject": 1, "难吃 >": 1, "[吃]": 1, "[难]": 1, "[!]": 1}
    assert {name: found[name] for name in due} == due


def test_the_features_of_most_texts_are_kept_and_fewer_with_many_labels(monkeypatch):
    monkeypatch.setattr(counting, "MAX_SHORTCUT", 6)
    counts = sparse.csr_array([[4, 1, 1, 0], [0, 1, 1, 0], [0, 0, 1, 0]])
    assert counting.commonest(counts, C=1).tolist() == [2, 1, 0]
    assert counting.commonest(counts, C=3).tolist() == [2, 1]


def test_word_order_can_decide_the_label():
    good = ["not bad", "good", "really good", "bad? no, not bad"]
    bad = ["not good", "bad", "really bad", "good? no, not good"]
    examples = [(text, 0) for text in good] + [(text, 1) for text in bad]
    trained = train_classifier(examples, ["good", "bad"], dim=8)
    texts = ["it is not bad", "it is not good", "it is bad", "it is good"]
    assert [p.label for p in trained.predict(texts)] == ["good", "bad", "bad", "good"]


def noisy_examples(rng, count, noise):
    """One word tells the label, which is then reversed for a share of the texts."""
    words = [f"w{i}" for i in range(2000)]
    return [
        (
            " ".join([["cat", "moon"][label], *rng.choice(words, 8)]),
            int(label ^ (rng.random() < noise)),
        )
        for label in rng.integers(2, size=count)
    ]


@pytest.mark.parametrize("noise", [0.05, 0.3])
def test_it_is_as_sure_as_it_is_right(noise):
    rng = np.random.default_rng(0)
    trained = train_classifier(
        noisy_examples(rng, 1200, noise), LABELS, dim=8, epochs=2
    )
    new = noisy_examples(rng, 3000, noise)
    sureness = np.mean([p.probability for p in trained.predict(t for t, _ in new)])
    assert sureness == pytest.approx(trained.accuracy(new), abs=0.04)


def test_a_member_that_only_guesses_gets_no_share():
    rng = np.random.default_rng(0)
    y = rng.integers(3, size=2000)
    scores = rng.normal(size=(3, 2000, 3))
    scores[2] += 2 * np.eye(3)[y]
    *guessing, knowing = blending.choose_shares(scores, y)
    assert max(guessing) < 0.1 * knowing


def test_a_trial_holds_out_new_texts_and_leaves_every_label_some():
    texts = [f"text {i % 90}" for i in range(100)] + ["alone"]
    y = np.array([0] * 50 + [1] * 50 + [2])
    trials = list(blending.trials(texts, y))
    assert trials[0][1].tolist() == list(range(40, 50))  # label 1's last are copies
    for train, held in trials:
        assert set(y[train]) == {0, 1, 2}
        assert not {texts[i] for i in train} & {texts[i] for i in held}


def test_the_networks_gradient_equals_autograds():
    X = sparse.random_array((12, 9), density=0.4, format="csr", dtype="f", rng=0)
    network = Network(9, 4, 3, K=6).eval()
    dense = torch.tensor(X.toarray()[:, :6]) @ network.W_in + network.bias
    ours, theirs = (
        torch.autograd.grad(scores.square().sum(), network.W_in)[0]
        for scores in (network(X), network.layers(dense))
    )
    assert ours.any() and torch.allclose(ours, theirs, atol=1e-6)


def test_a_feature_of_one_label_outweighs_an_equally_rare_one_of_both():
    counts = sparse.csr_array([[1, 1], [1, 0], [0, 1], [0, 0]])
    lopsided, even = feature_weights(counts, sparse.csr_array(np.eye(2)[[0, 0, 1, 1]]))
    assert lopsided > 1.5 * even > 0


def test_the_sparse_product_and_naive_bayes_equal_their_references():
    X = sparse.random_array((12, 9), density=0.2, format="csr", dtype="f", rng=0)
    W, y = torch.randn(9, 4), np.arange(12) % 3
    assert np.allclose(times(X, W), X.toarray() @ W.numpy(), atol=1e-6)
    theirs = ComplementNB(alpha=0.3).fit(X, y).predict_proba(X)
    ours = times(X, naive_bayes(X, sparse.csr_array(np.eye(3, dtype="f")[y])))
    assert np.allclose(ours.softmax(dim=1), theirs, atol=1e-6)


def test_the_network_learns_real_posts_even_without_its_shortcut():
    data, alone = strip(stand_in()), []
    trained = train_classifier(
        data.known,
        data.groups,
        dim=16,
        epochs=4,
        on_epoch=lambda so_far: alone.append(so_far.accuracy(data.test)),
    )
    assert len(alone) == 4 and min(alone[-1], trained.accuracy(data.test)) > 0.7


def test_a_seed_repeats_and_leaves_the_global_generator_alone(classifier):
    before = torch.get_rng_state()
    same, other = (train_classifier(EXAMPLES, LABELS, dim=8, seed=n) for n in (0, 1))
    assert (
        same.predict(["cat"]) == classifier.predict(["cat"]) != other.predict(["cat"])
    )
    assert torch.equal(before, torch.get_rng_state())


def test_a_whole_text_is_read_and_its_neighbours_do_not_matter(classifier):
    texts = ["", "zzz " * 50_000 + "rockets", "貓", "!?", "x" * 100_000]
    together = classifier.predict(texts)
    for text, (label, probability, known) in zip(texts, together):
        assert classifier.predict([text]) == [
            (label, pytest.approx(probability), known)
        ]
    assert [p.label for p in together[1:3]] == ["space", "pets"]
    assert [p.known_words for p in together] == [0, 0, 1, 0, 0]
    assert classifier.predict([]) == []
    with pytest.raises(TypeError, match="list of texts"):
        classifier.predict("cat")


@pytest.mark.parametrize(
    ("examples", "labels", "cause"),
    [
        (EXAMPLES[:2], ["pets"], "2 to 1,000 labels, not 1"),
        (EXAMPLES[:2], LABELS, "numbers 0 to 1"),
        ([("cat", "pets"), ("moon", "space")], LABELS, "numbers 0 to 1"),
        ([("", 0), ("?", 1)], LABELS, "no text has a word"),
    ],
)
def test_unusable_examples_are_refused(examples, labels, cause):
    with pytest.raises(InputError, match=cause):
        train_classifier(examples, labels)


@settings(max_examples=15)
@given(
    st.lists(st.text(), min_size=2, max_size=4, unique=True),
    st.builds(Preprocessing, st.integers(0, 6), st.integers(0, 3)),
)
def test_any_model_survives_its_file(tmp_path_factory, labels, how):
    texts = [f"Subject: tea\n{label}" for label in labels]
    examples = [(text, i) for i, text in enumerate(texts)]
    trained = train_classifier(examples, labels, preprocessing=how, dim=3, epochs=1)
    path = tmp_path_factory.getbasetemp() / "模型 1"
    save_classifier(trained, path)
    assert load_classifier(path).predict([*texts, ""]) == trained.predict([*texts, ""])


def test_a_cut_or_a_changed_byte_is_refused(path):
    data = path.read_bytes()
    for at in range(0, len(data), 23):
        changed = data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]
        for damaged in (data[:at], changed):
            path.write_bytes(damaged)
            with pytest.raises(InputError, match="a.model"):
                load_classifier(path)


class Touch:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


@pytest.mark.parametrize(
    "write",
    [
        lambda path: path.write_bytes(pickle.dumps(Touch(path.with_name("ran")))),
        lambda path: torch.save(Touch(path.with_name("ran")), path),
        lambda path: path.write_text("<html>403 Forbidden</html>"),
        lambda path: path.write_bytes((2**60).to_bytes(8, "little") + b"{}"),
        lambda path: save_file({"weight": torch.ones(2)}, path),
    ],
    ids=["pickle", "torch", "html", "huge header", "other safetensors"],
)
def test_a_foreign_file_is_refused_and_never_run(tmp_path, write):
    write(tmp_path / "foreign")
    with pytest.raises(InputError, match="not a model from wordvec"):
        load_classifier(tmp_path / "foreign")
    assert not (tmp_path / "ran").exists()


def test_a_stored_model_of_version_1_predicts_as_when_it_was_saved():
    stored = load_classifier(Path(__file__).parent / "stored/classifier-v1.model")
    predictions = stored.predict(["Subject: cats\n\nmoon", "rockets", "貓"])
    assert [p.label for p in predictions] == ["space", "space", "pets"]
    assert [p.probability for p in predictions] == pytest.approx(
        [0.58883, 0.87073, 0.83189], abs=1e-4
    )


def test_a_stored_model_of_version_2_predicts_as_when_it_was_saved():
    stored = load_classifier(Path(__file__).parent / "stored/classifier-v2.model")
    predictions = stored.predict(["Subject: cats\n\nmoon", "rocket moon!", "貓"])
    assert [p.label for p in predictions] == ["space", "space", "pets"]
    assert [p.probability for p in predictions] == pytest.approx(
        [0.63547, 0.94463, 0.86928], abs=1e-4
    )


def test_a_later_version_is_refused_by_number(classifier, path, monkeypatch):
    with monkeypatch.context() as later_release:
        later_release.setattr(model_file, "VERSION", "3")
        save_classifier(classifier, path)
    with pytest.raises(InputError, match="has format version 3.*Upgrade"):
        load_classifier(path)


@pytest.mark.parametrize(
    "change",
    [
        {"labels": ["a", "b", "c"]},
        {"labels": [1, 2]},
        {"features": ["<cat>"]},
        {"preprocessing": {"subject": 10**12}},
        {"preprocessing": {"stem": True}},
    ],
)
def test_parts_that_do_not_fit_are_refused_despite_their_checksum(path, change):
    with safe_open(path, "pt") as file:
        header, arrays = file.metadata(), load_file(path)
    header["contents"] = json.dumps(json.loads(header["contents"]) | change)
    header["sha256"] = model_file._digest(arrays, header["contents"])
    save_file(arrays, path.with_name("b"), header)
    with pytest.raises(InputError, match="damaged"):
        load_classifier(path.with_name("b"))


@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "full"), KeyboardInterrupt()])
def test_a_failed_save_leaves_the_earlier_file(classifier, path, monkeypatch, fault):
    def write_some(self, data):
        self.write_text("the first few bytes")
        raise fault

    earlier = path.read_bytes()
    monkeypatch.setattr(Path, "write_bytes", write_some)
    with pytest.raises(type(fault)):
        save_classifier(classifier, path)
    assert list(path.parent.iterdir()) == [path] and path.read_bytes() == earlier
