"""Every English text that the Chinese edition translates, by its catalogue."""

import ast
import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial

from babel.messages.extract import extract_from_file
from bs4 import BeautifulSoup

from book.course_files import ROOT, course_files
from book.i18n.code import Translate, remarks, strings
from book.i18n.outputs import shown_source
from book.i18n.pages import catalogue_name, outputs_of, sources_of, translated
from book.lib import live

_WEB = [ROOT / "book/lib/live/web", ROOT / "book/site/static"]
_SPOKEN = ("aria-label", "title", "placeholder")


class InCode(str):
    """A string of a notebook's code. It may be a message, or data that must stay."""


def english_messages() -> dict[str, list[str]]:
    """Each catalogue's texts, in reading order."""
    found: dict[str, list[str]] = defaultdict(list)
    # A solution goes before its starter, which has nearly nothing of its own.
    for source, place in sorted(course_files(), key=lambda file: -len(file[1].parts)):
        if not (name := catalogue_name(place)):
            continue
        text = source.read_text("utf-8")
        units, in_code = _units(partial(translated, place, text)), set()
        if place.suffix == ".ipynb":
            notebook = json.loads(text)
            for cell in sources_of(notebook):
                in_code.update(_units(partial(strings, cell)))
            for shown in map(shown_source, outputs_of(notebook)):
                found["source"] += _units(partial(remarks, shown))
        found[name] += [InCode(unit) if unit in in_code else unit for unit in units]
    found["interface"] += _interface()
    found["hints"] += _passed_to("_")
    found["checks"] += _passed_to("checks")
    return {name: list(dict.fromkeys(texts)) for name, texts in found.items()}


def _units(rewrite: Callable[[Translate], str]) -> list[str]:
    """All that a rewriter asks to have translated."""
    units = []

    def note(english: str) -> str:
        units.append(english)
        return english

    rewrite(note)
    return units


def _interface() -> Iterator[str]:
    """What the scripts pass to `say`, and the live figures' fixed text."""
    yield from [*live.TITLES.values(), live.frame.FALLBACK]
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


def _passed_to(function: str) -> Iterator[str]:
    """The first argument of each call of this function in the Python code."""
    for path in sorted((ROOT / "book").rglob("*.py")):
        # Babel would miss a call inside another.
        nodes = ast.walk(ast.parse(path.read_text("utf-8")))
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            match call:
                case ast.Call(ast.Name(name), [ast.Constant(str(text)), *_]):
                    if name == function:
                        yield text
