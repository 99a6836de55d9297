"""The sliding window, driven in a browser and held to the library's windows."""

import numpy as np
import pytest

from book.lib.live import window_figure
from book.lib.text import tokenize
from book.lib.windows import windows


@pytest.fixture
def figure(tab):
    tab.set_content(window_figure()._repr_html_())
    return tab.frames[1]


def texts(figure, selector):
    return figure.locator(selector).all_text_contents()


@pytest.mark.parametrize("m", [1, 3])
def test_the_examples_are_the_librarys(figure, m):
    sentence = "The Café’s ＣＡＴ, 2 dogs and the co\u00adoperative fox didn't sit!"
    figure.fill("#sentence", sentence)
    figure.fill("#m", str(m))
    tokens = np.array(tokenize(sentence))
    assert texts(figure, ".word") == list(tokens)

    examples = list(zip(*windows([tokens], m)))
    cbow = [f"{', '.join(context)} → {centre}" for centre, context in examples]
    assert texts(figure, ".example") == cbow
    figure.get_by_label("Skip-gram").check()
    pairs = [f"{centre} → {word}" for centre, context in examples for word in context]
    assert texts(figure, ".example") == pairs
    assert f"{len(cbow)} whole windows: {len(pairs)} ex" in figure.inner_text("#total")


def test_the_keyboard_moves_and_resizes_the_window(figure):
    assert texts(figure, ".token.green .word") == ["tea"]
    figure.press("#centre", "ArrowLeft")
    figure.press("#m", "ArrowLeft")
    assert texts(figure, ".token.green .word") == ["hot"]
    assert texts(figure, ".token.blue .word") == ["the", "tea"]

    figure.get_by_label("CBOW").press("ArrowRight")
    assert texts(figure, ".token.blue .word") == ["hot"]
    assert "2 examples" in figure.inner_text("#gives")
    assert "P(context | centre)" in figure.inner_text("#predicts")


def test_wide_windows_overlap_as_the_chapter_says(figure):
    figure.get_by_role("button", name="m = 7").click()
    assert "12 of this one's 14" in figure.inner_text("#overlap")
    assert figure.locator("#tokens .shared").count() == 12


def test_a_window_at_the_edge_is_explained(figure):
    assert not figure.is_visible("#edge")
    figure.locator(".word").last.click()
    assert figure.is_visible("#edge") and "previous" in figure.inner_text("#overlap")
    assert texts(figure, ".token.blue .word") == ["a", "small"]


def test_chinese_is_cut_into_words(figure):
    figure.fill("#sentence", "我喜欢喝茶，猫 吃 鱼")
    words = texts(figure, ".word")
    assert "喜欢" in words and words[-3:] == ["猫", "吃", "鱼"]


@pytest.mark.parametrize(
    ("sentence", "message"),
    [("?!", "at least two words"), ("word " * 70, "first 60 of your 70")],
    ids=["none", "too many"],
)
def test_too_few_or_too_many_words(figure, sentence, message):
    figure.fill("#sentence", sentence)
    assert message in figure.inner_text("#message")


def test_typed_markup_is_only_words(figure):
    sentence = "</script> $x$ <img src=x onerror=alert(1)>"
    figure.fill("#sentence", sentence)
    assert texts(figure, ".word") == tokenize(sentence)
    assert figure.locator("img").count() == 0


@pytest.mark.parametrize(
    ("sentence", "words"),
    [("我的笔记本很新", "笔记本"), ("我 爱 自然语言处理", "自然语言处理")],
)
def test_a_long_word_and_the_readers_own_cuts_are_kept(figure, sentence, words):
    figure.fill("#sentence", sentence)
    assert words in texts(figure, ".word")
