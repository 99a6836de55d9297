"""Running a reader's answer. This file is run by the browser's Python alone."""

import ast
import io
import json
import linecache
import re
import traceback
from collections.abc import Iterable
from contextlib import redirect_stderr, redirect_stdout, suppress

from book.lib.exercises.checking import verdicts

_MOST_CHARACTERS = 20_000
_FILE = "your code"


class _Output(io.StringIO):
    """Keeps the start and the end of what is printed: a loop may print for ever."""

    def write(self, text: str) -> int:
        super().write(text)
        if self.tell() > 2 * _MOST_CHARACTERS:
            whole, half = self.getvalue(), _MOST_CHARACTERS // 2
            self.seek(0)
            self.truncate()
            super().write(f"{whole[:half]}\n…\n{whole[-half:]}")
        return len(text)


def run(name: str, code: str, cells_above: Iterable[str]) -> str:
    """Run an answer to the check of this name, and return how it went, as JSON.

    `verdict` is what the check said, and `error` is the traceback if the code raised
    one. `printed` is all the rest. `indented` tells of a check inside a function.
    """
    names = _definitions(cells_above)
    verdicts.pop(name, None)
    linecache.cache[_FILE] = (len(code), None, code.splitlines(keepends=True), _FILE)
    output, error = _Output(), ""
    with redirect_stdout(output), redirect_stderr(output):
        try:
            _run_as_a_cell(code, names)
        except BaseException as raised:  # exit() too must not end this Python
            frames = traceback.extract_tb(raised.__traceback__)
            own = [frame for frame in frames if frame.filename == _FILE]
            lines = traceback.format_list(own) + traceback.format_exception_only(raised)
            error = "".join(lines)
    passed, verdict = verdicts.get(name, (False, ""))
    printed = output.getvalue()
    return json.dumps(
        {
            "passed": passed,
            "verdict": verdict,
            "error": error,
            "printed": printed.replace(f"{verdict}\n", "") if verdict else printed,
            "indented": re.search(r"^[ \t]+check\(", code, re.M) is not None,
        }
    )


def _run_as_a_cell(code: str, names: dict) -> None:
    """As in a notebook, the value of the last line is shown."""
    *body, last = ast.parse(code, _FILE).body or [ast.parse("pass").body[0]]
    exec(compile(ast.Module(body, []), _FILE, "exec"), names)
    mode = "single" if isinstance(last, ast.Expr) else "exec"
    tree = ast.Interactive([last]) if mode == "single" else ast.Module([last], [])
    exec(compile(tree, _FILE, mode), names)


def _definitions(cells: Iterable[str]) -> dict:
    """The page's functions and imports, as far as numpy is enough for them."""
    names = {"__name__": "__main__"}
    exec("import numpy as np\nfrom book.lib.exercises import check", names)
    for cell in cells:
        with suppress(SyntaxError):  # an unfinished answer to an earlier exercise
            for node in ast.parse(cell).body:
                if isinstance(node, ast.Import | ast.ImportFrom | ast.FunctionDef):
                    with suppress(Exception):
                        exec(compile(ast.Module([node], []), "page", "exec"), names)
    return names
