"""The step of negative sampling, held to section 6.1's numbers and its exercise."""

import re
from pathlib import Path
from types import SimpleNamespace

import nbformat
import numpy as np
import pytest

from book.lib.live.sampling import sampling_figure

CHAPTER = Path(__file__).parents[2] / "notebooks/06-escaping-the-softmax.ipynb"


@pytest.fixture(scope="module")
def cells():
    return {cell.id: cell for cell in nbformat.read(CHAPTER, 4).cells}


@pytest.fixture(scope="module")
def chapter(cells):
    """The worked example, and the solution of the exercise on one step."""
    names = {"np": np} | dict.fromkeys(["check", "show_table"], lambda *_: None)
    exec(cells["in-numbers"].source, names)
    exec(re.search(r"```python(.*?)```", cells["cell-28"].source, re.S)[1], names)
    return SimpleNamespace(**names)


@pytest.fixture
def frame(chapter):
    made = sampling_figure("moon", chapter.v, chapter.candidates, chapter.u)
    return made._repr_html_()


@pytest.fixture
def figure(tab, frame):
    tab.set_content(frame)
    return tab.frames[1]


def vectors(figure):
    return np.array(figure.evaluate("state.vectors"))


def test_the_notebook_stores_the_current_figure(cells, frame):
    assert cells["live-step"].outputs[0].data["text/html"] == frame


def test_the_table_is_the_worked_example(figure, chapter):
    texts = figure.locator("#rows td").all_inner_texts()
    shown = np.reshape([float(text.replace("−", "-")) for text in texts], (-1, 4))
    y, p_real = chapter.y, chapter.p_real
    columns = np.column_stack([y, chapter.scores, p_real, p_real - y])
    assert shown == pytest.approx(columns, abs=0.005)
    assert figure.inner_text("#loss").endswith(f"{chapter.losses.sum():.2f}")


@pytest.mark.parametrize(("k", "lr"), [(2, 0.5), (1, 1), (0, 0.1)])
def test_a_step_is_the_chapters_step(figure, chapter, k, lr):
    figure.fill("#k", str(k))
    figure.fill("#lr", str(lr))
    v, u, unused = chapter.v, chapter.u[: k + 1], chapter.u[k + 1 :]
    for _ in range(3):
        figure.press("#step", "Enter")
        v, u = chapter.sgns_step(v, u, lr)
        assert vectors(figure) == pytest.approx(np.vstack([v, u, unused]))


def test_the_keyboard_moves_a_vector_and_resets_it(tab, figure):
    start = vectors(figure)
    figure.locator(".handle").first.focus()
    for key in ("ArrowLeft", "ArrowLeft", "ArrowUp"):
        tab.keyboard.press(key)
    assert vectors(figure)[0] - start[0] == pytest.approx([-0.2, 0.1])
    figure.press("#k", "ArrowLeft")
    assert figure.locator("#rows tr").count() == 2
    figure.press("#reset", "Enter")
    assert np.array_equal(vectors(figure), start)


def test_a_vector_follows_the_pointer_until_it_is_let_go(tab, figure):
    plane = figure.locator("#plane").bounding_box()
    origin = plane["x"] + plane["width"] / 2, plane["y"] + plane["height"] / 2
    figure.locator(".handle").nth(2).hover()
    tab.mouse.down()
    tab.mouse.move(*origin)
    tab.mouse.up()
    tab.mouse.move(origin[0] + 4, origin[1])
    assert vectors(figure)[2] == pytest.approx([0, 0], abs=0.02)


def test_it_fits_a_phone_after_many_steps(tab, figure):
    tab.set_viewport_size({"width": 375, "height": 700})
    figure.evaluate("range(200).forEach(() => byId('step').click())")
    figure.wait_for_function(
        """() => innerWidth < 375 && document.documentElement.scrollWidth <= innerWidth
            && HANDLES.every(h => h.cx.baseVal.value < byId('plane').clientWidth)"""
    )
    assert "NaN" not in figure.inner_html(".columns")


def test_vectors_of_another_shape_are_refused():
    with pytest.raises(ValueError, match="two numbers"):
        sampling_figure("moon", np.ones(3), ["orbit"], np.ones((1, 3)))
