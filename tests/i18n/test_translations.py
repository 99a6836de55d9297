"""The Chinese edition's catalogues, and the files that are made from them."""

import ast
import csv
import io
import re
import warnings
from collections import Counter
from pathlib import Path

import nbformat
import pytest

from book.authoring.contents import ROOT, code_cells, notebooks, read
from book.authoring.tasks import solutions
from book.cli import main
from book.i18n import LOCALE, catalogue, code, units
from book.i18n.messages import english_messages
from book.i18n.pages import catalogue_name, in_chinese
from book.i18n.parity import parity_faults
from book.i18n.translations import out_of_date, stale_figures, translation_faults
from book.lib.exercises import check

ENGLISH = english_messages()
HAN = re.compile("[一-鿿]")


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("课程")
    assert main(["new", str(folder), "--lang", "zh"]) == 0
    return folder


@pytest.mark.parametrize("name", ENGLISH)
def test_a_catalogue_agrees_with_the_english(name):
    if missing := out_of_date(ENGLISH[name], catalogue(name)):
        warnings.warn(f"{name}.po lacks {len(missing)} translations", stacklevel=1)
    faults = list(translation_faults(ENGLISH[name], catalogue(name)))
    assert faults == [], f"make translations, and revise book/locale/zh/{name}.po"


def test_no_catalogue_is_left_over():
    assert {path.stem for path in LOCALE.glob("*.po")} <= set(ENGLISH)


def test_an_edited_paragraph_is_named_and_shown_in_english():
    place = Path("book/intro.md")
    edited = (ROOT / place).read_bytes().replace(b"How can a", b"How might a")
    shown = in_chinese(place, edited).decode()
    [paragraph] = [line for line in shown.splitlines() if "How might a" in line]
    assert not HAN.search(paragraph) and HAN.search(shown)
    assert out_of_date([paragraph], catalogue("intro")) == [paragraph]


@pytest.mark.parametrize(
    ("english", "chinese", "fault"),
    [
        ("16 million words, in two runs", "1600 万词，分 2 次", None),
        ("16 million words", "160 万词", "numbers"),
        ("it is 0.5", "是 0.5 或 3", "numbers"),
        ("see $u^T v$", "见 $v^T u$", "formulas"),
        ("call `fit`", "调用 `fit()`", "code spans"),
        ("see [it](a.md)", "见[它](b.md)", "links"),
        ("**Note:** word", "**注意：**词", "asterisk"),
    ],
)
def test_a_difference_is_found(english, chinese, fault):
    faults = list(parity_faults(english, chinese))
    assert [fault in found for found in faults] == ([True] if fault else [])


def test_only_prose_and_comments_are_translated():
    page = (
        "## A title\n\n- an item\n  on two lines\n\n$$x = \\text{ab}$$\n\n"
        "```python\n# a comment\n# that goes on\nx = '# no comment'  # a remark\n```"
    )
    assert units.markdown(page, str.upper) == (
        '<div data-jupyter-id="a-title"></div>\n\n## A TITLE\n\n'
        "- AN ITEM ON TWO LINES\n\n$$x = \\text{ab}$$\n\n"
        "```python\n# A COMMENT THAT GOES ON\nx = '# no comment'  # A REMARK\n```"
    )


def test_a_comment_with_no_room_beside_its_code_goes_above_it():
    long = "词" * 40
    shown = code.remarks("if x:\n    y = 1  # a remark", lambda _: long)
    assert shown == f"if x:\n    # {long}\n    y = 1"


def test_a_docstring_is_translated_and_its_example_is_not():
    source = 'def f():\n    """One line.\n\n    Two\n    lines.\n\n    >>> f()\n    """'
    assert code.remarks(source, str.upper) == (
        'def f():\n    """ONE LINE.\n\n    TWO LINES.\n\n    >>> f()\n    """'
    )


def without_strings(source):
    """The program's statements, where an f-string is only its values, in any order."""
    tree = ast.parse(source)
    for node in reversed(list(ast.walk(tree))):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = ""
        elif isinstance(node, ast.JoinedStr):
            node.values = sorted(code.gaps(node), key=ast.dump)
    return ast.dump(tree)


def results(cell):
    texts = (out.get("text") or out.data["text/plain"] for out in cell.outputs)
    return Counter(re.findall(r"\d+\.\d+", " ".join(texts)))


def test_a_chinese_notebook_is_the_same_program_with_the_same_numbers(copy):
    for english, chinese in zip(notebooks(), notebooks(copy), strict=True):
        english, chinese = read(english), read(chinese)
        nbformat.validate(chinese)
        assert HAN.search(chinese.cells[0].source)
        for a, b in zip(code_cells(english), code_cells(chinese), strict=True):
            assert without_strings(a.source) == without_strings(b.source)
            assert results(a) == results(b)


def test_no_translated_message_is_left_in_english_in_an_output(copy):
    for path in notebooks(copy):
        outputs = [out for cell in code_cells(read(path)) for out in cell.outputs]
        shown = " ".join(out.get("text") or out.data["text/plain"] for out in outputs)
        known = catalogue(catalogue_name(path)) | catalogue("hints")
        for english, chinese in known.items():
            part = max(code.GAP.split(english), key=len).strip()
            if part.count(" ") >= 2 and part not in chinese and len(part) > 15:
                assert part not in shown, path.name


@pytest.mark.parametrize("path", notebooks(), ids=lambda path: path.stem)
def test_each_figure_has_been_drawn_in_chinese(path):
    outputs = [output for cell in code_cells(read(path)) for output in cell.outputs]
    assert all("zh" in o.metadata for o in outputs if "image/png" in o.get("data", {}))
    if labels := stale_figures(path):
        warnings.warn(f"Refresh {path.name}, for the labels {labels}", stacklevel=1)


def test_the_chinese_front_page_links_to_every_chapter_in_chinese():
    links = re.findall(
        r"\]\(([^)#]+)(?<!png)\)", (ROOT / "README.zh.md").read_text("utf-8")
    )
    served = {re.sub(r".*:8000/zh/(.*)\.html", r"\1", link) for link in links}
    chapters = {p.relative_to(ROOT).with_suffix("").as_posix() for p in notebooks()}
    appendix = {f"book/{page.stem}" for page in ROOT.glob("book/*.md")}
    assert chapters <= served <= chapters | appendix | {"README.md", "LICENSE"}


def test_a_chinese_notebook_is_marked(copy, tmp_path, capsys):
    english, notebook = read(notebooks()[0]), read(notebooks(copy)[0])
    task, solution = next(solutions(english))
    next(
        cell for cell in notebook.cells if cell.id == task.id
    ).source = f"import numpy as np\n{solution}"
    nbformat.write(notebook, tmp_path / "作业.ipynb")
    assert (
        main(["mark", str(tmp_path / "作业.ipynb"), "--feedback", str(tmp_path)]) == 0
    )
    [row] = csv.DictReader(io.StringIO(capsys.readouterr().out))
    assert (row["passed"], row["total"]) == ("1", "2") and HAN.search(row["problem"])
    assert "通过了 1 项" in (tmp_path / "作业.html").read_text("utf-8")


def test_hints_are_chinese_in_a_chinese_copy_alone(copy, monkeypatch, capsys):
    for folder, is_chinese in [(copy / "notebooks", True), (ROOT, False)]:
        monkeypatch.chdir(folder)
        check("PMI", lambda n: n)
        message = capsys.readouterr().out
        assert message.startswith("✗ PMI") and bool(HAN.search(message)) == is_chinese


def test_a_students_own_text_is_not_translated(monkeypatch, capsys):
    def pmi(n):
        raise ValueError("Leave counts as it was.")

    monkeypatch.setenv("WORDVEC_LANG", "zh")
    check("PMI", pmi)
    message = capsys.readouterr().out
    assert "ValueError: Leave counts as it was." in message and HAN.search(message)


def test_a_chinese_copy_for_a_class_has_no_answers(tmp_path, capsys):
    assert main(["new", str(tmp_path), "--lang", "zh", "--no-solutions"]) == 0
    for path in notebooks(tmp_path):
        folded = re.findall("<summary>(.*?)</summary>", path.read_text("utf-8"))
        assert set(folded) <= {"提示"} and "solutions/" not in path.read_text("utf-8")
    assert main(["new", str(tmp_path)]) == 1
    assert "holds the course in zh" in capsys.readouterr().err
