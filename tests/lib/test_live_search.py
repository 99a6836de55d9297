"""Chapter 17's live figure ranks as the library does."""

import numpy as np
import pytest

from book.lib.live.search import search_figure
from book.lib.search import WAYS, Index

PASSAGES = [
    "We refund the full price of a return.",
    "Parcels are delivered on Saturday.",
    "Error E24 means that the <b>lid</b> is open.",
    "The battery lasts for ten hours.",
    "学生购物可以享受九折优惠。",
]
QUESTIONS = [
    "money back",
    "DELIVERING parcels, parcels",
    "電池 e24",
    "学生",
    "qzxqzx",
    "",
]


@pytest.fixture
def figure(tab):
    tab.set_content(search_figure(PASSAGES, QUESTIONS)._repr_html_())
    tab.frames[1].wait_for_selector("svg text")
    return tab.frames[1]


def test_its_scores_are_the_librarys(figure):
    index = Index(PASSAGES)
    for by in WAYS:
        for question, due in zip(QUESTIONS, index.scores(QUESTIONS, by)):
            script = "([question, by]) => partsOf(question)[by].map(sum)"
            ours = np.array(figure.evaluate(script, [question, by]))
            shares = (row / (np.abs(row).max() or 1) for row in (ours, due))
            assert np.allclose(*shares, atol=0.04), (question, by)


def test_a_typed_question_shows_its_passage_as_text(figure):
    figure.locator("#question").fill("")
    figure.locator("#question").press_sequentially("lid")
    assert figure.locator("#both li p").first.inner_text() == PASSAGES[2]
    assert figure.locator("#both svg text").first.text_content() == "lid"
