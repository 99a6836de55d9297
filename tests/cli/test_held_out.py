"""The part of a reader's texts that is set aside to measure on."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from book.cli.classify.held_out import hold_out

SEEDS = st.none() | st.integers(0, 100)


@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 2)), min_size=20), SEEDS)
def test_no_text_is_on_both_sides_and_no_label_leaves_training(pairs, seed):
    examples = [(f"text {number}", label) for number, label in pairs]
    rest, held = hold_out(examples, seed)
    assert sorted(rest + held) == sorted(examples)
    assert not {text for text, _ in rest} & {text for text, _ in held}
    assert {label for _, label in rest} == {label for _, label in examples}


def test_a_copy_may_differ_in_case_script_and_punctuation():
    others = [(f"text {number}", 0) for number in range(8)]
    _, held = hold_out([*others[:4], ("Tea, 電腦!", 0), *others[4:], ("tea 电脑\n", 0)])
    assert held == others[-2:]


def test_a_seed_takes_a_fifth_of_each_label_whatever_the_order():
    sizes = {0: 100, 1: 10, 2: 4}
    examples = [
        (f"{label} x {i}", label) for label in sizes for i in range(sizes[label])
    ]
    _, held = hold_out(examples, 0)
    assert Counter(label for _, label in held) == {0: 20, 1: 2}
    assert hold_out(examples[::-1], 0)[1] == held[::-1]
    assert hold_out(examples, 1)[1] != held
