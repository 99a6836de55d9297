"""The machinery that all exercises share."""

import subprocess
import sys

import pytest

from book.authoring.tasks import task_of
from book.lib.exercises import check, passed, still_to_do
from book.lib.exercises.checking import Mistake, checks, expect


@checks("doubling")
def check_doubling(double):
    expect(double(3) + 0 == 6, "Twice 3 is 6.")


def unwritten(x):
    raise NotImplementedError


def broken(x):
    return x / 0


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (unwritten, "○ doubling: still to do."),
        (lambda x: x * x, "✗ doubling: Twice 3 is 6."),
        (broken, "ZeroDivisionError: division by zero\n  in broken: return x / 0"),
    ],
)
def test_a_wrong_answer_is_explained_until_it_is_put_right(answer, message, capsys):
    check("doubling", answer)
    assert message in capsys.readouterr().out
    assert "doubling" in still_to_do() and not passed("doubling")

    check("doubling", lambda x: x + x)
    assert capsys.readouterr().out == "✓ doubling: passed.\n"
    assert "doubling" not in still_to_do() and passed("doubling")
    assert not passed("doubling", "never run")


def test_a_strict_check_raises():
    with pytest.raises(Mistake, match="Twice 3"):
        check("doubling", abs, strict=True)
    with pytest.raises(Mistake, match="no check of this name"):
        check("dubling", abs, strict=True)


def test_importing_the_exercises_does_not_load_torch():
    code = "import sys, book.lib.exercises; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_task_keeps_all_but_the_solution():
    kept = (
        "def g():  # given\n    pass\nclass A:\n    def f(x):\n        x = 1  # given\n"
    )
    task = task_of(kept + '        return x\ncheck("f", A, strict=True)')
    assert (
        task == kept + '        raise NotImplementedError  # your code\ncheck("f", A)'
    )
