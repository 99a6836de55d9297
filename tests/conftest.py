import os
from pathlib import Path

import pytest
from filelock import FileLock
from hosts import hosts
from hypothesis import settings

from book.lib.io import fetching
from book.site.browser import FLAGS, find_chromium
from book.site.build import build
from book.site.serve import serving

os.environ["WORDVEC_OFFLINE"] = "1"
settings.register_profile("book", derandomize=True, deadline=None, max_examples=60)
settings.load_profile("book")

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="session")
def chromium():
    return find_chromium() or pytest.skip("no Chromium on PATH; name one in CHROMIUM")


@pytest.fixture(scope="module")  # its event loop must be gone before nbval starts
def kept_tab(chromium):
    """One tab for a module's tests, to save time. It can reach only this machine."""
    api = pytest.importorskip("playwright.sync_api")
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        page = browser.new_context().new_page()
        page.set_default_timeout(20_000)
        yield page


@pytest.fixture(scope="session")
def built_book(chromium, tmp_path_factory):
    """The folder of both editions, built afresh with warnings as errors."""
    out = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        out = out.parent  # the processes share one build
    with FileLock(out / "book.lock"):
        if not (out / "built").exists():
            build(ROOT, out)
            (out / "built").touch()
    return out / "_build/html"


@pytest.fixture(scope="session")
def site(built_book):
    """The address of the built book, on a loopback server."""
    with serving(built_book) as address:
        yield address


@pytest.fixture
def tab(kept_tab, request):
    """A tab that fails its test on a script error, a missing file, or any request
    but those to the `site` of a test that asks for one."""
    home = [request.getfixturevalue("site")] if "site" in request.fixturenames else []
    allowed = ("data:", "blob:", "file:", *home)
    faults = []
    watchers = {
        "request": lambda r: r.url.startswith(allowed) or faults.append(r.url),
        "response": lambda r: r.status < 400 or faults.append(f"missing: {r.url}"),
        "pageerror": lambda error: faults.append(error.message),
    }
    kept_tab.goto("about:blank")
    kept_tab.set_viewport_size({"width": 1280, "height": 720})
    kept_tab.emulate_media(color_scheme="light")
    for event, watcher in watchers.items():
        kept_tab.on(event, watcher)
    yield kept_tab
    for event, watcher in watchers.items():
        kept_tab.remove_listener(event, watcher)
    assert faults == []


@pytest.fixture
def server(tmp_path, monkeypatch):
    """An empty data folder, and a loopback server in place of the hosts."""
    with hosts() as server:
        monkeypatch.setattr(fetching, "TIMEOUT", 0.3)
        quick = fetching.RETRIES.new(backoff_factor=0, backoff_jitter=0)
        monkeypatch.setattr(fetching, "RETRIES", quick)
        monkeypatch.setenv("WORDVEC_DATA", str(tmp_path / "data"))
        monkeypatch.setenv("WORDVEC_MIRROR", server.address)
        monkeypatch.setenv("WORDVEC_OFFLINE", "0")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server


def pytest_make_parametrize_id(val, argname):
    """An archive's bytes hold the time, so two processes could differ on a name."""
    return argname if isinstance(val, bytes) else None
