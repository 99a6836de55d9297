"""Fetching a file into the data folder, once."""

import hashlib
import os
import shutil
import ssl
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import requests
import truststore
from filelock import FileLock
from urllib3 import Retry

from book.i18n import _
from book.lib.downloads import Unavailable, data_folder, offline
from book.lib.errors import InputError
from book.lib.progress import progress

TIMEOUT = 20  # seconds of silence from the server
# A class shares one address, so a host may answer "too many requests". The waits double
# each time, up to about two minutes in all, unless the host says how long to wait.
RETRIES = Retry(
    total=None,
    connect=1,
    read=1,
    other=0,
    status=7,
    status_forcelist=[429, 500, 502, 503, 504],
    backoff_factor=1,
    backoff_jitter=1,
    raise_on_status=False,
)
_BLOCK = 2**16  # bytes
_PARTIAL_CONTENT, _NOTHING_LEFT = 206, 416  # answers to "send the rest"


class Download(NamedTuple):
    """A file, and where to get it."""

    name: str
    # They are tried in order. Each is the addresses of pieces that make up the file.
    sources: Sequence[Sequence[str]]
    checksum: str  # an algorithm and a digest, as in "md5:0a1b…"
    megabytes: int  # roughly, for the progress bar


def fetch(download: Download) -> Path:
    """The file's path in the data folder. If it is not there, download it first.

    It gets its name only once it is whole and matches its checksum. Until then its
    pieces lie in a hidden folder, and the next call goes on from where this one broke.
    """
    path = data_folder() / download.name
    if path.is_file():
        return path
    faults = [_("WORDVEC_OFFLINE is set")] if offline() else []
    for number, urls in enumerate([] if offline() else download.sources):
        pieces = path.parent / ".downloading" / f"{path.name}.{number}"
        try:
            pieces.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(pieces.parent / f"{path.name}.lock"):
                if not path.is_file():  # another notebook may have been quicker
                    _download(download, urls, pieces).replace(path)
                    shutil.rmtree(pieces)
            return path
        except requests.HTTPError as error:
            faults.append(str(error).partition(" for url")[0])
        except requests.RequestException:
            faults.append(_("the connection failed"))
        except (OSError, InputError) as error:
            faults.append(str(error))
    places = [
        _("the pieces {0} to {1}, joined,", urls[0], urls[-1]) if urls[1:] else urls[0]
        for urls in download.sources
    ]
    raise Unavailable(
        _(
            "Could not download {0} ({1}). Try again, or get it from {2} and save it "
            "as {3}.",
            *(download.name, "; ".join(faults), _(" or ").join(places), path),
        )
    )


def _download(download: Download, urls: Sequence[str], folder: Path) -> Path:
    """Fetch the pieces that the folder lacks, and return the file that joins them."""
    folder.mkdir(exist_ok=True)
    pieces = [folder / str(number) for number in range(len(urls))]
    left = download.megabytes * 10**6 - sum(map(_size, folder.iterdir()))
    with requests.Session() as session:
        session.mount("https://", _SystemTrust(max_retries=RETRIES))
        session.mount("http://", requests.adapters.HTTPAdapter(max_retries=RETRIES))
        blocks = (
            block
            for url, piece in zip(urls, pieces)
            if not piece.exists()
            for block in _fetch_piece(session, _mirrored(url), piece)
        )
        total = max(1, left // _BLOCK + len(urls))
        for _block in progress(blocks, _("downloading {0}", download.name), total):
            pass

    algorithm, expected = download.checksum.split(":")
    digest = hashlib.new(algorithm, usedforsecurity=False)
    with open(folder / "whole", "wb") as whole:
        for contents in map(Path.read_bytes, pieces):
            digest.update(contents)
            whole.write(contents)
    if digest.hexdigest() != expected:
        shutil.rmtree(folder)
        raise InputError(_("it does not match its checksum"))
    return folder / "whole"


def _fetch_piece(session: requests.Session, url: str, piece: Path) -> Iterator[None]:
    """Yield after each block. After a break, ask for the rest while that gains any."""
    partial = piece.with_suffix(".partial")
    while not piece.exists():
        have = _size(partial)
        rest = {"Range": f"bytes={have}-", "Accept-Encoding": "identity"}
        try:
            with session.get(
                url, headers=rest if have else {}, stream=True, timeout=TIMEOUT
            ) as response:
                if not (have and response.status_code == _NOTHING_LEFT):
                    response.raise_for_status()
                    goes_on = response.status_code == _PARTIAL_CONTENT
                    with open(partial, "ab" if goes_on else "wb") as file:
                        for block in response.iter_content(_BLOCK):
                            file.write(block)
                            yield
            partial.replace(piece)
        except requests.RequestException:
            if _size(partial) <= have:
                raise


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _mirrored(url: str) -> str:
    """With WORDVEC_MIRROR set, https://host/path becomes MIRROR/host/path."""
    mirror = os.environ.get("WORDVEC_MIRROR")
    return f"{mirror.rstrip('/')}/{url.partition('://')[2]}" if mirror else url


class _SystemTrust(requests.adapters.HTTPAdapter):
    """Trusts the system's certificates, such as that of a school's proxy."""

    def build_connection_pool_key_attributes(self, *args: Any) -> Any:  # noqa: ANN401
        host, settings = super().build_connection_pool_key_attributes(*args)
        return host, settings | {"ssl_context": _TRUST}


_TRUST = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
