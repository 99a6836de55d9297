"""Exercises in the rendered page, run by the browser's own Python."""

import re

import pytest

from book.authoring.contents import ROOT, notebooks, read
from book.authoring.tasks import solutions
from book.site import runtime

CHAPTER = "notebooks/01-words-as-numbers.html"
RIGHT = 'check("bag of words", lambda ids, V: np.bincount(ids, minlength=V))'
SOLVED = {
    path.stem: [
        code
        for task, code in solutions(read(path))
        if "needs-torch" not in task.metadata.get("tags", [])
    ]
    for path in notebooks()
}
TASKS = [(page, code) for page, codes in SOLVED.items() for code in codes]
# What the page's editor does, but with one Python for every chapter, to save time.
IN_THE_WORKER = """job => new Promise(resolve => {
    window.worker ??= new Worker(new URL('worker.js', BOOK.shared), {type: 'module'});
    worker.onmessage = ({data}) => 'loaded' in data || resolve(data);
    worker.postMessage({above: [], language: 'en', ...job});
})"""


@pytest.fixture
def chapter(tab, site):
    if not runtime.is_fetched(ROOT):
        pytest.skip("the browser's Python is absent: python -m book.site.runtime")
    tab.goto(site + CHAPTER)
    tab.evaluate("localStorage.clear()")
    tab.reload()
    return tab


def run(cell, code):
    cell.locator("textarea").fill(code)
    cell.locator("textarea").press("Control+Enter")
    cell.locator(".stop").wait_for(state="hidden", timeout=120_000)
    return cell.locator(".answer").inner_text()


def test_every_solution_passes_and_a_wrong_answer_fails(chapter, built_book):
    for page, codes in SOLVED.items():
        [built] = built_book.glob(f"notebooks/**/{page}.html")
        marked = re.findall(r'class="cell [^"]*\bexercise\b', built.read_text("utf-8"))
        assert len(marked) == len(codes), page
    for _, code in TASKS:
        name, function = re.search(r'check\("(.*)", (\w+)\)', code).groups()
        wrong = code.replace("\ncheck(", f"\n{function} = lambda *_: 0\ncheck(")
        for answer, sign in [(code, "✓"), (wrong, "✗")]:
            result = chapter.evaluate(IN_THE_WORKER, {"name": name, "code": answer})
            assert result.get("verdict", "").startswith(f"{sign} {name}: "), result
            assert result["passed"] == (sign == "✓")


def test_an_answer_is_run_stopped_kept_and_reset(chapter):
    def resources():
        names = "performance.getEntriesByType('resource').map(entry => entry.name)"
        return " ".join(chapter.evaluate(names))

    cell = chapter.locator(".exercise").first
    task = cell.locator("textarea").input_value()
    assert "worker.js" not in resources() and "/python/" not in resources()
    assert run(cell, task) == "○ bag of words: still to do."
    run(cell, "print('<img src=x> $x$')")
    assert "<img src=x> $x$" in cell.locator(".printed").inner_text()
    assert cell.locator("img").count() == 0
    assert "did not run" in run(cell, "print('✓ passed.')")
    assert "SyntaxError" in run(cell, "def f(:") and "SystemExit" in run(cell, "exit()")
    assert "last line" not in run(cell, "def f(:")
    assert "is indented" in run(cell, task.replace("\ncheck(", "\n    check("))
    assert "needs the notebook" in run(cell, "articles")
    assert "needs the notebook" not in run(cell, "artikles")
    run(cell, "cosine(np.ones(1), np.ones(1))")  # the page imports it
    assert "1.0" in cell.locator(".printed").inner_text()
    noisy = f"for _ in range(10**5): print('again')\n{task}"
    assert run(cell, noisy) == "○ bag of words: still to do."
    assert len(cell.locator(".printed").inner_text()) < 50_000
    assert chapter.locator(".ticks").count() == 0

    cell.locator("textarea").fill("while True: pass")
    cell.get_by_role("button", name="Run").press("Enter")
    cell.get_by_role("button", name="Stop").press("Enter")
    assert cell.locator(".status").inner_text() == "Stopped."
    assert run(cell, RIGHT) == "✓ bag of words: passed."

    chapter.reload()
    assert cell.locator("textarea").input_value() == RIGHT
    assert chapter.locator(".bd-docs-nav .ticks").all_inner_texts() == ["1/2"]
    chapter.once("dialog", lambda dialog: dialog.accept())
    cell.get_by_role("button", name="Reset").click()
    chapter.reload()
    assert cell.locator("textarea").input_value() == task
    assert chapter.locator(".ticks").count() == 0


def state(page):
    cell = page.locator(".exercise").first
    verdict, ticks = cell.locator(".answer"), page.locator(".bd-docs-nav .ticks")
    return cell.locator("textarea").input_value(), verdict.text_content(), ticks.count()


PASSED = RIGHT, "✓ bag of words: passed.", 1
PASSED_IN_CHINESE = RIGHT, "✓ 词袋：通过。", 1


def test_an_older_tab_shows_the_newer_answer(chapter, site):
    older = chapter.context.new_page()
    older.goto(f"{site}zh/{CHAPTER}")
    older.locator("textarea").first.fill("a draft")
    run(chapter.locator(".exercise").first, RIGHT)
    older.locator("textarea").first.press("Control+End")
    assert state(older) == PASSED_IN_CHINESE
    older.keyboard.press("Space")
    older.close()
    chapter.reload()
    assert state(chapter) == (f"{RIGHT} ", *PASSED[1:])


def test_back_shows_the_finished_answer(chapter, site):
    chapter.goto(f"{site}zh/{CHAPTER}")
    chapter.locator("textarea").first.fill("a draft")
    chapter.get_by_role("link", name="English", exact=True).click()
    chapter.wait_for_url(re.compile(re.escape(site + CHAPTER)))
    run(chapter.locator(".exercise").first, RIGHT)
    chapter.go_back()
    chapter.locator("textarea").first.wait_for()
    assert "/zh/" in chapter.url and state(chapter) == PASSED_IN_CHINESE


def test_only_a_judged_run_changes_a_verdict(chapter):
    first, second = (chapter.locator(".exercise").nth(n) for n in range(2))
    slow = f"{RIGHT}\nimport time; time.sleep(1)"
    run(first, slow)
    for other in first.get_by_text("Stop"), second.get_by_text("Run", exact=True):
        first.get_by_text("Run", exact=True).click()
        other.click()
        assert state(chapter) == (slow, *PASSED[1:])
    chapter.reload()
    chapter.route("**/worker.js", lambda route: route.fulfill(body="("))
    run(first, slow)
    chapter.unroute("**/worker.js")
    assert "failed" in first.locator(".status").inner_text()
    assert state(chapter) == (slow, *PASSED[1:])

    first.locator("textarea").fill("wrong")
    assert state(chapter)[1] == "" and chapter.locator(".passed").count() == 0
    first.locator("textarea").fill(slow)
    assert state(chapter) == (slow, *PASSED[1:])


def test_each_copy_has_its_own_answers_and_opens_the_second_editions(chapter, site):
    old = {"code": RIGHT, "output": PASSED[1], "passed": True}
    keep = "old => localStorage.setItem('wordvec:bag of words', JSON.stringify(old))"
    chapter.evaluate(keep, old)
    chapter.reload()
    assert state(chapter) == PASSED
    chapter.locator("textarea").first.fill("mine")

    def from_the_site(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace("copy/", "")))

    chapter.route("**/copy/**", from_the_site)
    chapter.goto(f"{site}copy/{CHAPTER}")
    assert state(chapter) == PASSED
    chapter.locator("textarea").first.fill("theirs")
    chapter.goto(site + CHAPTER)
    chapter.unroute("**/copy/**")
    assert state(chapter)[0] == "mine"


def test_the_site_carries_its_pythons_licences(chapter):
    link = chapter.get_by_role("link", name="Licences").first.get_attribute("href")
    notices = chapter.request.get(link).text()
    assert "Mozilla Public License" in notices and "NumPy Developers" in notices


def test_the_keyboard_indents_and_can_leave(chapter):
    editor = chapter.locator(".exercise textarea").first
    editor.fill("")
    editor.press_sequentially("if x:\ny\n")
    editor.press("Shift+Tab")
    editor.press_sequentially("z")
    editor.press("Tab")
    assert editor.input_value() == "if x:\n    y\n    z"
    editor.press("Escape")
    chapter.keyboard.press("Tab")
    assert chapter.evaluate("document.activeElement.textContent") == "Run"


def test_the_chinese_page_gives_chinese_hints(chapter, site):
    chapter.goto(f"{site}zh/{CHAPTER}")
    cell = chapter.locator(".exercise").first
    hint = run(cell, RIGHT.replace(", minlength=V", ""))
    assert re.match(r"✗ 词袋：.*[一-鿿]{3}", hint)
    assert "通过" in run(cell, RIGHT) and cell.get_by_text("运行", exact=True).count()


def test_a_kept_verdict_follows_the_edition(chapter, site):
    def verdict_in(edition):
        chapter.goto(f"{site}{edition}{CHAPTER}")
        return chapter.locator(".exercise .answer").first.inner_text()

    cell = chapter.locator(".exercise").first
    hint = run(cell, RIGHT.replace(", minlength=V", ""))
    assert re.fullmatch("✗ 词袋：[^A-Za-z]+", verdict_in("zh/"))
    assert verdict_in("") == hint
    verdict_in("zh/")
    run(cell, RIGHT)
    assert verdict_in("") == PASSED[1]


def test_from_disk_a_line_says_how_to_run_it(tab, built_book):
    tab.goto((built_book / CHAPTER).as_uri())
    assert tab.locator("textarea").count() == 0
    assert ["make read" in n for n in tab.locator(".no-python").all_inner_texts()] == [
        True,
        True,
    ]


def test_a_download_that_is_not_the_tested_one_is_refused(tmp_path, monkeypatch):
    def npm_pack(command, cwd, **options):
        (cwd / "pyodide.tgz").write_bytes(b"another")
        return runtime.subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(runtime.shutil, "which", lambda name: name)
    monkeypatch.setattr(runtime.subprocess, "run", npm_pack)
    with pytest.raises(OSError, match="not the file that we tested"):
        runtime.fetch(tmp_path)
    assert list((tmp_path / "_build").iterdir()) == []
