from pathlib import Path

import numpy as np
import pytest

from book.authoring.rebuild_vectors import BOOK_WORDS
from book.lib import load_vectors, shipped
from book.lib.downloads import data_folder
from book.lib.evaluate import agreement, analogies, simlex, wordsim
from book.lib.vectors import cosine, word_vectors
from book.lib.word_pairs import read_pairs

CHINESE_PAIRS = data_folder() / "zh-wordsim-240.tsv"


@pytest.mark.parametrize("language", shipped.LANGUAGES)
def test_a_file_is_small_and_has_the_books_words(language):
    vectors = load_vectors(language)
    assert len(vectors) >= 30_000 and set(BOOK_WORDS[language]) <= set(
        vectors.key_to_index
    )
    path = Path(shipped.__file__).with_name("data") / f"{language}.npz"
    assert path.stat().st_size <= 7_000_000


def test_the_english_vectors_are_good():
    en = load_vectors("en")
    assert analogies(en).value >= 0.55
    assert wordsim(en).value >= 0.70 and simlex(en).value >= 0.33


@pytest.mark.real_data
@pytest.mark.skipif(not CHINESE_PAIRS.exists(), reason="no zh-wordsim-240.tsv")
def test_the_chinese_vectors_are_good():
    assert agreement(load_vectors("zh"), read_pairs(CHINESE_PAIRS)).value >= 0.5


def test_storing_barely_turns_a_vector(tmp_path, monkeypatch):
    monkeypatch.setattr(shipped, "_FOLDER", tmp_path)
    rows = np.random.default_rng(0).normal(size=(2, 200)) * [[0.01], [50]]
    shipped.store("en", word_vectors(["a", "猫"], rows))
    assert cosine(load_vectors("en")[["a", "猫"]], rows).min() > 0.9999
