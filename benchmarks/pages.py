"""Each chapter's words, and its height in pixels at a width of 1,280.

    python benchmarks/pages.py [SITE]

The words are those of all the prose, folded or not. The core is what stands above the
exercises. The height is of the rendered page as it opens, with everything folded.
"""

import re
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from book.authoring.contents import ROOT, notebooks, read
from book.site.browser import FLAGS, find_chromium
from book.site.serve import SITE, serving

HEIGHT = """async () => {
    await window.MathJax?.startup?.promise;
    await new Promise(resolve => setTimeout(resolve, 300));
    return document.documentElement.scrollHeight;
}"""


def words(path: Path) -> tuple[int, int]:
    """In all, and in the core."""
    prose = "\n".join(c.source for c in read(path).cells if c.cell_type == "markdown")
    core = re.split("^## Exercises", prose, flags=re.M)[0]
    return len(prose.split()), len(core.split())


if __name__ == "__main__":
    site = Path(sys.argv[1]) if sys.argv[1:] else SITE
    with serving(site) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), args=FLAGS
        )
        tab = browser.new_page(viewport={"width": 1280, "height": 720})
        print("| Page | Words | In the core | Pixels |")
        totals = [0, 0, 0]
        for path in notebooks():
            tab.goto(address + path.relative_to(ROOT).with_suffix(".html").as_posix())
            row = [*words(path), tab.evaluate(HEIGHT)]
            totals = [a + b for a, b in zip(totals, row)]
            print(f"| {path.stem} |", *(f"{n:,} |" for n in row))
        print("| all |", *(f"{n:,} |" for n in totals))
