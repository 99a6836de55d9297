import pytest
from hypothesis import given
from hypothesis import strategies as st

from book.lib.errors import InputError
from book.lib.text import tokenize
from book.lib.trainer import read_corpus
from book.lib.trainer.word_list import read_word_list


def saved(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    return path


def tokens(folder, text, words, **options):
    corpus = read_corpus(saved(folder / "text", text), 1, words=words, **options)
    return [[corpus.vocab.words[i] for i in ids] for ids in corpus.documents()]


@pytest.mark.parametrize(
    ("words", "text", "expected"),
    [
        ("玄德,张郃", "玄德曰：张郃来", "玄德 曰 张郃 来"),
        ("諸葛亮曰", "诸葛亮曰好", "诸葛亮曰 好"),
        ("云长曰", "雲長曰好", "云长曰 好"),
        ("玄德,刘玄德,刘玄", "刘玄德见玄德", "刘玄德 见 玄德"),
        ("飞马,张飞", "张飞马", "张飞 马"),
        (
            "张飞,林立",
            "他主张飞往北京，森林立刻着火",
            "他 主张 飞往 北京 森林 立刻 着火",
        ),
        ("小米 14", "小米14和小米 14", "小米_14 和 小米_14"),
        ("T恤,卡拉OK", "穿Ｔ恤唱卡拉ok去", "穿 t恤 唱 卡拉ok 去"),
        ("T恤,卡拉OK", "at恤 卡拉okay", "at 恤 卡拉 okay"),
        ("New York", "NEW  York, new-york new_york", "new_york new_york new_york"),
        ("New York", "New York’s mayor", "new_york's mayor"),
        ("New York", "renew york, new yorker", "renew york new yorker"),
        ("New York", "new. York new - york", "new york new york"),
        ("new york,new york times", "new york time", "new_york time"),
        ("e-mail,C++,.NET,a*", "E-mail c++ and .net aa", "e-mail c++ and .net aa"),
    ],
)
def test_a_listed_word_is_one_token(tmp_path, words, text, expected):
    assert tokens(tmp_path, text, words.split(",")) == [expected.split()]


def test_a_term_does_not_join_two_paragraphs(tmp_path):
    assert tokens(tmp_path, "new\nyork", ["new york"]) == [["new"], ["york"]]


@given(text=st.text("aB1é'’ _-,.\t\n猫魚喜欢\u00ad\u200b\u0301İ\x1c"))
def test_the_rest_is_cut_as_without_a_list(tmp_path_factory, text):
    rest = list(filter(None, map(tokenize, text.split("\n"))))
    folder = tmp_path_factory.getbasetemp()
    assert tokens(folder, f"玄德\n{text}", ["玄德", "a z"]) == [["玄德"], *rest]


@pytest.mark.parametrize(
    "text",
    [
        "玄德\nT恤\nnew york\n",
        "\ufeff 玄德 \r\n\r\nT恤\u3000\r\nnew  york",
        "玄德 1776 nr\nT恤 3\nnew york 20 ns\n",
        "玄德 nr\nT恤 n\nnew york\n",
        "玄德\t1776\nT恤\t3\tn\nnew york\t20\n",
        "玄德,1776\nT恤,3\nnew york,20\n",
    ],
)
def test_a_list_as_people_save_it(tmp_path, text):
    path = saved(tmp_path / "list", text)
    assert tokens(tmp_path, "玄德曰T恤new york", path) == [
        ["玄德", "曰", "t恤", "new_york"]
    ]


@pytest.mark.parametrize(
    ("text", "words", "said"),
    [
        ("Apollo 11,New York,1984", None, "one term"),
        ("Route 66,Area 51,Catch 22,华为 60", None, "one term"),
        ("红米 12,红米 13,红米 14", None, "one term"),
        (
            "玄德 90,孔明 80,云长 7,new york 3",
            "玄德,孔明,云长,new york",
            "its frequency",
        ),
    ],
)
def test_a_run_says_how_it_read_a_number(tmp_path, text, words, said):
    path = saved(tmp_path / "list", text.replace(",", "\n"))
    with pytest.warns(UserWarning, match=said):
        assert read_word_list(path) == (words or text).split(",")


@pytest.mark.parametrize("gap", ",;")
def test_a_spreadsheet_gives_its_first_column(tmp_path, gap):
    text = '\ufeff玄德|人\r\n"Area 51"|"a, b"\r\n\r\n孔明|\r\n'.replace("|", gap)
    assert read_word_list(saved(tmp_path / "a.csv", text)) == [
        "玄德",
        "Area 51",
        "孔明",
    ]


@pytest.mark.parametrize(
    ("text", "encoding", "cause"),
    [
        (" \n", "utf-8", "lists no words"),
        ("玄德\n" + "孔明、" * 40, "utf-8", "line 2 is over the limit"),
        ("玄德\n", "gbk", "Save the list of words as UTF-8"),
    ],
)
def test_an_unusable_list_is_explained(tmp_path, text, encoding, cause):
    with pytest.raises(InputError, match=cause):
        tokens(tmp_path, "玄德", saved(tmp_path / "list", text, encoding))


def test_a_list_cannot_apply_to_tokenized_text(tmp_path):
    with pytest.raises(InputError, match="not both"):
        tokens(tmp_path, "玄德", ["玄德"], tokenized=True)
