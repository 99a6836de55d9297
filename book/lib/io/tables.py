"""Columns of a CSV, TSV or JSON Lines file, read a row at a time."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from operator import itemgetter
from warnings import warn

from book.lib.errors import InputError
from book.lib.io.files import PathLike, format_suffix, read_blocks
from book.lib.limits import MAX_DOCUMENT

Row = tuple[int, list[str]]  # the number of its first line, and its cells

# What spreadsheets, databases, pandas and R write in an empty cell.
MISSING = re.compile(r"NA|\\N|(?i:#?N/A|NULL|NaN|<NA>|#(VALUE|REF|DIV/0|NUM)!|#NAME\?)")
# By the file's ending, in the order in which they are tried on the column names.
_SEPARATORS = {".csv": ",;\t|", ".tsv": "\t,;|"}
_JSON_LINES = (".jsonl", ".ndjson", ".json")
_OPENING_LINES = 20  # the column names must be among these
_LONGEST_HEADER = 100_000  # characters
_COLUMNS_SHOWN = 30
_VALUES_KEPT = 2000
_DIGITS_ALIKE = str.maketrans("123456789", "000000000")
_SURVEY_HEADING = '{"ImportId":'  # begins the last of Qualtrics's three heading rows
_OPTIONS = ("--column", "--label")  # by which a user gives the names

# Numbers stay as they were written. pandas and Python write an empty cell as NaN.
_JSON = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False
)


def is_table(path: PathLike) -> bool:
    """Whether the name ends in .csv, .tsv, .jsonl or .json, perhaps compressed."""
    return format_suffix(path) in (*_SEPARATORS, *_JSON_LINES)


def read_columns(
    path: PathLike,
    names: Sequence[str],
    encoding: str = "utf-8",
    errors: str = "strict",
) -> Iterator[list[str]]:
    """Each row's cells in the named columns. A missing cell or a null is "".

    The names may be in any letter case. A blank line is no row, except in a table
    of one column, where that is how a spreadsheet saves an empty cell.
    """
    lines = whole_lines(path, read_blocks(path, encoding, errors=errors), MAX_DOCUMENT)
    if format_suffix(path) in _JSON_LINES:
        return json_columns(path, lines, names)
    return _separated_columns(path, lines, names)


def split_line(line: str, separator: str) -> list[str]:
    """Cut one line into its cells, without their quotes and outer spaces."""
    [cells] = csv.reader([line], delimiter=separator, skipinitialspace=True)
    return [cell.strip() for cell in cells]


def first_column(path: PathLike, lines: list[str]) -> list[str]:
    """The first cell of each line of a small CSV or TSV file, heading and all."""
    separators = _SEPARATORS.get(format_suffix(path), ",")
    separator = max(separators, key=lambda s: sum(s in line for line in lines))
    return ["".join(split_line(line, separator)[:1]) for line in lines]


def looks_like_a_table(text: str, name: str) -> bool:
    """Whether a text opens with a heading row or a JSON object that has this column."""
    line = text.lstrip().partition("\n")[0][:_LONGEST_HEADER]
    if line.startswith("{"):
        return f'"{name.casefold()}":' in line.casefold()
    cells = [cell.strip(' "') for cell in re.split(r"[,;\t|]", line)]
    is_short = max(map(len, cells)) <= 40
    return len(cells) > 1 and is_short and bool(_matches(name, cells))


def whole_lines(path: PathLike, blocks: Iterable[str], limit: int) -> Iterator[str]:
    """The blocks as lines, each with its line break, of at most `limit` characters."""
    unfinished = ""
    for block in blocks:
        text = unfinished + block
        *lines, unfinished = text.split("\n")
        if len(lines[0] if lines else unfinished) > limit:
            raise InputError(
                f"{path} has a line over the limit of {limit:,} characters."
            )
        yield from (line + "\n" for line in lines)
    if unfinished:
        yield unfinished + "\n"


def _matches(name: str, columns: Iterable[str]) -> list[str]:
    """The columns of exactly this name, or else those that differ only in case."""
    folded = name.strip().casefold()
    alike = [column for column in columns if column.strip().casefold() == folded]
    return [column for column in alike if column == name] or alike


def _choose(path: PathLike, names: Sequence[str], columns: list[str]) -> list[str]:
    """The column that each name means."""
    chosen = []
    for name in names:
        matches = _matches(name, columns)
        if len(matches) > 1:
            raise InputError(f"{path} has {len(matches)} columns called {name!r}.")
        if not columns:
            raise InputError(f"{path} is empty.")
        if not matches:
            shown = ", ".join(repr(column[:40]) for column in columns[:_COLUMNS_SHOWN])
            more = ", ..." if len(columns) > _COLUMNS_SHOWN else ""
            raise InputError(
                f"{path} has no column {name!r}. Its columns are {shown}{more}. "
                f"Choose with {' and '.join(_OPTIONS[: len(names)])}, or if that is "
                "not a heading row, put one first."
            )
        chosen += matches
    return chosen


def _separated_columns(
    path: PathLike, lines: Iterator[str], names: Sequence[str]
) -> Iterator[list[str]]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_DOCUMENT))
    opening = list(islice(lines, _OPENING_LINES))
    separators = _SEPARATORS.get(format_suffix(path), _SEPARATORS[".csv"])
    header_line, separator, columns = _find_header(opening, separators, names)
    if not all(_matches(name, columns) for name in names):
        _refuse_headless(path, opening[header_line:], separator, columns, names)
    positions = [columns.index(column) for column in _choose(path, names, columns)]
    body = chain(opening[header_line:], lines)
    width = len(columns)
    heading = _folded(columns)
    rows = _rows(path, body, header_line + 1, separator, width)
    for number, cells in _without_survey_headings(rows):
        if width == 1:  # the separator is unknown, and there is nothing to separate
            cells = [separator.join(cells)]
        elif len(cells) < 2 and not "".join(cells).strip():
            continue
        elif len(cells[0]) < len(columns[0]) + 4 and _folded(cells) == heading:
            continue  # files that were joined each bring their heading
        elif "".join(cells[width:]).strip():
            raise InputError(
                f"{path}, line {number}: {len(cells)} cells under {width} column "
                f"names. Put double quotes around a text that holds {separator!r}."
            )
        yield [cells[i] if i < len(cells) else "" for i in positions]


def _folded(cells: list[str]) -> list[str]:
    return [cell.strip('\ufeff" ').casefold() for cell in cells]


def _without_survey_headings(rows: Iterator[Row]) -> Iterator[Row]:
    first_two = list(islice(rows, 2))
    if not (first_two[1:] and "".join(first_two[1][1]).startswith(_SURVEY_HEADING)):
        yield from first_two
    yield from rows


def _refuse_headless(
    path: PathLike,
    below: list[str],
    separator: str,
    first: list[str],
    names: Sequence[str],
) -> None:
    """Refuse a first row that is no heading: naming one of its cells would lose it."""
    if len(first) < 2 or first[-2:] == ["0", "1"]:  # pandas numbers unnamed columns
        return
    rows = [split_line(line, separator) for line in below]
    if any(a == b != "" for row in rows if row != first for a, b in zip(first, row)):
        raise InputError(
            f"{path} begins with a row of data. It needs a heading row that names the "
            f"columns: add one, with {' and '.join(map(repr, names))} among the names."
        )


def _find_header(
    opening: list[str], separators: str, names: Sequence[str]
) -> tuple[int, str, list[str]]:
    """The last line of the column names, their separator, and the names themselves.

    Titles may come before them. Past a title of several cells, the names must follow a
    blank line or be wider than it, so that a row with the word "text" is not taken.
    """
    lines = [line[:_LONGEST_HEADER] for line in opening]
    readings = []
    widest, after_a_blank = 0, False  # of the lines above
    for start, line in enumerate(lines):
        filled = 0
        for separator in separators if line.strip() else "":
            reader = csv.reader(
                lines[start:], delimiter=separator, skipinitialspace=True
            )
            cells = next(reader)
            found = sum(bool(_matches(name, cells)) for name in names)
            used = [i for i, cell in enumerate(cells) if cell.strip(separators + " ")]
            width = used[-1] + 1 if used[1:] else len(used)
            stands_out = after_a_blank or width > widest or found == len(cells) > 1
            if widest < 2 or (found == len(names) and stands_out):
                merit = found, -start, len(cells)
                readings.append((merit, (start + reader.line_num, separator, cells)))
            filled = max(filled, width)
        widest, after_a_blank = max(widest, filled), not filled
    if not readings:
        return 0, "", []
    return max(readings, key=itemgetter(0))[1]


def _rows(
    path: PathLike, lines: Iterator[str], number: int, separator: str, width: int
) -> Iterator[Row]:
    """Each row's line number and cells. `number` is that of the first line."""
    taken: list[str] = []  # the lines that the reader took for the present row
    edges = _Edges(separator, width)

    def feed() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line

    reader = csv.reader(
        feed(), delimiter=separator, skipinitialspace=width > 1, strict=True
    )
    while True:
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            cells = None
        # Many programs write TSV with no quoting, so that a quote is only text. Then
        # the reader fails, or joins lines of which each is a whole row.
        suspect = cells is None or (len(taken) > 1 and width > 1)
        if suspect and separator == "\t" and _are_whole_rows(taken, width):
            if cells:  # both readings are possible; Python shows this warning once
                warn(
                    f"{path} has quotes that span whole rows, and they were read as "
                    "text. If they enclose one cell, save the table as CSV.",
                    stacklevel=1,
                )
            yield from enumerate((line[:-1].split("\t") for line in taken), number)
        elif cells is None:
            fault = (
                'a quote has a backslash before it, as in \\", which is not CSV'
                if '\\"' in taken[-1]
                else "a double quote opens a cell, and none closes it at its end"
            )
            raise InputError(
                f'{path}, line {number}: {fault}. Inside a quoted cell, write " as "".'
            )
        else:
            edges.add(cells)
            if suspect and edges.are_rows(taken):
                raise InputError(
                    f"{path}, line {number}: a double quote opens a cell, and takes in "
                    f"the rows down to line {number + len(taken) - 1}. Remove it. If "
                    "those lines really are one cell, save the table as JSON Lines."
                )
            yield number, cells
        number += len(taken)
        taken.clear()


class _Edges:
    """How a table's rows begin and end, to know those that a stray quote took in."""

    def __init__(self, separator: str, width: int) -> None:
        self.separator, self.width = separator, width
        self.firsts: set[str] = set()
        self.lasts: set[str] = set()

    def add(self, cells: list[str]) -> None:
        """Note a row's first and last cells. Numbers of one length count as alike."""
        for seen, edge in ((self.firsts, cells[:1]), (self.lasts, cells[-1:])):
            if edge and 0 < len(edge[0]) < 50:
                if len(seen) > _VALUES_KEPT:
                    seen.clear()
                seen.add(edge[0].translate(_DIGITS_ALIKE))

    def are_rows(self, lines: list[str]) -> bool:
        """Whether each line is wide enough, and half the breaks are as between rows."""
        rows = [
            line[:-1].translate(_DIGITS_ALIKE).split(self.separator)
            for line in lines
            if line.strip()
        ]
        if len(rows) < 2 or min(map(len, rows)) < self.width:
            return False
        breaks = [a[-1] in self.lasts or b[0] in self.firsts for a, b in pairwise(rows)]
        return 2 * sum(breaks) >= len(breaks)


def _are_whole_rows(lines: list[str], width: int) -> bool:
    return all(line.count("\t") == width - 1 for line in lines if line.strip())


def json_columns(
    path: PathLike, lines: Iterator[str], names: Sequence[str]
) -> Iterator[list[str]]:
    """`read_columns` for the lines of a JSON Lines file, whatever its name."""
    records = (
        (number, _record(f"{path}, line {number}", line))
        for number, line in enumerate(lines, start=1)
        if line.strip()
    )
    opening = list(islice(records, _OPENING_LINES))
    fields = dict.fromkeys(field for _, record in opening for field in record)
    chosen = _choose(path, names, list(fields))
    for number, record in chain(opening, records):
        cells = []
        for name in chosen:
            [field, *_] = _matches(name, record) or [name]
            value = record.get(field)
            if isinstance(value, list) and len(value) < 2:  # as labelling tools write
                value = value[0] if value else None
            if isinstance(value, list | dict):
                raise InputError(
                    f"{path}, line {number}: {field!r} holds a list of several values "
                    "or an object, where one text or number is due."
                )
            text = "" if value is None else str(value)
            # JSON can spell half of a character, as in a text that was cut short.
            cells.append(text.encode(errors="replace").decode())
        yield cells


def _record(place: str, line: str) -> dict[str, object]:
    try:
        record = _JSON.decode(line.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise InputError(
            f"{place}: expected one whole JSON object on each line, "
            f"not {line.strip()[:60]!r}."
        )
    return record
