"""The explorer, driven in a browser and held to the full vectors."""

import re
from base64 import b64decode, b64encode
from functools import cache

import numpy as np
import pytest

from book.lib import load_vectors
from book.lib.live import explorer
from book.lib.live.choosing import SAMPLES
from book.lib.text import fold
from book.lib.vectors import unit_rows

full = cache(load_vectors)
each_language = pytest.mark.parametrize("language", ["en", "zh"])
UNPACKED = """async language => {
    const rows = [...lexicons[language].vectors.values()];
    const reader = new FileReader();
    reader.readAsDataURL(new Blob(rows));
    await new Promise(resolve => reader.onload = resolve);
    return [lexicons[language].words, reader.result.split(',')[1]];
}"""


@pytest.fixture(scope="module")
def frame():
    return explorer()._repr_html_()


@pytest.fixture
def figure(tab, frame):
    tab.set_content(frame)
    tab.frames[1].wait_for_selector("#rows tr")
    return tab.frames[1]


def ask(figure, *words):
    figure.get_by_label("Analogy" if words[1:] else "Neighbours").check()
    for field, word in zip(["#a", "#b", "#c"] if words[1:] else ["#word"], words):
        figure.fill(field, word)
    figure.press(field, "Enter")
    return listed(figure)


def listed(figure):
    rows = map(str.split, figure.locator("#rows tr:visible").all_inner_texts())
    return {word: float(cosine.replace("−", "-")) for word, cosine in rows}


def test_it_is_small_enough(frame):
    assert len(frame.encode()) <= 1_850_000


@each_language
def test_the_cosine_of_every_pair_is_pythons(figure, language):
    words, data = figure.evaluate(UNPACKED, language)
    ours = np.frombuffer(b64decode(data), "<f4").reshape(len(words), -1)
    exact = unit_rows(full(language)[words])
    error = np.abs(ours @ ours.T - exact @ exact.T).max()
    print(f"{language}: {len(words)} words, largest error {error:.4f}")
    assert error < 0.0095  # the table's rounding adds up to 0.0005

    figure.check(f"[value={language}]")
    assert f"holds {len(words):,} " in figure.inner_text("#holds")
    assert len(words) >= 2500 and sum(map(str.isdigit, words)) < 10


@each_language
def test_the_examples_give_pythons_lists(figure, language):
    for words in map(str.split, SAMPLES[language]):
        shown = ask(figure, *words)
        best = full(language).most_similar(words[::2], words[1::2], topn=100)
        assert len(shown) >= 10
        assert shown == pytest.approx({w: dict(best)[w] for w in shown}, abs=0.01)
        ranked = [cosine for _, cosine in best[: len(shown)]]
        assert list(shown.values()) == pytest.approx(ranked, abs=0.01)


def test_the_map_puts_nearer_words_nearer(figure):
    shown = ask(figure, "apple")
    dots = dict(
        figure.locator("#map .dot").evaluate_all(
            """dots => dots.map(d => [d.textContent,
                [d.firstChild.cx.baseVal.value, d.firstChild.cy.baseVal.value]])"""
        )
    )
    radii = [np.hypot(*np.subtract(dots[word], dots["apple"])) for word in shown]
    assert np.corrcoef(radii, list(shown.values()))[0, 1] < -0.999


def test_an_analogy_with_and_without_its_own_words(figure):
    shown = list(ask(figure, "king", "man", "woman"))
    assert "queen" in shown[:2] and "king" not in shown
    figure.press("#exclude", "Space")
    assert list(listed(figure))[:2] == ["king", shown[0]]

    ask(figure, "cat", "cat", "cat")
    assert "NaN" not in figure.inner_html("#result")


def test_the_keyboard_walks_from_word_to_word(tab, figure):
    first = next(iter(listed(figure)))
    figure.locator("#rows button").first.press("Enter")
    assert figure.input_value("#word") == first
    second = next(iter(listed(figure)))
    tab.keyboard.press("Enter")
    assert figure.input_value("#word") == second


def test_case_width_and_traditional_script_are_folded(figure):
    for typed, word in [(" Ｃat ", "cat"), ("國王", "国王"), ("電腦", "电脑")]:
        assert ask(figure, typed) and f"“{word}”" in figure.inner_text("#heading")


def test_an_unknown_word_gets_near_spellings(figure):
    assert ask(figure, "king", "man", "womna") == {}
    assert re.search(r"“womna” is not among .* words", figure.inner_text("#message"))
    figure.locator("#message").get_by_role("button", name="woman").press("Enter")
    assert "queen" in listed(figure) and figure.inner_text("#message") == ""

    assert ask(figure, "计算鸡") == {}
    assert "计算机" in figure.locator("#message button").all_inner_texts()
    assert ask(figure, " ") == {} and "Type a word" in figure.inner_text("#message")


def test_typed_text_stays_text(figure):
    for typed in ["</script>", "$x$", "<img src=x onerror=alert(1)>", "__proto__"]:
        assert ask(figure, typed) == {}
        assert f"“{typed}”" in figure.inner_text("#message")
    assert figure.locator("img").count() == 0


def test_in_a_notebook_a_missing_word_may_be_in_the_full_vectors(figure):
    assert ask(figure, "oboist") == {}
    assert "full vectors may have it" in figure.inner_text("#message")


@pytest.mark.parametrize(
    "failure", ["Promise.reject()", "Promise.resolve()"], ids=["no file", "no data"]
)
def test_a_failed_download_is_reported_and_tried_again(tab, frame, failure):
    book = f"{{language: 'en', messages: {{}}, fullVectors: () => {failure}}}"
    tab.set_content(f"<script>window.BOOK = {book}</script>{frame}")
    figure = tab.frames[1]
    figure.wait_for_selector("#rows tr")
    for word, is_stored in [("oboist", False), ("apple", True)]:
        ask(figure, word)
        figure.wait_for_selector("#message >> text=could not be loaded")
        assert bool(listed(figure)) == is_stored
        assert not re.search("rendered book|first question", figure.inner_text("body"))

    words = [*full("en").index_to_key[:-1], "oboist"]
    steps = np.round(127 * unit_rows(full("en").vectors[:, :8])).astype(np.int8)
    tab.evaluate(
        "full => { BOOK.fullVectors = async () => full; }",
        {"words": words, "steps": b64encode(steps.tobytes()).decode()},
    )
    ask(figure, "oboist")
    figure.wait_for_selector("#heading >> text=oboist")
    assert figure.inner_text("#message") == ""
    assert "holds all" in figure.inner_text("#holds")


@pytest.mark.parametrize("edition", ["", "zh/"])
def test_in_the_book_a_question_loads_every_word(tab, built_book, edition):
    tab.goto((built_book / f"{edition}notebooks/07-explore.html").as_uri())
    figure = tab.wait_for_selector("iframe.live-figure").content_frame()
    figure.wait_for_selector("#rows tr")
    assert figure.evaluate("Object.keys(loading)") == []
    for language, words in [("en", "books shop hungry"), ("zh", "生日 桌子 醫院")]:
        for word in words.split():
            figure.fill("#word", word)
            figure.press("#word", "Enter")
            figure.wait_for_selector("#result")
            best = full(language).most_similar(fold(word), topn=15)
            assert listed(figure) == pytest.approx(dict(best), abs=0.0006)


def test_the_first_chinese_analogy_works(figure):
    figure.check("[value=zh]")
    figure.get_by_label("Analogy").check()
    assert figure.inner_text("#heading") == "巴黎 − 法国 + 日本 ≈ 东京"


def test_a_latin_neighbour_of_a_chinese_word_stays_chinese(figure):
    assert "note" in ask(figure, "小米")
    figure.get_by_role("button", name="note", exact=True).click()
    figure.press("#word", "Enter")
    assert figure.is_checked("[value=zh]") and "小米" in listed(figure)


def test_a_switch_keeps_what_was_typed(figure):
    ask(figure, "dog", "cat", "horse")
    figure.get_by_label("Neighbours").check()
    figure.fill("#word", "river")
    for value in ("zh", "analogy", "en", "neighbours"):
        figure.check(f"[value={value}]")
    assert [figure.input_value(field) for field in ("#word", "#a")] == ["river", "dog"]


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["国王", "man", "woman"], "Keep to one language"),
        (["ice cream"], "Type one word in each box"),
        (["我喜欢猫"], "Its parts:我喜欢猫"),
    ],
)
def test_mixed_languages_and_phrases_get_their_own_advice(figure, words, advice):
    assert ask(figure, *words) == {}
    assert advice in figure.inner_text("#message")
