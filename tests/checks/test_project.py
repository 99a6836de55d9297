"""The project: slips in its solution, and its saved file."""

import pytest
from test_assignments import kernel_of  # noqa: F401
from test_checks import check_solution, check_written

from book.authoring.starter import PROJECT
from book.lib.exercises import plans
from book.lib.exercises.checking import Mistake

COIN = "rng.random(len(ids)) < keep[ids]"
DRAW = "rng.choice(len(counts), size=(B, k), p=weights / weights.sum())"
ADD_AT = "np.add.at(table.reshape(-1), places.reshape(-1), changes.reshape(-1))"


def test_the_two_assignments_share_no_name():
    assert not plans.NEWSGROUPS.keys() & plans.PROJECT.keys()


@pytest.mark.parametrize(
    ("name", "old", "new", "hint"),
    [
        ("word ids", ", dtype=int", "", "An empty array needs dtype=int"),
        ("thinning", COIN, "(rng.random(len(keep)) < keep)[ids]", "about 2,500"),
        ("thinning", "rng.random(len", "np.random.random(len", "the same seed"),
        ("negatives", "**0.75", "**1", "fit the plain counts"),
        ("negatives", "**0.75", "**0.7", "expected shares"),
        ("negatives", DRAW, f"{DRAW}[:, [0] * k]", "in the same row"),
        ("batch step", ADD_AT, "table[ids] += changes", "more than once in a batch"),
        ("epoch", "rng.permutation(", "np.arange(", "Shuffle the pairs"),
        ("epoch", "0, len(order), B", "0, len(order) - B + 1, B", "missing pairs"),
        ("epoch", "in texts]", "in [np.concatenate(texts)]]", r"\(2, 3\), \(3, 2\)"),
        ("epoch", "thin_out(ids, keep, rng), m", "ids, m", "in 500 of 500 cases"),
        ("epoch", "negatives, lr)\n  ", "negatives, 0.025)\n  ", "given lr=0.025"),
        ("epoch", "loss = step(", "loss = batch_step(", "never called the step"),
    ],
)
def test_a_slip_in_the_solution_gets_its_hint(name, old, new, hint):
    with pytest.raises(Mistake, match=hint):
        check_solution(name, old, new)


@pytest.mark.parametrize(
    ("name", "key", "hint"),
    [
        ("thinning", "wrong_drops_by_value", "at its own position"),
        ("thinning", "wrong_mask", "True and False to select"),
        ("thinning", "wrong_one_draw_for_the_text", "a random number for each token"),
        ("negatives", "wrong_no_repeats_in_a_row", "same row were the same word in 0 "),
        ("negatives", "wrong_same_row_for_all", "neighbouring rows"),
        ("negatives", "wrong_power_without_brackets", "add brackets"),
        ("batch step", "wrong_pair_after_pair", "^You move the tables after each pair"),
        ("batch step", "wrong_repeated_centres_lost", "the sum of all its changes"),
        ("batch step", "wrong_repeats_within_a_pair_lost", "same negative twice"),
        ("batch step", "wrong_skips_clashes", "Treat every negative alike"),
        ("batch step", "wrong_labels_by_word", "Treat every negative alike"),
        ("epoch", "wrong_power_twice", "3/4 twice"),
        ("epoch", "wrong_weighted_mean", "Each batch counts once"),
        ("closest words", "wrong_removes_from_words", "Leave words as it was"),
    ],
)
def test_a_hint_is_about_the_mistake_that_was_made(name, key, hint):
    with pytest.raises(Mistake, match=hint):
        check_written(name, key)


@pytest.fixture
def student(kernel_of):  # noqa: F811
    """Someone who has reached the training cell, and gives it one article to learn."""
    kernel = kernel_of(PROJECT, answered=True)
    kernel.edit("settings", "EPOCHS = 4", "EPOCHS = 2")
    kernel.run_above("train")
    kernel.names["texts"] = kernel.names["texts"][:1]
    return kernel


LAST_CELLS = "read-saved", "neighbours", "word-lists", "score"


def test_the_vectors_survive_a_restart_and_an_interrupted_run(student, capsys):
    assert student.run(*LAST_CELLS).count("waits for step 7") == 2
    student.run("train")
    before = student.run("score")
    assert "earlier run" not in before and "not reached yet" in before

    epochs = iter(range(1))

    def interrupted(*arguments, **settings):
        if next(epochs, None) is None:
            raise KeyboardInterrupt
        return 1.0

    student.names["run_epoch"] = interrupted
    with pytest.raises(KeyboardInterrupt):
        student.run("train")
    assert capsys.readouterr().out.startswith("epoch 1: loss 1.000")
    assert "from an earlier run" in student.run("score")

    student.restart()
    student.run("imports", "read-saved")
    notice, _, after = student.run("score").partition("\n")
    assert "from an earlier run" in notice and after == before
