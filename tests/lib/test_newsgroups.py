"""Loading 20 Newsgroups, with a made-up archive on a loopback server."""

import hashlib
import io
import pickle
import tarfile
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import fetch_20newsgroups
from sklearn.utils import Bunch

from book.cli import main
from book.lib.downloads import Unavailable
from book.lib.io import sources
from book.lib.newsgroups import (
    Newsgroups,
    Post,
    as_posts,
    load_newsgroups,
    newsgroups_home,
    stand_in,
    stand_in_home,
    strip,
)

NAME, CACHE = "20news-bydate.tar.gz", "20news-bydate_py3.pkz"


def made_up_archive():
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as tar:
        for part, numbers in (("train", [100, 9, 20]), ("test", [300, 200])):
            for group, word in (("rec.hockey", "puck"), ("sci.space", "orbit")):
                folder = tarfile.TarInfo(f"20news-bydate-{part}/{group}")
                folder.type = tarfile.DIRTYPE
                tar.addfile(folder)
                for n in numbers:
                    text = f"From: a\n\n> quoted\n{word} caf\xe9 {n}\n--\nsigned"
                    entry = tarfile.TarInfo(f"20news-bydate-{part}/{group}/{n}")
                    entry.size = len(text)
                    tar.addfile(entry, io.BytesIO(text.encode("latin-1")))
    return packed.getvalue()


ARCHIVE = made_up_archive()


@pytest.fixture
def server(server, tmp_path, monkeypatch):
    download = sources.NEWSGROUPS
    for urls in download.sources:
        server.serve(urls, [ARCHIVE])
    checksum = f"sha256:{hashlib.sha256(ARCHIVE).hexdigest()}"
    monkeypatch.setattr(sources, "NEWSGROUPS", download._replace(checksum=checksum))
    monkeypatch.setenv("WORDVEC_DATA", str(tmp_path))
    return server


def test_one_download_gives_posts_in_order(server):
    data = load_newsgroups()
    assert load_newsgroups() == data and len(server.requests) == 1
    assert data.groups == ["rec.hockey", "sci.space"]
    assert strip(data).known == [
        (f"{word} café {n}", label)
        for n in (9, 20, 100)
        for label, word in enumerate(["puck", "orbit"])
    ]


def write_cache(folder, texts, names):
    """As fetch_20newsgroups leaves it."""
    labels = np.zeros(len(texts), int)
    part = Bunch(
        data=texts, filenames=np.array(names), target=labels, target_names=["sci.space"]
    )
    pickled = pickle.dumps({"train": part, "test": part})
    (folder / CACHE).write_bytes(zlib.compress(pickled))


@pytest.mark.parametrize("folder", ["/data/sci.space/", "C:\\数据\\sci.space\\"])
def test_a_cache_from_any_system_will_do(server, tmp_path, folder):
    write_cache(tmp_path, ["late", "early"], [folder + "100", folder + "99"])
    assert load_newsgroups().known == [("early", 0), ("late", 0)]
    assert not server.requests


PIECES = "\n|\n\n| |--|>|hi|Al writes:|said:|says|writes in|In article|Quoted from|\r"


@given(st.lists(st.sampled_from([*PIECES.split("|"), "|", "wrote:"])).map("".join))
def test_strip_is_scikit_learns(tmp_path_factory, text):
    folder = tmp_path_factory.mktemp("cache")
    texts = [text, "From: a\n\n" + text]
    write_cache(folder, texts, ["1", "2"])
    theirs = fetch_20newsgroups(
        data_home=folder,
        remove=("headers", "footers", "quotes"),
        shuffle=False,
        download_if_missing=False,
    )
    ours = strip(Newsgroups("", [], [Post(text, 0) for text in texts], []))
    assert [post.text for post in ours.known] == theirs.data


def test_an_archive_that_is_put_there_by_hand_serves_scikit_learn(
    server, tmp_path, monkeypatch
):
    monkeypatch.setenv("WORDVEC_OFFLINE", "1")
    with pytest.raises(Unavailable) as refusal:
        newsgroups_home()
    assert str(tmp_path / NAME) in str(refusal.value)
    (tmp_path / NAME).write_bytes(ARCHIVE)
    assert fetched(newsgroups_home())[1:] == load_newsgroups()[1:]
    assert not server.requests


def fetched(home):
    options = {"data_home": home, "download_if_missing": False}
    return as_posts(
        *(fetch_20newsgroups(subset=s, **options) for s in ("train", "test"))
    )


def test_the_original_archive_stands_in_for_the_copy(server):
    server.fault = lambda url: 403 if "figshare" in url else None
    assert len(load_newsgroups().test) == 4 and len(server.requests) == 2


@pytest.mark.parametrize("name", [NAME, CACHE])
def test_a_damaged_file_is_named_and_left_alone(server, tmp_path, capsys, name):
    (tmp_path / name).write_text("<html>Not found</html>")
    with pytest.raises(Unavailable, match=name):
        load_newsgroups()
    assert list(tmp_path.iterdir()) == [tmp_path / name]
    assert not server.requests and capsys.readouterr().out == ""


def test_the_command_names_its_data_and_never_uses_the_stand_in(
    server, tmp_path, monkeypatch, capsys
):
    model = tmp_path / "news.model"
    command = ["classify", "train", "20newsgroups", "--strip", "-o", str(model)]
    monkeypatch.setenv("WORDVEC_OFFLINE", "1")
    assert main(command) == 1 and not model.exists() and not server.requests
    assert "save it as" in capsys.readouterr().err

    monkeypatch.setenv("WORDVEC_OFFLINE", "0")
    assert main(command) == 0 and model.exists()
    out = capsys.readouterr().out
    assert out == "accuracy\t1.0000\t4 stripped test posts of 20 Newsgroups\n"


def test_the_stand_in_says_what_it_is():
    data = stand_in()
    assert "stand-in" in data.name and "20 Newsgroups" not in data.name
    assert len(set(data.known + data.test)) == 200
    assert sum(post.label for post in data.test) == len(data.test) / 2
    again = fetched(stand_in_home())
    assert (again.name, set(again.test)) == (data.name, set(data.test))
