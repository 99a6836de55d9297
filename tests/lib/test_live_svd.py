"""The line to turn and the matrix to rebuild, held to the code in chapter 2's cells."""

import re
from html import unescape
from pathlib import Path
from types import SimpleNamespace

import nbformat
import numpy as np
import pytest

from book.lib.vectors import cosine

CHAPTER = Path(__file__).parents[2] / "notebooks/02-topics-by-svd.ipynb"


@pytest.fixture(scope="module")
def chapter():
    """The names that the notebook's first cells set."""
    cells = nbformat.read(CHAPTER, 4).cells
    names = {}
    for cell in cells:
        if cell.cell_type == "code" and "pair_ids" not in names:
            exec(cell.source, names)
    return SimpleNamespace(**names)


@pytest.fixture
def line(tab, chapter):
    figure = chapter.line_figure(chapter.points, chapter.recipe_words)
    tab.set_content(figure._repr_html_())
    return tab.frames[1]


@pytest.fixture
def rebuild(tab, chapter):
    figure = chapter.rebuild_figure(chapter.X, chapter.names, chapter.pair_ids, 2)
    tab.set_content(figure._repr_html_())
    return tab.frames[1]


def numbers(figure, selector):
    """The number that ends each element's text."""
    texts = figure.locator(selector).all_text_contents()
    return [float(text.split()[-1].replace("−", "-")) for text in texts]


@pytest.mark.parametrize("degrees", [0, 37, 90, 150])
def test_places_and_error_are_the_chapters(line, chapter, degrees):
    line.fill("#angle", str(degrees))
    direction = [np.cos(np.radians(degrees)), np.sin(np.radians(degrees))]
    places, error = chapter.points @ direction, chapter.line_error(direction)
    assert numbers(line, ".place") == pytest.approx(places, abs=0.051)
    assert numbers(line, "#error") == pytest.approx([error], abs=0.051)
    assert bool(line.inner_text("#verdict")) == (degrees == 37)


def test_the_keyboard_turns_the_line_and_finds_the_best(line):
    assert numbers(line, "#error") == [27]
    line.press("#angle", "ArrowRight")
    assert numbers(line, "#error")[0] < 27
    line.press("#best", "Enter")
    assert numbers(line, "#error") == [9]
    assert "(0.80, 0.60)" in line.inner_text("#direction")


def test_the_line_follows_a_drag(tab, line):
    def middle(word):
        box = line.locator("#plane circle.blue").nth(word).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    oil, egg = middle(1), middle(0)
    tab.mouse.move(*oil)
    tab.mouse.down()
    assert line.input_value("#angle") == "14"
    tab.mouse.move(*egg)
    tab.mouse.up()
    tab.mouse.move(*oil)
    assert line.input_value("#angle") == "37"


@pytest.mark.parametrize("k", range(1, 8))
def test_the_product_and_the_cosines_are_the_chapters(rebuild, chapter, k):
    rebuild.fill("#k", str(k))
    W = chapter.U[:, :k] * chapter.sigma[:k]
    product = W @ chapter.Vt[:k]
    cosines = [cosine(W[a], W[b]) for a, b in chapter.pair_ids]
    assert numbers(rebuild, ".entry") == pytest.approx(product.ravel(), abs=0.0051)
    assert numbers(rebuild, ".cosine") == pytest.approx(cosines, abs=0.0051)
    filled = (chapter.X == 0) & (product > 0.2)
    assert rebuild.locator(".filled").count() == filled.sum()


def test_the_keyboard_slides_k(rebuild):
    assert numbers(rebuild, ".cosine")[0] == 0.99
    rebuild.press("#k", "ArrowLeft")
    assert numbers(rebuild, ".cosine") == [1, 1, 1]
    rebuild.press("#k", "End")
    assert numbers(rebuild, ".cosine") == [0, 0, 0]


@pytest.mark.parametrize("half", ["line", "rebuild"])
def test_each_half_stands_alone_and_fits_a_phone(tab, request, half):
    tab.set_viewport_size({"width": 375, "height": 720})
    figure = request.getfixturevalue(half)
    assert figure.locator("h2").count() == 1 and figure.locator("svg text").count()
    assert figure.evaluate("document.body.scrollWidth <= innerWidth")


def test_the_notebook_stores_the_current_sources(chapter):
    def sources(frame):
        return re.sub(r'<script id="data".*', "", unescape(frame))

    cells = nbformat.read(CHAPTER, 4).cells
    outputs = [o.get("data", {}) for cell in cells for o in cell.get("outputs", [])]
    frames = [o["text/html"] for o in outputs if "srcdoc" in o.get("text/html", "")]
    fresh = chapter.line_figure(chapter.points, chapter.recipe_words)._repr_html_()
    assert [sources(frame) for frame in frames] == 2 * [sources(fresh)], "make refresh"
