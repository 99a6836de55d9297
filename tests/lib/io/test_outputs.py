"""Writing a file never costs the user another one, and leaves no litter."""

import os
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from book.lib.errors import InputError
from book.lib.io.files import check_output, replacing

pytestmark = pytest.mark.skipif(os.name != "posix", reason="links and modes")


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    """A folder with a text, and links to a folder, a file, nothing and itself."""
    monkeypatch.chdir(tmp_path)
    for folder in ("corpus/deep", "elsewhere", "corpus2"):
        os.makedirs(folder)
    for name in ("corpus/a.txt", "b.txt", "old.bin"):
        (tmp_path / name).write_text("text", "utf-8")
    links = {"pos": "elsewhere", "b": "b.txt", "c": "c.txt", "again": "corpus"}
    for name, target in links.items():
        os.symlink(tmp_path / target, f"corpus/{name}")
    os.symlink("corpus/deep", "door")
    os.symlink("corpus/new.bin", "link.bin")
    return "corpus"


@pytest.mark.parametrize(
    "output",
    "corpus/a.txt corpus/v corpus/deep/v corpus2/../corpus/v b.txt "
    "door/v link.bin".split(),
)
def test_an_output_that_would_be_read_as_input_is_refused(corpus, output):
    with pytest.raises(InputError, match="part of the corpus"):
        check_output(output, [corpus])


@pytest.mark.parametrize("output", ["v", "old.bin", "corpus2/v", "corpus/../v"])
def test_an_output_beside_the_input_is_accepted(corpus, output):
    check_output(output, [corpus, "b.txt", "missing"])


@pytest.fixture
def old(tmp_path):
    (tmp_path / "v.bin").write_bytes(b"old")
    return tmp_path / "v.bin"


def write(path):
    with replacing(path) as partial:
        partial.write_bytes(b"new")
        return stat.S_IMODE(partial.parent.stat().st_mode)


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_file_keeps_its_mode(old, mode):
    old.chmod(mode)
    assert write(old) == 0o700
    assert (old.read_bytes(), stat.S_IMODE(old.stat().st_mode)) == (b"new", mode)


def test_a_read_only_file_is_refused(old):
    old.chmod(0o444)
    with pytest.raises(InputError, match="v.bin: the file or its folder is read-only"):
        write(old)
    assert old.read_bytes() == b"old"


def test_the_longest_name_can_be_written_from_any_thread(tmp_path):
    path = tmp_path / ("v" * 255)
    with ThreadPoolExecutor() as pool:
        pool.submit(write, path).result()
    assert path.read_bytes() == b"new"
