import gzip
import hashlib
import lzma
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, repeat
from pathlib import Path
from random import Random

import pytest
import requests
import truststore
from hosts import extractor_pieces

from book.lib import datasets
from book.lib.chinese_text import chinese_corpus
from book.lib.downloads import Unavailable, data_folder
from book.lib.io import fetching, sources
from book.lib.io.fetching import Download, fetch

REAL_DATA = Path(os.environ.get("WORDVEC_DATA", "absent"))
PIECES = [Random(n).randbytes(300_000) for n in range(3)]
WHOLE = b"".join(PIECES)
FILE = Download(
    "a.bin",
    [[f"https://example.org/{n}" for n in range(3)]],
    f"md5:{hashlib.md5(WHOLE).hexdigest()}",
    megabytes=1,
)


def in_turn(*faults, then=None):
    remaining = chain(faults, repeat(then))
    return lambda url: next(remaining)


@pytest.fixture
def host(server):
    server.serve(FILE.sources[0], PIECES)
    return server


@pytest.fixture
def serve(server, monkeypatch):
    """Have one of the book's downloads be these bytes."""

    def one(name, contents):
        download = getattr(sources, name)
        urls = download.sources[0]
        server.serve(urls, [contents, *[b""] * (len(urls) - 1)])
        checksum = f"md5:{hashlib.md5(contents).hexdigest()}"
        monkeypatch.setattr(sources, name, download._replace(checksum=checksum))

    return one


def test_pieces_are_joined_once_under_one_bar(host, monkeypatch):
    bars = []
    monkeypatch.setattr(fetching, "progress", lambda it, *a: bars.append(a) or it)
    with ThreadPoolExecutor() as notebooks:
        paths = list(notebooks.map(fetch, [FILE] * 3))
    assert [path.read_bytes() for path in paths] == [WHOLE] * 3
    assert len(host.requests) == 3 and len(bars) == 1
    files = [path for path in data_folder().rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < len(WHOLE) + 100


@pytest.mark.parametrize(
    "faults",
    [[429] * 5, ["breaks"] * 2, ["breaks", "ignores ranges"], ["gzip"], ["silence"]],
)
def test_a_passing_fault_needs_no_second_call(host, faults):
    host.fault = in_turn(None, *faults)
    assert fetch(FILE).read_bytes() == WHOLE


def test_the_next_call_goes_on_from_a_break(host):
    host.fault = in_turn(None, "breaks", then=403)
    with pytest.raises(Unavailable, match="403"):
        fetch(FILE)
    host.fault, host.requests = in_turn(), []
    assert fetch(FILE).read_bytes() == WHOLE
    assert host.requests == [
        ("example.org/1", "bytes=131072-"),
        ("example.org/2", None),
    ]


@pytest.mark.parametrize("fault", [403, 429, "silence", "corrupt"])
def test_a_failure_says_where_to_put_the_file(host, fault):
    host.fault = in_turn(then=fault)
    with pytest.raises(Unavailable) as refusal:
        fetch(FILE)
    path = data_folder() / FILE.name
    assert str(path) in str(refusal.value) and not path.exists()
    host.fault = in_turn()
    assert fetch(FILE).read_bytes() == WHOLE


def test_offline_makes_no_request(server, monkeypatch):
    monkeypatch.setenv("WORDVEC_OFFLINE", "1")
    assert "WORDVEC_OFFLINE" in datasets.glove()[1].missing and server.requests == []


def test_the_corpus_is_the_extract_or_text8_or_the_stand_in(serve):
    _, origin = datasets.large_corpus()
    assert not origin.real and "enwiki-1.txt" in origin.missing
    serve("TEXT8", gzip.compress(b" tea cup" * 9))
    corpus, origin = datasets.large_corpus()
    assert corpus.vocab.words == ["tea", "cup"] and origin.real
    serve("ENWIKI_1", b'<doc id="1">\n' + b"milk\n" * 9 + b"</doc>\n")
    assert datasets.large_corpus()[0].vocab.words == ["milk"]


def test_glove_is_downloaded(serve):
    serve("GLOVE", gzip.compress(b"2 2\ndog 1 0\ncat 1 1\n"))
    vectors, origin = datasets.glove()
    assert vectors.index_to_key == ["dog", "cat"] and origin.real


@pytest.mark.real_data
@pytest.mark.parametrize(
    ("download", "packed"),
    [(sources.ENWIKI_1, "enwiki-1.txt.xz"), (sources.ZHWIKI_START, "zhwiki.txt.xz")],
    ids=["English", "Chinese"],
)
def test_the_real_bytes_in_the_real_pieces(server, monkeypatch, download, packed):
    if not (REAL_DATA / packed).is_file():
        pytest.skip(f"the data folder has no {packed}")
    monkeypatch.setattr(fetching, "TIMEOUT", 20)
    [urls] = download.sources
    with lzma.open(REAL_DATA / packed) as file:
        pieces = extractor_pieces(file.read((len(urls) + 1) * 1_100_000))[: len(urls)]
    server.serve(urls, pieces)
    server.fault = in_turn(None, 429, None, "breaks")
    assert sources.extract(download).read_bytes() == b"".join(pieces)
    if download is sources.ZHWIKI_START:
        assert chinese_corpus()[1].real


def test_a_download_trusts_the_systems_certificates():
    request = requests.Request("GET", "https://example.org").prepare()
    adapter = fetching._SystemTrust()
    context = adapter.get_connection_with_tls_context(request, True).conn_kw[
        "ssl_context"
    ]
    assert isinstance(context, truststore.SSLContext) and context.check_hostname


def test_loading_glove_does_not_import_numba():
    program = "import sys, book.lib.datasets as d; d.glove(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "gensim" in modules.split() and "numba" not in modules.split()
