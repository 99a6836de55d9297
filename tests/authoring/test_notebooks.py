"""What nbval cannot see: the stored notebooks, and whether nbval itself bites."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from book.authoring.boxes import box_faults
from book.authoring.cell_rules import cell_faults
from book.authoring.contents import ROOT, notebooks, read
from book.authoring.generate import generated
from book.authoring.stored import storage_faults

each_notebook = pytest.mark.parametrize("path", notebooks(), ids=lambda path: path.stem)
TITLE = re.compile(r"# (\d+|Primer)(\.|\.\d+|:) \w")


def test_the_contents_list_every_notebook():
    found = (ROOT / "notebooks").rglob("*.ipynb")
    assert {p for p in found if ".ipynb_checkpoints" not in p.parts} == set(notebooks())


@each_notebook
def test_stored_outputs_are_whole_and_come_from_their_code(path):
    advice = f"make refresh NOTEBOOKS={path.relative_to(ROOT)}"
    assert storage_faults(read(path)) == [], advice


@each_notebook
def test_tasks_are_made_from_their_solutions(path):
    assert read(path) == generated(path), "make tasks"


@each_notebook
def test_cells_keep_the_rules(path):
    assert cell_faults(read(path)) == []


@each_notebook
def test_a_notebooks_boxes_have_their_classes(path):
    prose = [cell.source for cell in read(path).cells if cell.cell_type == "markdown"]
    assert box_faults("\n".join(prose)) == []


def test_the_other_pages_boxes_have_their_classes():
    for path in (ROOT / "book").glob("*.md"):
        assert box_faults(path.read_text("utf-8")) == [], path


@each_notebook
def test_a_page_opens_with_its_number_its_goals_and_its_length(path):
    cells = read(path).cells
    assert TITLE.match(cells[0].source)
    opening = "\n".join(cell.source for cell in cells[:3])
    assert "**You will learn**" in opening and re.search(r"Allow\s+about", opening)


def test_a_broken_helper_fails_nbval(tmp_path):
    shutil.copytree(ROOT / "book", tmp_path / "book")
    helper = tmp_path / "book/lib/vectors.py"
    broken = helper.read_text("utf-8").replace("np.sum(a * b,", "np.sum(a + b,")
    helper.write_text(broken, "utf-8")
    notebook = shutil.copy(
        ROOT / "notebooks/03-a-lookup-table-that-learns.ipynb", tmp_path
    )
    run = subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            "--nbval-lax",
            "--nbval-current-env",
            notebook,
        ],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
    )
    assert run.returncode == 1 and b"AssertionError" in run.stdout
