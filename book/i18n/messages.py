"""Every English text that the Chinese edition translates, by its catalogue."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from babel.messages.extract import extract_from_file
from bs4 import BeautifulSoup

from book.course_files import ROOT, course_files
from book.i18n.pages import catalogue_name, translated
from book.lib import live
from book.machinery import parts_of

_WEB = [ROOT / "book/lib/live/web", ROOT / "book/site/static"]
_SPOKEN = ("aria-label", "title", "placeholder")


def english_messages() -> dict[str, list[str]]:
    """Each catalogue's texts, in reading order."""
    found: dict[str, dict[str, None]] = defaultdict(dict)
    # A solution goes before its starter, which has nearly nothing of its own.
    for source, place in sorted(course_files(), key=lambda file: -len(file[1].parts)):
        if name := catalogue_name(place):
            found[name] |= dict.fromkeys(_units(place, source.read_text("utf-8")))
    found["interface"] = dict.fromkeys(_interface())
    found["hints"] = dict.fromkeys(_hints())
    return {name: list(texts) for name, texts in found.items()}


def _units(place: Path, text: str) -> list[str]:
    units = []

    def note(english: str) -> str:
        units.append(english)
        return english

    translated(place, text, note)
    for cell in json.loads(text)["cells"] if place.suffix == ".ipynb" else []:
        if cell["cell_type"] == "code":  # the site shows the claims of its asserts
            units += [c.text for c in parts_of("".join(cell["source"]), set()).claims]
    return units


def _interface() -> Iterator[str]:
    """What the scripts pass to `say`, and the live figures' fixed text."""
    yield from live.TITLES.values()
    for path in sorted(path for folder in _WEB for path in folder.iterdir()):
        if path.suffix == ".js":
            calls = extract_from_file("javascript", path, {"say": None})
            yield from (str(message) for _, message, _, _ in calls)
        elif path.suffix == ".html":
            page = BeautifulSoup(path.read_text("utf-8"), "html.parser")
            for tag in page.find_all():
                if tag.has_attr("data-say"):
                    yield " ".join(tag.decode_contents().split())
                yield from filter(None, map(tag.get, _SPOKEN))


def _hints() -> Iterator[str]:
    """What the Python code passes to `_`."""
    for path in sorted((ROOT / "book").rglob("*.py")):
        calls = extract_from_file("python", path, {"_": None})
        yield from (str(message) for _, message, _, _ in calls)
