"""`wordvec classify`, on folders and tables such as readers bring."""

import csv
import gzip
import json
import random
import shutil
import subprocess
import sys

import pytest

from book.cli import main
from book.cli.classify import batches
from book.cli.classify.held_out import hold_out
from book.cli.classify.labelled import Folder, Table
from book.lib import newsgroups
from book.lib.classify import Classifier, load_classifier, train_classifier

TEXTS = {
    "food 食物": [
        "我喜欢喝茶",
        "米饭和面条很好吃",
        "tea and rice",
        "茶 rice",
        "喝茶 tea",
    ],
    "tech": ["电脑运行软件", "新手机的软件", "laptop software", "电脑 laptop", "软件"],
}

ROWS = [(text, label) for label, texts in TEXTS.items() for text in texts]


def write_folder(folder, encoding="utf-8"):
    for label, texts in TEXTS.items():
        (folder / label).mkdir(parents=True)
        for i, text in enumerate(texts):
            (folder / label / f"{i}.txt").write_text(text, encoding)
    return folder


def write_table(path, rows, columns=("text", "label"), encoding="utf-8"):
    with open(path, "w", encoding=encoding, newline="") as file:
        if path.suffix == ".jsonl":
            file.writelines(json.dumps(dict(zip(columns, row))) + "\n" for row in rows)
        else:
            dialect = "excel-tab" if path.suffix == ".tsv" else "excel"
            csv.writer(file, dialect).writerows([columns, *rows])
    return path


@pytest.fixture
def folder(tmp_path):
    return write_folder(tmp_path / "my texts")


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    home = tmp_path_factory.mktemp("trained")
    source, path = write_folder(home / "texts"), home / "m"
    assert main(["classify", "train", str(source), "-o", str(path)]) == 0
    return path


@pytest.fixture
def classify(capsys):
    def run(*args):
        status = main(["classify", *map(str, args)])
        out, err = capsys.readouterr()
        return status, [line.split("\t") for line in out.splitlines()], err

    return run


def test_a_new_process_gives_the_same_predictions(model, tmp_path):
    texts = {"a 茶.txt": "他们在喝茶", "b.txt": "A new LAPTOP", "c.txt": "我的電腦"}
    for name, text in texts.items():
        (tmp_path / name).write_text(text, "utf-8")
    command = [sys.executable, "-m", "book.cli", "classify", "predict"]
    run = subprocess.run([*command, model, tmp_path], capture_output=True, check=True)
    here = load_classifier(model).predict(texts.values())
    assert [p.label for p in here] == ["food 食物", "tech", "tech"] and not run.stderr
    assert run.stdout.decode().splitlines() == [
        f"{tmp_path / name}\t{p.label}\t{p.probability:.4f}"
        for name, p in zip(texts, here)
    ]


def test_a_document_reads_the_same_however_it_was_saved(model, classify, tmp_path):
    text = "Subject: tea\n\nrice and a laptop\n"
    (tmp_path / "plain").write_bytes(text.encode())
    (tmp_path / "windows").write_text(text, "utf-8-sig", newline="\r\n")
    (tmp_path / "spaces").write_text(text.replace(" ", "\xa0\t"), "utf-8")
    (tmp_path / "upper").write_text(text.upper(), "utf-8")
    (tmp_path / "packed.gz").write_bytes(gzip.compress(text.encode()))
    status, rows, _ = classify("predict", model, tmp_path)
    assert status == 0 and len(rows) == 5 and len({tuple(r[1:]) for r in rows}) == 1


def test_empty_and_unknown_documents_are_flagged(model, classify, tmp_path):
    for name, text in {"empty": "", "good": "laptop", "unknown": "laptops"}.items():
        (tmp_path / name).write_text(text)
    status, rows, err = classify("predict", model, tmp_path)
    assert status == 0 and len(rows) == 3 and all(0 < float(r[2]) <= 1 for r in rows)
    assert err.count("no known word") == 2 and f"{tmp_path / 'good'}" not in err


@pytest.mark.parametrize("encoding", ["gbk", "utf-16"])
def test_another_encoding_needs_its_flag(model, classify, tmp_path, encoding):
    source, output = write_folder(tmp_path / "texts", encoding), tmp_path / "m"
    status, _, err = classify("train", source, "-o", output)
    assert status == 1 and "0.txt" in err and "--encoding" in err
    assert classify("train", source, "-o", output, "--encoding", encoding)[0] == 0
    assert load_classifier(output).predict(["茶"]) == load_classifier(model).predict(
        ["茶"]
    )

    (tmp_path / "plain").write_text("laptop")
    status, rows, err = classify(
        "predict", model, source / "tech/0.txt", tmp_path / "plain"
    )
    assert status == 1 and "--encoding" in err and [row[1] for row in rows] == ["tech"]


def test_stray_files_change_nothing(folder, classify, tmp_path):
    clean = Folder(folder).training_set()
    for name in [".DS_Store", "tech/._0.txt", "tech/Thumbs.db", ".git/HEAD"]:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(b"\0\xff")
    (folder / "README.txt").write_text("about")
    (folder / "tech/blank.txt").write_text("\n")
    with pytest.warns(UserWarning) as warnings:
        assert Folder(folder).training_set() == clean
    assert [str(w.message)[-9:] for w in warnings] == ["EADME.txt", "blank.txt"]


def test_accuracy_comes_from_held_out_files_or_not_at_all(folder, classify, tmp_path):
    examples, _ = Folder(folder).training_set()
    rest, held = hold_out(examples)
    assert held == [examples[4], examples[9]] and sorted(rest + held) == sorted(
        examples
    )
    rows = classify("train", folder, "-o", tmp_path / "m")[1]
    assert rows == [["accuracy", "1.0000", f"2 held-out files of {folder}"]]

    (folder / "tech/0.txt").unlink()
    status, rows, err = classify("train", folder, "-o", tmp_path / "m")
    assert status == 0 and rows == [] and "not measured" in err


def one_file_in_tech(folder):
    for path in sorted((folder / "tech").iterdir())[1:]:
        path.write_text("")


@pytest.mark.parametrize(
    ("spoil", "flags", "cause"),
    [
        (shutil.rmtree, [], "no such folder"),
        (lambda folder: shutil.rmtree(folder / "tech"), [], "labels, and has 1"),
        (one_file_in_tech, [], "tech has 1"),
        (lambda folder: (folder / "tech/a.png").write_bytes(b"\x89\0"), [], "a.png"),
        (str, ["--epochs", "0"], "epochs must be"),
        (str, ["--strip"], "20newsgroups only"),
        (str, ["-o", "nowhere/m"], "does not exist"),
        (str, ["-o", "my texts/tech/0.txt"], "inside the folder"),
        (str, ["--label", "stars"], "for a table"),
    ],
)
def test_a_mistake_gets_one_line_before_any_training(
    folder, classify, tmp_path, monkeypatch, spoil, flags, cause
):
    monkeypatch.chdir(tmp_path)
    spoil(folder)
    status, rows, err = classify("train", folder, "-o", "m", *flags)
    assert (status, rows, err.count("\n")) == (1, [], 1) and cause in err
    assert not (tmp_path / "m").exists()


def test_predict_names_what_is_missing(model, folder, classify, tmp_path):
    (tmp_path / "empty").mkdir()
    for args, cause in [
        ((model, tmp_path / "gone"), "gone: no such file"),
        ((tmp_path / "gone", folder), "gone: no such file"),
        ((model, tmp_path / "empty"), "no file in"),
        ((folder / "tech/0.txt", model), "not a model"),
        ((model, folder, "--column", "text"), "for a table"),
    ]:
        status, rows, err = classify("predict", *args)
        assert (status, rows) == (1, []) and cause in err


def test_an_output_in_a_linked_label_folder_is_refused(folder, classify, tmp_path):
    (folder / "tech").rename(tmp_path / "elsewhere")
    (folder / "tech").symlink_to(tmp_path / "elsewhere")
    text = tmp_path / "elsewhere/0.txt"
    status, _, err = classify("train", folder, "-o", text)
    assert status == 1 and "inside the folder" in err
    assert text.read_text("utf-8") == TEXTS["tech"][0]
    assert classify("train", folder, "-o", folder / "beside the labels")[0] == 0


def test_a_split_is_not_taken_for_labels(classify, tmp_path):
    for part in ("train", "test"):
        write_folder(tmp_path / "split" / part)
    (tmp_path / "split/notes").mkdir()
    status, _, err = classify("train", tmp_path / "split", "-o", tmp_path / "m")
    assert status == 1 and f"such as {tmp_path / 'split/train'}." in err
    err = classify("train", tmp_path / "split/train", "-o", tmp_path / "m")[2]
    assert "labels: food 食物 (5), tech (5)" in err and "warning" not in err


def test_a_broken_link_costs_only_its_own_label(model, folder, classify):
    expected = classify("predict", model, folder)[1]
    (folder / "tech/1 gone.txt").symlink_to("nowhere")
    (folder / "tech/up").symlink_to(folder)
    status, rows, err = classify("predict", model, folder)
    assert (status, rows, err.count("\n")) == (1, expected, 1) and "1 gone.txt" in err
    assert len(rows) == 10


@pytest.mark.parametrize("name", ["a.csv", "a.tsv", "a.jsonl"])
def test_a_table_trains_the_same_model_as_a_folder(model, classify, tmp_path, name):
    table = write_table(tmp_path / name, ROWS, ["Review", "KIND"])
    flags = ["--column", "review", "--label", "kind", "-o", tmp_path / "m"]
    status, [row], err = classify("train", table, *flags)
    assert status == 0 and row[::2] == ["accuracy", f"2 held-out rows of {table}"]
    assert "labels: food 食物 (5), tech (5)" in err
    texts = ["茶", "laptop"]
    assert load_classifier(tmp_path / "m").predict(texts) == (
        load_classifier(model).predict(texts)
    )


def test_untidy_rows_and_a_rare_label_do_not_stop_training(classify, tmp_path):
    untidy = [("phone", " Tech "), ("no label", ""), ("...", "tech"), ("", "")]
    table = write_table(tmp_path / "a.csv", [*ROWS, *untidy, ("a goal", "sport")])
    status, [row], err = classify("train", table, "-o", tmp_path / "m")
    assert status == 0 and row[2].startswith("2 held-out rows")
    assert "labels: food 食物 (5), sport (1), tech (6)" in err
    assert f"without a label: {table}, row 12\n" in err
    assert f"without a word: {table}, row 13\n" in err
    assert "'Tech' as 'tech'" in err and "too few different rows: sport" in err
    assert load_classifier(tmp_path / "m").labels == ["food 食物", "sport", "tech"]


def test_copies_do_not_make_noise_look_learnt(classify, tmp_path):
    draw = random.Random(0)
    noise = [(f"{draw.getrandbits(64):x}", draw.choice("ab")) for _ in range(300)]
    table = write_table(tmp_path / "a.csv", noise * 3)
    [row] = classify("train", table, "-o", tmp_path / "m", "--epochs", 2)[1]
    assert float(row[1]) < 0.7


def test_a_table_sorted_by_time_is_measured_on_all_of_it(classify, tmp_path):
    # The last fifth of each label has the other's word: on it alone, the score is 0.
    rows = [
        (f"{word if i < 80 else late} {label * 100 + i}", label)
        for label, word, late in [(0, "tea", "laptop"), (1, "laptop", "tea")]
        for i in range(100)
    ]
    table = write_table(tmp_path / "a.csv", rows)
    [row] = classify("train", table, "-o", tmp_path / "m")[1]
    assert float(row[1]) > 0.5


@pytest.mark.parametrize(
    ("name", "rows", "flags", "cause"),
    [
        ("a.csv", ROWS, ["--column", "body"], "columns are 'text', 'label'"),
        ("a.csv", ROWS, ["--column", "Label"], "different columns"),
        ("a.csv", ROWS, ["-o", "a.csv"], "Name another output"),
        ("a.csv", ROWS[:5], [], "only one value"),
        ("a.csv", [], [], "no row"),
        ("a.csv", [("tea", i) for i in range(50)], [], "different value in most"),
        # It is refused before the reader comes to the broken row.
        ("a.csv", [*(("tea", i) for i in range(1001)), "abc"], [], "over 1,000"),
        ("a.xlsx", ROWS, [], "Save a spreadsheet as CSV"),
    ],
)
def test_a_mistake_in_a_table_gets_one_line(
    classify, tmp_path, monkeypatch, name, rows, flags, cause
):
    monkeypatch.chdir(tmp_path)
    before = write_table(tmp_path / name, rows).read_bytes()
    status, rows, err = classify("train", name, "-o", "m", *flags)
    assert (status, rows, err.count("\n")) == (1, [], 1) and cause in err
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


def test_scores_are_those_worked_by_hand(model, classify, tmp_path):
    tea, laptop = "tea and rice", "laptop software"
    rows = [(tea, "food 食物")] * 3 + [(laptop, "food 食物"), (laptop, "TECH")]
    table = write_table(tmp_path / "a.csv", [*rows, (laptop, "new\tone"), (tea, "")])
    status, rows, err = classify("test", model, table)
    assert status == 0 and "never saw the label: new" in err
    assert rows == [
        ["accuracy", "0.6667"],
        ["food 食物", "1.0000", "0.7500", "0.8571"],
        ["new\\tone", "0.0000", "0.0000", "0.0000"],
        ["tech", "0.3333", "1.0000", "0.5000"],
    ]


def test_a_test_folder_may_lack_a_label(model, folder, classify):
    shutil.rmtree(folder / "food 食物")
    rows = classify("test", model, folder)[1]
    assert rows == [["accuracy", "1.0000"], ["tech", "1.0000", "1.0000", "1.0000"]]


def test_labels_that_pandas_made_floats_still_match(classify, tmp_path):
    numbered = [(text, int(label == "tech")) for text, label in ROWS]
    whole = write_table(tmp_path / "a.csv", numbered)
    floats = write_table(tmp_path / "b.jsonl", [(t, float(n)) for t, n in numbered])
    classify("train", whole, "-o", tmp_path / "m")
    rows = classify("test", tmp_path / "m", floats)[1]
    assert [row[:2] for row in rows] == [[x, "1.0000"] for x in ("accuracy", "0", "1")]


@pytest.mark.parametrize(
    ("rows", "cause"), [([("tea", "x")], "('x') are none of"), ([], "no labelled text")]
)
def test_nothing_to_measure_is_refused(model, classify, tmp_path, rows, cause):
    status, rows, err = classify("test", model, write_table(tmp_path / "a.csv", rows))
    assert (status, rows, err.count("\n")) == (1, [], 1) and cause in err


def test_newsgroups_test_agrees_with_training(classify, tmp_path, monkeypatch):
    monkeypatch.setattr(newsgroups, "load_newsgroups", newsgroups.stand_in)
    flags, model = ["20newsgroups", "--strip"], tmp_path / "m"
    [trained] = classify("train", *flags, "-o", model, "--epochs", 1)[1]
    accuracy, *rows = classify("test", model, *flags)[1]
    assert accuracy == trained[:2] and trained[2].startswith("80 stripped test posts")
    assert [row[0] for row in rows] == newsgroups.stand_in().groups
    assert classify("test", model, "20newsgroups")[1][1:] != rows


@pytest.mark.parametrize("columns", [["Body"], ["Body", "id"]])
def test_predict_gives_every_row_a_line(model, classify, tmp_path, columns):
    texts = ["tea", "", "a laptop,\nand software", "", "喝茶"]
    cells = [[text, ""][: len(columns)] for text in texts]
    table = write_table(tmp_path / "a.csv", cells, columns)
    status, rows, err = classify("predict", model, table, "--column", "body")
    assert status == 0 and err.count("\n") == 1 and "2 of the rows" in err
    assert rows == [
        [f"{table}:{number}", p.label, f"{p.probability:.4f}"]
        for number, p in enumerate(load_classifier(model).predict(texts), start=1)
    ]
    status, rows, err = classify("predict", model, table)
    assert (status, rows) == (1, []) and "columns are 'Body'" in err


def test_predict_works_in_bounded_batches(model, classify, tmp_path, monkeypatch):
    texts = ["tea", "laptop", "tea", "rice", "laptop " * 20, "tea"]
    table = write_table(tmp_path / "a.csv", zip(texts), ["text"])
    expected = classify("predict", model, table)[1]
    sizes, predict = [], Classifier.predict

    def counting(classifier, batch):
        sizes.append(len(batch))
        return predict(classifier, batch)

    monkeypatch.setattr(Classifier, "predict", counting)
    monkeypatch.setattr(batches, "BATCH_TEXTS", 3)
    monkeypatch.setattr(batches, "BATCH_CHARACTERS", 100)
    assert classify("predict", model, table)[1] == expected and sizes == [3, 2, 1]


@pytest.mark.parametrize("kind", ["folder", "table"])
@pytest.mark.parametrize("action", ["train", "test", "predict"])
def test_every_action_can_pass_over_a_bad_byte(model, classify, tmp_path, action, kind):
    if kind == "table":
        source = spoilt = write_table(tmp_path / "a.csv", ROWS, encoding="gbk")
    else:
        source = write_folder(tmp_path / "texts", "gbk")
        spoilt = source / "tech/2.txt"
    spoilt.write_bytes(spoilt.read_bytes().replace(b"software", b"software\xff"))
    args = [source, "-o", tmp_path / "m"] if action == "train" else [model, source]
    status, _, err = classify(action, *args, "--encoding", "gbk")
    assert status == 1 and spoilt.name in err and "--errors replace" in err
    status, rows, _ = classify(
        action, *args, "--encoding", "gbk", "--errors", "replace"
    )
    assert status == 0 and len(rows) == {"train": 1, "test": 3, "predict": 10}[action]


def test_labels_as_programs_write_them(tmp_path):
    written = ["5", "5.0", "5,0", "5.00", "4,5", "4.5", "1,000", "1", "None"]
    labels = [*written, *written, "NA", "#N/A", "NULL", "NULL"]
    table = Table(write_table(tmp_path / "a.csv", [("tea", x) for x in labels]))
    with pytest.warns(UserWarning) as said:
        examples, labels = table.training_set()
    assert (len(examples), labels) == (18, ["1", "1,000", "4,5", "5", "None"])
    assert "NA (1), #N/A (1), NULL (2)" in str(said[0].message)


def test_blank_texts_are_not_scored(model, classify, tmp_path):
    table = write_table(tmp_path / "a.csv", [*ROWS, ("", "tech"), (" ", "food 食物")])
    _, rows, err = classify("test", model, table)
    assert rows[0] == ["accuracy", "1.0000"] and "row 11 and 1 more" in err


def test_a_table_under_another_name_is_not_one_text(model, classify, tmp_path):
    table = write_table(tmp_path / "a.jsonl", ROWS).rename(tmp_path / "a.json")
    assert len(classify("predict", model, table)[1]) == len(ROWS)
    for name in "a.tsv", "a.jsonl":
        table = write_table(tmp_path / name, ROWS).rename(tmp_path / "a.txt")
        status, rows, err = classify("predict", model, table)
        assert (status, rows) == (1, []) and "begins like a table" in err


def test_a_spreadsheet_reads_the_answers_as_text(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    labels = {"tea": "=1+1", "cup": '"q', "pot": "-1"}
    write_table(tmp_path / "a.csv", [*labels.items()] * 2)
    write_table(tmp_path / "@x.csv", zip(labels), ["text"])
    assert main(["classify", "train", "a.csv", "-o", "m"]) == 0
    assert main(["classify", "predict", "m", "@x.csv"]) == 0
    rows = list(csv.reader(capsys.readouterr().out.splitlines(), "excel-tab"))
    assert [row[1] for row in rows] == ["'=1+1", '"q', "-1"]
    assert rows[0][0] == "'@x.csv:1"


def test_a_few_rows_of_noise_give_no_sure_answer():
    draw, sure = random.Random(0), []
    for _ in range(5):
        texts = [" ".join(draw.sample("abcdefghijklmnop", 4)) for _ in range(130)]
        examples = [(text, i % 2) for i, text in enumerate(texts[:30])]
        answers = train_classifier(examples, ["a", "b"]).predict(texts[30:])
        sure += [answer.probability > 0.9 for answer in answers]
    assert sum(sure) < 0.03 * len(sure)
