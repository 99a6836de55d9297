"""`wordvec search`, on files as people keep them."""

from pathlib import Path

import pytest

from book.cli import main
from book.lib.io import passages

FILLER = "The committee met again and discussed the budget. " * 200


@pytest.fixture
def search(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(files, *arguments):
        for name, text in files.items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(text, "utf-8")
        status = main(["search", *arguments])
        out, err = capsys.readouterr()
        return status, [line.split("\t") for line in out.splitlines()], err

    return run


def test_a_table_gives_its_own_row_numbers(search):
    table = 'id,Body\n1,"two\nlines"\n2,\n\n3,=the kettle\tleaks\n'
    _, [hit], _ = search(
        {"a.csv": table}, "a.csv", "kettle", "--column=body", "--top=1"
    )
    assert hit[:2] == ["1", "a.csv:3"] and hit[3] == "'=the kettle leaks"


@pytest.mark.parametrize("by", ["both", "words", "vectors"])
def test_the_end_of_a_long_text_is_found_once(search, by):
    ends = ["A comet appeared.", "The giraffe escaped from the zoo."]
    text = "\n\n".join(FILLER + end for end in ends)
    _, hits, _ = search({"a.txt": text}, "a.txt", "giraffe", "--by", by)
    assert hits[0][1] == "a.txt:3" and len(hits) <= 2


def test_a_folder_gives_the_line_where_a_passage_starts(search):
    files = {
        "notes/a.md": f"{FILLER[:300]}\n\n# Zoo\n\nThe giraffe\nescaped.\n",
        "notes/b.html": "<style>giraffe {}</style>\n<p>A comet appeared.",
        "notes/c.png": "\0",
    }
    status, hits, err = search(files, "notes", "giraffe", "comet", "--by", "words")
    assert [(hit[1], hit[3]) for hit in hits] == [
        ("notes/a.md:3", "# Zoo The giraffe escaped."),
        ("notes/b.html:2", "A comet appeared."),
    ]
    assert status == 0


def test_a_query_with_no_hit_does_not_stop_the_others(search):
    files = {"a.txt": "green tea\n黑咖啡\n", "q.txt": "\nqzxqzx\n咖啡\n"}
    status, hits, err = search(files, "a.txt", "tea", "--queries", "q.txt", "--top=1")
    assert status == 0 and [hit[:2] for hit in hits] == [
        ["1", "a.txt:1"],
        ["4", "a.txt:2"],
    ]
    assert "query 2 " in err and "query 3 " in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("a.txt", "Give a query"),
        ("lost.txt tea", "no such file"),
        ("a.txt tea --column text", "for a table"),
        ("a.txt tea --top 0", "top must be"),
        ("a.csv tea", "columns are 'body'"),
        ("empty.txt tea", "no passage"),
        ("long.txt tea", "over the limit"),
    ],
)
def test_a_mistake_gets_one_line(search, monkeypatch, arguments, cause):
    monkeypatch.setattr(passages, "MAX_PASSAGES", 5)
    files = {
        "a.txt": "tea",
        "a.csv": "body\ntea",
        "empty.txt": "\n",
        "long.txt": "a\n" * 6,
    }
    status, hits, err = search(files, *arguments.split())
    assert (status, hits, err.count("\n")) == (1, [], 1) and cause in err


def test_cutting_loses_nothing():
    for text in FILLER, "字" * 3000, "word " * 2000, "好。\n" * 1000:
        parts = passages.cut(text)
        assert "".join(parts) == text and max(len(p.encode()) for p in parts) <= 2400
