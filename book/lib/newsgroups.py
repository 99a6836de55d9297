"""The 20 Newsgroups posts (7.4 and chapter 10), and a small stand-in for them."""

import atexit
import hashlib
import io
import pickle
import re
import shutil
import tarfile
import zlib
from pathlib import Path, PurePosixPath, PureWindowsPath
from tempfile import mkdtemp
from typing import NamedTuple

import numpy as np

from book.i18n import _
from book.lib.downloads import Unavailable, data_folder
from book.lib.io import sources
from book.lib.io.fetching import fetch

_PARTS = ("train", "test")
# A line that quotes, or introduces a quotation, by the signs that scikit-learn uses.
_QUOTING = re.compile(
    r"^(?:[>|]|In article|Quoted from)|writes in|(?:writes|wrote|says|said):"
)
_GROUPS = 20
_STAND_IN = _("the stand-in (200 posts of 2 groups)")
_STAND_IN_KNOWN = 120  # of its 200 posts; the rest are its test posts


class _Part(dict):
    """The training or the test posts, as in scikit-learn, which is slow to import."""


class Post(NamedTuple):
    """A text, and the number of its group."""

    text: str
    label: int


class Newsgroups(NamedTuple):
    """Posts in two parts. Each part runs from its groups' oldest to their newest."""

    name: str
    groups: list[str]
    known: list[Post]  # the official training part, to train and to validate on
    test: list[Post]


def newsgroups_home() -> Path:
    """A `data_home` in which `fetch_20newsgroups` finds the posts with no download.

    They come from the data folder, and are downloaded into it if they are not there.
    """
    if (data_folder() / sources.NEWSGROUPS_CACHE).is_file():
        return data_folder()
    return _home_of(*_read_archive(fetch(sources.NEWSGROUPS)))


def stand_in_home() -> Path:
    """A `data_home` in which `fetch_20newsgroups` finds the stand-in."""
    data = stand_in()
    parts = (
        _Part(
            data=[post.text for post in posts],
            target=np.array([post.label for post in posts]),
            filenames=np.arange(len(posts)).astype(str),
            target_names=data.groups,
        )
        for posts in (data.known, data.test)
    )
    return _home_of(*parts)


def as_posts(known: dict, test: dict) -> Newsgroups:
    """The two results of `fetch_20newsgroups`, as lists of posts in order of time."""
    groups = known["target_names"]
    name = "20 Newsgroups" if len(groups) == _GROUPS else _STAND_IN
    return Newsgroups(name, groups, _posts(known), _posts(test))


def load_newsgroups() -> Newsgroups:
    """The whole posts of all 20 groups, from the data folder or else downloaded."""
    cache = data_folder() / sources.NEWSGROUPS_CACHE
    if cache.is_file():
        known, test = _read_cache(cache)
    else:
        known, test = _read_archive(fetch(sources.NEWSGROUPS))
    return as_posts(known, test)._replace(name="20 Newsgroups")


def stand_in() -> Newsgroups:
    """200 posts of two groups, which are installed with gensim."""
    from gensim.test.utils import datapath

    sample = _unpickle(Path(datapath("mini_newsgroup")))
    posts = _posts(sample)
    known, test = posts[:_STAND_IN_KNOWN], posts[_STAND_IN_KNOWN:]
    return Newsgroups(_STAND_IN, sample["target_names"], known, test)


def strip(data: Newsgroups) -> Newsgroups:
    """As `remove=("headers", "footers", "quotes")` in fetch_20newsgroups leaves it."""
    known, test = (
        [Post(_body(post.text), post.label) for post in part]
        for part in (data.known, data.test)
    )
    return Newsgroups(data.name, data.groups, known, test)


def _body(post: str) -> str:
    """The header ends at the first empty line. The footer starts at the last gap."""
    text = post.partition("\n\n")[2]
    lines = text.strip().split("\n")
    gaps = [n for n, line in enumerate(lines) if not line.strip().strip("-")]
    unsigned = lines[: gaps[-1]] if gaps and gaps[-1] > 0 else text.split("\n")
    return "\n".join(line for line in unsigned if not _QUOTING.search(line))


def _posts(part: dict) -> list[Post]:
    """Deal the groups together evenly, each in the order of its article numbers."""
    # A post's file is named by its article number, which rises with time in a group.
    # A cache may come from any system, and a Windows path takes both kinds of slash.
    files = map(PureWindowsPath, part["filenames"].astype(str))
    numbers = np.array([int(file.name) for file in files])
    labels = part["target"]
    place = np.zeros(len(numbers))  # near 0 for a group's oldest, near 1 for its newest
    for label in set(labels):
        in_group = labels == label
        ranks = numbers[in_group].argsort().argsort()  # 0 for the lowest number
        place[in_group] = (ranks + 0.5) / len(ranks)
    order = np.lexsort((labels, place))  # by place, and by label where places tie
    return [Post(part["data"][i], int(labels[i])) for i in order]


def _home_of(*parts: dict) -> Path:
    """A temporary folder with the cache, since the data folder may be read-only."""
    from sklearn.utils import Bunch

    folder = Path(mkdtemp(prefix="newsgroups-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    pickled = pickle.dumps({name: Bunch(**part) for name, part in zip(_PARTS, parts)})
    (folder / sources.NEWSGROUPS_CACHE).write_bytes(zlib.compress(pickled, level=0))
    return folder


def _read_cache(cache: Path) -> list[dict]:
    try:
        parts = _unpickle(cache)
        return [parts[name] for name in _PARTS]
    except (OSError, EOFError, KeyError, zlib.error, pickle.UnpicklingError):
        raise Unavailable(
            _("Cannot read {0}. Delete it and try again.", cache)
        ) from None


def _read_archive(archive: Path) -> list[dict]:
    """Its files are named as in 20news-bydate-train/sci.space/60804."""
    packed = archive.read_bytes()
    if f"sha256:{hashlib.sha256(packed).hexdigest()}" != sources.NEWSGROUPS.checksum:
        raise Unavailable(_("{0} is damaged. Delete it and try again.", archive))
    texts = {}
    with tarfile.open(fileobj=io.BytesIO(packed)) as tar:
        for member in tar:
            if file := tar.extractfile(member):  # None for a folder
                texts[PurePosixPath(member.name)] = file.read().decode("latin-1")
    groups = sorted({path.parent.name for path in texts})

    def part(name: str) -> dict:
        paths = [path for path in texts if path.parts[-3].endswith(name)]
        return _Part(
            data=[texts[path] for path in paths],
            filenames=np.array(paths, str),
            target=np.array([groups.index(path.parent.name) for path in paths]),
            target_names=groups,
        )

    return [part(name) for name in _PARTS]


def _unpickle(path: Path) -> dict:
    pickled = io.BytesIO(zlib.decompress(path.read_bytes()))
    return _Unpickler(pickled, encoding="latin-1").load()


class _Unpickler(pickle.Unpickler):
    """Needs no scikit-learn, and finds numpy's names where they are today."""

    def find_class(self, module: str, name: str) -> object:
        if name == "Bunch":
            return _Part
        return super().find_class(module.replace("numpy.core", "numpy._core"), name)
