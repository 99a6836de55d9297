"""The assignments, run in the orders in which people really run them."""

import re

import pytest

from book.authoring.contents import code_cells, code_of, read
from book.authoring.starter import ASSIGNMENTS, NEWSGROUPS
from book.lib.exercises import checking, steps

each_assignment = pytest.mark.parametrize(
    "assignment", ASSIGNMENTS, ids=lambda a: a.name
)


class Kernel:
    """Runs a notebook's cells in this process, and gives what they print."""

    def __init__(self, cells, capsys, monkeypatch):
        self.cells = {cell.id: cell.source for cell in cells}
        self.capsys, self.monkeypatch = capsys, monkeypatch
        self.restart()

    def restart(self):
        self.names = {}
        self.monkeypatch.setattr(steps, "_finished", {})
        self.monkeypatch.setattr(checking, "verdicts", {})

    def run(self, *ids):
        self.capsys.readouterr()
        for cell in ids:
            exec(self.cells[cell], self.names)
        return self.capsys.readouterr().out

    def run_above(self, last):
        return self.run(*list(self.cells)[: list(self.cells).index(last)])

    def edit(self, cell, old, new):
        assert old in self.cells[cell]
        self.cells[cell] = self.cells[cell].replace(old, new)


@pytest.fixture
def kernel_of(capsys, monkeypatch, tmp_path):
    """A kernel for the starter, as it is or with the solution's answers filled in."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WORDVEC_DATA", str(tmp_path))

    def start(assignment, answered):
        cells = code_cells(read(assignment.starter))
        if answered:
            answers = {c.id: c.source for c in code_cells(read(assignment.solution))}
            for cell in cells:
                cell.source = answers[cell.id].replace(", strict=True", "")
        return Kernel(cells, capsys, monkeypatch)

    return start


@pytest.fixture
def student(kernel_of):
    """Someone who has done chapter 10's steps up to the training cell."""
    kernel = kernel_of(NEWSGROUPS, answered=True)
    kernel.run_above("train")
    return kernel


STEPS_8_AND_9 = "cell-33", "cell-34", "cell-36", "cell-37"


@each_assignment
def test_after_a_restart_any_cell_runs_or_says_what_it_waits_for(assignment, kernel_of):
    kernel = kernel_of(assignment, answered=False)
    for cell, source in kernel.cells.items():
        kernel.restart()
        shown = kernel.run(cell)
        if "ready(" in source:
            assert "waits for step 1" in shown and "After a restart" in shown


def test_a_waiting_cell_names_the_step_that_fails(student):
    student.edit("cell-25", "optimizer.step()", "pass")
    assert "✗ training" in student.run("cell-25")
    assert 'step 6: the check "training" has not passed' in student.run("train")


def test_an_epoch_shows_as_it_ends_and_an_interrupted_model_is_not_used(
    student, capsys
):
    epochs, train_epoch = iter(range(2)), student.names["train_epoch"]

    def interrupted(*arguments):
        if next(epochs, None) is None:
            raise KeyboardInterrupt
        return train_epoch(*arguments)

    student.names["train_epoch"] = interrupted
    with pytest.raises(KeyboardInterrupt):
        student.run("train")
    assert re.findall(r"epoch (\d)", capsys.readouterr().out) == ["1", "2"]
    shown = student.run(*STEPS_8_AND_9)
    assert "step 7: the cell that trains the network did not finish" in shown
    assert "waits for step 8" in shown and "probability" not in shown


def test_a_new_split_outdates_the_model(student):
    student.run("train")
    student.edit("cell-12", "0.3", "0.5")
    student.run("cell-12")
    shown = student.run(*STEPS_8_AND_9)
    assert "step 3: the cell that encodes the posts is out of date" in shown
    assert "probability" not in shown
    student.run("cell-15")
    assert "step 7: the cell that trains the network is out" in student.run("cell-34")


def test_one_more_import_outdates_nothing(student):
    student.run("train", "cell-2")
    assert "saved newsgroups-model.pt" in student.run(*STEPS_8_AND_9)


def test_the_saved_model_survives_a_restart(student):
    student.run("train", *STEPS_8_AND_9)
    before = student.run("cell-37")
    student.restart()
    student.run("cell-2", "cell-14", "cell-22", "cell-33", "cell-36")
    notice, _, after = student.run("cell-37").partition("\n")
    assert "from an earlier run" in notice
    assert after == before and "probability" in after


@each_assignment
def test_the_stored_starter_gives_nothing_away(assignment):
    starter = read(assignment.starter)
    outputs = str([cell.outputs for cell in code_cells(starter)])
    assert "✓" not in outputs
    assert outputs.count("still to do.") == code_of(starter).count('check("')


def test_running_all_cells_again_does_not_repeat_the_test(student):
    student.names["real"] = True
    assert "test accuracy" in student.run("cell-63")
    again = student.run("cell-63")
    assert "done the test already" in again and "test accuracy" not in again
