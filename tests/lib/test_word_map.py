import numpy as np
import pytest

from book.lib.errors import InputError
from book.lib.plots.maps import word_map
from book.lib.vectors import word_vectors

WORDS = ["cat", "dog", "孔明", "刘备", r"$\x{$"]
VECTORS = word_vectors(WORDS, np.random.default_rng(0).normal(size=(5, 4)))


@pytest.mark.filterwarnings("error::UserWarning")  # a missing glyph is a warning
@pytest.mark.parametrize(
    ("name", "start"), [("m.png", b"\x89PNG"), ("m.svg", b"<?xml"), ("m.PDF", b"%PDF")]
)
def test_a_map_of_a_plain_list_is_saved(tmp_path, name, start):
    word_map(VECTORS, WORDS).save(tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(start)


def test_words_are_looked_up_as_typed_and_drawn_once(tmp_path):
    groups = {"_pets": ["Cat", "Cat"], "none": [], "people": ["劉備", "Cat"]}
    word_map(VECTORS, groups).save(tmp_path / "m.svg")
    drawn = (tmp_path / "m.svg").read_text("utf-8")
    counts = [drawn.count(f"<!-- {text} -->") for text in ("Cat", "劉備", *groups)]
    assert counts == [1, 1, 1, 0, 1]


def test_a_mistake_is_named(tmp_path):
    with pytest.raises(InputError, match="'catt' is not in the vocabulary.*cat"):
        word_map(VECTORS, ["catt", "dog"])
    with pytest.raises(InputError, match="at least 2 words"):
        word_map(VECTORS, ["cat"])
    with pytest.raises(InputError, match="all the same"):
        word_map(VECTORS, ["Cat", "cat"])
    with pytest.raises(InputError, match=".png, .svg or .pdf"):
        word_map(VECTORS, WORDS).save(tmp_path / "m.doc")
