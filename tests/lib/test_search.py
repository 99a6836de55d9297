"""Sentence vectors, BM25 and the index."""

import subprocess
import sys

import bm25s
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import ndcg_score
from tokenizers.models import WordPiece

from book.lib.downloads import Unavailable
from book.lib.search import WAYS, Index, bm25
from book.lib.sentence_tests import SearchTask, scifact, sts, xquad
from book.lib.sentences import TABLE_FILE, book_table, embed
from book.lib.terms import count_terms

each_way = pytest.mark.parametrize("by", WAYS)


def found(passages, query, **options):
    [hits] = Index(passages).search([query], **options)
    assert all(np.isfinite(hit.score) for hit in hits)
    assert all(hit.score > 0 for hit in hits if query in passages[hit.passage])
    return [hit.passage for hit in hits]


def test_a_row_has_length_1_or_is_all_zeros():
    rows = embed(["Giraffe", "喝茶 and CAFÉ", "", "?!", "qzxqzx", "ภาษา", "x" * 10**6])
    assert rows.dtype == np.float32
    assert np.allclose(np.linalg.norm(rows, axis=1), [1, 1, 0, 0, 0, 0, 0], atol=1e-5)
    assert embed([]).shape == (0, 256) and TABLE_FILE.stat().st_size <= 16e6
    with pytest.raises(TypeError, match="list of texts"):
        embed("tea")


@given(st.lists(st.text("ab Z9é猫貓茶,\n", max_size=12), max_size=5))
def test_a_texts_vector_does_not_depend_on_its_neighbours(texts):
    for text, row in zip(texts, embed(iter(texts)), strict=True):
        assert np.allclose(embed([text.replace("貓", "猫").upper()])[0], row, atol=1e-5)


@given(st.text("abcdeinrst019", min_size=1, max_size=20))
def test_pieces_are_those_of_the_tokenizers_library(word):
    assert book_table().rows_of(word) == [
        token.id for token in WORD_PIECE.tokenize(word)
    ]


WORD_PIECE = WordPiece(book_table().index, unk_token="a")


def test_search_loads_no_large_library():
    code = "import sys, book.lib.search as s; [*s.Index(['a']).search(['a'])]"
    code += "; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"torch", "gensim", "sklearn", "numba"} & set(loaded)


@given(st.lists(st.lists(st.sampled_from("abcde"), min_size=1), min_size=1, max_size=6))
def test_bm25_equals_bm25s(passages):
    library = bm25s.BM25()
    library.index(passages, show_progress=False)
    names, counts = count_terms(map(" ".join, passages))
    for name, ours in zip(names, bm25(counts).toarray().T):
        assert np.allclose(ours, library.get_scores([name]), atol=1e-5)


def test_ndcg_equals_scikit_learns_and_a_tie_earns_nothing():
    scores = np.random.default_rng(0).random((3, 30))
    task = SearchTask([], [], [[0], [3, 4, 9], list(range(15))])
    truth = [np.isin(range(30), right) for right in task.right]
    assert task.ndcg(scores).mean() == pytest.approx(
        100 * ndcg_score(truth, scores, k=10)
    )
    assert task.ndcg(np.ones((3, 30))).max() == 0


@each_way
def test_awkward_passages_and_queries(by):
    assert sorted(found(["green tea", "black tea"], "tea", by=by)) == [0, 1]
    assert found(["tea", "", "?!", "tea"], "tea", by=by) == [0, 3]
    assert found(["tea"] * 50, "tea", top=3, by=by) == [0, 1, 2]
    assert found(["tea"], "", by=by) == found(["tea"], "qzxqzx", by=by) == []
    assert found(["", "!"], "tea", by=by) == []
    for query in "电脑", "電腦", "脑":
        assert found(["今天下雨", "我的電腦壞了"], query, by=by)[0] == 1


def test_words_match_by_stem_and_vectors_across_languages():
    assert found(["she walked home", "he ran"], "walking", by="words") == [0]
    assert found(["the train is late", "my cat is ill"], "猫生病了")[0] == 1


def test_among_few_passages_one_common_word_does_not_outweigh_the_meaning():
    passages = ["How do I close my account?", "The package is late.", "我忘记了密码。"]
    passages += ["I was charged twice.", "The app crashes.", "Error E24", "Error E42"]
    assert found(passages, "where is my parcel")[0] == 1
    assert found(passages, "我被扣了两次钱")[0] == 3
    assert found(passages, "what is error e42")[0] == 6


def test_a_document_is_one_hit():
    passages = ["tea"] * 40 + ["tea and cake", "cake"]
    assert found(passages, "tea", top=2, documents=[0] * 40 + [1, 2]) == [0, 40]


@pytest.mark.real_data
def test_the_table_on_the_real_sets():
    try:
        english, chinese, claims = xquad("en"), xquad("zh"), scifact()
        assert sts("en").score(embed) > 74 and sts("zh").score(embed) > 68
    except Unavailable as reason:
        pytest.skip(str(reason))
    for task in english, chinese, claims, english._replace(queries=chinese.queries):
        index = Index(task.passages)
        both, words = (task.ndcg(index.scores(task.queries, by)) for by in WAYS[:2])
        assert both.mean() >= words.mean()
