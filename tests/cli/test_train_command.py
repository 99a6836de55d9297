"""What `wordvec train` shows, warns of and survives."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from gensim.test.utils import datapath

from book.cli import main
from book.lib import load_vectors, trainer
from book.lib.vectors import nearest

NEWS = datapath("lee_background.cor")  # 60,000 words
TRAIN = [sys.executable, "-m", "book.cli", "train", "text.txt", "-o", "v.bin"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs its pipes and limits")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("text.txt").write_text("the cat sat\nthe dog sat\n" * 500, "utf-8")


@pytest.fixture
def train(capsys):
    def run(corpus, options=""):
        line = ["train", corpus, "-o", "v.bin", "--threads", "1", *options.split()]
        return main(line), capsys.readouterr().err

    return run


def test_a_run_shows_its_ten_commonest_words(train):
    words = ["&quot;", "\x1b[2J", *"ABCDEFGHIJ"]
    text = "\n".join(" ".join(words[:n]) for n in range(1, 13))
    Path("a.csv").write_bytes(f'id,Body\n1,"{text}"\n2,\xff'.encode("latin-1"))
    options = "--column body --tokenized --errors ignore --sample 0 --min-count 1"
    status, err = train("a.csv", options)
    assert status == 0 and "commonest: &quot; '\\x1b[2J' A B C D E F G H\n" in err


def test_a_run_shows_which_listed_words_it_lacks(train):
    Path("list").write_text("The Cat\nhot dog\n", "utf-8")
    err = train("text.txt", "--words list --sample 0")[1]
    assert "vector: 1 of 2\n" in err and "--min-count: hot_dog\n" in err
    assert "the_cat" in load_vectors("v.bin")
    assert "part of the corpus" in train("text.txt", "--words list -o list")[1]


@pytest.mark.parametrize("model", ["skipgram", "cbow"])
@pytest.mark.parametrize(
    ("options", "sign"),
    [
        ("", None),
        ("--epochs 5", "cosine of"),
        ("--lr 0.000001", "against 4.16 untrained"),
        ("--epochs 60 --negative 1", None),
        ("--lr 0.15 --epochs 10", None),
    ],
)
def test_vectors_that_have_learnt_nothing_are_not_saved(train, model, options, sign):
    status, err = train(NEWS, f"--model {model} {options}")
    assert (status, Path("v.bin").exists()) == ((1, False) if sign else (0, True))
    assert (sign or "saved v.bin") in err


def test_the_library_suits_its_epochs_to_the_text_too():
    corpus = trainer.read_corpus(NEWS)
    with pytest.warns(UserWarning, match="learnt nothing"):
        trainer.train(corpus, epochs=5)
    assert "palestinian" in nearest(trainer.train(corpus, threads=1), "israeli", 30)


def test_a_run_that_ends_worse_than_it_began_is_refused(train):
    status, err = train(NEWS, "--lr 0.3 --epochs 5")
    assert status == 1 and "diverged" in err and "against 4.16 untrained" in err
    assert not Path("v.bin").exists()


@posix
def test_a_run_that_a_closed_pipe_ends_is_no_success():
    reader, writer = os.pipe()
    os.close(reader)
    status = subprocess.call(TRAIN, stdout=writer, stderr=writer)
    os.close(writer)
    assert status != 0 and not Path("v.bin").exists()


@posix
def test_a_full_temporary_folder_is_named(tmp_path):
    import resource

    done = subprocess.run(
        TRAIN,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "TMPDIR": str(tmp_path), "PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999)),
    )
    assert done.returncode == 1 and f"wordvec: {tmp_path}: " in done.stderr
    assert "Set TMPDIR" in done.stderr
