"""Finding, opening and writing files."""

import bz2
import errno
import gzip
import lzma
import os
import shutil
import stat
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from book.lib.errors import InputError
from book.lib.limits import MAX_DOCUMENT

PathLike = str | os.PathLike[str]

COMPRESSORS: dict[str, Callable] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
}
ERROR_MODES = ("strict", "replace", "ignore")  # what a decoder does with a bad byte
_ARCHIVES = {".zip", ".tar", ".tgz", ".tbz2", ".txz", ".7z", ".rar", ".zst"}
DISK_FAULTS = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO}
_LITTER = {"__macosx", "thumbs.db", "desktop.ini"}  # what file managers leave behind
_BLOCK = 2**15  # characters; a block then runs on to the end of its line
_LONGEST_LINE = 2**20
_BAD_BYTES = (
    "If it has another encoding, name that with --encoding: gb18030 or big5 for "
    "Chinese, cp1252 for Western text, or utf-16. If only a few bytes are bad, add "
    "--errors replace."
)
_ZERO_BYTES = "It has zero bytes: if it is text at all, try --encoding utf-16."


def is_hidden(name: str) -> bool:
    """Whether a file or folder of this name is the system's, and not the user's."""
    return (name.startswith(".") and name != "..") or name.lower() in _LITTER


def visible(folder: Path) -> list[Path]:
    """List what a folder holds, in order, without its hidden files."""
    return sorted(path for path in folder.iterdir() if not is_hidden(path.name))


def find_files(paths: Iterable[PathLike]) -> list[Path]:
    """List the named files, and the visible files anywhere under the named folders."""
    found = []
    seen = set()  # links can go round in a circle

    def add(path: Path) -> None:
        if not path.is_dir():
            found.append(path)
        elif (folder := os.path.realpath(path)) not in seen:
            seen.add(folder)
            for entry in visible(path):
                add(entry)

    for path in map(Path, paths):
        if not path.exists():
            raise InputError(f"{path}: no such file or folder.")
        add(path)
    return found


@contextmanager
def open_bytes(path: PathLike) -> Iterator[IO[bytes]]:
    """Open a file to read, decompressing it if its name ends in .gz, .bz2 or .xz."""
    with COMPRESSORS.get(Path(path).suffix.lower(), open)(path, "rb") as file:
        try:
            yield file
        except (EOFError, OSError, lzma.LZMAError, zlib.error) as error:
            raise InputError(f"{path} is damaged or cut off: {error}") from error


def format_suffix(path: PathLike) -> str:
    """The ending of a name, in lower case, under any compression: .csv for A.CSV.gz."""
    name = Path(Path(path).name.lower())
    return Path(name.stem).suffix if name.suffix in COMPRESSORS else name.suffix


def read_blocks(
    path: PathLike, encoding: str = "utf-8", advice: str = "", errors: str = "strict"
) -> Iterator[str]:
    """A text file in small blocks. Only a line over a million characters is cut."""
    if errors not in ERROR_MODES:
        raise InputError(f"errors must be strict, replace or ignore, not {errors}.")
    if format_suffix(path) in _ARCHIVES:
        raise InputError(f"{path} is an archive. Unpack it, and name what it holds.")
    with open_bytes(path) as file:
        try:
            text = TextIOWrapper(file, encoding, errors)
            while block := text.read(_BLOCK) + text.readline(_LONGEST_LINE):
                if "\0" in block:  # UTF-16 and binary files can pass for UTF-8
                    raise _not_text(path, encoding, advice or _ZERO_BYTES)
                yield block.removeprefix("\ufeff")
        except UnicodeError:
            raise _not_text(path, encoding, advice or _BAD_BYTES) from None
        except LookupError:
            raise InputError(f"There is no text encoding called {encoding}.") from None


def _not_text(path: PathLike, encoding: str, advice: str) -> InputError:
    return InputError(f"{path} is not {encoding} text. {advice}")


def read_text(
    path: PathLike, encoding: str = "utf-8", advice: str = "", errors: str = "strict"
) -> str:
    """The whole of a text file that is small enough to hold in memory."""
    text = ""
    for block in read_blocks(path, encoding, advice, errors):
        text += block
        if len(text) > MAX_DOCUMENT:
            raise InputError(
                f"{path} is over the limit of {MAX_DOCUMENT:,} characters."
            )
    return text


def check_output(output: PathLike, inputs: Iterable[PathLike] = ()) -> None:
    """Refuse an output that is unwritable, is an input, or is in an input folder."""
    file, target = Path(output), Path(os.path.realpath(output))
    if not target.parent.is_dir():
        raise InputError(
            f"Cannot write {file}: the folder {file.parent} does not exist."
        )
    if file.exists() and not file.is_file():
        raise InputError(f"Cannot write {file}: it is a folder or a device.")
    is_protected = file.exists() and not file.stat().st_mode & stat.S_IWUSR
    if is_protected or not os.access(target.parent, os.W_OK):
        raise InputError(f"Cannot write {file}: the file or its folder is read-only.")
    for path in filter(os.path.exists, inputs):
        if os.path.isdir(path) and target.is_relative_to(os.path.realpath(path)):
            raise InputError(
                f"{file} is inside the folder {path}, so it would be read as part of "
                f"the corpus. Name an output outside that folder."
            )
        if file.exists() and target in map(Path.resolve, find_files([path])):
            raise InputError(f"{file} is part of the corpus. Name another output.")


@contextmanager
def replacing(path: PathLike) -> Iterator[Path]:
    """Give a temporary path to write to, which replaces `path` if all goes well."""
    check_output(path)
    target = Path(os.path.realpath(path))
    with TemporaryDirectory(prefix=".", dir=target.parent) as folder:
        partial = Path(folder, Path(path).name)
        yield partial
        with open(partial, "rb+") as file:
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, partial)
        partial.replace(target)
