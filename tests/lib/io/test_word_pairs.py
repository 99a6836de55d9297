import pytest

from book.lib.errors import InputError
from book.lib.word_pairs import read_pairs

PAIRS = [("cat", "dog", 7.5), ("猫", "狗", 8)]
pytestmark = pytest.mark.filterwarnings("error::UserWarning")


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (tmp_path / "pairs").write_bytes(text.encode())
        return read_pairs(tmp_path / "pairs", **options)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "cat\tdog\t7.5\n猫\t狗\t8\n",
        "\ufeffcat dog 7.5\r\n\r\n猫  狗  8",
        '# ratings\nWord 1,Word 2,Score\n"cat","dog",7.5\n猫,狗,8,,\n,,\n',
        "cat\tdog\t７.５\tchecked\n猫\t狗\t8.0E+00\n",
        "My pairs;;\ncat;dog;7,5\n猫;狗;8\n",
        "Word pairs of 2024\ncat,dog,7.5\n猫,狗,8\n",
        "cat\tdog\t\t7.5\n猫\t\t狗\t8\n",
        "0,1,2\ncat,dog,7.5\n猫,狗,8\n",
    ],
)
def test_word_pairs_as_people_save_them(read, text):
    assert read(text) == PAIRS


LAYOUTS = {
    "4 .'SimLex999'": "word1\tword2\tPOS\tSimLex999\tconc(w1)\n"
    "cat\tdog\tN\t7.5\t4.9\n猫\t狗\tN\t8\t5\n",
    "3 .'Human": "Word 1,Word 2,Human (mean),1,2\ncat,dog,7.5,7,8\n猫,狗,8,8,8\n",
    "4 .'score'": ",word1,word2,score\n0,cat,dog,7.5\n1,猫,狗,8\n",
    "4 .'分数'": "\t甲\t乙\t分数\n5\tcat\tdog\t7.5\n2\t猫\t狗\t8\n",
    "4 .'2'": ",0,1,2\n0,cat,dog,7.5\n1,猫,狗,8\n",
    "5 .'mean'": "kind,word1,POS,word2,mean\na,cat,N,dog,7.5\nb,猫,N,狗,8\n",
    "4, and the words from 2 and 3": "1 cat dog 7.5\n2 猫 狗 8\n",
    "4, and": ",cat,dog,7.5\n,猫,狗,8\n",
    "3, and the words from 1 and 2": "cat,dog,7.5,16\n猫,狗,8,\n",
}


@pytest.mark.parametrize("column", LAYOUTS)
def test_a_wider_table_is_read_and_its_rating_column_is_named(read, column):
    with pytest.warns(UserWarning, match=f"rating is taken from column {column}"):
        assert read(LAYOUTS[column]) == PAIRS


def test_the_rating_column_can_be_chosen(read):
    text = "a,b,raters,Mean\ncat,dog,16,7.5\n猫,狗,16,8\n"
    assert read(text, column="mean") == read(text, column="4") == PAIRS
    with pytest.raises(InputError, match="no column 'score'.*'raters'.*'Mean'"):
        read(text, column="score")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("cat dog 7\ncup tea\n", 2),
        ("a,b,c\ncup,tea,NA\nx,y,1", 2),
        ("a,b,rating,raters\ncat,dog,7,16\ncup,tea,,16\n", 3),
        ("a,b,rating,raters\ncup,tea,,16\ncat,dog,7,16\n", 2),
        ("a,b,rating,raters\ncup,tea,,16\ncat,dog,,16\n", 2),
        ("cup\ttea\t\t16\ncat\tdog\t7\t16\n", 1),
        ("cup,tea,NA,16\ncat,dog,7,16\n", 1),
        ("cup,tea,\ncat,dog,7\n", 1),
        ("cat dog 7 16\ncup tea  16\n", 2),
        ("cat,dog,7,16\ncup,,3,16\n", 2),
        ("i\tcat\tdog\t7\n", 1),  # which two are the words?
    ],
)
def test_a_pair_without_a_rating_is_refused_by_line(read, text, line):
    with pytest.raises(InputError, match=f"line {line}:"):
        read(text)
