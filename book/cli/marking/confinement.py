"""The command that runs students' code in bubblewrap's sandbox.

The code sees Python, its packages and the course's data, all read-only, and an empty
folder that vanishes. It has no network and no other process, and it dies with us.
"""

import os
import shutil
import site
import subprocess
import sys
from pathlib import Path

import book
from book.lib.downloads import data_folder
from book.lib.errors import InputError
from book.lib.io.sources import file_names

SCRATCH = "/scratch"
_SCRATCH_BYTES = 2**30
_PACKAGE = Path(book.__file__).parent
_LIBRARIES = ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache"]


def python_path() -> list[str]:
    """The folders that Python must search, when it is started without its `site`."""
    folders = [
        str(_PACKAGE.parent),
        *site.getsitepackages(),
        site.getusersitepackages(),
    ]
    return [folders[0], *(folder for folder in sys.path if folder in folders[1:])]


def confined(arguments: list[str]) -> list[str]:
    """The command that runs this Python, with these arguments, in the sandbox."""
    python = os.path.realpath(sys.executable)
    own_libraries = [Path(sys.base_prefix, name) for name in ("lib", "lib64")]
    # The data folder may hold the teacher's own files too.
    data = [data_folder().absolute() / name for name in file_names()]
    readable = [
        *_LIBRARIES,
        python,
        *own_libraries,
        *python_path()[1:],
        _PACKAGE,
        *data,
    ]
    options = "--unshare-all --die-with-parent --new-session --cap-drop ALL".split()
    for path in map(str, readable):
        options += ["--ro-bind-try", path, path]
    if (_PACKAGE / "course").is_dir():  # a wheel has the solutions there
        options += [
            "--tmpfs",
            f"{_PACKAGE}/course",
            "--remount-ro",
            f"{_PACKAGE}/course",
        ]
    options += ["--size", str(_SCRATCH_BYTES), "--tmpfs", SCRATCH, "--chdir", SCRATCH]
    options += "--proc /proc --dev /dev --remount-ro /dev --remount-ro /".split()
    return [shutil.which("bwrap") or "bwrap", *options, python, *arguments]


def check_confinement() -> None:
    """Refuse to go on if this system cannot confine a program."""
    try:
        trial = subprocess.run(confined(["-S", "-c", ""]), env={}, capture_output=True)
        if trial.returncode == 0:
            return
        cause = trial.stderr.decode(errors="replace").strip()
    except OSError:
        cause = "bubblewrap is not installed"
    raise InputError(
        f"Students' code cannot be confined here ({cause}). On Linux, install "
        "bubblewrap, as with apt install bubblewrap. On Windows, do that in WSL. "
        "Or mark in a container, or a spare account, and add --trust, which runs the "
        "code with your own rights."
    )
