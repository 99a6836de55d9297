"""`wordvec new --no-solutions`."""

import re

import nbformat
import pytest

from book.authoring.contents import ROOT, code_of, notebooks, read
from book.authoring.tasks import solutions
from book.cli import main


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    assert main(["new", str(folder), "--no-solutions"]) == 0
    return folder


def prose_of(path):
    if path.suffix == ".md":
        return path.read_text("utf-8")
    return "\n".join(c.source for c in read(path).cells if c.cell_type == "markdown")


def test_no_solution_or_answer_is_left(copy):
    assert not (copy / "notebooks/solutions").exists()
    for path in notebooks(copy):
        nbformat.validate(read(path))
        text = path.read_text("utf-8")
        assert not re.search(r">(Solution|Answer)<|# solution|solution-only", text), (
            path
        )
        for _, code in solutions(read(ROOT / path.relative_to(copy))):
            assert code not in prose_of(path)


def test_every_task_question_and_hint_is_kept(copy):
    kept = {path.name: path for path in notebooks(copy)}
    for original in notebooks():
        if original.parent.name != "solutions":
            path = kept[original.name]
            for pattern in (r"\*\*\d\.", ">Hint<", "## References"):
                count = len(re.findall(pattern, prose_of(original)))
                assert len(re.findall(pattern, prose_of(path))) == count
            checks = code_of(read(original)).count("check(")
            assert code_of(read(path)).count("check(") == checks


def test_no_link_is_dead(copy):
    for path in [*notebooks(copy), *copy.glob("book/*.md"), copy / "README.md"]:
        for link in re.findall(r"\]\((?!https?:|#)([^)#]+\.\w+)", prose_of(path)):
            assert (path.parent / link).is_file(), (path.name, link)


def test_it_builds_with_no_warning(copy, capsys):
    assert main(["build", str(copy)]) == 0
    assert capsys.readouterr().err == "Rendering the book…\n"


def test_a_full_copy_is_not_passed_off_as_one_for_a_class(tmp_path, capsys):
    assert main(["new", str(tmp_path)]) == 0
    assert (tmp_path / "README.md").is_file()
    assert main(["new", str(tmp_path), "--no-solutions"]) == 1
    assert "already holds solutions" in capsys.readouterr().err
