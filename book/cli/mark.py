"""`wordvec mark`."""

import csv
import inspect
import io
import os
import sys
from argparse import Namespace, _SubParsersAction
from pathlib import Path
from typing import TYPE_CHECKING

from book.cli.printing import as_text
from book.lib.errors import InputError
from book.lib.io.files import read_text
from book.lib.limits import check_settings

if TYPE_CHECKING:
    from book.cli.marking.marks import Marks

_LONGEST_PROBLEM = 240  # characters
_MOST_REMARKS = 5


def add_to(commands: _SubParsersAction) -> None:
    """Add the command."""
    mark = commands.add_parser(
        "mark",
        help="score students' notebooks, by running their answers",
        description=(
            "Try each notebook's functions on all the checks of its exercises, in a\n"
            "sandbox. Prints CSV, with a row for each notebook."
        ),
        epilog="example:\n  wordvec mark handed-in.zip --feedback pages > marks.csv",
    )
    mark.set_defaults(run=_mark)
    add = mark.add_argument
    add("paths", nargs="+", metavar="PATH", help="notebooks, folders or zip files")
    add("--feedback", type=Path, metavar="DIR", help="write a page for each student")
    add("--checks", metavar="FILE", help="a Python file with checks of your own")
    add(
        "--timeout",
        type=float,
        default=60,
        metavar="SECONDS",
        help="how long one answer may run (default: 60)",
    )
    add(
        "--trust", action="store_true", help="run the code unconfined, with your rights"
    )
    add("--encoding", default="utf-8", help="of names in a zip file (default: utf-8)")


def _mark(args: Namespace) -> None:
    from multiprocessing.pool import ThreadPool

    from book.cli.marking.confinement import check_confinement
    from book.cli.marking.feedback import write_feedback
    from book.cli.marking.handed_in import handed_in
    from book.cli.marking.marks import Marker
    from book.lib.progress import progress

    check_settings(timeout=args.timeout)
    marker = Marker(args.timeout, args.trust)
    if args.checks:
        marker.own_source = read_text(args.checks)
        marker.own_checks = _own_checks(args.checks, marker.own_source)
    files = list(handed_in(args.paths, args.encoding))
    if not args.trust:
        check_confinement()
    if args.feedback:
        args.feedback.mkdir(parents=True, exist_ok=True)
    with ThreadPool(min(8, os.cpu_count() or 1)) as pool:
        marks = list(progress(pool.imap(marker.mark, files), "marking", len(files)))
    table = _table(marks)
    # Without the mark at the start, Excel would garble other letters than English ones.
    sys.stdout.write(table if table.isascii() else f"\ufeff{table}")
    if args.feedback:
        write_feedback(marks, args.feedback)


def _own_checks(path: str, source: str) -> dict[str, str]:
    """Each check in a teacher's file, and its parameters, which name its answers."""
    from book.cli.marking.worker import load_checks
    from book.lib.exercises.checking import registered

    before = registered.copy()
    try:
        load_checks(source)
    except Exception as error:
        raise InputError(f"{path} does not run: {error!r}.") from None
    own = {
        name: ", ".join(inspect.signature(registered.pop(name)[0]).parameters)
        for name in list(registered)
        if name not in before and registered[name][0].__module__ == "book.teacher"
    }
    if not own:
        raise InputError(f'{path} has no function under @checks("a name").')
    return own


def _table(marks: list["Marks"]) -> str:
    names = list(dict.fromkeys(name for each in marks for name in each.verdicts))
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(["notebook", "passed", "total", *map(_cell, names), "problem"])
    for each in marks:
        ticks = {name: int(verdict.passed) for name, verdict in each.verdicts.items()}
        zeros = [v.message[2:] for v in each.verdicts.values() if not v.passed]
        problems = [*each.remarks[:_MOST_REMARKS], *zeros]
        problem = " | ".join(" ".join(p.split())[:_LONGEST_PROBLEM] for p in problems)
        row = [ticks.get(name, "") for name in names]
        totals = sum(ticks.values()), len(ticks)
        table.writerow([_cell(each.name), *totals, *row, _cell(problem)])
    return text.getvalue()


def _cell(text: str) -> str:
    """Text with no formula, and nothing that would start a row or steer a terminal."""
    return as_text("".join(c if c.isprintable() else " " for c in text))
