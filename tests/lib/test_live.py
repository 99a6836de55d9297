"""What the live figures share: their frames, as made, as stored and as built."""

import json
import re
import zlib
from base64 import b64decode
from functools import cache
from html import unescape
from pathlib import Path

import nbformat
import numpy as np
import pytest

from book.lib import live, load_vectors
from book.lib.live.frame import assemble
from book.lib.vectors import unit_rows

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
# Each figure's page, a control to press, and a text that must then appear.
FIGURES = {
    "window_figure": ("04-cbow", "m = 7", "12 of this one's 14"),
    "training_figure": ("03-a-lookup-table-that-learns", "Step", "epoch 1,"),
    "explorer": ("07-explore", "buy", "sell"),
}
DATA = re.compile(r'<script id="data".*?>(.*?)</script>')
each_figure = pytest.mark.parametrize("name", FIGURES)


@cache
def fresh(name):
    return getattr(live, name)()._repr_html_()


def stored(name):
    cells = nbformat.read(NOTEBOOKS / f"{FIGURES[name][0]}.ipynb", 4).cells
    outputs = [o.get("data", {}) for cell in cells for o in cell.get("outputs", [])]
    [frame] = [o["text/html"] for o in outputs if "srcdoc" in o.get("text/html", "")]
    return frame


def data(frame):
    return json.loads(DATA.search(unescape(frame))[1])


def unpack(packed):
    words, steps = (zlib.decompress(b64decode(packed[k])) for k in ("words", "steps"))
    words = words.decode().split("\n")
    layers = np.frombuffer(steps, np.int8).reshape(2, len(words), -1)
    return words, unit_rows(layers.sum(axis=0))


def wait_until_it_fits(figure):
    figure.wait_for_function(
        """() => Math.abs(innerHeight - document.body.offsetHeight) <= 2
            && document.documentElement.scrollWidth <= innerWidth"""
    )


def wait_for_theme(figure, theme):
    figure.wait_for_function(
        """theme => {
            const red = getComputedStyle(document.body).backgroundColor.match(/\\d+/);
            return (red < 128 ? 'dark' : 'light') === theme;
        }""",
        arg=theme,
    )


def test_the_plain_text_is_short_and_stable():
    assert re.fullmatch(r"<Live figure: [A-Za-z ]{5,60}>", repr(live.window_figure()))


def test_data_cannot_end_its_script():
    words = ["</script>", "<!--", "$x$ &amp;"]
    assert data(assemble("window", "A title", data=words)._repr_html_()) == words


@each_figure
def test_the_notebook_stores_the_current_sources(name):
    old, new = (DATA.sub("", unescape(f(name))).splitlines() for f in (stored, fresh))
    assert old == new, f"make refresh NOTEBOOKS=notebooks/{FIGURES[name][0]}.ipynb"


@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_speaks_chinese_in_the_chinese_edition(tab, site, name):
    tab.goto(f"{site}zh/notebooks/{FIGURES[name][0]}.html")
    frame = tab.wait_for_selector("iframe.live-figure")
    frame.content_frame().wait_for_selector("svg text")
    headings = frame.content_frame().locator("h2").all_inner_texts()
    assert all(
        re.search("[一-鿿]", t) for t in [*headings, frame.get_attribute("title")]
    )


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_notebook_stores_the_current_vectors(language):
    old, new = (data(f("explorer"))[language] for f in (stored, fresh))
    words, rows = unpack(old)
    # Another processor may round a step the other way. All else is the same, in order.
    for packed in (old, new):
        packed.update(words=unpack(packed)[0], steps=None)
    assert json.dumps(old) == json.dumps(new), "make refresh"
    exact = unit_rows(load_vectors(language)[words])
    assert np.abs(rows[::10] @ rows.T - exact[::10] @ exact.T).max() < 0.01


def test_the_theme_is_jupyterlabs_or_else_the_systems(tab):
    tab.emulate_media(color_scheme="dark")
    tab.set_content(fresh("window_figure"))
    wait_for_theme(tab.frames[1], "dark")
    for light, theme in [("true", "light"), ("false", "dark")]:
        tab.evaluate("light => document.body.dataset.jpThemeLight = light", light)
        wait_for_theme(tab.frames[1], theme)


def test_a_figure_that_starts_hidden_is_drawn_to_fit_once_shown(tab):
    tab.set_content(f"<div hidden>{fresh('training_figure')}</div>")
    tab.evaluate("document.querySelector('div').hidden = false")
    tab.frames[1].wait_for_function(
        "document.querySelector('#map line').x2.baseVal.value == map.clientWidth"
    )
    wait_until_it_fits(tab.frames[1])


@each_figure
def test_a_figure_works_in_its_built_page(tab, site, built_book, name):
    page, button, result = FIGURES[name]
    assert (built_book / f"notebooks/{page}.html").stat().st_size <= 2_000_000
    tab.goto(f"{site}notebooks/{page}.html")
    figure = tab.wait_for_selector("iframe.live-figure[title]").content_frame()
    wait_for_theme(figure, "light")
    assert result not in figure.inner_text("body")
    figure.get_by_role("button", name=button, exact=True).press("Enter")
    assert result in figure.inner_text("body")
    wait_until_it_fits(figure)

    tab.evaluate("document.documentElement.dataset.theme = 'dark'")
    wait_for_theme(figure, "dark")
    tab.set_viewport_size({"width": 375, "height": 700})
    figure.wait_for_function("innerWidth < 375")
    wait_until_it_fits(figure)
