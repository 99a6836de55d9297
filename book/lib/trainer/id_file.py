"""A corpus's ids in a temporary file, so that a long text needs little memory."""

import mmap
from collections.abc import Iterable, Iterator
from tempfile import TemporaryFile, gettempdir

import numpy as np

from book.lib.io.files import DISK_FAULTS

_IDS_AT_ONCE = 2**20


class _IdFile(mmap.mmap):
    """A mapping made here. Its pages can be let go, as the file has all they hold."""


def write_ids(blocks: Iterable[np.ndarray]) -> np.ndarray:
    """The blocks of int32 as one array, whose file is deleted when the array is."""
    try:
        with TemporaryFile() as file:
            file.writelines(block.tobytes() for block in blocks)
            file.flush()
            mapping = _IdFile(file.fileno(), 0)
    except OSError as error:
        if error.errno not in DISK_FAULTS or error.filename:
            raise
        advice = (
            f"{error.strerror}. Set TMPDIR to a folder with room for 4 bytes a token"
        )
        raise OSError(error.errno, advice, gettempdir()) from error
    return np.ndarray(len(mapping) // np.int32().nbytes, np.int32, mapping)


def release(ids: np.ndarray) -> None:
    """Give back the memory of the ids read so far. They are read again when needed."""
    if isinstance(ids.base, _IdFile) and hasattr(mmap, "MADV_DONTNEED"):  # not Windows
        ids.base.madvise(mmap.MADV_DONTNEED)


def parts(ids: np.ndarray) -> Iterator[np.ndarray]:
    """The ids, a few megabytes at a time."""
    for start in range(0, len(ids), _IDS_AT_ONCE):
        yield ids[start : start + _IDS_AT_ONCE]
        release(ids)
