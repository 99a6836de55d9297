"""What `wordvec build` publishes, and what it leaves when it fails."""

import pytest

from book.authoring.contents import ROOT
from book.cli import main

CONTENTS = "format: jb-book\nroot: book/intro\nchapters:\n- file: book/lesson\n"


@pytest.fixture
def course(tmp_path):
    folder = tmp_path / "spring [2027]"
    (folder / "book/_static").mkdir(parents=True)
    files = {
        "_config.yml": (ROOT / "_config.yml").read_text("utf-8"),
        "_toc.yml": CONTENTS,
        "book/intro.md": "# Start\n\nSee the [exam](../exam.md).",
        "book/lesson.md": "# Lesson\n\nZorblat.",
        "exam.md": "# Exam\n\nQuixnar.",
        "alice.ipynb": (ROOT / "notebooks/12-recipes.ipynb").read_text("utf-8"),
    }
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    return folder


def published(course):
    files = (course / "_build/html").rglob("*")
    return {path: path.read_bytes() for path in files if path.is_file()}


def holds(course, word):
    return any(word in text.lower() for text in published(course).values())


def test_only_listed_pages_are_published_and_a_failure_changes_nothing(course, capsys):
    assert main(["build", str(course)]) == 0
    assert holds(course, b"zorblat") and not holds(course, b"quixnar")
    assert not any("alice" in path.name for path in published(course))

    (course / "_build/html/CNAME").write_text("example.org")
    before = published(course)
    config = (course / "_config.yml").read_text("utf-8")
    (course / "_config.yml").write_text(config.replace("book.site", "absent"), "utf-8")
    assert main(["build", str(course)]) == 1 and published(course) == before
    assert "Traceback" not in capsys.readouterr().err

    (course / "_config.yml").write_text(config, "utf-8")
    (course / "_toc.yml").write_text(CONTENTS.replace("book/lesson", "exam"))
    assert main(["build", str(course)]) == 0
    assert holds(course, b"quixnar") and not holds(course, b"zorblat")
    assert (course / "_build/html/CNAME").exists()


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("_toc.yml", CONTENTS + " - file: exam", "line 5"),
        ("_toc.yml", "chapters: 3", "root"),
        ("_config.yml", "title: a: b", "line 1"),
        ("alice.ipynb", '{"cells": [\n<<<<<<< ours\n', "merge conflict"),
        ("alice.ipynb", "", "line 1"),
    ],
)
def test_a_broken_file_is_named_in_one_line(course, capsys, name, text, cause):
    (course / "_toc.yml").write_text(CONTENTS + "- file: alice\n")
    (course / name).write_text(text)
    assert main(["build", str(course)]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert f"{name} is broken" in line and cause in line
