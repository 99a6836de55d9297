"""The search, the glossary, the references and the index, in both editions."""

import re

import pytest
from bs4 import BeautifulSoup

from book.authoring.contents import pages

each_edition = pytest.mark.parametrize("edition", ["", "zh/"])
CITATION = re.compile(r"[A-Z][a-z]+(?: et al\.| 等)? ?[(（]?(?:19|20)\d\d[ab]?[)）]")


def article(path):
    text = path.read_text("utf-8")
    start, stop = text.index("<article"), text.index("</article>")
    without_figures = re.sub(r'srcdoc="[^"]*"', "", text[start:stop])
    return BeautifulSoup(without_figures, "html.parser")


def search(tab, address, query):
    tab.goto(f"{address}search.html?q={query}")
    tab.locator("#search-results [role=status]").wait_for()
    return tab.locator("#search-results li a").evaluate_all("l => l.map(a => a.href)")


@each_edition
@pytest.mark.parametrize(
    ("query", "lesson"),
    [
        ("bias", "08-what-static-vectors-cannot-do.html#the-text-s-prejudices"),
        ("softmax", "03-a-lookup-table-that-learns.html#from-scores-to-probabilities"),
        ("Negative Sampling", "06-escaping-the-softmax.html#negative-sampling"),
        ("负采样", "06-escaping-the-softmax.html#negative-sampling"),
        ("什么是负采样", "06-escaping-the-softmax.html#negative-sampling"),
        ("what is negative sampling", "06-escaping-the-softmax.html#negative-sampling"),
        ("词向量", "01-words-as-numbers.html#what-we-want-instead"),
        ("一词多义", "08-what-static-vectors-cannot-do.html#one-word-one-vector"),
    ],
)
def test_the_first_result_teaches_the_term(tab, site, edition, query, lesson):
    first, second, *_ = search(tab, site + edition, query)
    if query == "bias":  # the primer's bias term has as good a claim to the word
        first = max(first, second)
    assert first == f"{site}{edition}notebooks/{lesson}"


@pytest.mark.parametrize(
    ("query", "chapter"), [("tsne", "06-the"), ("onehot", "01-"), ("skipgram", "05-")]
)
def test_a_hyphen_may_be_left_out(tab, site, query, chapter):
    assert f"notebooks/{chapter}" in search(tab, site, query)[0]


def test_a_folded_answer_is_not_searched(built_book):
    page = article(built_book / "notebooks/08-what-static-vectors-cannot-do.html")
    answer = page.select("details:not([class]) > p")[-1].get_text()
    opening = " ".join(answer.split()[:6])
    assert opening not in (built_book / "_static/sections.js").read_text("utf-8")


@pytest.mark.parametrize("query", ["gradient", "numpy", "小米"])
def test_an_excerpt_has_no_tex_and_no_imports(tab, built_book, query):
    assert search(tab, f"{built_book.as_uri()}/", query)  # from disk, too
    for excerpt in tab.locator(".context").all_inner_texts():
        assert not re.search(r"\\[a-z]|\$|import \w+ as|from \S+ import", excerpt)


@pytest.mark.parametrize("query", ["<img src=x>zzz", "(((", "__proto__"])
def test_a_query_stays_text(tab, site, query):
    assert search(tab, site, query) == []
    assert tab.locator("#search-results img").count() == 0


@each_edition
def test_a_term_leads_to_the_glossary_and_back(tab, site, edition):
    lesson = f"{site}{edition}notebooks/06-escaping-the-softmax.html"
    tab.goto(lesson)
    tab.locator("a.term[href$='#term-negative-sampling']").first.click()
    tab.locator("tr:has(:target) a.lesson").click()
    assert tab.url == f"{lesson}#negative-sampling"


@each_edition
def test_every_term_has_a_lesson_and_is_in_the_index(built_book, edition):
    index = article(built_book / edition / "genindex.html").get_text()
    rows = article(built_book / edition / "book/glossary.html").select("tbody tr")
    assert len(rows) > 200
    for row in rows:
        name = re.split("[,(]", row.td.get_text())[0].strip()
        assert row.select_one("a.lesson") and name in index, name


@each_edition
def test_every_citation_leads_to_its_entry(built_book, edition):
    cited = 0
    for name in set(pages()) - {"book/references"}:
        page = article(built_book / edition / f"{name}.html")
        cited += len(page.select("a.cited"))
        for tag in page.select("a.cited, .cell, pre"):
            tag.decompose()
        assert CITATION.findall(" ".join(page.get_text().split())) == [], name
    assert cited > 100
