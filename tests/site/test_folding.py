"""What the site folds, and how it opens."""

import pytest

from book.machinery import drawing_names, parts_of

CELL = """\
import numpy as np

from book.lib.plots.charts import (
    lines,
)

if real:
    y = f(x)  # the lesson
    # Why the bound is so.
    assert y > 0, "y is positive"
    show_table(["y"], [[y]])
else:
    needs_real_data()
for x in xs:
    assert x, f"{x} is no zero"
print(y)
lines(x, y)"""
CHAPTER = "notebooks/04-cbow.html"


def test_a_cell_keeps_its_lesson_and_lists_its_claims():
    lesson, claims = parts_of(CELL, drawing_names(CELL))
    assert lesson == "if real:\n    y = f(x)  # the lesson\nprint(y)"
    assert [claim.text for claim in claims] == ["y is positive", "… is no zero"]
    assert parts_of("%time x = 1", set()) == ("%time x = 1", [])


def test_the_machinery_is_one_click_away(tab, site):
    tab.goto(site + CHAPTER)
    for kind, code in [(".whole-cell", "import "), (".checked", "assert ")]:
        assert code not in tab.inner_text("article").partition("Exercises")[0]
        tab.locator(f".machinery:not(.veiled) {kind} summary").first.click()
        assert code in tab.inner_text("article").partition("Exercises")[0]


@pytest.mark.parametrize("edition", ["", "zh/"])
def test_a_link_opens_a_deeper_section(tab, site, edition):
    tab.goto(site + edition + CHAPTER)
    section = tab.locator("section:has(> .deeper)").last
    assert not section.locator("p").first.is_visible()
    tab.goto(f"{site}{edition}{CHAPTER}#{section.get_attribute('id')}")
    section.locator("p").first.wait_for()


@pytest.mark.parametrize("edition", ["", "zh/"])
def test_a_guess_comes_before_the_answer(tab, site, edition):
    tab.goto(site + edition + CHAPTER)
    veiled = tab.locator(".veiled").count()
    tab.locator(".guess input").first.fill("<b>mine")
    tab.keyboard.press("Enter")
    assert tab.locator(".veiled").count() < veiled
    assert "<b>mine" in tab.inner_text(".guessed")


def test_at_the_foot_of_a_page_the_switch_forgets_an_old_link(tab, site):
    tab.goto(f"{site}{CHAPTER}#summary")
    tab.evaluate("scrollTo({top: 1e6, behavior: 'instant'})")
    link = tab.get_by_role("link", name="中文", exact=True)
    link.dispatch_event("pointerdown")
    assert not link.get_attribute("href").endswith("#summary")
