"""Bring the catalogues into line with the English, and list their faults.

    python -m book.i18n.translations [CATALOGUE...]

An edited paragraph keeps its old translation, marked fuzzy. The book shows the English
until someone has revised the translation and removed the mark.
"""

import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from book.course_files import ROOT, course_notebooks
from book.i18n import LOCALE, catalogue
from book.i18n.messages import InCode, english_messages
from book.i18n.outputs import stale_labels
from book.i18n.pages import catalogue_name, outputs_of, phrases_of
from book.i18n.parity import parity_faults
from book.lib.io.files import replacing

_IN_CODE = "A string in code. If it is data, copy it unchanged."


def out_of_date(english: list[str], known: Mapping[str, str]) -> list[str]:
    """The texts that have no translation. The Chinese edition shows them in English."""
    return [text for text in english if text not in known]


def translation_faults(english: list[str], known: Mapping[str, str]) -> Iterator[str]:
    """Each way in which a translation disagrees with its English."""
    for text in filter(known.__contains__, english):
        yield from (f"{text[:70]!r}: {f}" for f in parity_faults(text, known[text]))


def stale_figures(path: Path) -> list[str]:
    """The labels that a notebook's Chinese figures show in an older translation."""
    text = path.read_text("utf-8")
    phrases, outputs = phrases_of(path, text), outputs_of(json.loads(text))
    return [label for output in outputs for label in stale_labels(output, phrases)]


def update(name: str, english: list[str]) -> None:
    """Give a catalogue an entry for each text, and no other."""
    template = Catalog()
    for text in english:
        template.add(text, auto_comments=[_IN_CODE] * isinstance(text, InCode))
    messages = read(name)
    messages.update(template)
    write(name, messages)


def read(name: str) -> Catalog:
    """A catalogue with all its entries, or a new one."""
    path = LOCALE / f"{name}.po"
    if not path.is_file():
        return Catalog(locale="zh_CN")
    with path.open("rb") as file:
        return read_po(file)


def write(name: str, messages: Catalog) -> None:
    """A text is on one line, and the header has no date, so that changes stay small."""
    for message in messages:
        message.flags &= {"fuzzy"}  # Babel takes a per cent sign for a format
    with replacing(LOCALE / f"{name}.po") as partial, partial.open("wb") as file:
        file.write(b'msgid ""\nmsgstr ""\n"Language: zh_CN\\n"\n')
        file.write(b'"Content-Type: text/plain; charset=utf-8\\n"\n\n')
        write_po(file, messages, width=0, omit_header=True, ignore_obsolete=True)
    catalogue.cache_clear()


def main(names: list[str]) -> int:
    """Update the named catalogues, or all. Returns 1 if a translation is faulty."""
    status = 0
    for name, english in english_messages().items():
        if names and name not in names:
            continue
        update(name, english)
        for text in out_of_date(english, catalogue(name)):
            print(f"{name}.po: warning: {text[:70]!r}: out of date", file=sys.stderr)
        for fault in translation_faults(english, catalogue(name)):
            print(f"{name}.po: {fault}", file=sys.stderr)
            status = 1
    for path in course_notebooks():
        if (not names or catalogue_name(path) in names) and stale_figures(path):
            command = f"make refresh NOTEBOOKS={path.relative_to(ROOT)}"
            print(f"warning: a figure's label has changed: {command}", file=sys.stderr)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
