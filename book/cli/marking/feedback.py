"""A web page for each student, with each check's verdict and hint."""

import re
from collections import Counter
from html import escape
from pathlib import Path, PurePosixPath

from book.cli.marking.marks import Marks
from book.i18n import _
from book.lib.io.files import replacing

_PAGE = """\
<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{name}</title>
<style>
body {{ max-width: 46rem; margin: 2rem auto; padding: 0 1rem }}
html {{ font: 1rem/1.5 sans-serif }}
h1 {{ font-size: 1.4rem; overflow-wrap: anywhere }}
section {{ margin: 0.8rem 0; padding: 0.1rem 1rem; border-left: 4px solid #c23b4b }}
section.passed {{ border-color: #14855f }}
pre {{ overflow-x: auto }}
</style>
<h1>{name}</h1>
{body}
</html>
"""


def write_feedback(marks: list[Marks], folder: Path) -> None:
    """Write a page for each notebook, named after its student's folder or file."""
    taken: set[str] = set()
    for name, each in zip(_students([m.name for m in marks]), marks):
        stem = re.sub(r"[^\w ()-]+", "_", name).strip(" _")[-60:]
        while stem.casefold() in taken:
            stem += "_"
        taken.add(stem.casefold())
        with replacing(folder / f"{stem}.html") as partial:
            partial.write_text(_page(name, each), "utf-8", errors="replace")


def _students(names: list[str]) -> list[str]:
    """Each notebook's folder, if no other is in it, or else the notebook's own name."""
    paths = [PurePosixPath(name.replace("\\", "/")) for name in names]
    sizes = Counter(folder for path in paths for folder in path.parents)
    stems = Counter(path.stem for path in paths)
    students = []
    for path in paths:
        own = [f for f in path.parents if sizes[f] == 1 < len(paths) and f.name]
        if own:
            students.append(own[-1].name)
        else:
            students.append(f"{path.parent.name} " * (stems[path.stem] > 1) + path.stem)
    return students


def _page(name: str, marks: Marks) -> str:
    passed = sum(verdict.passed for verdict in marks.verdicts.values())
    score = _(
        "{0} of {1} checks passed.",
        passed,
        len(marks.verdicts),
        language=marks.language,
    )
    body = [f"<p>{escape(text)}</p>" for text in [score, *marks.remarks]]
    for verdict in marks.verdicts.values():
        first, _gap, rest = map(escape, verdict.message.partition("\n"))
        kind = "passed" if verdict.passed else "failed"
        case = f"<pre>{rest}</pre>" if rest else ""
        body.append(f'<section class="{kind}"><p>{first}</p>{case}</section>')
    return _PAGE.format(
        language=marks.language, name=escape(name), body="\n".join(body)
    )
