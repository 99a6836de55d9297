import gzip
import lzma
import pickle

import numpy as np
import pytest
from gensim.models import KeyedVectors
from hypothesis import given, settings
from hypothesis import strategies as st

from book.lib import load_vectors
from book.lib.errors import InputError
from book.lib.vector_files import save_vectors
from book.lib.vectors import word_vectors

WORDS, ROWS = ["cat", "猫", "1990"], np.array([[1, 0.5, -2], [0, 1, 0.25], [3, 0, 1]])
GLOVE = "cat 1 0.5 -2\n猫 0 1 2.5e-1\n1990 3 0 1\n".encode()
TEXT = b"3 3\n" + GLOVE
BINARY = b"3 3\n" + b"".join(
    f"{word} ".encode() + row.astype("<f4").tobytes() for word, row in zip(WORDS, ROWS)
)
SAVED = {
    "glove.txt": GLOVE,
    "word2vec.txt": TEXT,
    "fasttext.vec": TEXT.replace(b"\n", b" \n"),
    "windows.txt": b"\xef\xbb\xbf" + TEXT.replace(b"\n", b"\r\n") + b"\r\n",
    "tabs.tsv": GLOVE.replace(b" ", b"\t").strip(),
    "glove.txt.gz": gzip.compress(GLOVE),
    "a.bin": BINARY,
    "a.bin.xz": lzma.compress(BINARY),
    "binary under another name": BINARY,
    "text named.bin": TEXT,
    "indented.txt": b"".join(b"  " + line for line in GLOVE.splitlines(True)),
}


def load(folder, data, name="vectors.txt"):
    (folder / name).write_bytes(data)
    return load_vectors(folder / name)


@pytest.mark.parametrize("name", SAVED)
def test_every_form_gives_the_same_vectors(tmp_path, name):
    vectors = load(tmp_path, SAVED[name], name)
    assert vectors.index_to_key == WORDS and np.array_equal(vectors.vectors, ROWS)


@pytest.mark.parametrize("name", ["v.txt", "v.bin", "v.bin.gz"])
def test_gensim_reads_our_files_and_we_read_gensims(tmp_path, name):
    path, binary = str(tmp_path / name), "bin" in name
    save_vectors(word_vectors(WORDS, ROWS), path)
    theirs = KeyedVectors.load_word2vec_format(path, binary=binary)
    theirs.save_word2vec_format(path, binary=binary)
    for vectors in (theirs, load_vectors(path)):
        assert vectors.index_to_key == WORDS and np.array_equal(vectors.vectors, ROWS)


# Any four bytes but NaN and infinity, and often bytes that could be part of a text row.
LIKE_TEXT = st.lists(st.sampled_from(b"17 \n.-e\r"), min_size=4, max_size=4).map(bytes)
NUMBER = (LIKE_TEXT | st.binary(min_size=4, max_size=4)).filter(
    lambda raw: np.isfinite(np.frombuffer(raw, "<f4")[0])
)


@settings(max_examples=400)
@given(
    words=st.lists(
        st.text("a1.-é猫\u00a0\u3000\x85<\0\x1f\ufeff", min_size=1),
        min_size=1,
        max_size=4,
        unique=True,
    ),
    D=st.integers(1, 3),
    numbers=st.lists(NUMBER, min_size=12, max_size=12),
    name=st.sampled_from(["v.txt", "v.bin", "v.vec.gz", "v.BIN.bz2"]),
)
def test_a_round_trip_is_exact(tmp_path_factory, words, D, numbers, name):
    path = tmp_path_factory.getbasetemp() / name
    raw = b"".join(numbers[: len(words) * D])
    save_vectors(word_vectors(words, np.frombuffer(raw, "<f4").reshape(-1, D)), path)
    back = load_vectors(path)
    assert back.index_to_key == words and back.vectors.tobytes() == raw


@pytest.mark.parametrize("V", [1, 20_000])
@pytest.mark.parametrize(
    "row", [b"7\n\x80?\0\0\0?", b"0.25", b"1.5 -2.5", b"1\nab 2.5"]
)
def test_our_binary_file_is_read_even_if_it_spells_text(tmp_path, row, V):
    rows = np.frombuffer(row * V, "<f4").reshape(V, -1)
    save_vectors(word_vectors([f"w{i}" for i in range(V)], rows), tmp_path / "v.bin")
    assert np.array_equal(load_vectors(tmp_path / "v.bin").vectors, rows)


@pytest.mark.parametrize("name", ["v.txt", "v.bin"])
def test_rows_at_the_limits_are_read_back(tmp_path, name):
    words = [letter * 10_000 for letter in "𠀀𠀁𠀂𠀃"]
    rows = np.frombuffer(b"1.5 " * 4 * 4096, "<f4").reshape(4, -1)
    save_vectors(word_vectors(words, rows), tmp_path / name)
    assert np.array_equal(load_vectors(tmp_path / name)[words], rows)


@pytest.mark.parametrize(
    ("words", "D"), [([], 2), (["a"], 0), (["a"], 4097), (["\udcff"], 2), ([""], 2)]
)
def test_what_could_not_be_read_back_is_not_written(tmp_path, words, D):
    with pytest.raises(InputError, match="Cannot save"):
        save_vectors(word_vectors(words, np.ones((len(words), D))), tmp_path / "v.bin")
    assert list(tmp_path.iterdir()) == []


def test_a_gzip_header_holds_the_real_name(tmp_path):
    save_vectors(word_vectors(WORDS, ROWS), tmp_path / "mine.vec.gz")
    assert (tmp_path / "mine.vec.gz").read_bytes()[10:].startswith(b"mine.vec\0")


@pytest.mark.parametrize("form", ["glove", "text", "binary", "binary by gensim"])
@pytest.mark.parametrize("lost", [b"", b" ", b"\t", ("哈" * 33).encode()[:-1]])
def test_a_blank_or_cut_word_is_skipped_with_one_warning(tmp_path, form, lost):
    words = [lost, *(word.encode() for word in WORDS), lost]
    data = b"" if form == "glove" else b"5 3\n"
    for word, row in zip(words, np.vstack([[7, 7, 7], ROWS, [7, 7, 7]])):
        as_text = " ".join(map(str, row)).encode()
        data += (
            word + b" " + (row.astype("<f4").tobytes() if "bin" in form else as_text)
        )
        data += b"" if "gensim" in form else b"\n"
    with pytest.warns(UserWarning, match="skipped 2 row") as warned:
        vectors = load(tmp_path, data)
    assert len(warned) == 1
    assert vectors.index_to_key == WORDS and np.array_equal(vectors.vectors, ROWS)


def test_unusual_spaces_stay_inside_their_tokens(tmp_path):
    words = ["a\u00a0b", "a\u3000b", "\u3000", "ab"]
    data = "".join(f"{word} {i} 1\n" for i, word in enumerate(words)).encode()
    assert load(tmp_path, data).index_to_key == words


def test_a_repeated_word_keeps_its_first_row(tmp_path):
    with pytest.warns(UserWarning, match="'cat'") as warned:
        vectors = load(tmp_path, b"3 2\ncat 1 0\ncat 0 1\ndog 1 1\n")
    assert len(warned) == 1 and list(vectors["cat"]) == [1, 0]
    assert [word for word, _ in vectors.most_similar("cat")] == ["dog"]


REFUSED = {
    "does not begin with a word": b"It was a dark night.\n",
    "Unpack an archive": b"PK\3\4\0",
    "every word in it is blank": b"1 2\n 1 2\n",
    "line 2 should have 2 numbers, not 1": b"cat 1 2\n1990 2\n",
    "line 3 should have 3 numbers, not 1": b"2 3\ncat 1 2 3\ndog 0.5\n",
    "line 2 should have 2 numbers, not 3": b"cat 1 2\ndog 1 2 3\n",
    "header says 4 rows, but it has 3": b"4 3\n" + GLOVE,
    "more rows than its header": b"2 3\n" + GLOVE,
    "'dog' holds NaN": b"cat 1 2\ndog nan 1\n",
    "'cat' holds NaN or infinity": b"cat 1e99 2\n",
    "'0,5' where a number is due": b"cat 0,5 2\n",
    "row 3 is cut off": BINARY[:-2],
    "claims 9,000,000,000 words": b"9000000000 300\ncat 1\n",
    "of 900,000 dimensions": b"1 900000\ncat 1\n",
    "over 10,000 characters": b"x" * 10_001 + b" 1 2\n",
    "save_word2vec_format": pickle.dumps(WORDS),
    "in UTF-8": TEXT.decode().encode("utf-16"),
    "line 3 is not UTF-8": TEXT.decode().replace("猫", "狗").encode("gbk"),
    "does not begin": b"",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, cause):
    with pytest.raises(InputError, match=f"vectors.txt.*{cause}"):
        load(tmp_path, REFUSED[cause])


def test_a_word_with_a_space_is_refused_before_writing(tmp_path):
    with pytest.raises(InputError, match="new_york"):
        save_vectors(word_vectors(["a", "new york", "b"], ROWS), tmp_path / "v.txt")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(28, "No space left")])
def test_a_failed_save_leaves_the_earlier_file(tmp_path, monkeypatch, failure):
    def fail(_):
        raise failure

    (tmp_path / "v.txt").write_bytes(b"earlier")
    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(type(failure)):
        save_vectors(word_vectors(WORDS, ROWS), tmp_path / "v.txt")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"earlier"]
