"""Translation: `_` for messages, and the tools that make the Chinese edition.

`units` translates Markdown, `code` a program, and `outputs` what that has shown, with
the help of `phrases`. `pages` puts them together. `messages` finds all the English,
`translations` keeps the catalogues in book/locale level with it, and `parity` compares
the two.
"""

import json
import os
from functools import cache
from pathlib import Path

LOCALE = Path(__file__).parents[1] / "locale/zh"
MARKER = "wordvec-language.txt"  # `wordvec new --lang zh` puts it in a copy


def _(text: str, *values: object, language: str = "") -> str:
    """Translate a message into the reader's language, and put the values in its gaps.

    >>> _("○ {0}: still to do.", "PMI", language="en")
    '○ PMI: still to do.'
    """
    text = translate(text, "hints", language)
    return text.format(*values) if values else text


def translate(text: str, name: str, language: str = "") -> str:
    """A text in the reader's language, from the catalogue of this name."""
    is_chinese = (language or reader_language()) == "zh"
    return catalogue(name).get(text, text) if is_chinese else text


def reader_language() -> str:
    """WORDVEC_LANG, or else the language of the copy that we are working in."""
    return os.environ.get("WORDVEC_LANG") or _language_of(os.getcwd())


@cache
def _language_of(folder: str) -> str:
    markers = (place / MARKER for place in [Path(folder), *Path(folder).parents])
    marker = next(filter(os.path.isfile, markers), None)
    return marker.read_text("utf-8").strip() if marker else "en"


@cache
def catalogue(name: str) -> dict[str, str]:
    """The translations in a PO file, by their English. Doubtful ones are left out."""
    path = LOCALE / f"{name}.po"
    if (ready := path.with_suffix(".json")).is_file():  # a browser has no Babel
        return json.loads(ready.read_bytes())
    if not path.is_file():
        return {}
    from babel.messages.pofile import read_po

    with path.open("rb") as file:
        sure = [m for m in read_po(file) if m.id and m.string and not m.fuzzy]
    return {str(message.id): str(message.string) for message in sure}
