"""Stored outputs in Chinese are what the Chinese code would have shown."""

import json
from base64 import b64decode
from contextlib import redirect_stdout
from io import StringIO

import nbformat
import pytest
from nbclient import NotebookClient

from book.authoring.chinese_figures import with_twin
from book.authoring.contents import ROOT, code_cells
from book.i18n import code
from book.i18n.outputs import stale_labels, translate_output
from book.i18n.pages import in_chinese
from book.i18n.phrases import Phrases
from book.lib.plots.charts import bars
from book.lib.plots.diagrams import architecture

KNOWN = {
    "{0} of {1} words": "{1} 个词中的 {0} 个",
    "{0} of {1}": "{0}/{1}",
    "before:": "之前：",
    "counts": "计数",
    "reached": "达到",
    "the goal is {0}": '目标"{0}"',
    "a post:\n{0}": "帖子：\n{0}",
    "a sentence that is long, and so is broken {0}": "很长" * 30 + " {0}",
}


def printed(program):
    with redirect_stdout(StringIO()) as output:
        exec(program, {})
    return output.getvalue()


@pytest.mark.parametrize(
    "program",
    [
        'print(f"{1200:,} of {0.5:.1%} words")',
        'print("before:", "a", "b")',
        'é = "词"; print(f"{é}: {1:>3}", "before:")',
        'for name in ["counts"]: print(f"{name}: {0.25:.2f}")',
        "print(f\"the goal is {'reached' if 1 else 'no'}\")",
        'print(f"{3:,} of {4:,}"); print("secretary of state, counts")',
        'text = "what counts"; print(f"a post:\\n{text}")',
        'print(\n    "a sentence that is long, "\n    f"and so is broken {7}"\n)',
    ],
)
def test_matching_gives_what_running_gives(program):
    chinese = printed(code.strings(program, lambda text: KNOWN.get(text, text)))
    assert chinese != printed(program)
    assert Phrases([program], KNOWN).printed(printed(program)) == chinese


def test_a_checks_name_and_a_list_of_words_stay_english():
    program = 'check("counts", f)\nwords = "counts".split()'
    assert code.strings(program, KNOWN.get) == program


def test_a_readers_own_cells_and_outputs_pass_through():
    error = nbformat.v4.new_output("error", ename="E", evalue="", traceback=[])
    image = nbformat.v4.new_output("display_data", {"image/png": "AAAA"})
    sources = ["%time 1", "!pip list", "def f(:", 'x = """', "if x:\n  y\n z", ""]
    cells = [nbformat.v4.new_code_cell(s, outputs=[error, image]) for s in sources]
    english = nbformat.writes(nbformat.v4.new_notebook(cells=cells)).encode()
    chinese = in_chinese(ROOT / "notebooks/04-cbow.ipynb", english).decode()
    assert nbformat.reads(chinese, 4).cells == cells


def test_a_tables_cells_stay_text():
    html = "<table><th>counts</th><td>&lt;b&gt;</td></table>"
    output = {"data": {"text/html": html, "text/plain": "counts\n<b>"}}
    translate_output(output, Phrases(['"counts"; x = "counts"'], {"counts": "<计数>"}))
    assert output["data"]["text/html"] == html.replace("counts", "&lt;计数&gt;")


def test_a_figures_twin_is_the_figure_that_the_chinese_code_draws():
    phrases = Phrases(['x = "counts"'], KNOWN)
    data, metadata = with_twin(bars(["tea"], {"": [1]}, "counts"), phrases.argument)
    output = json.loads(json.dumps({"data": data, "metadata": metadata}))
    assert stale_labels(output, phrases) == []
    revised = Phrases(['x = "counts"'], {"counts": "次数"})
    assert stale_labels(output, revised) == ["counts"]
    translate_output(output, phrases)
    assert (
        b64decode(output["data"]["image/png"]) == bars(["tea"], {"": [1]}, "计数").data
    )


def test_chinese_beside_a_formula_has_its_glyphs(monkeypatch, caplog):
    monkeypatch.setenv("WORDVEC_LANG", "zh")
    labels = architecture(["a", "b"], ["c"]).labels()
    assert any("$" in label and not label.isascii() for label in labels)
    assert caplog.text == ""


def shown(cell):
    texts = (o.get("text") or o.data.get("text/html", "") for o in cell.outputs)
    return "".join(texts)


def test_a_chinese_chapter_shows_the_same_before_and_after_it_is_run(
    monkeypatch, tmp_path
):
    path = ROOT / "notebooks/01-words-as-numbers.ipynb"
    notebook = nbformat.reads(in_chinese(path, path.read_bytes()).decode(), 4)
    before = list(map(shown, code_cells(notebook)))
    monkeypatch.setenv("WORDVEC_LANG", "zh")
    NotebookClient(notebook, coalesce_streams=True).execute(cwd=tmp_path)
    assert list(map(shown, code_cells(notebook))) == before
