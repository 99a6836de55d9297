"""The parts of the two assignments, in reading order, and what each one builds on."""

from typing import NamedTuple

from book.i18n import _


class Part(NamedTuple):
    """A check, or a cell that uses the reader's answers."""

    step: int
    does: str = ""  # what the cell does; empty for a check
    needs: tuple[str, ...] = ()
    outdates: bool = True  # whether running it again outdates what builds on it
    needs_passes: bool = True  # or only that the cells of those checks have been run


_LEARNING = ("batches", "network", "training", "accuracy", "settings")

NEWSGROUPS = {
    "imports": Part(1, _("imports the libraries"), outdates=False),
    "posts": Part(1, _("loads the posts"), ("imports",)),
    "stripped posts": Part(1, _("strips the posts"), ("posts",)),
    "baseline": Part(1),
    "baseline score": Part(1, _("scores the baseline"), ("stripped posts", "baseline")),
    "split": Part(2),
    "two parts": Part(2, _("splits the posts"), ("stripped posts", "split")),
    "vocabulary": Part(3),
    "encoding": Part(3),
    "examples": Part(
        3, _("encodes the posts"), ("two parts", "vocabulary", "encoding")
    ),
    "batches": Part(4),
    "network": Part(5),
    "training": Part(6),
    "accuracy": Part(7),
    "settings": Part(7, _("holds the settings"), ("posts",)),
    "trained model": Part(7, _("trains the network"), ("examples", *_LEARNING)),
    "saving check": Part(
        8, _("checks the saving"), ("imports", "network"), needs_passes=False
    ),
    "saving": Part(8),
    "model file": Part(8, _("saves the model"), ("trained model", "saving")),
    "prediction": Part(9),
    "new texts": Part(
        9,
        _("predicts new texts"),
        ("imports", "encoding", "network", "saving", "prediction"),
    ),
    "test score": Part(9, _("runs the test"), ("examples", *_LEARNING)),
}

_SAMPLING = ("keep chances", "thinning", "pairs", "negatives")
_MODEL = ("tables", "batch step", "epoch", "project settings")
_FILE = ("project imports", "file reader")

PROJECT = {
    "project imports": Part(1, _("imports the libraries"), outdates=False),
    "word counts": Part(1),
    "word ids": Part(1),
    "texts": Part(
        1, _("loads the articles"), ("project imports", "word counts", "word ids")
    ),
    "keep chances": Part(2),
    "thinning": Part(2),
    "thinned text": Part(2, _("thins a text"), ("texts", "keep chances", "thinning")),
    "pairs": Part(3),
    "negatives": Part(4),
    "tables": Part(5),
    "batch step": Part(6),
    "epoch check": Part(
        7, _("checks the epoch"), ("project imports", *_SAMPLING), needs_passes=False
    ),
    "epoch": Part(7),
    "project settings": Part(7, _("holds the settings")),
    "trained vectors": Part(7, _("trains the vectors"), ("texts", *_SAMPLING, *_MODEL)),
    "file reader": Part(7, _("defines read_saved"), outdates=False),
    "closest words": Part(8),
    "word lists": Part(8, _("lists neighbours"), (*_FILE, "closest words")),
    "WordSim score": Part(9, _("scores the vectors"), _FILE),
    "score claims": Part(9, _("asserts the goal"), ("WordSim score",)),
}

PARTS = NEWSGROUPS | PROJECT
