"""The pages that `_toc.yml` lists. No other file of a course may be published."""

import glob
import json
from collections.abc import Callable
from pathlib import Path

import yaml
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util.matching import get_matching_files
from sphinx_external_toc.api import SiteMap
from sphinx_external_toc.parsing import MalformedError, parse_toc_yaml

from book.lib.errors import InputError

SETTINGS = ("_config.yml", "_toc.yml")
_SUFFIXES = ("", ".md", ".ipynb", ".rst")  # the list may give one, or leave it out


def setup(app: Sphinx) -> None:
    """Limit the build to those pages, once the list has been read."""
    app.connect("config-inited", _include_only_listed, priority=950)


def checked_pages(course: Path) -> list[Path]:
    """Each listed page's place in the course. A broken file is refused by name."""
    if not (course / "_toc.yml").is_file():
        raise InputError(f"{course} holds no course. Make one with wordvec new.")
    for name in SETTINGS:
        _check(course / name, lambda path: dict(yaml.safe_load(path.read_bytes())))
    _check(course / "_toc.yml", parse_toc_yaml)
    patterns = _patterns(parse_toc_yaml(course / "_toc.yml"))
    pages = list(map(Path, get_matching_files(course, patterns, [".*", "_build"])))
    for page in pages:
        if page.suffix == ".ipynb":
            _check(course / page, lambda path: json.loads(path.read_bytes())["cells"])
    return pages


def _check(path: Path, read: Callable[[Path], object]) -> None:
    try:
        read(path)
    except (ValueError, TypeError, KeyError, yaml.YAMLError, MalformedError) as error:
        conflict = b"\n<<<<<<< " in b"\n" + path.read_bytes()
        cause = (
            "it holds a merge conflict" if conflict else " ".join(str(error).split())
        )
        raise InputError(f"{path} is broken: {cause[:300]}") from None


def _patterns(contents: SiteMap) -> list[str]:
    names = [*map(glob.escape, contents), *contents.globs()]
    return [name + suffix for name in names for suffix in _SUFFIXES]


def _include_only_listed(app: Sphinx, config: Config) -> None:
    """Jupyter Book looks for pages to leave out, and misses all under `a [b]/`."""
    if config.external_toc_exclude_missing:
        config.include_patterns = _patterns(config.external_site_map)
