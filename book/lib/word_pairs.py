"""Files of word pairs that people have rated."""

import re
import unicodedata
import warnings
from itertools import dropwhile
from typing import NamedTuple

from book.lib.errors import InputError
from book.lib.io.files import PathLike, read_text
from book.lib.io.tables import MISSING, split_line

Pair = tuple[str, str, float]  # two words, and how similar people found them
Cells = list[str]

# A number as a spreadsheet may write it: 7, 7.5, 7,5 or 7.5E+00.
_RATING = re.compile(r"[-+]?(\d{1,9}([.,]\d*)?|[.,]\d+)([eE][-+]?\d\d?)?")
_WORD_COLUMN = re.compile(r"word[ _]?[12]", re.I)
_SEPARATORS = "\t;|, "  # of two that fit equally well, the earlier is taken
_ADVICE = "Name its encoding with --encoding, such as gb18030, big5, cp1252 or utf-16."
_OPENING_LINES = 50  # the layout is told from these
_LONGEST_LINE = 10_000  # characters; the rest of a line is ignored


class _Row(NamedTuple):
    number: int
    line: str
    cells: Cells

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def read_pairs(
    path: PathLike, encoding: str = "utf-8", column: str | None = None
) -> list[Pair]:
    """Rows of word, word, rating, split by tabs, semicolons, commas or spaces.

    # comments are skipped, and so are titles and one row of column names at the top.
    The rating is the first column of numbers after the words, or the one that `column`
    gives by name or by number. A warning says which, unless it is plain.

    >>> from gensim.test.utils import datapath
    >>> read_pairs(datapath("wordsim353.tsv"))[1]
    ('tiger', 'cat', 7.35)
    """
    lines = _numbered_lines(read_text(path, encoding, _ADVICE))
    separator = _find_separator([line for _, line in lines[:_OPENING_LINES]])
    rows = _rows(lines, separator) if separator else []
    names = rows.pop(0) if rows and _is_heading(rows[0].cells) else _Row(0, "", [])
    if not rows:
        raise InputError(f"{path} does not begin with rows of word, word, rating.")

    opening = rows[:_OPENING_LINES]
    first, second, *later = _columns(names, opening)
    numeric = [i for i in later if any(_is_number(row.cell(i)) for row in opening)]
    if column is not None:
        rating = _named_column(path, names, later, str(column))
    else:
        rating = _rating_column(names, opening, later, numeric)
    if names.cell(second) and names.cells[rating:] and _lacks_rating(names, rating):
        raise _bad_row(path, names, rating)  # it was a pair, and not the columns' names
    # Between spaces an empty cell leaves no trace, but that its row is short.
    width = max([rating, *numeric]) + 1 if separator == " " else 0

    pairs = []
    for row in rows:
        a, b, value = row.cell(first), row.cell(second), row.cell(rating)
        if not (a and b and _is_number(value)) or len(row.cells) < width:
            raise _bad_row(path, row, rating)
        pairs.append((a, b, float(value.replace(",", "."))))
    if column is None and (rating != 2 or numeric != [2]):
        warnings.warn(
            f"{path}: the rating is taken from column {_name(names, rating)}, and the "
            f"words from {_name(names, first)} and {_name(names, second)}. "
            f"--column chooses another rating.",
            stacklevel=2,
        )
    return pairs


def _numbered_lines(text: str) -> list[tuple[int, str]]:
    """The lines that are neither blank nor comments, each with its line number."""
    text = unicodedata.normalize("NFKC", text)  # full-width digits become plain ones
    return [
        (number, line[:_LONGEST_LINE].strip(" "))
        for number, line in enumerate(text.split("\n"), start=1)
        if line.strip() and not line.lstrip().startswith("#")
    ]


def _find_separator(lines: list[str]) -> str | None:
    """The separator that cuts the most lines into two cells and a later number."""

    def fits(separator: str) -> int:
        return sum(
            any(map(_is_number, split_line(line, separator)[2:])) for line in lines
        )

    best = max(_SEPARATORS, key=fits)
    return best if fits(best) else None


def _rows(lines: list[tuple[int, str]], separator: str) -> list[_Row]:
    """The table's rows, without empty ones and the titles above it."""
    rows = (_Row(number, line, split_line(line, separator)) for number, line in lines)
    below_titles = dropwhile(lambda row: len(_filled(row.cells)) < 2, rows)
    table = [row for row in below_titles if any(row.cells)]
    # Three columns may be lined up by eye, with as many tabs as each word needs.
    whole = (len(_filled(row.cells)) == 3 and row.cells[-1] for row in table)
    if separator == "\t" and all(whole):
        return [row._replace(cells=_filled(row.cells)) for row in table]
    return table


def _is_heading(cells: Cells) -> bool:
    """Whether these are names. WordSim-353 and pandas name columns by counting."""
    cells = _filled(cells)
    raters = [str(n) for n in range(1, len(cells) - 2)]
    if cells == ["0", "1", "2"] or len(raters) > 1 and cells[3:] == raters:
        return cells[0] == "0" or not _is_number(cells[2])
    return not any(map(_is_number, cells))


def _columns(names: _Row, rows: list[_Row]) -> list[int]:
    """The two columns of words, and at least one column after them."""
    width = max(len(row.cells) for row in rows)
    used = [i for i in range(width) if any(row.cell(i) for row in [names, *rows])]
    named = [i for i in used if _WORD_COLUMN.fullmatch(names.cell(i))]
    if len(named) == 2:
        used = named + [i for i in used if i > named[1]]
    elif len(used) > 3:
        numbered = all(row.cell(used[0]).isdecimal() for row in rows)
        if numbered and not all(_is_number(row.cell(used[2])) for row in rows):
            del used[0]
    return used if len(used) > 2 else [0, 1, 2]


def _rating_column(
    names: _Row, rows: list[_Row], later: list[int], numeric: list[int]
) -> int:
    """The first column after the words but for named ones of text, such as POS."""
    for i in later:
        unrated = all(_lacks_rating(row, i) for row in rows)
        if i in numeric or unrated or not names.cell(i):
            return i
    return later[0]


def _named_column(path: PathLike, names: _Row, later: list[int], wanted: str) -> int:
    wanted = unicodedata.normalize("NFKC", wanted).strip().lower()
    by_name = [i for i in later if names.cell(i).lower() == wanted]
    by_number = [i for i in later if str(i + 1) == wanted]
    if found := by_name or by_number:
        return found[0]
    choices = ", ".join(_name(names, i) for i in later[:20])
    raise InputError(
        f"{path} has no column {wanted!r} after its words, only {choices}."
    )


def _bad_row(path: PathLike, row: _Row, rating: int) -> InputError:
    return InputError(
        f"{path}, line {row.number}: expected two words, and a rating in column "
        f"{rating + 1}, not {row.line[:60]!r}."
    )


def _name(names: _Row, column: int) -> str:
    name = names.cell(column)[:40]
    return f"{column + 1} ({name!r})" if name else str(column + 1)


def _lacks_rating(row: _Row, column: int) -> bool:
    cell = row.cell(column).upper()
    return cell in ("", "-", "?") or bool(MISSING.fullmatch(cell))


def _is_number(cell: str) -> bool:
    return bool(_RATING.fullmatch(cell))


def _filled(cells: Cells) -> Cells:
    return [cell for cell in cells if cell]
