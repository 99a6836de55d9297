"""From a notebook that was handed in to a verdict on each of its checks."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from tempfile import TemporaryDirectory
from threading import Timer

from book.cli.marking.confinement import SCRATCH, confined, python_path
from book.cli.marking.handed_in import HandedIn
from book.cli.marking.slicing import Attempt, attempts
from book.cli.marking.submissions import (
    Checks,
    Notebook,
    checks_owed,
    reaching_out,
    read_notebook,
)
from book.i18n import _
from book.lib.downloads import data_folder
from book.lib.errors import InputError
from book.lib.exercises.checking import Verdict

_TO_START = 300  # seconds
_LONGEST_LINE = 2**20  # bytes


@dataclass
class Marks:
    """One notebook's verdicts, and what else its teacher should know."""

    name: str
    language: str = "en"
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)


@dataclass
class Marker:
    """How to mark. `own_source` is the teacher's program that defines `own_checks`."""

    seconds: float
    trust: bool = False
    own_checks: Checks = field(default_factory=dict)
    own_source: str = ""

    def mark(self, file: HandedIn) -> Marks:
        """Run each check that the notebook owes, on only the code that it needs."""
        try:
            if file.problem:
                raise InputError(file.problem)
            notebook = read_notebook(file.contents)
            owed = checks_owed(notebook) | self.own_checks
            if not owed:
                raise InputError("it holds none of the course's exercises")
        except InputError as error:
            return Marks(file.name, remarks=[str(error)])
        plans = {
            name: attempts(notebook.statements, notebook.run_order, name, usual)
            for name, usual in owed.items()
        }
        marks = Marks(file.name, notebook.language, remarks=self._remarks(notebook))
        for name, tried in zip(plans, self._run(plans, notebook.language), strict=True):
            # A pass ends the list. Failing that, a real try tells more than a stub.
            telling = [v for v in tried if not v.message.startswith("○")] or tried
            marks.verdicts[name] = tried[-1] if tried[-1].passed else telling[0]
            last, passing = plans[name][0].cell, plans[name][len(tried) - 1].cell
            if tried[-1].passed and passing not in (0, last):
                marks.remarks.append(
                    _(
                        "{0} passes in cell {1}, which counts, but not in cell {2}",
                        *(name, passing, last),
                        language=notebook.language,
                    )
                )
        return marks

    def _remarks(self, notebook: Notebook) -> list[str]:
        language = notebook.language
        unreadable = [
            _("cell {0} cannot run: {1}", cell, why, language=language)
            for cell, why in notebook.unreadable.items()
        ]
        outside = [
            _(
                "cell {0} asks for other files, programs or hosts ({1}), and gets none",
                *(cell, what),
                language=language,
            )
            for cell, what in reaching_out(notebook).items()
            if not self.trust
        ]
        return unreadable + outside

    def _run(
        self, plans: dict[str, list[Attempt]], language: str
    ) -> Iterator[list[Verdict]]:
        """Each check's verdicts, as the worker reports them."""
        job = {
            "attempts": {name: list(map(_as_json, a)) for name, a in plans.items()},
            "seconds": self.seconds,
            "own_checks": self.own_source,
        }
        patience = _TO_START + self.seconds * sum(map(len, plans.values()))
        with self._worker(language, patience) as worker:
            assert worker.stdin and worker.stdout
            with worker.stdin:
                worker.stdin.write(json.dumps(job).encode())
            if worker.stdout.readline().strip(b"\r") != b"\n":
                raise InputError("Python would not start, so nothing can be marked.")
            for name, plan in plans.items():
                try:
                    rows = json.loads(worker.stdout.readline(_LONGEST_LINE))
                    first, *more = (Verdict(a is True, str(b)) for a, b in rows)
                    yield [first, *more][: len(plan)]
                except (ValueError, TypeError, RecursionError):
                    fault = _("it ended or crashed Python.", language=language)
                    yield [Verdict(False, f"✗ {name}: {fault}")]

    @contextmanager
    def _worker(self, language: str, patience: float) -> Iterator[subprocess.Popen]:
        arguments = ["-X", "utf8", "-P", "-m", "book.cli.marking.worker"]
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            scratch = folder if self.trust else SCRATCH
            env = dict.fromkeys(["HOME", "TMPDIR"], scratch) | {
                "USER": "student",
                "PYTHONPATH": os.pathsep.join(python_path()),
                "OMP_NUM_THREADS": "1",
                "MPLBACKEND": "agg",
                "WORDVEC_OFFLINE": "1",
                "WORDVEC_DATA": str(data_folder().absolute()),
                "WORDVEC_LANG": language,
            }
            with subprocess.Popen(
                [sys.executable, *arguments]
                if self.trust
                else confined(["-S", *arguments]),
                env=os.environ | env if self.trust else env,
                cwd=folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            ) as worker:
                deadline = Timer(patience, worker.kill)
                deadline.daemon = True
                deadline.start()
                try:
                    yield worker
                finally:
                    deadline.cancel()
                    worker.kill()


def _as_json(attempt: Attempt) -> dict[str, object]:
    statements = [(s.cell, s.code) for s in attempt.statements]
    return {"statements": statements, "answers": attempt.answers}
