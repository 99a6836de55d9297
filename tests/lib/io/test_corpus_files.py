import bz2
import gzip
import json
import lzma
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from book.lib.errors import InputError
from book.lib.text import tokenize
from book.lib.trainer import numbering, read_corpus

TEXT = "the cat's café is open\n我喜欢喝茶 and tea\n猫 吃 鱼\n"
TOKENS = [
    ["the", "cat's", "café", "is", "open"],
    ["我", "喜欢", "喝茶", "and", "tea"],
    ["猫", "吃", "鱼"],
]
SAVED = {
    "clean.txt": TEXT.encode(),
    "bom.txt": TEXT.encode("utf-8-sig"),
    "crlf.txt": TEXT.replace("\n", "\r\n").encode(),
    "cr.txt": TEXT.replace("\n", "\r").encode(),
    "blank lines.txt": f"\n\n{TEXT}".replace("\n", "\n \n").encode(),
    "no newline.txt": TEXT.strip().encode(),
    "tabs.txt": TEXT.replace(" ", "\t").encode(),
    "spaces.txt": TEXT.replace(" ", "\u00a0\u3000\u2009").encode(),
    "upper.txt": TEXT.upper().encode(),
    "typeset.txt": TEXT.replace("'", "’").replace("é", "e\u0301").encode(),
    "繁體 语料.txt": TEXT.replace("欢", "歡").replace("鱼", "魚").encode(),
    "a.txt.gz": gzip.compress(TEXT.encode()),
    "a.txt.bz2": bz2.compress(TEXT.encode()),
    "A.TXT.XZ": lzma.compress(TEXT.encode()),
    "wiki_00": f'<doc id="1" url="u" title="T">\n{TEXT}&lt;br&gt;\n</doc>\n'.replace(
        "喝茶", "-{zh-cn:喝茶;zh-tw:飲茶}-"
    ).encode(),
    "wiki_01": json.dumps({"id": "1", "title": "T", "text": TEXT}).encode(),
}


def tokens_of(path, **options):
    text = read_corpus(path, min_count=1, **options)
    return [[text.vocab.words[i] for i in ids] for ids in text.documents()]


def saved(folder, data, name="text.txt"):
    (folder / name).write_bytes(data)
    return folder / name


@pytest.mark.parametrize("name", SAVED)
def test_a_file_as_people_save_it_gives_the_clean_tokens(tmp_path, name):
    assert tokens_of(saved(tmp_path, SAVED[name], name)) == TOKENS


def test_a_folder_is_read_in_order_without_its_hidden_files(tmp_path):
    (tmp_path / "more").mkdir()
    for name, line in zip(["a.txt", "more/b.txt", "z"], TEXT.splitlines()):
        saved(tmp_path, line.encode(), name)
    saved(tmp_path, b"\0\xff", ".DS_Store")
    assert tokens_of(tmp_path) == TOKENS


@given(text=st.text("aB1é'’ _-,.\t\n猫魚喜欢\u00ad\u200b\u0301İ\x1c", min_size=1))
def test_the_fast_reader_equals_the_tokeniser(tmp_path_factory, text):
    text = f"first\n{text}"
    path = saved(tmp_path_factory.getbasetemp(), text.encode())
    assert tokens_of(path) == list(filter(None, map(tokenize, text.split("\n"))))


def test_no_word_is_cut_at_the_edge_of_a_block(tmp_path):
    vocab, _ = read_corpus(saved(tmp_path, "the café's opening ".encode() * 200_000))
    counts = Counter(dict(zip(vocab.words, vocab.counts)))
    assert counts == dict.fromkeys(["the", "café's", "opening"], 200_000)


@pytest.mark.parametrize("encoding", ["gbk", "utf-16", "utf-16-le"])
def test_another_encoding_must_be_named(tmp_path, encoding):
    path = saved(tmp_path, TEXT.encode(encoding))
    assert tokens_of(path, encoding=encoding) == TOKENS
    with pytest.raises(InputError, match="text.txt.*--encoding"):
        read_corpus(path)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        (
            "a",
            b"cat sat",
            "2 tokens, the highest count is 1, and the minimum count is 5",
        ),
        ("a", b"", "0 tokens, the highest count is 0"),
        ("a", b"?! ...", "0 tokens"),
        ("a.gz", SAVED["a.txt.gz"][:-9], "a.gz is damaged or cut off"),
        ("a", b"x" * 20_000 + b" y", "word over the limit"),
        ("a.gz", gzip.compress(b"x" * 10**7), "word over the limit"),
    ],
    ids=["short", "empty", "punctuation", "cut off", "long word", "endless word"],
)
def test_an_unusable_file_is_explained(tmp_path, name, data, cause):
    with pytest.raises(InputError, match=cause):
        read_corpus(saved(tmp_path, data, name))


def test_too_many_distinct_words_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(numbering, "MAX_WORDS", 12)
    with pytest.raises(InputError, match="limit of 12"):
        tokens_of(saved(tmp_path, TEXT.encode()))


RECORDS = [{"text": line, "label": 1} for line in TEXT.splitlines()]
JSON_LINES = "".join(json.dumps(record) + "\n" for record in RECORDS).encode()


@pytest.mark.parametrize("name", ["a.jsonl", "A.JSONL.gz", "a.json", "a.ndjson", "a"])
def test_json_lines_give_their_text_or_the_named_field(tmp_path, name):
    def write(data):
        return saved(tmp_path, gzip.compress(data) if "gz" in name else data, name)

    assert tokens_of(write(JSON_LINES)) == TOKENS
    path = write(JSON_LINES.replace(b'"text"', b'"body"'))
    assert tokens_of(path, column="body") == tokens_of(path, column="Body") == TOKENS
    with pytest.raises(InputError, match="'text'.*'body', 'label'"):
        tokens_of(path)


@pytest.mark.parametrize("name", ["wiki_00", "wiki.jsonl"])
@pytest.mark.parametrize("order", [1, -1])
def test_wikiextractors_json_loses_its_markup(tmp_path, name, order):
    fields = [("id", "1"), ("text", f"&lt;b&gt;{TEXT}&lt;/b&gt;")][::order]
    assert tokens_of(saved(tmp_path, json.dumps(dict(fields)).encode(), name)) == TOKENS


@pytest.mark.parametrize("whole", [RECORDS, RECORDS[0]])
def test_json_over_many_lines_is_refused(tmp_path, whole):
    with pytest.raises(InputError, match="line 1: .*one whole JSON object on each"):
        tokens_of(saved(tmp_path, json.dumps(whole, indent=1).encode(), "a.json"))


@pytest.mark.parametrize(("name", "gap"), [("a.csv", ","), ("a.tsv", "\t")])
def test_a_table_gives_one_column(tmp_path, name, gap):
    rows = [f"stars{gap}Review", *(f"5{gap}{line}" for line in TEXT.splitlines())]
    table = "\r\n".join(rows).encode("gbk")
    path = saved(tmp_path, table, name)
    assert tokens_of(path, column="review", encoding="gbk") == TOKENS
    with pytest.raises(InputError, match="'stars', 'Review'. Choose with --column"):
        tokens_of(path, encoding="gbk")
    path = saved(tmp_path, table.replace(b"Review", b"Text"), name)
    assert tokens_of(path, encoding="gbk") == TOKENS


def test_a_column_needs_a_table(tmp_path):
    with pytest.raises(InputError, match="no table"):
        tokens_of(saved(tmp_path, b"stars,review\n5,good\n"), column="review")


PAGE = """<!DOCTYPE html><html><head><style>p { color: red }</style>
<script>if (a < b) track("<p>")</script></head><body><!-- a remark -->
<div class="x"><p>The <a href="/cats">cat</a>&#39;s caf&eacute;
is <b>o</b>pen<p>我喜欢<em>喝茶</em> and&nbsp;tea<br><![CDATA[猫 吃 鱼]]></div>"""


@pytest.mark.parametrize("name", ["a.HTML", "a.htm", "a.xml"])
def test_a_web_page_gives_its_text(tmp_path, name):
    assert tokens_of(saved(tmp_path, PAGE.encode(), name)) == TOKENS
    long = tokens_of(saved(tmp_path, PAGE.encode() * 1000, name))
    assert long == TOKENS * 1000


def test_a_dump_of_a_wiki_is_refused(tmp_path):
    dump = saved(tmp_path, bz2.compress(b"<mediawiki>"), "a.xml-p1p41242.bz2")
    with pytest.raises(InputError, match="WikiExtractor"):
        tokens_of(dump)


def test_tokenized_text_is_not_changed(tmp_path):
    text = "词向量\u3000國王  。\r\nNew_York\tC++ ｆ &amp;\n"
    expected = [["词向量", "國王", "。"], ["New_York", "C++", "ｆ", "&amp;"]]
    record = json.dumps({"text": text}).encode()
    for path in (saved(tmp_path, text.encode()), saved(tmp_path, record, "a.jsonl")):
        assert tokens_of(path, tokenized=True) == expected


def test_no_given_token_is_cut_at_the_edge_of_a_block(tmp_path):
    path = saved(tmp_path, "a-b-c-词-d ".encode() * 300_000)
    vocab, _ = read_corpus(path, min_count=1, tokenized=True)
    assert (vocab.words, list(vocab.counts)) == (["a-b-c-词-d"], [300_000])
    with pytest.raises(InputError, match="word over the limit"):
        read_corpus(saved(tmp_path, b"a-" * 6000 + b" b"), tokenized=True)


@pytest.mark.parametrize("name", ["a.zip", "a.tar", "A.TAR.GZ", "a.tgz", "a.7z"])
def test_an_archive_must_be_unpacked(tmp_path, name):
    with pytest.raises(InputError, match=f"{name} is an archive. Unpack"):
        read_corpus(saved(tmp_path, b"PK\3\4\0", name))


@pytest.mark.parametrize(("name", "column"), [("a.txt", None), ("a.csv", "text")])
def test_a_few_bad_bytes_can_be_replaced(tmp_path, name, column):
    data = f"text\n{TEXT}".encode("gbk").replace(b" is", b"\xff is")
    path, options = saved(tmp_path, data, name), {"encoding": "gbk", "column": column}
    with pytest.raises(
        InputError, match=f"{name}.*gb18030.*big5.*cp1252.*--errors rep"
    ):
        tokens_of(path, **options)
    assert tokens_of(path, errors="replace", **options)[-3:] == TOKENS
    with pytest.raises(InputError, match="errors must be"):
        tokens_of(path, errors="skip", **options)


def test_replacing_does_not_let_utf_16_pass(tmp_path):
    with pytest.raises(InputError, match="utf-16"):
        tokens_of(saved(tmp_path, TEXT.encode("utf-16")), errors="replace")


def test_words_keep_their_numbers_while_the_table_grows():
    rng, numbers, expected = np.random.default_rng(0), numbering.Numbers(), {}
    for size in (1, 3, 50, 2000, 20_000, 10):
        words = [f"{n:x}猫"[: n % 5 + 1] for n in rng.integers(10**5, size=size)]
        due = [expected.setdefault(word, len(expected) + 1) for word in words]
        assert numbers.of(" ".join(words).encode()).tolist() == due
    assert [numbers.word(n) for n in expected.values()] == list(expected)
