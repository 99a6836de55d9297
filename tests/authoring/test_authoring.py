"""The authors' tools, on small notebooks made for the purpose."""

import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from book.authoring import refresh, stored
from book.authoring.boxes import CLASSES, box_faults
from book.authoring.cell_rules import cell_faults
from book.authoring.contents import ROOT, notebooks, read
from book.authoring.generate import generated
from book.authoring.next_page import with_next_link
from book.authoring.stored import seal, storage_faults
from book.authoring.syntax import definitions

SHOWS_SOURCE = """\
from book.lib.display import show_source
from book.lib.progress import progress
from book.lib.vectors import cosine, unit_rows
list(progress(range(3), "counting"))
show_source(cosine, unit_rows)"""
ON_A_STAND_IN = """\
from book.lib.datasets import glove
from book.lib.display import show_notice
vectors, origin = glove()
if not origin.real:
    show_notice("Not GloVe", origin.missing)"""


def notebook_of(*sources):
    cells = [new_code_cell(source, id=f"c{i}") for i, source in enumerate(sources)]
    return new_notebook(cells=[new_markdown_cell("# A page", id="title"), *cells])


def saved(notebook, path):
    nbformat.write(notebook, path)
    return path


@pytest.fixture(scope="module")
def renewed(tmp_path_factory):
    notebook = notebook_of("x = 6", "print('七', x * 7)", SHOWS_SOURCE)
    path = saved(notebook, tmp_path_factory.mktemp("renewed") / "page.ipynb")
    assert refresh.main([str(path)]) == 0
    return path


def test_a_renewed_notebook_is_sound_and_its_prose_may_be_edited(renewed):
    notebook = read(renewed)
    assert notebook.cells[2].outputs[0].text == "七 42\n"
    notebook.cells[0].source = "# A better title"
    notebook.cells[1].source = "# Six.\nx = (6)"
    assert storage_faults(notebook) == []


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (lambda cells: cells[1].update(source="x = 5"), "cell c0: changed"),
        (lambda cells: cells[2].outputs[0].update(text="43"), "cell c1: changed"),
        (lambda cells: cells[2].outputs.clear(), "cell c1: an output is missing"),
        (lambda cells: cells.pop(), "cell c2: removed"),
        (lambda cells: cells.append(new_code_cell("y = 1", id="new")), "cell new"),
        (lambda cells: cells.reverse(), "from top to bottom"),
    ],
)
def test_an_edit_after_the_run_is_noticed(renewed, edit, fault):
    notebook = read(renewed)
    edit(notebook.cells)
    assert fault in "\n".join(storage_faults(notebook))


def test_a_changed_label_in_the_plotting_code_is_noticed(monkeypatch):
    notebook = notebook_of(
        "from book.lib.plots.charts import bars, lines\ndef draw(): lines()",
        "draw()",
        "bars()",
    )
    plots = "def bars(): pass\ndef lines(): _axes()\ndef _axes(): return 'Loss'"
    monkeypatch.setattr(stored, "_plotting_code", lambda: definitions([plots]))
    seal(notebook)
    plots = plots.replace("Loss", "Cost")
    faults = " ".join(storage_faults(notebook))
    assert "cell c1: changed" in faults and "cell c2" not in faults


def test_source_that_the_library_no_longer_has_is_noticed(renewed):
    notebook = read(renewed)
    shown = notebook.cells[3].outputs[0].data
    shown["text/plain"] = shown["text/plain"].replace("def cosine", "def cos")
    seal(notebook)
    [fault] = storage_faults(notebook)
    assert "no longer has" in fault


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (ON_A_STAND_IN, "it ran on a stand-in"),
        ("assert 1 > 2, 'one is more'", "AssertionError: one is more"),
        ("import warnings; warnings.warn('careful')", "it warned"),
    ],
    ids=["stand-in", "error", "warning"],
)
def test_results_unfit_for_a_page_are_not_stored(
    tmp_path, monkeypatch, capsys, source, cause
):
    monkeypatch.setenv("WORDVEC_DATA", str(tmp_path))
    path = saved(notebook_of("print(1)", source), tmp_path / "page.ipynb")
    before = path.read_bytes()
    assert refresh.main([str(path)]) == 1
    assert path.read_bytes() == before
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("sources", "fault"),
    [
        (["v = 1", "print(v)", "v = 2"], "v is set in several cells: c0, c2"),
        (["v = 1", "v = v + 1"], "v is set in several cells"),
        (["v = 1\ndef f(): return v", "for v in 'ab': pass"], "v is set in several"),
        (["from os import sep", "from re import A as sep", "sep"], "sep is set in"),
        (["assert 2 > 1"], "does not state its claim"),
        (["pass\n" * 41], "over 40 lines"),
    ],
)
def test_a_broken_cell_rule_is_named(sources, fault):
    [found] = cell_faults(notebook_of(*sources))
    assert fault in found


def test_a_name_that_stays_in_its_cell_may_be_used_again():
    cell = "rows = [1]\nprint([rows[i] for i in range(1)])"
    assert cell_faults(notebook_of(cell, cell)) == []


def test_a_cell_may_repeat_an_import():
    assert cell_faults(notebook_of(*["from os import sep"] * 2, "print(sep)")) == []


def test_a_task_is_written_from_the_solution_folded_below_it(tmp_path):
    notebook = notebook_of("")
    code = "def f():\n    # Why.\n    return (\n        1\n    )\n\n\nf()"
    folded = f"<details><summary>Solution</summary>\n\n```python\n{code}\n```"
    notebook.cells.append(new_markdown_cell(folded))
    task = generated(saved(notebook, tmp_path / "page.ipynb")).cells[1]
    assert task.source.endswith(
        "check\n\n\ndef f():\n    raise NotImplementedError  # your code\n\n\nf()"
    )


def test_notebooks_come_in_the_order_of_the_contents(tmp_path):
    for name in ["zebra.ipynb", "apple.ipynb", "draft.ipynb", "intro.md"]:
        (tmp_path / name).touch()
    (tmp_path / "_toc.yml").write_text(
        "format: jb-book\nroot: intro\nchapters:\n- file: zebra\n- file: apple\n"
    )
    assert [path.stem for path in notebooks(tmp_path)] == ["zebra", "apple"]


def test_a_notebook_leads_to_the_next_that_is_no_solution(tmp_path):
    names = ["one", "task", "solutions/task", "last", "solutions/last"]
    (tmp_path / "notebooks/solutions").mkdir(parents=True)
    for name in names:
        page = new_notebook(cells=[new_markdown_cell(f"# On {name}\n\nText.")])
        saved(page, tmp_path / f"notebooks/{name}.ipynb")
    (tmp_path / "_toc.yml").write_text(
        "format: jb-book\nroot: book/intro\nchapters:\n"
        + "".join(f"- file: notebooks/{name}\n" for name in names)
        + "- file: book/glossary\n"
    )
    links = []
    for path in notebooks(tmp_path):
        once = with_next_link(read(path), path, tmp_path)
        _, link = with_next_link(once, path, tmp_path).cells
        links.append(link.source.removeprefix("**Next:** "))
    assert links == [
        "[On task](task.ipynb)",
        "[On last](last.ipynb)",
        "[On last](../last.ipynb)",
        "[Back to the start page](../book/intro.md)",
        "[Back to the start page](../../book/intro.md)",
    ]


@pytest.mark.parametrize(
    "classes", ["admonition tip", "admonition tip alert", "alert alert-success"]
)
def test_a_box_without_its_classes_is_told_which_it_needs(classes):
    box = f'<div class="{classes}">'
    [fault] = box_faults(box)
    assert CLASSES["tip"] in fault
    assert box_faults(f'Not `{box}`.\n\n<div class="{CLASSES["tip"]}">') == []


@pytest.mark.skipif(not shutil.which("git"), reason="no git")
def test_git_shows_a_notebook_as_text(renewed, tmp_path):
    def run(*command):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
        return done.stdout.decode()

    shutil.copy(ROOT / ".gitattributes", tmp_path)
    page = Path(shutil.copy(renewed, tmp_path))
    run("git", "init")
    run("git", "add", ".")
    tools = Path(sys.executable).parent
    run("make", "-f", ROOT / "Makefile", "diffs", f"BIN={tools}", "INSTALLED=")
    page.write_text(page.read_text("utf-8").replace("七 42", "七 43"), "utf-8")
    diff = run("git", "diff", "--no-color").splitlines()
    assert {"-    七 42", "+    七 43", " print('七', x * 7)"} <= set(diff)
