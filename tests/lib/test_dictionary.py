"""Reading one-word translations. The entries here are made up, in CC-CEDICT's form."""

import pytest

from book.lib.dictionary import load_dictionary, one_word_meanings


@pytest.mark.parametrize(
    ("meanings", "expected"),
    [
        ("oak/elm; ash", {"oak", "elm", "ash"}),
        ("to hum/a drum/an oboe/the Alps", {"hum", "drum", "oboe", "alps"}),
        ("to/another/theme", {"to", "another", "theme"}),
        ("(rare) to (softly) hum (a tune)", {"hum"}),
        ("oak (wood; tree; bark)/elm (in (old) songs/poems)", {"oak", "elm"}),
        ("oak/tall tree/to hum along/half-moon/CL:乙[yi3]", {"oak"}),
    ],
)
def test_only_meanings_of_one_word_are_kept(meanings, expected):
    assert one_word_meanings([f"甲 甲 [jia3] /{meanings}/"]) == {"甲": expected}


def test_a_words_entries_are_joined_under_its_simplified_form():
    lines = ["甲貓 甲猫 [a1 b1] /oak/", "甲猫 甲猫 [a2 b2] /elm/"]
    assert one_word_meanings(lines) == {"甲猫": {"oak", "elm"}}


def test_comments_and_words_with_no_short_meaning_are_left_out():
    lines = ["# 甲 [jia3] /oak/", "", "乙 乙 [yi3] /tall tree/(a remark)/"]
    assert one_word_meanings(lines) == {}


def test_the_installed_dictionary_is_read():
    dictionary = load_dictionary()
    assert len(dictionary) > 40_000
    assert "king" in dictionary["国王"] and "國王" not in dictionary
