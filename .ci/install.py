"""`pip install`, done by uv, which is four times as quick.

    .venv/bin/python .ci/install.py ARGUMENTS...

uv reads none of pip's settings, so the places where pip looks are passed on to it.
"""

import ast
import subprocess
import sys

PIP = [sys.executable, "-m", "pip"]
UV = "uv==0.14.0"
PLACES = ["index-url", "extra-index-url", "find-links", "trusted-host"]
SECTIONS = ["global", "install", ":env:"]  # a later one overrides an earlier


def pips_places() -> list[str]:
    """pip's mirrors and folders of wheels, as options that uv takes too."""
    lines = subprocess.check_output([*PIP, "config", "list"], text=True).splitlines()
    settings = dict(line.split("=", 1) for line in lines)
    options = []
    for place in PLACES:
        values = [settings.get(f"{section}.{place}") for section in SECTIONS]
        *_, last = "''", *filter(None, values)
        options += [f"--{place}={value}" for value in ast.literal_eval(last).split()]
    return options


if __name__ == "__main__":
    subprocess.run([*PIP, "install", "--quiet", UV], check=True)
    uv = [sys.executable, "-m", "uv", "pip", "install", "--python", sys.executable]
    as_pip_does = ["--system-certs", "--index-strategy=unsafe-best-match"]
    sys.exit(subprocess.call([*uv, *as_pip_does, *pips_places(), *sys.argv[1:]]))
