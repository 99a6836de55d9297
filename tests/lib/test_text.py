import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from book.lib.text import tokenize
from book.lib.vocabulary import Vocabulary
from book.lib.windows import windows


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("The King’s cat, 2 DOGS!", ["the", "king's", "cat", "2", "dogs"]),
        ("café cafe\u0301", ["café", "café"]),
        ("我喜欢喝茶", ["我", "喜欢", "喝茶"]),
        ("猫 吃 鱼", ["猫", "吃", "鱼"]),
        ("國王喜歡ＧＰＵ", ["国王", "喜欢", "gpu"]),
        ("\ufeffa\tb\u00a0c\u3000d\u200be\r\n", list("abcde")),
        ("co\u00adoperate 'quoted'", ["cooperate", "quoted"]),
        ("... !", []),
    ],
)
def test_tokenize(text, tokens):
    assert tokenize(text) == tokens


@given(st.text("abcÉé' ,.\n\t1猫鱼喜欢"), st.text("abcÉé' ,.\n\t1猫鱼喜欢"))
def test_a_space_separates_what_is_on_either_side(a, b):
    assert tokenize(f"{a} {b}") == tokenize(a) + tokenize(b)


@given(st.text("aZ09'_- \n") | st.text(st.characters(codec="ascii")))
def test_the_quick_way_for_ascii_gives_the_same_tokens(text):
    assert tokenize(text) + ["é"] == tokenize(f"{text} é")


@given(st.text())
def test_tokens_are_never_empty_and_hold_no_space(text):
    assert all(token.split() == [token] for token in tokenize(text))


def test_vocabulary_is_ordered_by_count_and_skips_unknown_words():
    vocab = Vocabulary([["b", "a", "a"], ["c", "a", "b"]], min_count=2)
    assert (vocab.words, list(vocab.counts)) == (["a", "b"], [3, 2])
    assert list(vocab.encode(["b", "c", "a"])) == [1, 0]


def test_a_string_is_not_taken_for_tokens():
    with pytest.raises(TypeError, match="list of tokens"):
        Vocabulary(["cat sat"])


def test_too_little_text_is_explained():
    with pytest.raises(ValueError, match="2 tokens, the highest count is 1.* is 5"):
        Vocabulary([["cat", "sat"]], min_count=5)


@given(st.lists(st.lists(st.integers(0, 9)), max_size=4), st.integers(1, 3))
def test_windows_equal_the_obvious_loop(documents, m):
    documents.append(list(range(7)))
    centres, contexts = windows([np.array(d, dtype=int) for d in documents], m)
    assert list(zip(centres.tolist(), contexts.tolist())) == [
        (d[t], d[t - m : t] + d[t + 1 : t + m + 1])
        for d in documents
        for t in range(m, len(d) - m)
    ]
