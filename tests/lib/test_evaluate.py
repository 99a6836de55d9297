import numpy as np
import pytest
from gensim.test.utils import datapath
from sklearn.metrics.pairwise import cosine_similarity

from book.cli import main
from book.cli.queries import similar
from book.lib import load_vectors
from book.lib.corpora import lee
from book.lib.evaluate import agreement, analogies, analogy_questions, simlex, wordsim
from book.lib.text import fold
from book.lib.vector_files import save_vectors
from book.lib.vectors import cosine, word_vectors
from book.lib.vocabulary import Vocabulary

WORDS = Vocabulary(lee().background).words
ROWS = np.random.default_rng(0).normal(size=(len(WORDS), 8))


def test_cosine_equals_scikit_learns_even_for_a_zero_vector():
    rows = np.vstack([ROWS[:5], np.zeros(8)])
    assert np.allclose(cosine(rows, rows[0]), cosine_similarity(rows)[0])


def test_a_transposed_matrix_is_refused():
    with pytest.raises(ValueError, match="W_out.T"):
        word_vectors(WORDS, ROWS.T)


@pytest.fixture(scope="module")
def vectors():
    """Real vectors, with some words in capitals and some there in both cases."""
    en = load_vectors("en")
    words = [w.title() if i % 3 else w for i, w in enumerate(en.index_to_key[:6000])]
    words[-300:] = [word.upper() for word in words[1000:1300]]
    words = list(dict.fromkeys(words))
    return word_vectors(words, en[[word.lower() for word in words]][:, :60])


@pytest.mark.parametrize(
    ("test", "name"), [(wordsim, "wordsim353.tsv"), (simlex, "simlex999.txt")]
)
def test_similarity_scores_equal_gensims(vectors, test, name):
    _, theirs, missing = vectors.evaluate_word_pairs(datapath(name))
    ours = test(vectors)
    assert ours.value == pytest.approx(theirs.statistic, abs=1e-4)
    assert 100 * ours.covered / ours.total == pytest.approx(100 - missing)


def test_the_analogy_score_equals_gensims(vectors):
    questions = datapath("questions-words.txt")
    theirs, (*_, total) = vectors.evaluate_word_analogies(
        questions, restrict_vocab=5900
    )
    ours = analogies(vectors, V=5900)
    assert ours.value == pytest.approx(theirs) and 0.2 < theirs < 0.9
    assert ours.covered == len(total["correct"] + total["incorrect"])


def test_searching_in_blocks_changes_no_answer(vectors, monkeypatch):
    whole = analogies(vectors, V=2000)
    monkeypatch.setattr("book.lib.evaluate._BLOCK", 700)
    assert analogies(vectors, V=2000) == whole


def test_words_beyond_the_searched_rows_are_named_and_can_be_reached(tmp_path, capsys):
    family = {word for question in analogy_questions()["family"] for word in question}
    words = [f"aa{i:05}" for i in range(30_000)] + sorted(family)
    rows = np.random.default_rng(0).normal(size=(len(words), 2))
    save_vectors(word_vectors(words, rows), path := str(tmp_path / "sorted.bin"))
    main(["evaluate", path])
    out, err = capsys.readouterr()
    assert "Only the first 30,000 of" in out
    assert f"--rows {len(words)} covers 506 more" in err
    main(["evaluate", path, "--rows", str(len(words))])
    out, err = capsys.readouterr()
    assert "covers 506 of" in out and err == ""


TRADITIONAL = "國家 學校 電腦 老師 醫生 汽車 電話 銀行 飛機 圖書 頭髮 發 髮".split()


def chain(words, rows):
    """Each word with the next, rated by the true cosine."""
    return list(zip(words, words[1:], cosine(rows[:12], rows[1:13])))


def test_traditional_pairs_find_their_own_traditional_rows():
    score = agreement(word_vectors(TRADITIONAL, ROWS[:13]), chain(TRADITIONAL, ROWS))
    assert score.covered == 12 and score.value == pytest.approx(1)  # 發 is not 髮


def test_either_script_finds_the_other():
    both = TRADITIONAL[:12], [fold(word) for word in TRADITIONAL[:12]]
    for held, asked in (both, both[::-1]):
        vectors = word_vectors(held, ROWS[:12])
        assert agreement(vectors, chain(asked, ROWS)).value == pytest.approx(1)
        table = vectors.index_to_key, vectors.vectors
    assert similar(*table, [asked[2]]) == similar(*table, [held[2]])


def test_no_score_is_given_for_a_handful_of_pairs():
    with pytest.raises(ValueError, match="cover 0 of the 353"):
        wordsim(word_vectors(["a", "b"], ROWS[:2]))
