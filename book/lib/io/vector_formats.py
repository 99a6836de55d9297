"""Reading word vectors in the word2vec formats, text and binary, and in GloVe's.

gensim reads these too, but it fills a short row by repeating a number, leaves empty
rows behind a repeated word, and allocates whatever a header asks for.
"""

import codecs
import re
import warnings
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np

from book.i18n import _
from book.lib.errors import InputError
from book.lib.io.files import PathLike, open_bytes
from book.lib.limits import MAX_DIM, MAX_TOKEN, MAX_WORDS
from book.lib.progress import progress

Row = tuple[str, bytes, bytes]  # where it is, a word, its 32-bit floats
Rows = Iterator[Row]

_BATCH = 200  # lines

_LONGEST_WORD = 4 * MAX_TOKEN  # bytes; UTF-8 takes up to 4 for a character
_LIKE_A_NUMBER = re.compile(rb"[-+]?\.?\d[-+.e\d]*")
FLOAT = 4  # bytes in a binary number
LINE = 2**20  # bytes; a text row at the limits is far shorter

# The bytes from which the format is told: over two of the longest binary rows.
_HEAD = 2**17
_HEADER = re.compile(rb"\s*(\d{1,30})[ \t]+(\d{1,30})[ \t\r]*(?:\n|\Z)")
_NUMBER = re.compile(rb"[-+]?(?:[\d.,]+(?:e[-+]?\d+)?|nan|inf)", re.I)
_CONTROL = re.compile(rb"[\0-\x08\x0e-\x1f]")


class Format(NamedTuple):
    """How a file's rows are to be read. GloVe's format has no header to give V or D."""

    binary: bool
    V: int | None
    D: int | None
    first_line: int


def read_matrix(path: PathLike) -> tuple[list[str], np.ndarray]:
    """Read the words and rows of a vector file.

    Its format is told from its name and its contents.
    """
    if not Path(path).is_file():
        raise InputError(f"{path}: no such file. Name a vector file, or en or zh.")
    with open_bytes(path) as file:
        try:
            binary, V, D, first_line = _read_format(file, is_named_binary(path))
            if binary and D:
                rows = _binary_rows(file, D)
            else:
                rows = _text_rows(file, D, first_line)
            return _collect(progress(rows, _("loading vectors"), V or 0), V, path)
        except InputError as error:
            raise InputError(f"Cannot read vectors from {path}: {error}.") from None


def is_named_binary(path: PathLike) -> bool:
    """Whether the name ends in .bin, perhaps compressed."""
    return bool(re.search(r"\.bin(\.gz|\.bz2|\.xz)?$", Path(path).name, re.I))


def _read_format(file: IO[bytes], named_binary: bool) -> Format:
    """The file's format. The file is left at its first row."""
    head = file.read(_HEAD) + file.readline(LINE)
    start = len(codecs.BOM_UTF8) if head.startswith(codecs.BOM_UTF8) else 0
    head = head[start:]
    header = _HEADER.match(head)
    if not header:
        if not _ends_in_a_number(head.lstrip().partition(b"\n")[0]):
            raise InputError(
                "it does not begin with a word and its numbers, in UTF-8. Unpack an "
                "archive, use fastText's .vec file, or export a gensim model with "
                "save_word2vec_format"
            )
        file.seek(start)
        return Format(binary=False, V=None, D=None, first_line=1)
    V, D = map(int, header.groups())
    if V > MAX_WORDS or not 1 <= D <= MAX_DIM:
        raise InputError(
            f"its header claims {V:,} words of {D:,} dimensions, and the limits are "
            f"{MAX_WORDS:,} and 1 to {MAX_DIM:,}"
        )
    file.seek(start + header.end())
    binary = _is_binary(head[header.end() :], D, named_binary)
    return Format(binary, V, D, first_line=1 + header[0].count(b"\n"))


def _is_binary(rows: bytes, D: int, named_binary: bool) -> bool:
    if not all(_ends_in_a_number(line) for line in rows.split(b"\n") if line.strip()):
        return named_binary or bool(_CONTROL.search(rows))
    # Binary numbers can spell text by chance. So if rows under the name .bin are laid
    # out just as save_vectors writes them, the name decides.
    as_saved = re.match(rb"(?s)(?:\S+ .{%d}\n)+" % (FLOAT * D), rows)
    enough = min(len(rows), _HEAD // 2)  # a long file's head may end inside a row
    return named_binary and as_saved is not None and as_saved.end() >= enough


def _ends_in_a_number(line: bytes) -> bool:
    fields = line.rsplit(maxsplit=1)
    return len(fields) == 2 and bool(_NUMBER.fullmatch(fields[1]))


def _text_rows(file: IO[bytes], D: int | None, first: int) -> Rows:
    """numpy reads a batch of plain lines at once. Any other goes line by line."""
    lines = iter(lambda: file.readline(LINE), b"")
    while batch := list(islice(lines, _BATCH)):
        for row in _plain_rows(batch, D, first) or _rows_by_line(batch, D, first):
            D = len(row[2]) // FLOAT
            yield row
        first += len(batch)


def _plain_rows(lines: list[bytes], D: int | None, first: int) -> list[Row]:
    words, _gaps, numbers = zip(*(line.partition(b" ") for line in lines))
    try:
        with warnings.catch_warnings(action="ignore"):
            rows = np.loadtxt(numbers, "<f4", comments=None, ndmin=2)
    except ValueError:
        return []
    if rows.shape != (len(lines), D) or b" ".join(words).split() != list(words):
        return []
    places = (f"line {n}" for n in count(first))
    return list(zip(places, words, map(np.ndarray.tobytes, rows)))


def _rows_by_line(lines: list[bytes], D: int | None, first: int) -> Rows:
    for n, line in enumerate(lines, first):
        if not (fields := line.split()):  # on ASCII spaces only, as these are bytes
            continue
        # A blank word leaves a space, and then numbers alone.
        may_be_blank = line[:1].isspace() and bool(_LIKE_A_NUMBER.fullmatch(fields[0]))
        D = D or (len(fields) if may_be_blank else len(fields) - 1)
        if not 1 <= D <= MAX_DIM or len(line) == LINE:
            raise InputError(f"line {n} is not a word and 1 to {MAX_DIM:,} numbers")
        # GloVe's largest set has words with spaces in them, such as ". . ."
        word, numbers = fields[:-D], fields[-D:]
        too_many_numbers = len(word) > 1 and _LIKE_A_NUMBER.fullmatch(word[-1])
        if len(numbers) < D or not (word or may_be_blank) or too_many_numbers:
            raise InputError(f"line {n} should have {D} numbers, not {len(fields) - 1}")
        try:
            with np.errstate(over="ignore"):
                row = np.array(list(map(float, numbers)), "<f4")
        except ValueError as error:
            value = str(error).partition(": b")[2][:30]
            raise InputError(f"line {n} has {value} where a number is due") from None
        yield f"line {n}", b" ".join(word), row.tobytes()


def _binary_rows(file: IO[bytes], D: int) -> Rows:
    for n in count(1):
        word = bytearray()
        for byte in iter(lambda: file.read(1), b""):
            if byte == b" " or len(word) > _LONGEST_WORD:
                break
            word += byte
        numbers = file.read(FLOAT * D)
        if not word.strip():
            if not numbers.strip():
                return
            if numbers.startswith(b" "):  # the word was itself a space
                numbers = numbers[1:] + file.read(1)
        if len(numbers) < FLOAT * D:
            raise InputError(f"row {n} is cut off or damaged")
        yield f"row {n}", bytes(word.strip()), numbers


def _collect(
    rows: Rows, promised: int | None, path: PathLike
) -> tuple[list[str], np.ndarray]:
    seen: dict[str, None] = {}  # a set that keeps its order
    repeats, skipped = [], []
    data = bytearray()
    found = 0
    for found, (place, raw, numbers) in enumerate(rows, 1):
        if promised is not None and found > promised:
            raise InputError("it has more rows than its header says")
        if found > MAX_WORDS:
            raise InputError(f"it has more rows than the limit of {MAX_WORDS:,}")
        word = _decode(raw, place)
        if not word:
            skipped.append(place)
        elif word in seen:
            repeats.append(word)
        else:
            seen[word] = None
            data += numbers
    if not found or found < (promised or 0):
        raise InputError(f"its header says {promised} rows, but it has {found}")
    if not seen:
        raise InputError("every word in it is blank or cut inside a character")
    words = list(seen)
    matrix = np.frombuffer(data, "<f4").reshape(len(words), -1)
    finite = np.isfinite(matrix.sum(axis=1, dtype=float))  # one NaN spoils a row's sum
    if not finite.all():
        first_bad = words[finite.argmin()]
        raise InputError(f"the vector of {first_bad!r} holds NaN or infinity")
    if repeats:
        warnings.warn(
            f"{path} repeats {len(repeats)} word(s), such as {repeats[0]!r}. The first "
            f"row of each is kept.",
            stacklevel=4,
        )
    if skipped:
        warnings.warn(
            f"{path}: skipped {len(skipped)} row(s) whose word is blank or cut inside "
            f"a character, starting with {skipped[0]}.",
            stacklevel=4,
        )
    return words, matrix


def _decode(raw: bytes, place: str) -> str:
    """The word, or "" if it ends inside a character, where the C program cut it."""
    try:
        word = raw.decode()
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data":
            return ""
        raise InputError(f"the word in {place} is not UTF-8") from None
    if len(word) > MAX_TOKEN:
        raise InputError(f"the word in {place} is over {MAX_TOKEN:,} characters")
    return word
