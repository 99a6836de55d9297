import numpy as np
import pytest
import torch
from matplotlib.figure import Figure

from book.lib import display
from book.lib.plots.charts import bars
from book.lib.plots.labels import spread
from book.lib.plots.maps import word_map
from book.lib.plots.matrices import Matrix, matrices
from book.lib.vectors import word_vectors

# If matplotlib took the third for a formula, it would refuse to draw it.
AWKWARD = ["</script>", "$x$", r"$\nonsense{$", "国王", "_under"]


def test_a_table_shows_markup_as_text(monkeypatch):
    shown = []
    monkeypatch.setattr(display, "display", lambda data, raw: shown.append(data))
    display.show_table(["<b>"], [[word] for word in AWKWARD])
    html = shown[0]["text/html"]
    assert "&lt;/script&gt;" in html and "<b>" not in html and "mathjax_ignore" in html


@pytest.mark.filterwarnings("error::UserWarning")  # a missing glyph is a warning
def test_figures_draw_any_word():
    rows = np.random.default_rng(0).normal(size=(5, 5))
    for image in (
        matrices(Matrix(rows, rows=AWKWARD, columns=AWKWARD)),
        bars(AWKWARD, {"a": rows[0]}, "x"),
        word_map(word_vectors(AWKWARD, rows), {"all": AWKWARD}),
    ):
        assert image.data.startswith(b"\x89PNG")


def test_crowded_names_cover_neither_each_other_nor_a_dot():
    ax = Figure().add_subplot(xlim=(-1, 1), ylim=(-1, 1))
    dots = np.random.default_rng(0).normal(0, 0.05, (8, 2))
    texts = [ax.text(*dot, "hydrogen", ha="center", va="center") for dot in dots]
    spread(ax.figure, ax, texts)
    boxes = [text.get_window_extent() for text in texts]
    assert [box.count_overlaps(boxes) for box in boxes] == [1] * 8  # itself alone
    assert not any(box.count_contains(ax.transData.transform(dots)) for box in boxes)


def test_a_table_shows_tensors_as_numbers(monkeypatch):
    shown = []
    monkeypatch.setattr(display, "display", lambda data, raw: shown.append(data))
    row = torch.tensor(0.123, requires_grad=True), torch.tensor(1200), torch.ones(2)
    display.show_table(["a", "b", "c"], [row])
    assert shown[0]["text/plain"].endswith("0.12  1,200  1.00, 1.00")
