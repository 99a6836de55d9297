"""The classifier and its file."""

import errno
import json
import pickle
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors import safe_open
from safetensors.numpy import load_file, save_file
from scipy import sparse
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.naive_bayes import ComplementNB
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from book.lib import sentences
from book.lib.classify import (
    blending,
    counting,
    load_classifier,
    members,
    model_file,
    save_classifier,
    train_classifier,
)
from book.lib.classify.features import Preprocessing, feature_weights
from book.lib.classify.svm import fit_svm
from book.lib.errors import InputError
from book.lib.newsgroups import stand_in, strip

STORED = Path(__file__).with_name("stored")
LABELS = ["pets", "space"]
EXAMPLES = [("cat purrs", 0), ("猫 dog", 0), ("orbit moon", 1), ("rocket moon", 1)]


@pytest.fixture(scope="module")
def classifier():
    """With only a few rows of the table, so that its file is small."""
    trained = train_classifier(EXAMPLES, LABELS)
    table = trained.table
    pieces = "cat dog moon orbit rocket rockets 猫".split()
    rows = [table.index[piece] for piece in pieces]
    few = sentences.SentenceTable(pieces, table.steps[rows], table.step_size[rows])
    return replace(trained, table=few)


@pytest.fixture
def path(classifier, tmp_path):
    save_classifier(classifier, tmp_path / "a.model")
    return tmp_path / "a.model"


def test_features_are_words_pieces_pairs_and_signs_with_the_subject_stressed():
    text = "Subject: Moon\n\nnoon 難吃！"
    counted = counting.count_features([text, "next"], Preprocessing())
    names = counted.names(np.arange(counted.counts.shape[1]))
    found = Counter(dict(zip(names, counted.counts.toarray()[0])))
    assert "> <" not in names
    due = {"<moon>": 4, "<moo": 4, "oon>": 5, "<noon>": 1, "moon noon": 1}
    due |= {"< subject": 1, "难吃 >": 1, "[吃]": 1, "[难]": 1, "[!]": 1}
    assert {name: found[name] for name in due} == due


def test_the_features_of_most_texts_are_kept_and_fewer_with_many_labels(monkeypatch):
    monkeypatch.setattr(counting, "MAX_WEIGHTS", 6)
    counts = sparse.csr_array([[4, 1, 1, 0], [0, 1, 1, 0], [0, 0, 1, 0]])
    assert counting.commonest(counts, np.arange(3), C=1)[0].tolist() == [2, 1, 0]
    assert counting.commonest(counts, np.arange(3), C=3)[0].tolist() == [2, 1]


def test_word_order_can_decide_the_label():
    good = ["not bad", "good", "really good", "bad? no, not bad"]
    bad = ["not good", "bad", "really bad", "good? no, not good"]
    examples = [(text, 0) for text in good] + [(text, 1) for text in bad]
    trained = train_classifier(examples, ["good", "bad"])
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
    trained = train_classifier(noisy_examples(rng, 1200, noise), LABELS, epochs=2)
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


@pytest.mark.parametrize("at_once", [5, 128])
def test_the_svm_equals_scikit_learns(monkeypatch, at_once):
    monkeypatch.setattr("book.lib.classify.svm._LABELS_AT_ONCE", at_once)
    X = normalize(sparse.random_array((60, 40), density=0.3, dtype="f", rng=0)).tocsr()
    y = np.arange(60) % 12
    W, bias = fit_svm(
        sparse.csr_array(X[:, :30]), X[:, 30:].toarray(), y, C=12, epochs=200, seed=0
    )
    theirs = LinearSVC(intercept_scaling=0.1**0.5, tol=1e-7).fit(X.toarray(), y)
    assert np.allclose(X @ W + bias, theirs.decision_function(X.toarray()), atol=1e-3)


def test_the_discriminant_equals_scikit_learns(monkeypatch):
    monkeypatch.setattr(members, "_ROUND_TEXTS", 0)
    X, y = np.random.default_rng(0).normal(size=(30, 4)), np.arange(30) % 3
    W, bias = members.discriminant(X, sparse.csr_array(np.eye(3)[y]))
    theirs = LinearDiscriminantAnalysis(solver="lsqr").fit(X, y).predict_proba(X)
    assert np.allclose(blending.softmax(X @ W + bias), theirs)


def test_a_feature_of_one_label_outweighs_an_equally_rare_one_of_both():
    counts = sparse.csr_array([[1, 1], [1, 0], [0, 1], [0, 0]])
    lopsided, even = feature_weights(counts, sparse.csr_array(np.eye(2)[[0, 0, 1, 1]]))
    assert lopsided > 1.5 * even > 0


def test_naive_bayes_equals_scikit_learns():
    X = sparse.random_array((12, 9), density=0.2, format="csr", dtype="f", rng=0)
    y = np.arange(12) % 3
    theirs = ComplementNB(alpha=members.SMOOTHING).fit(X, y).predict_proba(X)
    ours = X @ members.naive_bayes(X, sparse.csr_array(np.eye(3, dtype="f")[y]))
    assert np.allclose(blending.softmax(ours), theirs, atol=1e-6)


def test_it_learns_real_posts_and_a_seed_repeats():
    data = strip(stand_in())
    first, same, other = (
        train_classifier(data.known, data.groups, seed=n) for n in (0, 0, 1)
    )
    assert first.accuracy(data.test) > 0.8
    assert first.predict(["god"]) == same.predict(["god"]) != other.predict(["god"])


def test_words_that_it_never_saw_count_in_both_languages():
    texts = ["a puppy", "astronauts", "小狗", "火箭和卫星"]
    answers = train_classifier(EXAMPLES, LABELS).predict(texts)
    assert [answer.label for answer in answers] == LABELS * 2


def test_a_labels_name_is_an_example_unless_it_is_only_a_code():
    examples = [("please look at this", 0), ("please look at that", 1)]
    named = train_classifier(examples, ["animals", "rockets"])
    answers = named.predict(["a puppy", "the launch of a satellite"])
    assert [answer.label for answer in answers] == ["animals", "rockets"]
    coded = train_classifier(examples, ["B", "17"])
    assert [answer.known_words for answer in coded.predict(["b", "17"])] == [0, 0]


def test_counting_in_blocks_changes_nothing(monkeypatch):
    texts = [text for text, _ in EXAMPLES] + ["", "Subject: moon\nmoon, moon"]
    whole = counting.count_features(texts, Preprocessing())
    monkeypatch.setattr(counting, "_TEXTS_AT_ONCE", 2)
    in_blocks = counting.count_features(texts, Preprocessing())
    assert np.array_equal(whole.pairs, in_blocks.pairs)
    assert (whole.counts != in_blocks.counts).nnz == 0


def test_predicting_loads_no_large_library(path):
    code = "import sys, book.lib.classify as c"
    code += "; c.load_classifier(sys.argv[1]).predict(['a'])"
    line = [sys.executable, "-c", f"{code}; print(*sys.modules)", path]
    loaded = subprocess.check_output(line, text=True).split()
    assert not {"torch", "gensim", "sklearn", "numba"} & set(loaded)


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


@settings(max_examples=6)
@given(
    st.lists(st.text(), min_size=2, max_size=4, unique=True),
    st.builds(Preprocessing, st.integers(0, 6), st.integers(0, 3)),
)
def test_any_model_survives_its_file(tmp_path_factory, labels, how):
    texts = [f"Subject: tea\n{label}" for label in labels]
    examples = [(text, i) for i, text in enumerate(texts)]
    trained = train_classifier(examples, labels, preprocessing=how, epochs=1)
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
        lambda path: save_file({"weight": np.ones(2)}, path),
    ],
    ids=["pickle", "torch", "html", "huge header", "other safetensors"],
)
def test_a_foreign_file_is_refused_and_never_run(tmp_path, write):
    write(tmp_path / "foreign")
    with pytest.raises(InputError, match="not a model from wordvec"):
        load_classifier(tmp_path / "foreign")
    assert not (tmp_path / "ran").exists()


def test_a_stored_model_of_version_1_predicts_as_when_it_was_saved():
    stored = load_classifier(STORED / "classifier-v1.model")
    predictions = stored.predict(["Subject: cats\n\nmoon", "rockets", "貓"])
    assert [p.label for p in predictions] == ["space", "space", "pets"]
    assert [p.probability for p in predictions] == pytest.approx(
        [0.58883, 0.87073, 0.83189], abs=1e-4
    )


def test_a_stored_model_of_version_2_predicts_as_when_it_was_saved():
    stored = load_classifier(STORED / "classifier-v2.model")
    predictions = stored.predict(["Subject: cats\n\nmoon", "rocket moon!", "貓"])
    assert [p.label for p in predictions] == ["space", "space", "pets"]
    assert [p.probability for p in predictions] == pytest.approx(
        [0.63547, 0.94463, 0.86928], abs=1e-4
    )


def test_a_stored_model_of_version_3_needs_no_table_but_its_own(monkeypatch):
    monkeypatch.setattr(sentences, "TABLE_FILE", Path("gone"))
    sentences.book_table.cache_clear()
    stored = load_classifier(STORED / "classifier-v3.model")
    predictions = stored.predict(["Subject: cats\n\nmoon", "rocket moon!", "貓"])
    assert [p.label for p in predictions] == ["pets", "space", "pets"]
    assert [p.probability for p in predictions] == pytest.approx(
        [0.50613, 0.62446, 0.60931], abs=1e-4
    )


@pytest.mark.parametrize("version", "12")
def test_an_older_model_can_be_saved_again(version, tmp_path):
    stored = load_classifier(STORED / f"classifier-v{version}.model")
    save_classifier(stored, tmp_path / "a")
    assert load_classifier(tmp_path / "a").predict(["cat"]) == stored.predict(["cat"])


def test_a_later_version_is_refused_by_number(classifier, path, monkeypatch):
    with monkeypatch.context() as later_release:
        later_release.setattr(model_file, "VERSION", "4")
        save_classifier(classifier, path)
    with pytest.raises(InputError, match="has format version 4.*Upgrade"):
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
    with safe_open(path, "np") as file:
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
