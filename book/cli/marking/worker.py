"""Judging one student's answers. This runs in the sandbox.

It reads a job as JSON on stdin, and writes a line of JSON for each check. Each attempt
has a process of its own, so that a crash or an endless loop costs only that attempt.
"""

import json
import linecache
import multiprocessing
import os
import sys
import types
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from book.i18n import _
from book.lib.exercises.checking import Verdict, explain, find, judge

_MEMORY = (
    4 * 2**30
)  # bytes; an endless loop that fills a list must not fill the machine
_PROCESSES = 4096
_LONGEST_MESSAGE = 4000  # characters


def load_checks(source: str) -> None:
    """Register a teacher's own checks."""
    exec(compile(source, "the file of checks", "exec"), {"__name__": "book.teacher"})


def _judged(name: str, attempt: dict[str, Any]) -> Verdict:
    module = sys.modules["__main__"] = types.ModuleType("__main__")  # as in a notebook
    names, failures = vars(module), []
    names["display"] = print
    for number, (cell, code) in enumerate(attempt["statements"]):
        file = f"statement {number}"
        linecache.cache[file] = (len(code), None, code.splitlines(True), file)
        try:
            exec(compile(code, file, "exec"), names)
        except BaseException as error:  # the answer may do without it
            failures.append(_("Before that, cell {0} raised {1}", cell, explain(error)))
    try:
        verdict = judge(name, *eval(f"[{attempt['answers']}]", names))
    except NameError as error:
        missing = _("the notebook has no function {0}.", error.name)
        verdict = Verdict(False, f"✗ {name}: {missing}")
    except BaseException as error:
        verdict = Verdict(False, f"✗ {name}: {explain(error)}")
    lines = [verdict.message, *([] if verdict.passed else failures[:1])]
    return Verdict(verdict.passed, "\n".join(lines)[:_LONGEST_MESSAGE])


def _in_own_process(name: str, attempt: dict, own: str, pipe: Connection) -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):  # what the student prints is thrown away
        os.dup2(nowhere, stream)
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # a lower limit is in force
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
            resource.setrlimit(resource.RLIMIT_NPROC, (_PROCESSES, _PROCESSES))
    load_checks(own)
    pipe.send_bytes(json.dumps(_judged(name, attempt)).encode())


def _tried(name: str, attempt: dict, job: dict) -> Verdict:
    context: Any = multiprocessing.get_context(
        "fork" if sys.platform == "linux" else None
    )
    ours, theirs = context.Pipe(duplex=False)
    arguments = name, attempt, job["own_checks"], theirs
    process = context.Process(target=_in_own_process, args=arguments)
    process.start()
    theirs.close()
    try:
        if ours.poll(job["seconds"]):
            return Verdict(*json.loads(ours.recv_bytes(20 * _LONGEST_MESSAGE)))
        fault = _("it ran for over {0:g} seconds.", job["seconds"])
    except (EOFError, OSError, ValueError, TypeError):
        fault = _("it ended or crashed Python.")
    finally:
        process.kill()
        process.join()
    return Verdict(False, f"✗ {name}: {fault}")


def main() -> None:
    """Write an empty line when ready, and then each check's verdicts, up to a pass."""
    job = json.loads(sys.stdin.buffer.read())
    load_checks(job["own_checks"])
    for name in job["attempts"]:
        find(name)  # load the large libraries once, and in no student's time
    print(flush=True)
    for name, attempts in job["attempts"].items():
        verdicts = []
        for attempt in attempts:
            verdicts.append(_tried(name, attempt, job))
            if verdicts[-1].passed:
                break
        print(json.dumps(verdicts), flush=True)


if __name__ == "__main__":
    main()
