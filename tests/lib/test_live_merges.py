"""The merges figure, driven in a browser and held to chapter 14's own code."""

import ast
from collections import Counter
from itertools import pairwise

import pytest

from book.authoring.contents import ROOT, code_cells, read
from book.lib.live.merges import merges_figure

COUNTS = {"_play": 5, "_played": 3, "_stayed": 2, "_banana": 4, "_aaaa": 3}
ALPHABET = set("".join(COUNTS))


@pytest.fixture(scope="module")
def chapter():
    names = {"Counter": Counter, "pairwise": pairwise}
    for cell in code_cells(read(ROOT / "notebooks/14-pieces-of-words.ipynb")):
        for node in ast.parse(cell.source).body:
            if getattr(node, "name", "") in ("merge", "learn_merges", "cut"):
                exec(ast.unparse(node), names)
    return names


@pytest.fixture
def merges(chapter):
    return chapter["learn_merges"](COUNTS, 12)


@pytest.fixture
def figure(tab, merges):
    tab.set_content(merges_figure(merges, ALPHABET)._repr_html_())
    return tab.frames[1]


def tokens(figure):
    return figure.locator(".current .token").all_text_contents()


def test_every_cut_is_the_chapters(figure, chapter, merges):
    for word in ["played", "sled", "bananas", "aaaaa"]:
        figure.fill("#word", word)
        for done in range(len(merges) + 1):
            figure.fill("#done", str(done))
            assert tokens(figure) == chapter["cut"](f"_{word}", merges[:done])


def test_the_keyboard_picks_a_word_and_moves_the_slider(figure, chapter, merges):
    figure.get_by_role("button", name="unplayable").press("Enter")
    figure.press("#done", "Home")
    assert figure.inner_text("h2") == "11 tokens: _ u n p l a y a b l e"
    figure.press("#done", "End")
    assert tokens(figure) == chapter["cut"]("_unplayable", merges)


@pytest.mark.parametrize(
    ("word", "message"),
    [(" ", "Type a word."), ("play火😀", "token: 火 😀"), ("<b>", "token: < >")],
)
def test_an_empty_word_or_an_unknown_character_is_explained(figure, word, message):
    figure.fill("#word", word)
    assert figure.inner_text("#message").endswith(message)


def test_the_longest_word_fits_a_phone(tab, figure):
    tab.set_viewport_size({"width": 375, "height": 700})
    figure.wait_for_function("innerWidth < 375")
    figure.fill("#word", "banana" * 3 + "aa")
    assert figure.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert figure.locator("#steps").evaluate(
        "s => s.getBBox().x + s.getBBox().width <= s.clientWidth"
    )
