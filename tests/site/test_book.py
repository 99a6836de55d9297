"""The rendered book, in a browser that cannot reach anything outside it."""

import re
from functools import cache
from html import unescape
from urllib.parse import unquote, urlsplit

import pytest

from book.authoring.contents import pages

RAW_MARKUP = r"\$|\*\*|`|\]\(|</?[a-z]+>|\\[a-z]+\{|\\[(\[]|:::|\|\s*---|@@"
# Code is left out, and so are tables of data, which are marked as holding no formula.
PROSE = """() => {
    const article = document.querySelector('article').cloneNode(true);
    const verbatim = 'pre, code, script, style, .math, .cell_output .mathjax_ignore';
    article.querySelectorAll(verbatim).forEach(e => e.remove());
    return article.textContent;
}"""
FAULTY_IMAGES = """images => images
    .filter(i => !i.naturalWidth || (i.closest('article') && !i.alt))
    .map(i => i.src.slice(0, 100))"""
CLIPPED = """blocks => blocks
    .filter(b => b.scrollWidth > b.clientWidth)
    .map(b => b.textContent.slice(0, 100))"""


@cache
def anchors(path):
    return set(map(unescape, re.findall(r'\sid="([^"]*)"', path.read_text("utf-8"))))


def leads_somewhere(link, folder):
    url = urlsplit(link)
    path = folder / unquote(url.path).lstrip("/")
    return path.is_file() and (
        not url.fragment or unquote(url.fragment) in anchors(path)
    )


def faults(tab, site, folder):
    """What is wrong with the open page, by kind."""
    if tab.locator(".math").count():
        tab.wait_for_function("window.MathJax?.startup?.promise")
        tab.evaluate("MathJax.startup.promise")
    # MathJax prints a command that it does not know in red.
    untypeset = ".math:not(:has(mjx-container)), mjx-merror, mtext[mathcolor=red]"
    links = set(tab.locator("a[href]").evaluate_all("all => all.map(a => a.href)"))
    inner = [link for link in links if link.startswith(site)]
    found = {
        "formulas": tab.locator(untypeset).all_text_contents(),
        "markup": re.findall(
            f".{{0,30}}(?:{RAW_MARKUP}).{{0,30}}", tab.evaluate(PROSE)
        ),
        "images": tab.locator("img").evaluate_all(FAULTY_IMAGES),
        "links": [link for link in inner if not leads_somewhere(link, folder)],
    }
    return {kind: cases for kind, cases in found.items() if cases}


@pytest.mark.parametrize("edition", ["", "zh/"])
@pytest.mark.parametrize("name", pages())
def test_a_page_is_whole(tab, site, built_book, edition, name):
    tab.goto(f"{site}{edition}{name}.html")
    assert faults(tab, site, built_book) == {}
    assert tab.locator(".cell pre").evaluate_all(CLIPPED) == []

    tab.set_viewport_size({"width": 375, "height": 700})
    assert tab.evaluate("document.documentElement.scrollWidth") <= 375
    tab.set_viewport_size({"width": 390, "height": 700})
    assert tab.locator("div.math, div.math > *").evaluate_all(CLIPPED) == []


def test_faults_put_into_a_page_are_found(tab, site, built_book):
    tab.goto(f"{site}book/notation.html")
    assert faults(tab, site, built_book) == {}
    tab.locator("article").first.evaluate(
        "(article, html) => article.insertAdjacentHTML('beforeend', html)",
        r"""<p>**bold**</p> <img alt="empty" src="data:,">
        <a href="lost.html">page</a> <a href="glossary.html#lost">anchor</a>
        <p class="math" id="typo">\(\notacommand\)</p> <p class="math">\(x\)</p>""",
    )
    tab.evaluate("MathJax.typesetPromise(['#typo'])")
    counts = {kind: len(cases) for kind, cases in faults(tab, site, built_book).items()}
    assert counts == {"formulas": 2, "markup": 1, "images": 1, "links": 2}


@pytest.mark.parametrize("name", ["book/intro", "notebooks/06-escaping-the-softmax"])
def test_the_switch_leads_to_the_same_place_and_back(tab, site, name):
    tab.goto(f"{site}{name}.html")
    anchor = tab.locator("article section section").nth(1).get_attribute("id")
    tab.goto(f"{site}{name}.html#{anchor}")
    for label, edition in [("中文", "zh/"), ("English", "")]:
        tab.wait_for_function(
            "id => document.getElementById(id).getBoundingClientRect().top < 150",
            arg=anchor,
        )
        tab.get_by_role("link", name=label, exact=True).dispatch_event("click")
        tab.wait_for_url(f"{site}{edition}{name}.html#{anchor}")


@pytest.mark.parametrize("name", pages())
def test_the_editions_have_the_same_sections(built_book, name):
    english, chinese = (
        re.findall(r'<section [^>]*?id="([^"]*)"', path.read_text("utf-8"))
        for path in (built_book / f"{name}.html", built_book / f"zh/{name}.html")
    )
    assert english == chinese != []
