"""The network that trains in the page, held to the code in chapter 3's cells."""

import ast
from itertools import product
from pathlib import Path
from types import SimpleNamespace

import nbformat
import numpy as np
import pytest

from book.lib.live import training_figure
from book.lib.vectors import cosine
from book.lib.vocabulary import Vocabulary

CHAPTER = Path(__file__).parents[2] / "notebooks/03-a-lookup-table-that-learns.ipynb"
# The page's timer ticks only when a test says so.
MANUAL_TIMER = """() => {
    let action;
    window.setInterval = (f) => (action = f, 1);
    window.clearInterval = () => action = null;
    window.tick = (times) => range(times).forEach(() => action?.());
}"""


@pytest.fixture
def chapter():
    """The notebook's own corpus and functions: the first statements that make them."""
    wanted = {"groups", "verbs", "sentences", "vocab", "pairs", "examples"}
    wanted |= {"V", "X", "Y", "softmax", "forward", "loss", "gradients", "train"}
    names = {"np": np, "product": product, "Vocabulary": Vocabulary}
    for cell in nbformat.read(CHAPTER, 4).cells:
        if cell.cell_type == "code" and "train" not in names:
            for node in ast.parse(cell.source).body:
                if wanted & defines(node):
                    exec(ast.unparse(node), names)
    return SimpleNamespace(**names)


def defines(node):
    if isinstance(node, ast.Assign):
        return {n.id for n in ast.walk(node.targets[0]) if isinstance(n, ast.Name)}
    return {node.name} if isinstance(node, ast.FunctionDef) else set()


@pytest.fixture
def figure(tab):
    tab.set_content(training_figure()._repr_html_())
    tab.frames[1].evaluate(MANUAL_TIMER)
    return tab.frames[1]


def weights(figure, chapter):
    """The page's two matrices, with the words in the chapter's order."""
    words, W1, W2 = figure.evaluate("[WORDS, state.W1, state.W2]")
    assert sorted(words) == sorted(chapter.vocab.words)
    order = [words.index(word) for word in chapter.vocab.words]
    return np.array(W1)[order], np.array(W2)[:, order]


def numpy_history(figure, chapter, targets, **settings):
    """What the chapter's `train` does from the page's present weights."""
    return chapter.train(chapter.X, targets, weights(figure, chapter), **settings)


def number(text):
    return float(text.replace("−", "-"))


@pytest.mark.parametrize(
    ("target", "matrix", "lr"), [("a neighbour", "Y", 2), ("the word itself", "X", 0.5)]
)
def test_a_step_is_the_chapters_step(figure, chapter, target, matrix, lr):
    figure.get_by_label(target, exact=True).check()
    figure.select_option("#lr", str(lr))
    targets = getattr(chapter, matrix)
    for W1, W2 in numpy_history(figure, chapter, targets, epochs=3, lr=lr)[1:]:
        figure.press("#step", "Enter")
        for ours, theirs in zip(weights(figure, chapter), (W1, W2)):
            np.testing.assert_allclose(ours, theirs, rtol=0, atol=1e-12)
        loss = chapter.loss(chapter.X, targets, W1, W2)
        assert number(figure.inner_text("#loss")) == pytest.approx(loss, abs=5.1e-5)


def test_play_runs_the_chapters_training_and_shows_it(figure, chapter):
    history = numpy_history(figure, chapter, chapter.Y)
    figure.click("#play")
    figure.evaluate("tick(400)")
    assert figure.inner_text("#epoch") == str(len(history) - 1)
    assert figure.inner_text("#play") == "Play"

    figure.select_option("#word", "tea")
    W1, W2 = history[-1]
    tea = chapter.vocab.index["tea"]
    _, Z = chapter.forward(np.eye(chapter.V), W1, W2)
    expected = np.column_stack([W1, W2.T, W1[tea] @ W2, Z[tea]])
    rows = [row.split() for row in figure.locator("#rows tr").all_inner_texts()]
    assert len(rows) == chapter.V
    for word, *cells in rows:
        shown = [number(cell) for cell in cells]
        row = expected[chapter.vocab.index[word]]
        assert shown == pytest.approx(row, abs=0.0051, rel=0.0051)

    # The map is W_in, but for its scale and a y axis that points down.
    dots = figure.locator("#map .dot").evaluate_all(
        """dots => dots.map(d => [d.textContent,
            [d.firstChild.cx.baseVal.value, -d.firstChild.cy.baseVal.value]])"""
    )
    points = np.array([dict(dots)[word] for word in chapter.vocab.words])
    centred = [(rows - rows.mean(axis=0)).ravel() for rows in (points, W1)]
    assert cosine(*centred) > 0.9999
    cat, dog = chapter.vocab.encode(["cat", "dog"])
    assert cosine(W1[cat], W1[dog]) > 0.99 > 0.5 > cosine(W1[cat], W1[tea])


def test_pause_reset_and_a_new_start(figure):
    start = figure.evaluate("state.W1")
    figure.click("#play")
    figure.evaluate("tick(5)")
    figure.get_by_role("button", name="Pause").click()
    paused = figure.inner_text("#epoch")
    figure.evaluate("tick(5)")
    assert figure.inner_text("#epoch") == paused != "0"

    figure.click("#reset")
    assert figure.evaluate("state.W1") == start
    figure.click("#reseed")
    assert figure.evaluate("state.W1") != start
    assert np.std(figure.evaluate("state.W1")) == pytest.approx(0.1, abs=0.03)


def test_too_long_a_step_is_explained(figure):
    figure.select_option("#lr", "50")
    figure.click("#play")
    figure.evaluate("tick(400)")
    assert "Lower the learning rate" in figure.inner_text("#message")
    assert "NaN" not in figure.inner_html("body > .columns")


def test_the_error_goes_once_training_has_recovered(tab):
    tab.set_content(training_figure().page)
    tab.select_option("#lr", "50")
    tab.click("#play")
    tab.wait_for_selector("#message:not(:empty)")
    tab.select_option("#lr", "0.5")
    tab.click("#step")
    assert tab.inner_text("#message") == ""
