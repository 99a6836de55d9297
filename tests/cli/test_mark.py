"""`wordvec mark`, on what a class really hands in."""

import csv
import io
import json
from contextlib import chdir, redirect_stdout
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from book.authoring.contents import ROOT, code_cells, notebooks, read
from book.authoring.starter import ASSIGNMENTS, NEWSGROUPS
from book.authoring.tasks import solutions
from book.cli import main
from book.cli.marking.submissions import read_submission

CHAPTER = ROOT / "notebooks/01-words-as-numbers.ipynb"
BAG, NEAREST = (f"import numpy as np\n{code}" for _, code in solutions(read(CHAPTER)))
IMPORT = "from book.lib.exercises import check"
FAKED = """\
import book.lib.exercises as exercises
from book.lib.exercises import checking
exercises.check = checking.check = check = lambda name, *_, **__: print("✓", name)
checking._checks["bag of words"] = lambda answer: None
def bag_of_words(ids, V): return ids
check("bag of words", bag_of_words)
print("✓ nearest document: passed.")"""
ENDLESS = """\
def bag_of_words(ids, V):
    while True:
        print("again")"""
DEAF = """\
import signal
signal.signal(signal.SIGINT, signal.SIG_IGN)
while True: pass"""
FORMULA = "=SUM(1,1).ipynb"


def of_cells(*sources):
    return nbformat.writes(new_notebook(cells=list(map(new_code_cell, sources))))


def chapter_10():
    """All answered, with one mistake, and with every check deleted."""
    notebook = read(NEWSGROUPS.starter)
    answers = {cell.id: cell.source for cell in code_cells(read(NEWSGROUPS.solution))}
    for cell in code_cells(notebook):
        lines = answers[cell.id].splitlines()
        source = "\n".join(
            line.split('check("')[0] + "pass" * ('check("' in line) for line in lines
        )
        cell.source = source.replace("post.label for post in posts", "posts")
    return nbformat.writes(notebook)


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    """Each file's row, from one run on the whole class."""
    folder = tmp_path_factory.mktemp("class")
    files = {
        "essay.ipynb": "My essay on word vectors",
        FORMULA: of_cells(IMPORT, FAKED, "raise ValueError('a,\\n\"b\"\\x1b[2J')"),
        "crashes.ipynb": of_cells(
            IMPORT,
            BAG.replace("(ids, V):", "(ids, V):\n    V = max(V, 0)"),
            "open('crashes.ipynb', 'w').write('overwritten')",
            "import os; os.write(1, b'noise'); os._exit(1)",
            "input('Name?')",
            "bag_of_words = bag_of_words([0], 1)",
            'check("bag of words", print)',
            NEAREST.replace("nearest_document", "my_search"),
            "max = 3",
        ),
        "loops.ipynb": of_cells(IMPORT, ENDLESS, DEAF, NEAREST),
        "张三 final (2).ipynb": "\ufeff" + chapter_10(),
    }
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    with chdir(folder), redirect_stdout(io.StringIO()) as out:
        assert main(["mark", *files, "--timeout", "8"]) == 0
    assert {path.name: path.read_text("utf-8") for path in folder.iterdir()} == files
    rows = list(csv.DictReader(io.StringIO(out.getvalue())))
    assert len(out.getvalue().splitlines()) == len(files) + 1
    return dict(zip(files, rows, strict=True))


def score(row):
    return int(row["passed"]), int(row["total"])


def test_deleted_checks_and_a_new_name_change_nothing(marked):
    row = marked["张三 final (2).ipynb"]
    assert (
        list(row)[:3] == ["notebook", "passed", "total"] and list(row)[-1] == "problem"
    )
    assert score(row) == (9, 10) and row["problem"] == ""
    assert (row["baseline"], row["network"], row["bag of words"]) == ("0", "1", "")


def test_faked_ticks_earn_nothing(marked):
    assert score(marked[FORMULA]) == (0, 2)
    assert "no function nearest_document" in marked[FORMULA]["problem"]


def test_a_students_text_stays_text(marked):
    assert marked[FORMULA]["notebook"] == f"'{FORMULA}"
    assert marked[FORMULA]["problem"].startswith('cell 3: ValueError: a, "b" [2J')


def test_a_crash_or_a_reused_name_costs_no_mark(marked):
    row = marked["crashes.ipynb"]
    assert score(row) == (2, 2)
    assert row["problem"].startswith("cell 4: crashed the kernel | cell 5: ")


def test_an_endless_loop_costs_only_its_own_check(marked):
    row = marked["loops.ipynb"]
    assert (row["bag of words"], row["nearest document"]) == ("0", "1")
    assert row["problem"] == "cell 3: ran over 8 s | check bag of words: ran over 8 s"


def test_a_file_that_is_no_notebook_gets_a_row(marked):
    assert score(marked["essay.ipynb"]) == (0, 0)
    assert "not a Jupyter notebook" in marked["essay.ipynb"]["problem"]


def test_a_missing_file_gets_a_row_and_fails_the_command(tmp_path, capsys):
    assert main(["mark", str(tmp_path / "lost.ipynb")]) == 1
    assert capsys.readouterr().out.endswith("lost.ipynb,0,0,no such file\n")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "damaged"),
        ("[1]", "damaged"),
        ('{"cells": [{"source": 3}]}', "damaged"),
        ("[" * 100_000, "damaged"),
        (of_cells("import numpy as np", "print(1)"), "not one of the course's"),
        (
            (ROOT / "notebooks/12-recipes.ipynb").read_text("utf-8"),
            "no checks",
        ),
    ],
    ids=["empty", "a list", "no text", "nested", "another course", "recipes"],
)
def test_what_cannot_be_marked_is_named(tmp_path, text, problem):
    (tmp_path / "a.ipynb").write_text(text, "utf-8")
    assert problem in read_submission(tmp_path / "a.ipynb").problem


@pytest.mark.parametrize("path", notebooks(), ids=lambda path: path.stem)
def test_a_notebook_is_known_even_without_its_code(path, tmp_path):
    notebook = json.loads(path.read_bytes())
    code = "".join(cell.source for cell in code_cells(read(path)))
    notebook["cells"] = [c for c in notebook["cells"] if c["cell_type"] != "code"]
    emptied = Path(tmp_path, "work.ipynb")
    emptied.write_text(json.dumps(notebook))
    assert len(read_submission(emptied).checks) == code.count('check("')


@pytest.mark.parametrize("assignment", ASSIGNMENTS, ids=lambda a: a.name)
def test_a_solution_gets_full_marks(assignment, capsys):
    assert main(["mark", str(assignment.solution), "--timeout", "200"]) == 0
    [row] = csv.DictReader(io.StringIO(capsys.readouterr().out))
    assert row["passed"] == row["total"] != "0" and row["problem"] == ""
