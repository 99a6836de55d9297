"""Labelled texts, from a table or from a folder with a sub-folder for each label."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from warnings import warn

from book.cli.printing import say
from book.lib.errors import InputError
from book.lib.io.files import find_files, read_text, visible
from book.lib.io.tables import MISSING, read_columns
from book.lib.limits import MAX_LABELS

Example = tuple[str, int]  # a text, and the number of its label

_PART_OF_A_SPLIT = re.compile(
    r"(?<![a-z])((train|test)(ing|set)?|dev|eval|val|valid|validation)(?![a-z])"
    r"|训练|测试|验证"
)
_WHOLE_NUMBER = re.compile(r"([+-]?\d+)(\.0+|,00?)")  # but 1,000 may be a thousand
_DECIMAL = re.compile(r"[+-]?\d+,\d\d?")


class Labelled(NamedTuple):
    """A text, its label, and where a message can say that it is."""

    text: str
    label: str
    place: str


@dataclass
class Folder:
    """A sub-folder of text files for each label."""

    path: Path
    encoding: str = "utf-8"
    errors: str = "strict"

    def label_folders(self) -> list[Path]:
        """The sub-folders, in order. The parts of a split are refused."""
        folders = [entry for entry in visible(self.path) if entry.is_dir()]
        parts = [f for f in folders if _PART_OF_A_SPLIT.search(f.name.lower())]
        nested = [f for f in parts if any(map(Path.is_dir, visible(f)))]
        if nested[1:] or (parts and parts == folders):
            training = [f for f in parts if re.search("train|训练", f.name.lower())]
            raise InputError(
                f"{self.path} holds the parts of a split, and not labels. Name one "
                f"part, such as {(training or parts)[0]}."
            )
        return folders

    def texts(self) -> Iterator[Labelled]:
        """Each file, label by label, in the order of their names."""
        folders = self.label_folders()
        strays = [entry for entry in visible(self.path) if not entry.is_dir()]
        warn_of("left out, as in no label's sub-folder", strays)
        inner = [e for folder in folders for e in visible(folder) if e.is_dir()]
        warn_of("read as a part of the label above it", inner)
        for folder in folders:
            for path in find_files([folder]):
                text = read_text(path, self.encoding, errors=self.errors)
                yield Labelled(text, folder.name, str(path))

    def training_set(self) -> tuple[list[Example], list[str]]:
        """The examples and the labels, as `train_classifier` takes them."""
        labels = [folder.name for folder in self.label_folders()]
        if not 2 <= len(labels) <= MAX_LABELS:
            raise InputError(
                f"{self.path} needs a sub-folder of text files for each of 2 to "
                f"{MAX_LABELS:,} labels, and has {len(labels):,}. To read a table, "
                "name the table's own file."
            )
        found = list(self.texts())
        sizes = Counter(text.label for text in found if _has_a_word(text))
        for label in labels:
            if sizes[label] < 2:
                raise InputError(
                    "A label needs at least 2 files with words in them, and "
                    f"{self.path / label} has {sizes[label]}."
                )
        numbers = {label: number for number, label in enumerate(labels)}
        return [(text, numbers[label]) for text, label, _ in with_words(found)], labels


@dataclass
class Table:
    """A column of texts and a column of labels."""

    path: Path
    column: str = "text"
    label: str = "label"
    encoding: str = "utf-8"
    errors: str = "strict"

    def texts(self) -> Iterator[Labelled]:
        """Each row that has a label. Row 1 is the first under the column names."""
        names = [self.column, self.label]
        if self.column.casefold() == self.label.casefold():
            raise InputError("--column and --label must name different columns.")
        seen, unlabelled, missing = set(), [], Counter[str]()
        rows = read_columns(self.path, names, self.encoding, self.errors)
        for number, (text, cell) in enumerate(rows, start=1):
            place = f"{self.path}, row {number}"
            label = cell.strip()
            if MISSING.fullmatch(label):
                missing[label] += 1
            elif label:
                seen.add(label)
                if len(seen) > MAX_LABELS:
                    raise self._not_labels(f"over {MAX_LABELS:,} different values")
                yield Labelled(text, label, place)
            elif text.strip():
                unlabelled.append(place)
        warn_of("left out, as without a label", unlabelled)
        if missing:
            counts = ", ".join(f"{name} ({size:,})" for name, size in missing.items())
            warn(
                f"read as having no label, and left out: the rows with {counts}. If "
                "one of those is a real label, give it another name.",
                stacklevel=1,
            )

    def training_set(self) -> tuple[list[Example], list[str]]:
        """The examples and the labels, as `train_classifier` takes them."""
        texts = list(with_words(self.texts()))
        if not texts:
            raise InputError(
                f"{self.path} has no row with both a label and a word in its text."
            )
        spelt = _one_spelling(Counter(text.label for text in texts))
        sizes = Counter(spelt[text.label] for text in texts)
        if len(sizes) == 1:
            raise self._not_labels(f"only one value, {texts[0].label[:40]!r}")
        if sum(size == 1 for size in sizes.values()) > len(texts) / 2:
            raise self._not_labels("a different value in most rows")
        labels = sorted(sizes)
        numbers = {label: number for number, label in enumerate(labels)}
        return [(text, numbers[spelt[label]]) for text, label, _ in texts], labels

    def _not_labels(self, found: str) -> InputError:
        return InputError(
            f"{self.path}: the column {self.label!r} has {found}. Name one with "
            f"--label that sorts the rows into 2 to {MAX_LABELS:,} groups."
        )


def label_key(label: str) -> str:
    """What stays of a label as programs pass it on: TRUE is True, and 1.0 is 1."""
    key = unicodedata.normalize("NFKC", label).casefold()
    if whole := _WHOLE_NUMBER.fullmatch(key):
        return whole[1]
    return key.replace(",", ".") if _DECIMAL.fullmatch(key) else key


def say_labels(sizes: Counter[str]) -> None:
    """Show the labels as they were read, each with its number of texts."""
    counts = (f"{label} ({size:,})" for label, size in sorted(sizes.items()))
    say(f"labels: {', '.join(counts)}")


def warn_of(what: str, cases: Sequence[object]) -> None:
    """One warning for any number of cases, which names the first."""
    if cases:
        more = f" and {len(cases) - 1:,} more" if len(cases) > 1 else ""
        warn(f"{what}: {cases[0]}{more}", stacklevel=2)


def _one_spelling(sizes: Counter[str]) -> dict[str, str]:
    """For each label, the commonest of those that have its key."""
    commonest: dict[str, str] = {}
    spelt = {
        label: commonest.setdefault(label_key(label), label)
        for label, _ in sizes.most_common()
    }
    changed = [f"{old!r} as {new!r}" for old, new in spelt.items() if old != new]
    warn_of("read a label in its commoner spelling", changed)
    return spelt


def with_words(texts: Iterable[Labelled]) -> Iterator[Labelled]:
    """The texts that have a word. At the end, a warning counts the others."""
    wordless = []
    for labelled in texts:
        if _has_a_word(labelled):
            yield labelled
        else:
            wordless.append(labelled.place)
    warn_of("left out, as without a word", wordless)


def _has_a_word(labelled: Labelled) -> bool:
    return any(character.isalnum() for character in labelled.text)
