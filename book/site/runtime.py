"""Fetch the Python that runs exercises in the page. The next build will include it.

    python -m book.site.runtime

It is Pyodide, from npm, and numpy's own wheel for it, from pip's index.
"""

import hashlib
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

FOLDER = Path("_build/python")  # in the course's folder
_PYODIDE = "pyodide@314.0.8"
_PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
_PYODIDE_FILES = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
]
_NUMPY = "numpy==2.6.0 --platform pyemscripten_2026_0_wasm32 --python-version 3.14"
_NUMPY_SHA256 = "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"
NOTICES = "LICENSES.txt"
_NOTICE = f"""\
The exercises in these pages run on the following software, which is unchanged.

{_PYODIDE}, by the Pyodide contributors and Mozilla, is subject to the terms of the
Mozilla Public License, version 2.0, which is at https://mozilla.org/MPL/2.0/.
Its source code is at https://github.com/pyodide/pyodide.

It includes Python, copyright (c) 2001 Python Software Foundation, all rights reserved,
under the PSF License Version 2, which is at https://docs.python.org/3/license.html.

{_NUMPY.split()[0]} comes with the notices below.
"""
_PATIENCE = 120  # seconds for each of the two downloads


def is_fetched(course: Path) -> bool:
    """Whether a course's folder holds all of it."""
    notices = course / FOLDER / NOTICES  # which name the versions
    return notices.is_file() and notices.read_text("utf-8").startswith(_NOTICE)


def fetch(course: Path) -> None:
    """Put it in a course's folder, whole or not at all."""
    npm = shutil.which("npm")
    if npm is None:
        raise OSError("it comes through npm, which is a part of Node.js")
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    (course / FOLDER).parent.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=(course / FOLDER).parent) as name:
        scratch, ready = Path(name), Path(name, "ready")
        ready.mkdir()
        packed = _download([npm, "pack", _PYODIDE], scratch / "npm", _PYODIDE_SHA256)
        with tarfile.open(packed) as tar:
            for file in _PYODIDE_FILES:
                if member := tar.extractfile(f"package/{file}"):
                    (ready / file).write_bytes(member.read())
        wheel = _download([*pip, *_NUMPY.split()], scratch / "pip", _NUMPY_SHA256)
        (ready / NOTICES).write_text(_NOTICE + _licences_in(wheel), "utf-8")
        wheel.rename(ready / "numpy.whl")
        shutil.rmtree(course / FOLDER, ignore_errors=True)
        ready.rename(course / FOLDER)


def _licences_in(wheel: Path) -> str:
    with ZipFile(wheel) as files:
        names = [name for name in files.namelist() if ".dist-info/licenses/" in name]
        return "".join(f"\n\n== {n}\n\n{files.read(n).decode()}" for n in names)


def _download(command: list[str], folder: Path, checksum: str) -> Path:
    """The one file that a command leaves in a new folder."""
    folder.mkdir()
    run = subprocess.run(command, cwd=folder, capture_output=True, timeout=_PATIENCE)
    if run.returncode:
        raise OSError(f"{folder.name} could not download it")
    [file] = folder.iterdir()
    if hashlib.sha256(file.read_bytes()).hexdigest() != checksum:
        raise OSError(f"{file.name} is not the file that we tested")
    return file


def main() -> int:
    """Fetch it into the working folder, unless it is there. Returns 1 on failure."""
    try:
        if not is_fetched(Path()):
            fetch(Path())
    except (OSError, subprocess.TimeoutExpired) as error:
        print(
            f"Exercises will not run in the page. No Python: {error}.", file=sys.stderr
        )
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
