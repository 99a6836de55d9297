"""Print each edition of the rendered book as one PDF, in _build.

python -m book.site.pdf
"""

import io
import sys
from base64 import b64encode
from pathlib import Path
from urllib.parse import unquote

from playwright.sync_api import Page, sync_playwright
from pypdf import PdfReader, PdfWriter

from book.lib.io.files import replacing
from book.site.browser import FLAGS, find_chromium
from book.site.one_page import OnePage, one_page, page_names
from book.site.serve import SITE, serving

_FOOTER = (
    '<div style="width: 100%; text-align: center; font: 9px sans-serif">'
    '<span class="pageNumber"></span></div>'
)
_FILL_IN = """numbers => document.querySelectorAll('.page-number')
    .forEach((place, i) => place.textContent = numbers[i])"""
_FILES = {"": "word-vectors.pdf", "zh": "word-vectors-zh.pdf"}  # by folder in the site
_PATIENCE = 600_000  # milliseconds


def print_book(tab: Page, site: Path, path: Path) -> None:
    """Write the book in this folder as a PDF, with contents and bookmarks."""
    tab.set_default_timeout(_PATIENCE)
    tab.emulate_media(color_scheme="light")
    with serving(site) as address:
        stills = {
            name: _stills(tab, address + name)
            for name in page_names(site)
            if 'class="live-figure"' in (site / name).read_text("utf-8")
        }
        tab.goto(f"{address}search.html")
        book = one_page(site, stills, tab.evaluate("BOOK.contentsTitle"))
        body = {"body": book.html, "content_type": "text/html; charset=utf-8"}
        tab.route("**/all.html", lambda route: route.fulfill(**body))
        tab.goto(f"{address}all.html")
        tab.unroute("**/all.html")
        tab.evaluate("MathJax.startup.promise.then(() => document.fonts.ready)")
        # Only printing tells on which page a heading falls, so we print twice.
        numbers = _page_numbers(_print(tab), book)
        tab.evaluate(_FILL_IN, numbers)
        writer = PdfWriter(_print(tab), incremental=True)
    chapter = None
    for (level, text, _), number in zip(book.headings, numbers):
        parent = chapter if level > 1 else None
        mark = writer.add_outline_item(
            title=text, page_number=number - 1, parent=parent
        )
        chapter = mark if level == 1 else chapter
    with replacing(path) as partial:
        writer.write(partial)


def _stills(tab: Page, address: str) -> list[str]:
    """A picture of each of the page's live figures, as a data address."""
    tab.goto(address)
    tab.add_style_tag(content=".bd-header-article, #pst-back-to-top { opacity: 0 }")
    pictures = []
    for frame in tab.locator("iframe.live-figure").all():
        frame.scroll_into_view_if_needed()
        figure = frame.element_handle().content_frame()
        assert figure is not None
        figure.wait_for_function("document.readyState === 'complete'")
        if figure.locator("#play").count():  # untrained, it would show only noise
            figure.click("#play")
            figure.wait_for_function("state.timer === null")
        figure.wait_for_function(
            "Math.abs(innerHeight - document.body.offsetHeight) <= 2"
        )
        pictures.append(b64encode(frame.screenshot()).decode())
    return [f"data:image/png;base64,{picture}" for picture in pictures]


def _print(tab: Page) -> PdfReader:
    printed = tab.pdf(
        prefer_css_page_size=True,
        print_background=True,
        display_header_footer=True,
        header_template="<span></span>",
        footer_template=_FOOTER,
    )
    return PdfReader(io.BytesIO(printed))


def _page_numbers(pdf: PdfReader, book: OnePage) -> list[int]:
    places = {
        unquote(name.lstrip("/")): place
        for name, place in pdf.named_destinations.items()
    }
    anchors = (heading.anchor for heading in book.headings)
    return [(pdf.get_destination_page_number(places[a]) or 0) + 1 for a in anchors]


def main() -> None:
    """Print both editions, and name the files."""
    chromium = find_chromium()
    if chromium is None:
        sys.exit("A PDF needs Chromium or Chrome. Install one, or name it in CHROMIUM.")
    if not (SITE / "zh").is_dir():
        sys.exit("There is no rendered book. Run make pdf.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        for edition, name in _FILES.items():
            path = SITE.with_name(name)
            print_book(browser.new_page(device_scale_factor=2), SITE / edition, path)
            print(path)


if __name__ == "__main__":
    main()
