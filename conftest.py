"""Tell from a notebook's code what it needs beyond the package."""

import os
from collections.abc import Generator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pytest

from book.authoring.contents import code_of, imports, notebooks, read
from book.lib.contextual import MODEL

os.environ["WORDVEC_OFFLINE"] = "1"

LARGE_DATA = {
    "book.lib.chinese_text.chinese_corpus",
    "book.lib.datasets.glove",
    "book.lib.datasets.large_corpus",
    "book.lib.newsgroups.load_newsgroups",
    "book.lib.newsgroups.newsgroups_home",
    "book.lib.sentence_tests.xquad",
}
BERT = "book.lib.contextual.load_bert"
STAND_IN_NOTICE = "alert-warning"  # the class of `show_notice`'s box


@cache
def imported_by(path: Path) -> set[str]:
    return imports(code_of(read(path))) if path in notebooks() else set()


def bert_is_here() -> bool:
    """Whether this machine has BERT. We do not ask `load_bert`: it may be broken."""
    if find_spec("transformers") is None:
        return False
    from huggingface_hub import try_to_load_from_cache

    return isinstance(try_to_load_from_cache(MODEL, "model.safetensors"), str)


@pytest.fixture(autouse=True)
def examples_write_to_a_temporary_folder(request: pytest.FixtureRequest) -> None:
    if isinstance(request.node, pytest.DoctestItem):
        request.getfixturevalue("monkeypatch").chdir(
            request.getfixturevalue("tmp_path")
        )


@pytest.hookimpl(tryfirst=True)  # before -m selects by marker
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    for item in items:
        if LARGE_DATA & imported_by(item.path):
            item.add_marker(pytest.mark.real_data)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    """A cell that falls back on BERT's stand-in never passes, as that proves little.

    It fails if BERT is here, and is skipped if not. The later cells run either way.
    """
    yield
    if BERT not in imported_by(item.path):
        return
    for output in (
        getattr(item, "test_outputs", None) or []
    ):  # what nbval has just seen the cell show
        shown = output.get("data", {})
        if STAND_IN_NOTICE in shown.get("text/html", ""):
            if bert_is_here():
                pytest.fail(f"BERT is here, but was not used. {shown['text/plain']}")
            pytest.skip(shown["text/plain"])
