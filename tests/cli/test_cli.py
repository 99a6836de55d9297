import signal
import subprocess
import sys

import pytest

from book.cli import main
from book.lib import load_vectors

WORDVEC = [sys.executable, "-m", "book.cli"]
COMMANDS = (
    "new,mark,build,train,similar,evaluate,explore,search,"
    "classify,classify train,classify test,classify predict,"
)


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run a command beside a text.txt. Gives its status, stdout and stderr."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "text.txt").write_text("the cat sat\nthe dog sat\n" * 500, "utf-8")
    return lambda line: (main(line.split()), *capsys.readouterr())


def words(out):
    return [line.split("\t")[0] for line in out.splitlines()]


@pytest.mark.parametrize("command", COMMANDS.split(","))
def test_help_has_an_example_and_loads_nothing_heavy(command):
    line = [
        sys.executable,
        "-X",
        "importtime",
        *WORDVEC[1:],
        *command.split(),
        "--help",
    ]
    done = subprocess.run(line, capture_output=True, encoding="utf-8", check=True)
    assert f"\n  wordvec {command}" in done.stdout and "numpy" not in done.stderr


def test_train_then_query(run):
    status, out, err = run("train text.txt -o v.bin --sample 0 --epochs 2 --threads 1")
    assert (status, out, err.count("mean loss")) == (0, "", 2)
    assert words(run("similar v.bin Cat --top 1")[1]) == ["dog"]
    assert run("evaluate v.bin")[1].count("no score") == 3


def test_similar_equals_gensims_most_similar(run):
    theirs = load_vectors("en").most_similar(["king", "woman"], ["man"], topn=3)
    out = run("similar en king woman --minus man --top 3")[1]
    assert out == "".join(f"{word}\t{cosine:.4f}\n" for word, cosine in theirs)
    assert words(out)[0] == "queen"


def test_a_query_is_spelt_as_the_tokeniser_would(run):
    assert run("similar zh 國王") == run("similar zh 国王")
    assert len(words(run("similar zh 國王")[1])) == 10


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("similar en goverment", "Nearest spellings: government"),
        ("similar en king --minus king", "add up to zero"),
        ("similar missing.bin cat", "missing.bin: no such file"),
        ("similar en king --top 0", "top must be"),
        ("train text.txt -o v.txt --threads -1", "threads must be"),
        ("train text.txt -o v.txt --dim 0", "dim must be"),
        ("train text.txt -o no/v.txt", "the folder no does not exist"),
        ("train . -o text.txt", "part of the corpus"),
        ("train missing.txt -o v.txt", "missing.txt: no such file"),
        ("train text.txt -o v.txt --encoding klingon", "klingon"),
        ("train text.txt -o v.txt --min-count 9999", "3000 tokens"),
        ("evaluate en --pairs text.txt", "text.txt does not begin with"),
        ("build", "holds no course"),
    ],
)
def test_a_mistake_gives_one_line_and_writes_nothing(run, tmp_path, line, cause):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (1, "", 1) and cause in err
    assert [path.name for path in tmp_path.iterdir()] == ["text.txt"]


def test_diverged_vectors_are_not_written(run, tmp_path):
    status, _, err = run("train text.txt -o v.txt --lr 500 --sample 0")
    assert status == 1 and "diverged" in err and not (tmp_path / "v.txt").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGINT to send")
def test_ctrl_c_leaves_the_earlier_file(run, tmp_path):
    (tmp_path / "v.txt").write_bytes(b"earlier")
    job = subprocess.Popen(
        [*WORDVEC, "train", "text.txt", "-o", "v.txt", "--epochs", "100000"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    next(line for line in job.stderr if b"mean loss" in line)
    job.send_signal(signal.SIGINT)
    assert job.communicate()[1].endswith(b"stopped.\n") and job.returncode == 130
    assert (tmp_path / "v.txt").read_bytes() == b"earlier"


def test_new_never_overwrites_and_restores_what_is_missing(run, tmp_path):
    assert run("new course")[0] == 0
    first, second, *_ = sorted((tmp_path / "course/notebooks").glob("*.ipynb"))
    first.write_text("my work", "utf-8")
    second.unlink()
    assert "Copied 1 " in run("new course")[2]
    assert first.read_text("utf-8") == "my work" and second.exists()
