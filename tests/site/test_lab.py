"""The course in JupyterLab, started as `make lab` starts it, on a copy of its files."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from functools import cache
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote, urljoin, urlsplit

import pytest
from markdown_it import MarkdownIt

from book.authoring.boxes import CLASSES
from book.authoring.contents import ROOT, pages

PATIENCE = 120  # seconds; only a failing test waits so long
CHAPTER = "notebooks/07-explore.ipynb"
PAGE = ".jp-MarkdownViewer"
NEXT = ".jp-Notebook p:has(strong:text-is('Next:')) a[href*='/files/']:visible"
START = f"{PAGE} h1:has-text('Word Vectors by Experiment')"
LOOKS = """box => {
    const {backgroundColor, borderLeftColor, borderLeftWidth} = getComputedStyle(box);
    return [backgroundColor, borderLeftColor, borderLeftWidth];
}"""
TEXT_COLOR = "element => getComputedStyle(element).color"


class Lab(NamedTuple):
    url: str
    token: str
    course: Path
    settings: Path  # the user's own

    def api(self, path, method="GET", body=None):
        """The server's answer, or None if it has no such thing."""
        connection = HTTPConnection(urlsplit(self.url).netloc, timeout=PATIENCE)
        headers = {"Authorization": f"token {self.token}"}
        connection.request(method, f"/{quote(path)}", body, headers)
        with connection.getresponse() as response:
            answer = response.read()
        connection.close()
        return json.loads(answer or "{}") if response.status < 400 else None


def copy_course(course):
    litter = shutil.ignore_patterns(".*", "__pycache__", "lib")
    for name in ["book", "lab", "notebooks"]:
        shutil.copytree(ROOT / name, course / name, ignore=litter)


def lab_command():
    """The Makefile's command, with what a test needs besides."""
    [arguments] = re.findall(r"/jupyter lab (.*)", (ROOT / "Makefile").read_text())
    as_root = ["--allow-root"] if os.name == "posix" and os.geteuid() == 0 else []
    quiet = ["--no-browser", "--port=0"]
    return [sys.executable, "-m", "jupyterlab", *arguments.split(), *quiet, *as_root]


def wait_for_address(server, runtime, log):
    deadline = time.monotonic() + PATIENCE
    while server.poll() is None and time.monotonic() < deadline:
        if "is running at" in log.read_text("utf-8", "replace"):
            [record] = runtime.glob("jpserver-*.json")
            return json.loads(record.read_text("utf-8"))
        time.sleep(0.1)
    pytest.fail(f"JupyterLab did not start:\n{log.read_text('utf-8', 'replace')}")


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    home = tmp_path_factory.mktemp("lab")
    course, log = home / "my course", home / "log"
    copy_course(course)
    ours = {k: v for k, v in os.environ.items() if not k.startswith("JUPYTER")}
    folders = {
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
        "IPYTHONDIR": str(home / "ipython"),
    }
    with log.open("w") as output:
        server = subprocess.Popen(
            lab_command(),
            cwd=course,
            env=ours | folders,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        address = wait_for_address(server, home / "runtime", log)
        yield Lab(address["url"], address["token"], course, home / "config")
    finally:
        server.terminate()  # it stops its kernels first
        try:
            server.wait(PATIENCE)
        finally:
            server.kill()  # a kernel ends by itself when its server has gone


@pytest.fixture(scope="module")
def window(kept_tab, lab):
    """JupyterLab in the browser, and every address that it has asked for."""
    requests = []
    kept_tab.on("request", lambda request: requests.append(request.url))
    kept_tab.set_default_timeout(PATIENCE * 1000)
    kept_tab.goto(f"{lab.url}?token={lab.token}")
    yield kept_tab, requests
    kept_tab.goto("about:blank")


@pytest.fixture
def reader(window, lab):
    """The start page. A test fails on a dialog, or on a request to another host."""
    page, requests = window
    page.locator(".lm-DockPanel-tabBar .lm-TabBar-tab", has_text="intro.md").click()
    page.locator(START).wait_for()
    yield page
    assert page.locator(".jp-Dialog").all_inner_texts() == []
    allowed = (lab.url, "data:", "blob:")
    assert [url for url in requests if not url.startswith(allowed)] == []


def follow(page, address):
    """Click a link, once JupyterLab has resolved it to a served file."""
    page.locator(f"a[href*='/files/{address}']:visible").first.click()


def scroll_to_the_end(page):
    """A notebook draws only the cells that are in view."""
    page.wait_for_function(
        """panel => {
            panel.scrollTo(0, panel.scrollHeight);
            return panel.innerText.includes('Next:');
        }""",
        arg=page.locator(".jp-WindowedPanel-outer:visible").element_handle(),
        polling=200,
    )


def test_it_opens_on_the_start_page_with_its_picture(window, lab):
    page, _ = window
    assert urlsplit(lab.url).hostname == "127.0.0.1"
    page.locator(START).wait_for()
    picture = page.locator(f"{PAGE} img").first.element_handle()
    page.wait_for_function("picture => picture.naturalWidth > 0", arg=picture)


def test_a_link_opens_a_page_rendered_and_at_its_heading(reader):
    follow(reader, CHAPTER)
    scroll_to_the_end(reader)
    follow(reader, "book/data.md")
    heading = reader.locator(f"{PAGE} h2", has_text="The book's vectors")
    heading.wait_for()
    reader.wait_for_function(
        "heading => heading.getBoundingClientRect().bottom < innerHeight",
        arg=heading.element_handle(),
    )


def test_a_chapter_leads_to_the_next(reader):
    follow(reader, CHAPTER)
    scroll_to_the_end(reader)
    reader.locator(NEXT).click()
    reader.locator(".jp-Notebook h1", has_text="Judging vectors").wait_for()


def test_each_kind_of_box_has_a_frame(reader, lab):
    boxes = [f'<div class="{names}"><p>Text</p></div>' for names in CLASSES.values()]
    (lab.course / "book/glossary.md").write_text("\n\n".join(boxes))
    follow(reader, "book/glossary.md")
    for kind in CLASSES:
        box = reader.locator(f"{PAGE} .admonition.{kind}")
        looks = box.evaluate(LOOKS)
        assert not {"rgba(0, 0, 0, 0)", "0px"} & set(looks), kind
        assert box.evaluate(TEXT_COLOR) == reader.locator(START).evaluate(TEXT_COLOR)


def test_it_comes_back_to_the_start_page_and_leaves_the_settings_alone(reader, lab):
    with reader.expect_response(
        lambda response: (
            "/api/workspaces" in response.url
            and re.search(r'"current":"[^"]*notation', response.request.post_data or "")
        )
    ):
        follow(reader, "book/notation.md")
    reader.goto(lab.url)
    reader.locator(".lm-DockPanel-tabBar", has_text="notation.md").wait_for()
    reader.locator("#jupyterlab-splash").wait_for(state="detached")
    reader.locator(START).wait_for()
    assert [path for path in lab.settings.rglob("*") if path.is_file()] == []


def prose_of(lab, path):
    """A page's Markdown as the server has it, or None if it has no such file."""
    model = lab.api(f"api/contents/{path}")
    if model is None or model["type"] != "notebook":
        return model and str(model["content"])
    cells = model["content"]["cells"]
    return "\n\n".join(c["source"] for c in cells if c["cell_type"] == "markdown")


def anchors(html):
    """JupyterLab names a heading by its text, with hyphens for the spaces."""
    headings = re.findall(r"<h\d>(.*?)</h\d>", html)
    named = {re.sub("<.*?>", "", text).replace(" ", "-") for text in headings}
    return named | set(re.findall(r'[ -]id="([^"]*)"', html))


def test_every_link_leads_to_a_file_that_is_served(lab):
    @cache
    def html(path):
        prose = prose_of(lab, path)
        return prose and MarkdownIt().enable("table").render(prose)

    broken = []
    for name in pages():
        path = name + (".md" if (ROOT / f"{name}.md").exists() else ".ipynb")
        assert html(path), f"{path} is not served"
        for link in re.findall(r'(?:href|src)="([^"]*)"', html(path)):
            target = urlsplit(urljoin(path, link))
            if target.scheme:
                continue
            found = html(unquote(target.path))
            if not found or unquote(target.fragment) not in {"", *anchors(found)}:
                broken.append(f"{path}: {link}")
    assert broken == []
