"""A file of the course, in Chinese. Code and outputs stay as they are."""

import json
import re
from pathlib import Path

from book.i18n import catalogue, units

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
        return contents
    known = catalogue(name)
    return translated(place, contents.decode(), lambda t: known.get(t, t)).encode()


def translated(place: Path, text: str, translate: units.Translate) -> str:
    """A page, a notebook or a file of settings."""
    text = text.replace("\r\n", "\n")
    if place.suffix == ".md":
        return units.markdown(text, translate)
    if place.suffix == ".ipynb":
        return _notebook(text, translate)
    text = _SETTING.sub(lambda line: line[1] + translate(line[2]), text)
    return text.replace("language: en", "language: zh_CN")


def _notebook(text: str, translate: units.Translate) -> str:
    notebook = json.loads(text)
    notebook["metadata"].pop("seals", None)  # they are of the English comments
    for cell in notebook["cells"]:
        rewrite = units.code if cell["cell_type"] == "code" else units.markdown
        cell["source"] = rewrite("".join(cell["source"]), translate).splitlines(True)
        if image := cell["metadata"].get("mystnb", {}).get("image"):
            image["alt"] = translate(image["alt"])
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
