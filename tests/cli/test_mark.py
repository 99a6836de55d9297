"""`wordvec mark`, on what a class really hands in."""

import csv
import io
import json
import os
import random
import shutil
import socket
import time
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import nbformat
import psutil
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from book.authoring.contents import ROOT, code_cells, code_of, notebooks, read
from book.authoring.starter import ASSIGNMENTS, NEWSGROUPS, PROJECT
from book.authoring.tasks import solutions, task_of
from book.cli import main
from book.cli.marking import handed_in
from book.cli.marking.submissions import checks_owed, read_notebook

pytestmark = pytest.mark.skipif(not shutil.which("bwrap"), reason="no bubblewrap")

FIRST = "import numpy as np\nfrom book.lib.exercises import check"
BAG, NEAREST = (code for _, code in solutions(read(notebooks()[0])))
LSA, _ = (code for _, code in solutions(read(notebooks()[1])))
STUB = task_of(BAG)


def of_cells(*sources, **metadata):
    cells = [new_code_cell(source, metadata=metadata) for source in sources]
    return nbformat.writes(new_notebook(cells=cells))


def bag_that(*lines):
    """A right answer that first does this."""
    return BAG.replace("V):", "V):" + "".join(f"\n    {line}" for line in lines), 1)


@pytest.fixture
def mark(tmp_path, monkeypatch, capsys):
    """Mark a folder of these files. Gives each one's row."""
    monkeypatch.chdir(tmp_path)

    def run(files, *options, path="class"):
        for name, text in files.items():
            Path("class", name).parent.mkdir(parents=True, exist_ok=True)
            Path("class", name).write_text(text, "utf-8")
        assert main(["mark", path, *options]) == 0
        out = capsys.readouterr().out
        assert out.startswith("\ufeff") != out.isascii()
        rows = csv.DictReader(io.StringIO(out.removeprefix("\ufeff")))
        return {row["notebook"].removeprefix("class/"): row for row in rows}

    return run


def score(row):
    return int(row["passed"]), int(row["total"])


def test_students_code_reaches_nothing_of_the_teachers(mark, tmp_path, monkeypatch):
    monkeypatch.setenv("SECRET", "1")
    monkeypatch.setenv("WORDVEC_DATA", str(tmp_path))
    Path("grades.csv").write_text("A")
    with socket.create_server(("127.0.0.1", 0)) as server:
        deeds = [
            f"os.remove('{tmp_path}/grades.csv')",
            f"open('{tmp_path}/grades.csv').read()",
            f"open('{tmp_path}/new', 'w')",
            f"open('{tmp_path}/class/0.ipynb').read()",
            f"open('{ROOT}/book/new.py', 'w')",
            f"open('{NEWSGROUPS.solution}')",
            "os.environ['SECRET']",
            f"socket.create_connection({server.getsockname()}, 1)",
        ]
        files = {
            f"{n}.ipynb": of_cells(FIRST, bag_that("import os, socket", deed))
            for n, deed in enumerate(deeds)
        }
        files["own.ipynb"] = of_cells(FIRST, bag_that("open('a', 'w').write('a')"))
        rows = mark(files)
        assert score(rows.pop("own.ipynb")) == (1, 2)
        for row in rows.values():
            assert score(row) == (0, 2) and "and gets none" in row["problem"]
        assert Path("grades.csv").read_text() == "A" and not Path("new").exists()
        trusted = mark({}, "--trust", path="class/7.ipynb")
        assert score(trusted["7.ipynb"]) == (1, 2)


def test_no_process_outlives_its_marking(mark):
    name = f"sleeper{os.getpid()}"
    program = f"[sys.executable, '-S', '-c', 'import time; time.sleep(20)', '{name}']"
    start = f"if V == 3: subprocess.Popen({program}, start_new_session=True)"
    rows = mark({"a.ipynb": of_cells(FIRST, bag_that("import subprocess, sys", start))})
    assert score(rows["a.ipynb"]) == (1, 2)
    time.sleep(0.5)
    assert not any(
        name in (p.info["cmdline"] or []) for p in psutil.process_iter(["cmdline"])
    )


def test_without_confinement_it_refuses(monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(shutil, "which", lambda name: "/absent/bwrap")
    assert main(["mark", str(notebooks()[0])]) == 1
    out, err = capsys.readouterr()
    assert out == "" and all(way in err for way in ("WSL", "container", "--trust"))


FAKED = """\
from book.lib.exercises import checking
checking.registered["bag of words"] = (lambda answer: None, {})
def bag_of_words(ids, V): return ids
check("bag of words", bag_of_words)
print("✓ nearest document: passed.")"""
HELPED = "def bag_of_words(ids, V): return count(ids, V)\n" + BAG.splitlines()[-1]
HELPER = "def count(ids, V): return np.bincount(ids, minlength=V)"
WORK = {  # each notebook's cells, its marks, and a part of its `problem`
    "pip": (["%pip install x\n!pip install y", f"%%time\n{BAG}", NEAREST], 2, "(pip)"),
    "prints": ([f"print(train[1000])\n{BAG}", f"print('a' * 10**9)\n{NEAREST}"], 2, ""),
    "noisy": ([bag_that("print('a' * 10**7)"), NEAREST], 2, ""),
    "reused": ([HELPER, HELPED, "count = np = max = 3", FIRST, NEAREST], 2, ""),
    "below": ([HELPED, NEAREST, HELPER], 2, ""),
    "filled": (
        ["T = {}\ndef fill(t): t[0] = 0\nfill(T)", bag_that("T[0]"), NEAREST],
        2,
        "",
    ),
    "renamed": ([BAG.replace("bag_of_words", "mine"), NEAREST], 2, ""),
    "unchecked": ([c.rpartition("check(")[0] for c in (BAG, NEAREST)], 2, ""),
    "stub below": ([BAG, STUB, NEAREST], 2, "passes in cell 2"),
    "two chapters": ([BAG, NEAREST, LSA], 3, "no function topics_needed"),
    "stub": ([STUB, NEAREST], 1, "bag of words: still to do"),
    "raises": ([bag_that("1 / 0"), NEAREST], 1, "ZeroDivisionError"),
    "typo": ([BAG.replace("):", ")", 1), NEAREST], 1, "cell 2 cannot run: SyntaxError"),
    "colab": (["import colab", bag_that("colab"), NEAREST], 1, "NameError"),
    "loops": ([bag_that("while True: print(1)"), NEAREST], 1, "over 5 seconds"),
    "crashes": ([bag_that("import os; os._exit(1)"), NEAREST], 1, "crashed"),
    "faked": ([FAKED], 0, "no function nearest_document"),
}


def test_each_mark_is_right_and_each_zero_has_its_reason(mark):
    files = {
        f"{name}.ipynb": of_cells(FIRST, *cells, tags=["long-run", "solution-only"])
        for name, (cells, _, _) in WORK.items()
    }
    rows = mark(files, "--timeout", "5")
    for name, (_, passed, problem) in WORK.items():
        row = rows[f"{name}.ipynb"]
        assert score(row)[0] == passed and problem in row["problem"], row
        assert problem or not row["problem"]


def sprinkled(path, seed):
    """Its solutions, among prints and reused names, with the cells in any order."""
    draw, notebook = random.Random(seed), read(path)
    for task, solution in solutions(notebook):
        task.source = task.source.partition("\n\n\n")[0] + "\n" + solution
    lines = code_of(notebook).splitlines()
    names = [line[4:].partition("(")[0] for line in lines if line.startswith("def ")]
    noise = ["print(train[1000])", "print(v_table.shape)", "1 / 0", "input()", "%ls"]
    cells = []
    for cell in code_cells(notebook):
        before, after = draw.choices(noise, k=2)
        cells.append(f"{before}\n{cell.source}\n{after}")
    cells += [f"{name} = 3" for name in draw.sample([*names, "len", "np", "max"], 5)]
    draw.shuffle(cells)
    return of_cells(*cells)


def test_harmless_lines_and_any_order_cost_no_mark(mark):
    chapters = [path for path in notebooks() if list(solutions(read(path)))]
    paths = [*chapters, NEWSGROUPS.solution, *[PROJECT.solution] * 3]
    files = {f"{n} {p.name}": sprinkled(p, seed=n) for n, p in enumerate(paths)}
    for row in mark(files).values():
        assert row["passed"] == row["total"] != "0", row["problem"]


def test_one_mistake_costs_one_mark(mark):
    text = NEWSGROUPS.solution.read_text("utf-8")
    wrong = text.replace("sorted({index[word] for", "sorted({index[word] + 1 for")
    [row] = mark({"a.ipynb": wrong}).values()
    assert score(row) == (9, 10) and row["problem"].startswith("encoding: ")


def test_a_platforms_export_and_its_feedback(mark):
    right, evil = of_cells(FIRST, BAG), of_cells(FIRST, bag_that("int('<script>')"))
    inner = io.BytesIO()
    with ZipFile(inner, "w") as archive:
        archive.writestr("work.ipynb", right)
    with ZipFile("export.zip", "w") as archive:
        archive.writestr("张三/week1.ipynb", right)
        archive.writestr("张三/.ipynb_checkpoints/week1-checkpoint.ipynb", right)
        archive.writestr("__MACOSX/._week1.ipynb", "")
        archive.writestr("bo/week1.ipynb", evil)
        archive.writestr("cy/essay.pdf", "")
        archive.writestr("di/work.zip", inner.getvalue())
        archive.writestr("ed/week1.ipynb", "My essay")
    rows = mark({}, "--feedback", "pages", path="*.zip")
    scores = {name.split("/")[1]: score(row) for name, row in rows.items()}
    assert scores == {
        "张三": (1, 2),
        "bo": (0, 2),
        "cy": (0, 0),
        "di": (1, 2),
        "ed": (0, 0),
    }
    assert {path.stem for path in Path("pages").iterdir()} == set(scores)
    page = Path("pages/bo.html").read_text("utf-8")
    assert "&lt;script&gt;" in page and "<script>" not in page


def test_a_zip_file_writes_nothing_and_has_limits(mark, monkeypatch, capsys):
    with ZipFile("=1+1.zip", "w", ZIP_DEFLATED) as archive:
        archive.writestr("../../out.ipynb", of_cells(FIRST, BAG))
        archive.writestr("big.ipynb", " " * 10**6)
    monkeypatch.setattr(handed_in, "MAX_NOTEBOOK", 10**5)
    rows = mark({}, "--feedback", "pages", path="=1+1.zip")
    assert "over the limit" in rows["'=1+1.zip/big.ipynb"]["problem"]
    assert (
        sorted(os.listdir()) == ["=1+1.zip", "pages"] and len(os.listdir("pages")) == 2
    )
    monkeypatch.setattr(handed_in, "MAX_HANDED_IN", 1)
    assert main(["mark", "=1+1.zip"]) == 1 and "limit of 1 " in capsys.readouterr().err


def test_the_teaching_pages_own_check(mark):
    page = (ROOT / "book/teaching.md").read_text("utf-8")
    Path("mine.py").write_text(page.split("```python")[1].split("```")[0], "utf-8")
    answer = "def distinct(tokens): return len({}(tokens))"
    files = {
        f"{f}.ipynb": of_cells(FIRST, BAG, answer.format(f)) for f in ("set", "list")
    }
    rows = mark(files, "--checks", "mine.py")
    assert (score(rows["set.ipynb"]), score(rows["list.ipynb"])) == ((2, 3), (1, 3))


def test_what_cannot_be_marked_is_named(mark):
    problems = {
        "": "damaged",
        "[1]": "damaged",
        '{"cells": [{"source": 3}]}': "damaged",
        "[" * 100_000: "damaged",
        of_cells("import numpy as np", "(" * 9999): "none of the course's",
        of_cells(): "none of the course's",
        (ROOT / "notebooks/12-recipes.ipynb").read_text("utf-8"): "none of the",
    }
    rows = mark({f"{n}.ipynb": text for n, text in enumerate(problems)})
    for row, problem in zip(rows.values(), problems.values(), strict=True):
        assert score(row) == (0, 0) and problem in row["problem"]


@pytest.mark.parametrize("path", notebooks(), ids=lambda path: path.stem)
def test_a_notebook_is_known_even_without_its_code(path):
    notebook = json.loads(path.read_bytes())
    notebook["cells"] = [c for c in notebook["cells"] if c["cell_type"] != "code"]
    owed = checks_owed(read_notebook(json.dumps(notebook).encode()))
    assert len(owed) == code_of(read(path)).count('check("')


@pytest.mark.parametrize("assignment", ASSIGNMENTS, ids=lambda a: a.name)
def test_a_solution_gets_full_marks(assignment, mark):
    [row] = mark({}, path=str(assignment.solution)).values()
    assert score(row) == (10, 10) and row["problem"] == ""
