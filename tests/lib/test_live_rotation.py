"""The rotation figure, driven in a browser and held to numpy."""

import numpy as np
import pytest
from scipy.spatial.distance import pdist
from scipy.stats import special_ortho_group

from book.lib.live.rotation import STEPS, part_turns, rotation_figure
from book.lib.vectors import unit_rows

PAIRS = [("狗", "dog"), ("猫", "cat"), ("马", "horse"), ("鱼", "fish"), ("鸟", "bird")]
R = special_ortho_group.rvs(8, random_state=0)
CHINESE, NOISE = unit_rows(np.random.default_rng(0).normal(size=(2, len(PAIRS), 8)))
ENGLISH = unit_rows(CHINESE @ R + 0.2 * NOISE)


@pytest.fixture
def figure(tab):
    tab.set_content(rotation_figure(PAIRS, CHINESE, ENGLISH, R)._repr_html_())
    return tab.frames[1]


@pytest.mark.parametrize("mirror", [1, -1])
def test_the_turn_runs_from_the_rows_to_their_product_with_r(mirror):
    matrix = R * [mirror, *[1] * 7]
    stages = part_turns(CHINESE, matrix)
    assert np.allclose(stages[0], CHINESE) and np.allclose(stages[-1], CHINESE @ matrix)


def test_half_the_turn_is_a_rotation_and_twice_that_is_the_whole():
    half = part_turns(np.eye(8), R)[STEPS // 2]
    assert np.allclose(half @ half.T, np.eye(8)) and np.allclose(half @ half, R)


@pytest.mark.parametrize(("key", "rows"), [("Home", CHINESE), ("End", CHINESE @ R)])
def test_the_keyboard_shows_numpys_numbers_and_map(figure, key, rows):
    figure.press("#turn", key)
    figure.press("#follow", "ArrowDown")
    cosines = rows @ ENGLISH.T
    nearest = cosines.argmax(axis=1)
    assert figure.inner_text("h2").endswith(f"{sum(nearest == range(5))} of 5")
    said = figure.inner_text("#followed").replace("−", "-")
    assert said.startswith(f"猫 has the cosine {cosines[1, 1]:.2f} with “cat”")
    assert said.endswith(f"“{PAIRS[nearest[1]][1]}”.")

    dots = figure.locator("circle").evaluate_all(
        "dots => dots.map(dot => [dot.cx.baseVal.value, dot.cy.baseVal.value])"
    )
    plane = np.linalg.svd(ENGLISH - ENGLISH.mean(axis=0))[2][:2].T
    drawn, true = pdist(dots), pdist(rows @ plane)
    assert np.allclose(drawn / drawn.max(), true / true.max(), atol=0.01)


def test_it_fits_a_phone_and_labels_the_followed_pair(tab, figure):
    tab.set_viewport_size({"width": 375, "height": 700})
    figure.wait_for_function("innerWidth < 375")
    figure.select_option("#follow", index=2)
    assert figure.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert figure.locator("text.followed").all_text_contents() == ["horse", "马"]
