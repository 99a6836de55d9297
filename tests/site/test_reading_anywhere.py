"""The rendered book on a phone, from disk and on paper."""

import io
import re

import pytest
from pypdf import PdfReader

from book.authoring.contents import ROOT
from book.site import one_page, pdf

CHAPTER = "notebooks/04-cbow"


def text_of(pages):
    return " ".join(" ".join(page.extract_text() for page in pages).split())


@pytest.fixture
def phone(tab):
    tab.set_viewport_size({"width": 390, "height": 800})
    return tab


def test_the_contents_close_after_a_choice(phone, site):
    phone.goto(f"{site}{CHAPTER}.html")
    phone.click(".secondary-toggle")
    phone.locator("dialog[open]").get_by_role("link", name="Summary").click()
    assert phone.locator("dialog[open]").count() == 0 and phone.url.endswith("#summary")


def test_a_wide_table_says_so_and_the_glossary_fits(phone, site):
    phone.goto(f"{site}book/measurements.html")
    phone.locator(".scroll-cue").first.wait_for()
    phone.goto(f"{site}book/glossary.html")
    assert phone.locator("a.lesson").first.bounding_box()["x"] < 380


def test_a_notebook_is_saved_from_disk(tab, built_book):
    tab.goto((built_book / f"{CHAPTER}.html").as_uri())
    with tab.expect_download() as download:
        tab.locator(".btn-download-source-button").dispatch_event("click")
    assert download.value.suggested_filename == "04-cbow.ipynb"
    saved = download.value.path().read_text("utf-8")
    assert saved == (ROOT / f"{CHAPTER}.ipynb").read_text("utf-8")


def test_a_printed_page_is_unfolded_whole_and_light(tab, site):
    tab.emulate_media(color_scheme="dark")
    tab.goto(f"{site}{CHAPTER}.html")
    tab.evaluate(
        """addEventListener('beforeprint',
            () => window.onPaper = document.documentElement.dataset.theme)"""
    )
    answer = tab.locator("details p").last.text_content().split()[:4]
    printed = text_of(PdfReader(io.BytesIO(tab.pdf())).pages)
    assert (
        " ".join(answer) in printed
        and "from the mean of the context's vectors" in printed
    )
    assert "adjacent words stay apart" in printed  # the end of a long line
    assert tab.evaluate("[onPaper, document.documentElement.dataset.theme]") == [
        "light",
        "dark",
    ]
    assert tab.locator("article details[open]").count() == 0


@pytest.mark.parametrize("edition", ["", "zh"])
def test_the_pdfs_contents_give_true_pages(
    kept_tab, built_book, tmp_path, monkeypatch, edition
):
    for module in (pdf, one_page):  # three pages, to save time
        names = ["book/intro.html", f"{CHAPTER}.html", "book/references.html"]
        monkeypatch.setattr(module, "page_names", lambda site, names=names: names)
    tab = kept_tab.context.browser.new_page()
    pdf.print_book(tab, built_book / edition, tmp_path / "book.pdf")
    assert tab.locator("img.still").count() == 1
    assert tab.locator("details").count() == tab.locator("details[open]").count() > 0

    book = PdfReader(tmp_path / "book.pdf")
    [mark] = [m for m in book.outline if getattr(m, "title", "") == "4. CBOW"]
    place = book.get_destination_page_number(mark)
    assert text_of([book.pages[place]]).startswith("4. CBOW")
    assert re.search(rf"4\. CBOW {place + 1}\b", text_of(book.pages[1:3]))
