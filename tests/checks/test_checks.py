"""Every check, on its solution and on other people's answers.

answers/ has a file for each check. Its answers were written from the task's text alone,
by a model that had seen neither the check nor the solution.
"""

import ast
import inspect
import re
import runpy
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import torch

from book.authoring.contents import code_cells, notebooks, read
from book.authoring.starter import ASSIGNMENTS
from book.authoring.tasks import solutions
from book.checks import comparing
from book.lib.exercises import check
from book.lib.exercises.checking import Mistake, find

CHECK_CALL = re.compile(r'\bcheck\("([^"]+)", ([\w, ]+?)(?:, strict=True)?\)')
ANOTHER_CASE = "differs from ours on this case"


def solution_programs():
    for path in notebooks():
        for _, code in solutions(read(path)):
            yield f"import numpy as np\nimport torch\n{code}"
    for assignment in ASSIGNMENTS:
        first, *others = (cell.source for cell in code_cells(read(assignment.solution)))
        yield "\n".join([first, *(code for code in others if 'check("' in code)])


# For each check: the program that solves it, and the names that the check is given.
SOLUTIONS = {
    name: (CHECK_CALL.sub("pass", program), given.split(", "))
    for program in solution_programs()
    for name, given in CHECK_CALL.findall(program)
}


@cache
def written_for(name):
    path = Path(__file__).parent / "answers" / re.sub("[ -]", "_", name.lower())
    return runpy.run_path(str(path.with_suffix(".py")))


def answers(kind):
    return [
        (n, key) for n in SOLUTIONS for key in written_for(n) if key.startswith(kind)
    ]


def check_written(name, key):
    answer = written_for(name)[key]
    several = len(SOLUTIONS[name][1]) > 1
    check(name, *(answer() if several else [answer]), strict=True)


def check_solution(name, old="", new="", tree=None):
    program, given = SOLUTIONS[name]
    assert old in program
    names = {}
    exec(compile(tree or program.replace(old, new), "<cell>", "exec"), names)
    check(name, *(names[function] for function in given), strict=True)


@pytest.mark.parametrize("name", SOLUTIONS)
def test_the_solution_passes(name):
    check_solution(name)


@pytest.mark.parametrize(("name", "key"), answers("right_"))
def test_a_right_answer_passes(name, key):
    check_written(name, key)


@pytest.mark.parametrize(("name", "key"), answers("wrong_"))
def test_a_wrong_answer_fails(name, key, capsys):
    answer = written_for(name)[key]
    check(name, *(answer() if len(SOLUTIONS[name][1]) > 1 else [answer]))
    assert capsys.readouterr().out.startswith(f"✗ {name}: ")


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("nearest document", "cosines[j] = -np.inf", "return np.argsort(cosines)[-2]"),
        ("nearest document", "-np.inf", "0"),
        ("layer", "X @ W + b)", "X @ W + b).astype(np.float16)"),
        (
            "line gradient",
            "d_w, d_b",
            "[*torch.tensor([d_w, d_b], requires_grad=True)]",
        ),
        ("LSA", "U[:, :k] * sigma[:k]", "-X @ _[:k].T"),
        ("vocabulary", "return {word: i for", 'return {"<pad>": 0} | {word: i for'),
        ("batches", "batch_first=True", 'batch_first=True, padding_side="left"'),
        ("network", "nn.ReLU()", "nn.BatchNorm1d(D), nn.Tanh()"),
        ("network", "nn.ReLU()", "nn.GELU(), nn.Linear(D, D), nn.ReLU()"),
        ("prediction", "p.max().item()", "round(p.max().item(), 2)"),
    ],
)
def test_what_a_task_leaves_open_passes(name, old, new):
    check_solution(name, old, new)


@pytest.mark.parametrize(
    ("name", "key", "remark"),
    [
        ("split", "right_shuffles_first", "old posts"),
        ("network", "right_log_softmax", "does no harm"),
    ],
)
def test_an_answer_that_is_only_allowed_gets_a_remark(name, key, remark, capsys):
    check_written(name, key)
    assert remark in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "key", "hint"),
    [
        ("nearest document", "wrong_divides_by_sums", "by its sum"),
        ("nearest document", "wrong_second_smallest", ANOTHER_CASE),
        ("nearest document", "wrong_rows_for_columns", "the rows of X"),
        ("log softmax", "wrong_adds_epsilon", ANOTHER_CASE),
        ("SGNS step", "wrong_no_lr", "learning rate"),
        ("PMI", "wrong_no_logarithm", "PMI is its logarithm"),
        ("phrases", "wrong_joined_by_a_space", "not a space"),
        ("baseline", "wrong_counts_posts", "Count the labels"),
        ("split", "wrong_validates_on_oldest", "the newest that you validate on is 39"),
        ("network", "wrong_relu_after_last_layer", "after the last linear layer"),
        ("network", "wrong_squeezes_single_post", "must have the shape"),
        ("network", "wrong_averages_the_padding", "Padding must not"),
        ("network", "wrong_no_relu", "Put a ReLU"),
        ("training", "wrong_dropout_left_off", "Dropout is off"),
        ("accuracy", "wrong_dropout_left_on", "Dropout is still on"),
        ("saving", "wrong_pickles_the_model", "pickle the whole model"),
    ],
)
def test_a_hint_is_about_the_mistake_that_was_made(name, key, hint):
    with pytest.raises(Mistake, match=hint):
        check_written(name, key)


def compares(name):
    return "compare(" in inspect.getsource(find(name)[0])


@pytest.mark.parametrize("name", list(filter(compares, SOLUTIONS)))
def test_the_cases_tell_each_known_mistake_from_the_others(name, monkeypatch):
    def compare_each_mistake(answer, right, cases, mistakes, **options):
        cases = list(cases)
        for hint, mistake in mistakes.items():
            with pytest.raises(Mistake) as raised:
                comparing.compare(mistake, right, cases, mistakes, **options)
            assert str(raised.value) == hint

    module = inspect.getmodule(find(name)[0])
    monkeypatch.setattr(module, "compare", compare_each_mistake)
    check_solution(name)


class WithoutReturn(ast.NodeTransformer):
    def visit_Return(self, node):
        return ast.Expr(node.value)

    def visit_Yield(self, node):
        return node.value


@pytest.mark.parametrize("name", SOLUTIONS)
def test_a_missing_return_gets_the_same_hint(name):
    program, given = SOLUTIONS[name]
    tree = ast.parse(program)
    [last] = [node for node in tree.body if getattr(node, "name", "") == given[-1]]
    WithoutReturn().visit(last)
    with pytest.raises(Mistake) as raised:
        check_solution(name, tree=ast.fix_missing_locations(tree))
    assert str(raised.value) == comparing.NO_RETURN


def test_an_unknown_mistake_is_shown_on_a_small_case(capsys):
    check("bag of words", lambda ids, V: torch.zeros(V))
    _, ids, V, expected, yours = capsys.readouterr().out.splitlines()
    ids, V = ast.literal_eval(ids.split("= ")[1]), int(V.split("= ")[1])
    assert len(ids) + V < 8
    assert expected.split(": ")[1] == str(np.bincount(ids, minlength=V).tolist())
    assert yours.split(":")[1].strip() == str([0.0] * V)


def test_an_error_is_shown_with_its_line_and_its_case(capsys):
    def pmi(n):
        return np.log(n / n.sum(axis=1))

    check("PMI", pmi)
    shown = capsys.readouterr().out
    assert "in pmi: return np.log(n / n.sum(axis=1))" in shown and "n = [[" in shown


def test_an_error_inside_numpy_shows_the_students_line_and_the_case(capsys):
    def draw_negatives(counts, B, k, rng):
        return rng.choice(len(counts), (B, k), p=counts**0.75)

    check("negatives", draw_negatives)
    shown = capsys.readouterr().out
    assert "in draw_negatives: return rng.choice" in shown and "counts = [" in shown


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("prediction", "sorted({index[word] for", "sorted({index[word] + 1 for"),
        ("saving", "return self.layers(h)", "raise NotImplementedError"),
        ("epoch", "**0.75", "**1"),
        ("epoch", "rng.random(len(ids)) <", "rng.random(len(ids)) >"),
    ],
)
def test_a_mistake_in_another_answer_costs_no_second_tick(name, old, new, capsys):
    check_solution(name, old, new)
    assert "It was tried with our" in capsys.readouterr().out


def test_a_task_runs_as_the_first_cell(capsys):
    for path in notebooks():
        for task, solution in solutions(read(path)):
            imports, gap, _ = task.source.partition("\n\n\n")
            exec(task.source, {})
            exec(imports + gap + solution, {})
            assert [line[0] for line in capsys.readouterr().out.splitlines()] == [*"○✓"]
