"""A file of the course, in Chinese. Its code and its numbers stay the same."""

import json
import re
from pathlib import Path

from book.i18n import LOCALE, catalogue, code, units
from book.i18n.outputs import translate_output
from book.i18n.phrases import Phrases

_SETTING = re.compile(r"^( *(?:- caption|title|author): )(.+)", re.MULTILINE)


def catalogue_name(place: Path) -> str | None:
    """Which catalogue translates the file at this place in the course, if any does."""
    if place.suffix == ".yml":
        return "contents"
    if place.suffix in (".md", ".ipynb"):
        return place.stem.removesuffix("-solution")  # a starter shares its solution's
    return None


def in_chinese(place: Path, contents: bytes) -> bytes:
    """Whatever has no translation, or an outdated one, stays in English."""
    name = catalogue_name(place)
    if name is None:
        twin = LOCALE / place.name  # of a picture
        return twin.read_bytes() if twin.is_file() else contents
    known = catalogue(name)
    text = translated(place, contents.decode(), lambda t: known.get(t, t))
    if place.suffix == ".ipynb":
        notebook, phrases = json.loads(text), phrases_of(place, contents.decode())
        for output in outputs_of(notebook):
            translate_output(output, phrases)
        text = json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
    return text.encode()


def phrases_of(place: Path, notebook: str) -> Phrases:
    """The translator of this notebook's outputs."""
    return Phrases(sources_of(json.loads(notebook)), catalogue(catalogue_name(place)))


def sources_of(notebook: dict) -> list[str]:
    """The source of each code cell."""
    return ["".join(c["source"]) for c in notebook["cells"] if c["cell_type"] == "code"]


def outputs_of(notebook: dict) -> list[dict]:
    """The outputs of all the cells."""
    return [output for cell in notebook["cells"] for output in cell.get("outputs", [])]


def translated(place: Path, text: str, translate: code.Translate) -> str:
    """A page, a notebook without regard to its outputs, or a file of settings."""
    text = text.replace("\r\n", "\n")
    if place.suffix == ".md":
        return units.markdown(text, translate)
    if place.suffix == ".ipynb":
        return _notebook(text, translate)
    text = _SETTING.sub(lambda line: line[1] + translate(line[2]), text)
    return text.replace("language: en", "language: zh_CN")


def _notebook(text: str, translate: code.Translate) -> str:
    notebook = json.loads(text)
    notebook["metadata"].pop("seals", None)  # they are of the English code and outputs
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code":
            source = code.remarks(code.strings(source, translate), translate)
        else:
            source = units.markdown(source, translate)
        cell["source"] = source.splitlines(True)
        if image := cell["metadata"].get("mystnb", {}).get("image"):
            image["alt"] = translate(image["alt"])
    return json.dumps(notebook)
