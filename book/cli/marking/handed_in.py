"""The notebooks in what a learning platform exports: files, folders and zip files.

A zip file is read in memory, so nothing in it is ever written to disk.
"""

import glob
import io
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import BadZipFile, ZipFile

from book.lib.errors import InputError
from book.lib.io.files import find_files, is_hidden
from book.lib.limits import MAX_HANDED_IN, MAX_NOTEBOOK, MAX_UNPACKED

# A password raises RuntimeError, and an unknown compression NotImplementedError.
_UNREADABLE = (OSError, BadZipFile, EOFError, zlib.error, RuntimeError)


class HandedIn(NamedTuple):
    """A file's name, and its contents or else why there are none."""

    name: str
    contents: bytes = b""
    problem: str = ""


def handed_in(paths: Iterable[str], encoding: str) -> Iterator[HandedIn]:
    """Yield each notebook under these paths. `encoding` is that of names in a zip file.

    A student's folder or zip file with no notebook in it is yielded with a problem.
    """
    reader = _Reader(encoding)
    for path in paths:
        # Windows leaves wildcards to the program.
        matches = [] if Path(path).exists() else sorted(glob.glob(path))
        for file in map(Path, matches or [path]):
            if file.is_dir():
                inside = {
                    PurePosixPath(found.relative_to(file)): _opener(found)
                    for found in find_files([file])
                }
                yield from reader.folder(str(file), inside, zips=2)
            elif file.exists():
                yield from reader.file(str(file), _opener(file), zips=2)
            else:
                raise InputError(f"{path}: no such file or folder.")


Opener = Callable[[], IO[bytes]]


def _opener(path: Path) -> Opener:
    return lambda: path.open("rb")


class _Reader:
    """Keeps count of all that is read. `zips` is how deeply they may still nest."""

    def __init__(self, encoding: str) -> None:
        self.encoding = encoding
        self.files = self.bytes = 0

    def folder(
        self, name: str, files: dict[PurePosixPath, Opener], zips: int
    ) -> Iterator[HandedIn]:
        self.files += len(files)
        if self.files > MAX_HANDED_IN:
            raise InputError(f"{name}: over the limit of {MAX_HANDED_IN:,} files.")
        places = sorted(p for p in files if not any(map(is_hidden, p.parts)))
        work = [p for p in places if p.suffix.lower() in (".ipynb", ".zip")]
        for place in work:
            yield from self.file(f"{name}/{place}", files[place], zips)
        # A folder is a student's if the folders beside it hold notebooks.
        used = {folder for place in work for folder in place.parents}
        classes = {f.parent for f in used if f.name} - {p.parent for p in work}
        others = {f for place in places for f in place.parents if f.parent in classes}
        empty = [f"{name}/{folder}" for folder in sorted(others - used)]
        for folder in empty if work else [name]:
            yield HandedIn(folder, problem="there is no notebook in it")

    def file(self, name: str, opener: Opener, zips: int) -> Iterator[HandedIn]:
        try:
            with opener() as file:
                if name.lower().endswith(".zip") and zips:
                    # Inside another zip file, every seek would unpack it anew.
                    packed = file if zips == 2 else io.BytesIO(self._read(name, file))
                    yield from self._zip(name, packed, zips - 1)
                elif len(contents := self._read(name, file)) <= MAX_NOTEBOOK:
                    yield HandedIn(name, contents)
                else:
                    limit = f"it is over the limit of {MAX_NOTEBOOK:,} bytes"
                    yield HandedIn(name, problem=limit)
        except _UNREADABLE as error:
            yield HandedIn(name, problem=f"it cannot be read: {error}")

    def _zip(self, name: str, file: IO[bytes], zips: int) -> Iterator[HandedIn]:
        try:
            archive = ZipFile(file, metadata_encoding=self.encoding)
        except (UnicodeError, LookupError):
            raise InputError(
                f"The names in {name} are not {self.encoding}. Try --encoding gb18030 "
                "for Chinese, or cp437 for Western names."
            ) from None
        members: dict[PurePosixPath, Opener] = {
            PurePosixPath(member.filename.replace("\\", "/").lstrip("/")): partial(
                archive.open, member
            )
            for member in archive.infolist()
            if not member.is_dir()
        }
        yield from self.folder(name, members, zips)

    def _read(self, name: str, file: IO[bytes]) -> bytes:
        contents = file.read(MAX_NOTEBOOK + 1)
        self.bytes += len(contents)
        if self.bytes > MAX_UNPACKED:
            raise InputError(
                f"{name}: over the limit of {MAX_UNPACKED:,} bytes in all."
            )
        return contents
