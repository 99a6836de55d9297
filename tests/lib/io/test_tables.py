"""Tables as spreadsheets, pandas and people save them."""

import csv
import gzip
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from book.lib.errors import InputError
from book.lib.io import tables
from book.lib.io.tables import is_table, read_columns

ROWS = [["good, 好吃", "1"], ["bad", "0"]]


@pytest.fixture
def read(tmp_path):
    def run(name, content, names=("text", "label"), **options):
        data = content if isinstance(content, bytes) else content.encode()
        (tmp_path / name).write_bytes(data)
        return list(read_columns(tmp_path / name, names, **options))

    return run


def test_a_table_is_known_by_its_name():
    assert all(map(is_table, ["a.csv", "A.TSV", "a.b.jsonl", "a.csv.GZ", "a.tsv.xz"]))
    assert not any(map(is_table, ["a.txt", "csv", "a.gz", "a.csv.txt", "a.csv/b"]))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'text,label\n"good, 好吃",1\nbad,0'),
        ("a.csv", '\ufeff"Text", LABEL \r\n"good, 好吃",1\r\nbad, "0"\r\n'),
        ("a.csv", 'text,label\r"good, 好吃",1\rbad,0\r'),
        ("a.csv", 'text,label\r\r\n"good, 好吃",1\r\r\nbad,0\r\r\n'),
        ("a.csv", "sep=;\nlabel;text\n1;good, 好吃\n0;bad\n"),
        ("a.csv", 'Reviews,,\n\n,text,label\n0,"good, 好吃",1,,\n \n1,bad,0\n'),
        ("a.csv", 'text,label,"my\nnote"\n"good, 好吃",1\nbad,0\n'),
        ("a.csv", "Reviews;;\n;;\nlabel;text\n1;good, 好吃\n0;bad\n"),
        ("a.csv", "text\tlabel\ngood, 好吃\t1\nbad\t0\n"),
        ("a.csv", 'Text,text,label\nx,"good, 好吃",1\ny,bad,0\n'),
        ("a.csv", 'Reviews,May\n\ntext,label\n"good, 好吃",1\nbad,0\n'),
        ("a.csv", 'Reviews,May\nid,text,label\n7,"good, 好吃",1\n8,bad,0\n'),
        ("a.csv", 'text,label\n"good, 好吃",1\n\ufeffText,Label\nbad,0\n'),
        (
            "a.csv",
            'text,label\nWhy?,Stars\n"{""ImportId"":""a""}",b\n"good, 好吃",1\nbad,0',
        ),
        ("a.json", '{"text":"good, 好吃","label":[1]}\n{"text":"bad","label":["0"]}'),
        ("a.tsv.gz", gzip.compress("text\tlabel\ngood, 好吃\t1\nbad\t0\n".encode())),
        (
            "a.jsonl",
            '\ufeff{"Label": 1, "text": "good, \\u597d吃", "tags": []}\r\n\r\n'
            '{"text": "bad", "Label": "0"}',
        ),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(read, name, content):
    assert read(name, content) == ROWS


@given(
    st.lists(st.text('a好",;\n\u2028\\', max_size=8), max_size=6),
    st.sampled_from([("a.csv", ","), ("a.csv", ";"), ("a.tsv", "\t")]),
    st.booleans(),
)
def test_what_csv_writes_is_read_back(tmp_path_factory, texts, kind, text_first):
    name, separator = kind
    rows = [["text", "label"], *([text, "x"] for text in texts)]
    content = io.StringIO()
    writer = csv.writer(content, delimiter=separator)
    writer.writerows(row if text_first else row[::-1] for row in rows)
    path = tmp_path_factory.mktemp("table") / name
    path.write_bytes(content.getvalue().encode())
    assert list(read_columns(path, rows[0])) == rows[1:]


@pytest.mark.parametrize(
    "texts",
    [
        ['"Great" film', "dull"],
        ["dull", '"never closed', "fine"],
        ['"one', '"two', 'a 12" disc'],
    ],
)
def test_a_stray_quote_in_tsv_is_text(read, texts):
    expected = [[text, "1"] for text in texts]
    first = "text\tlabel\n" + "".join(f"{text}\t1\n" for text in texts)
    last = "label\ttext\n" + "".join(f"1\t{text}\n" for text in texts)
    assert read("a.tsv", first) == read("a.tsv", last) == expected


def test_tsv_quotes_around_whole_rows_swallow_none_of_them(read):
    with pytest.warns(UserWarning, match="span whole rows"):
        rows = read("a.tsv", 'text\tlabel\n"It began\t1\nand ended."\t0\n')
    assert rows == [['"It began', "1"], ['and ended."', "0"]]


def test_empty_cells_keep_their_rows(read):
    assert read("a.csv", "text,label\na\n,\n,1\n") == [["a", ""], ["", ""], ["", "1"]]
    one_column = read("a.csv", 'text\na, b\n\n""\nc\n', ["text"])
    assert one_column == [["a, b"], [""], [""], ["c"]]


def test_json_values_become_text(read):
    values = ["null", "NaN", "1.50", "true", '"cut \\ud83d"']
    content = "{}\n" + "".join(f'{{"text": {value}}}\n' for value in values)
    cells = [cell for [cell] in read("a.jsonl", content, ["text"])]
    assert cells == ["", "", "", "1.50", "True", "cut ?"]


def test_a_long_cell_is_whole_up_to_the_limit(read, monkeypatch):
    text = "word " * 500_000
    files = {
        "a.csv": f"text,label\n{text},1\n",
        "a.jsonl": json.dumps({"text": text, "label": 1}),
    }
    for name, content in files.items():
        assert read(name, content) == [[text, "1"]]
    monkeypatch.setattr(tables, "MAX_DOCUMENT", 2_000_000)
    for name, content in files.items():
        with pytest.raises(InputError, match="over the limit"):
            read(name, content)


def test_rows_come_before_the_file_is_read_to_its_end(tmp_path):
    (tmp_path / "a.csv").write_bytes(b"text\n" + b"word\n" * 100_000 + b"\xff")
    rows = read_columns(tmp_path / "a.csv", ["text"])
    assert next(rows) == ["word"]
    with pytest.raises(InputError, match="utf-8"):
        list(rows)


def test_the_decoder_gets_its_options(read):
    content = "text,label\n好".encode("gbk") + b"\xff,1\n"
    rows = read("a.csv", content, encoding="gbk", errors="replace")
    assert rows == [["好\ufffd", "1"]]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "label;review\n1;a\n", "no column 'text'.* are 'label', 'review'"),
        ("a.csv", "stars;review\n1;a, b, c\n", "are 'stars', 'review'"),
        ("a.jsonl", '{"body": "a", "label": 1}', "are 'body', 'label'"),
        ("a.csv", "text,label,text\na,1,b\n", "2 columns called 'text'"),
        ("a.csv", ",type,body\n0,text,label\n", "are '', 'type', 'body'"),
        ("a.csv", "fine,1\nawful,0\ngreat,1\n", "needs a heading row"),
        ("a.csv", 'text,label\n"a \\"b\\" c",1\n', "line 2: .*backslash"),
        ("a.csv", 'text,label\na,x\n"b,y\nc,x\n9",y\n', "line 3: .*down to line 5"),
        ("a.csv", 'id,label,text\n1,x,"b\n2,y,c\n3,x,9"\n', "line 2: .*to line 4"),
        ("a.csv", "\n", "is empty"),
        ("a.jsonl", "", "is empty"),
        ("a.csv", 'text,label\n"a\nb",1\ngood, cheap,1\n', "line 4: 3 cells under 2"),
        ("a.csv", 'text,label\na,1\n"open,1\nb,0\n', "line 3: a double quote"),
        ("a.csv", 'text,label\n"open,1\nb,0\n"c, d",1\n', "line 2: a double quote"),
        ("a.tsv", 'label\ttext\n1\t"cut\noff', "line 2: a double quote"),
        ("a.jsonl", '{"text": "a", "label": 1}\n{"text": "cu', "line 2: expected"),
        ("a.jsonl", '[{"text": "a", "label": 1}]', "line 1: expected"),
        ("a.jsonl", '{"text": "a", "label": [1, 2]}', "'label' holds a list"),
    ],
)
def test_a_table_that_cannot_be_read_names_the_cause(read, name, content, cause):
    with pytest.raises(InputError, match=cause):
        read(name, content)
