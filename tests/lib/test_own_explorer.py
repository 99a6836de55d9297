"""The explorer on a reader's own vectors, from the command and in a notebook."""

import numpy as np
import pytest
from test_live_explorer import ask

from book.cli import main
from book.lib.errors import InputError
from book.lib.live import explorer
from book.lib.vector_files import save_vectors
from book.lib.vectors import word_vectors

AWKWARD = ["</script>", "<!--", "<img/src=x>", "__proto__", "$x$", "1990", "\ufeffbom"]


def made_up(words, D=8):
    if isinstance(words, int):
        words = [f"w{i}" for i in range(words)]
    return word_vectors(words, np.random.default_rng(0).normal(size=(len(words), D)))


def show(tab, figure):
    tab.set_content(figure._repr_html_())
    tab.frames[1].wait_for_selector("#holds:not(:empty)")
    return tab.frames[1]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    save_vectors(made_up(500), "v.bin")
    return lambda line: (main(["explore", *line.split()]), *capsys.readouterr())


def test_the_file_stands_alone_and_gives_a_rare_word_its_true_neighbours(
    run, tab, tmp_path
):
    status, out, err = run("v.bin -o v.html --top 20 --include W499")
    assert (status, out) == (0, "") and "of the 500 words: the first 20," in err
    tab.set_content((tmp_path / "v.html").read_text("utf-8"))
    tab.wait_for_selector("#rows tr")
    assert tab.input_value("#word") == "w499" and "v.bin" in tab.title()
    assert tab.locator("head meta[name=viewport]").count() == 1
    true = dict(made_up(500).most_similar("w499", topn=15))
    assert ask(tab, "w499") == pytest.approx(true, abs=0.01)
    assert "of the 500 words" in tab.inner_text("#holds")
    assert "--include" in tab.inner_text("#holds")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("v.bin -o v.bin", "end in .html"),
        ("v.bin -o no/v.html", "folder no does not exist"),
        ("v.bin -o v.html --top 0", "top must be"),
        ("v.bin -o v.html --include w4999", "Nearest spellings: w499"),
    ],
)
def test_a_mistake_gives_one_line_and_writes_nothing(run, tmp_path, line, cause):
    status, _, err = run(line)
    assert (status, err.count("\n")) == (1, 1) and cause in err
    assert [path.name for path in tmp_path.iterdir()] == ["v.bin"]


def test_a_large_vocabulary_is_cut_and_too_much_is_refused():
    vectors = made_up(200_001, D=2)
    assert "holds 10,000 of the 200,001" in explorer(vectors).note
    with pytest.raises(InputError, match="1 to 200,000"):
        explorer(vectors, top=200_001)


@pytest.mark.parametrize(("V", "D"), [(1, 3), (2, 1), (3, 2), (4, 1), (30, 4096)])
def test_any_size_is_drawn(tab, V, D):
    vectors = made_up(V, D)
    vectors.vectors[-1] = 0
    figure = show(tab, explorer(vectors))
    assert len(ask(figure, "w0")) == min(V - 1, 15)
    assert ("no other word" in figure.inner_text("#message")) == (V == 1)
    assert "NaN" not in figure.inner_html("#result")
    assert len(ask(figure, *(f"w{i % V}" for i in range(3)))) == np.clip(V - 3, 0, 10)
    assert "NaN" not in figure.inner_html("#result")
    assert "every word" in figure.inner_text("#holds")


def test_a_word_is_found_as_typed_and_then_in_any_case_or_script(tab):
    words = ["Apple", "apple", "Paris", "New_York", "國家", "孔明", "刘备"]
    figure = show(tab, explorer(made_up(words)))
    typed = ["Apple", "APPLE", "paris", "new york", "国家", "孔明", "劉備"]
    for asked, word in zip(typed, words):
        assert set(ask(figure, asked)) == set(words) - {word}
    assert ask(figure, "pariss") == {}
    assert figure.locator("#message button").all_inner_texts() == ["Paris"]


def test_words_stay_text_and_fit_a_phone(tab):
    words = [*AWKWARD, "a b", "x" * 500]
    tab.set_viewport_size({"width": 375, "height": 700})
    figure = show(tab, explorer(made_up(words), include=words))
    for word in [*words[1:], words[0]]:
        figure.locator("#rows button").get_by_text(word[:50]).first.click()
        assert figure.input_value("#word") == word
        assert figure.evaluate("document.body.scrollWidth <= innerWidth")
    assert figure.locator("img").count() == 0
