"""The whole rendered book as one page, with a title and contents, ready to print."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urldefrag, urljoin

from bs4 import BeautifulSoup, Tag

_SHELL = "book/notation.html"  # any page would do that loads MathJax
_BASE = "https://book.invalid/"  # stands for the site, to work out relative addresses


class Heading(NamedTuple):
    """A line of the contents."""

    level: int  # 1 for a page, 2 for its sections
    text: str
    anchor: str


class OnePage(NamedTuple):
    """Its HTML has addresses that start at the site's root."""

    html: str
    title: str
    headings: list[Heading]


def page_names(site: Path) -> list[str]:
    """The pages in reading order, as the sidebar lists them."""
    links = _read(site / _SHELL).select(".bd-docs-nav a[href]")
    return [urldefrag(_from_root(_SHELL, link["href"])).url for link in links]


def one_page(site: Path, stills: Mapping[str, list[str]], contents: str) -> OnePage:
    """`stills` has for each page the addresses of pictures of its live figures."""
    book = _read(site / _SHELL)
    for tag in book.select("link[href], script[src]"):
        key = "href" if tag.name == "link" else "src"
        tag[key] = _from_root(_SHELL, tag[key])
    title = book.title.string = book.select_one(".logo__title").get_text()
    article = book.select_one("article").extract()
    article.clear()
    book.body.clear()
    book.body.append(_tag(book, "div", "bd-content", article))

    names = page_names(site)
    chapters = [_chapter(site, name, names, stills.get(name, [])) for name in names]
    headings = [heading for chapter in chapters for heading in _headings(chapter)]
    lines = [_line(book, heading) for heading in headings]
    article.append(_tag(book, "p", "cover", title))
    article.append(
        _tag(book, "nav", "paper-contents", _tag(book, "h1", "", contents), *lines)
    )
    article.extend(chapters)
    return OnePage(str(book), title, headings)


def _chapter(site: Path, name: str, names: list[str], stills: list[str]) -> Tag:
    """A page's text. Its anchors get its number, to keep them apart from others'."""
    page = _read(site / name)
    chapter = page.select_one("article")
    chapter.name, chapter.attrs = "div", {"class": "paper-chapter"}
    for unwanted in chapter.select(
        "script, .headerlink, .whole-cell, .checked > div, .exercise .cell_output"
    ):
        unwanted.decompose()
    for cell in chapter.select(".exercise"):
        cell["class"].remove("exercise")
    for tag in chapter.select("[id]"):
        tag["id"] = f"p{names.index(name)}-{tag['id']}"
    chapter["id"] = f"p{names.index(name)}-"
    for link in chapter.select("a[href]"):
        target, anchor = urldefrag(_from_root(name, link["href"]))
        if target in names:
            link["href"] = f"#p{names.index(target)}-{unquote(anchor)}"
        elif "://" not in target:
            link.unwrap()  # a file of the site, which a reader of the PDF lacks
    for image in chapter.select("img"):
        image["src"] = _from_root(name, image["src"])
    for frame, still in zip(chapter.select("iframe.live-figure"), stills):
        picture = page.new_tag("img", attrs={"class": "still", "alt": frame["title"]})
        picture["src"] = still
        frame.replace_with(picture)
    for details in chapter.select("details"):
        details["open"] = ""
    return chapter


def _headings(chapter: Tag) -> Iterator[Heading]:
    for tag in chapter.select("section > h1, section > h2"):
        yield Heading(
            int(tag.name[1]), tag.get_text(), str(tag.find_parents()[0]["id"])
        )


def _line(book: BeautifulSoup, heading: Heading) -> Tag:
    """The page number is filled in once it is known."""
    parts = _tag(book, "span", "", heading.text), _tag(book, "span", "page-number", "0")
    line = _tag(book, "a", f"level-{heading.level}", *parts)
    line["href"] = f"#{heading.anchor}"
    return line


def _tag(book: BeautifulSoup, name: str, kind: str, *children: Tag | str) -> Tag:
    tag = book.new_tag(name, attrs={"class": kind})
    tag.extend(list(children))
    return tag


def _from_root(page: str, address: str) -> str:
    return urljoin(_BASE + page, address).removeprefix(_BASE)


def _read(path: Path) -> Any:  # noqa: ANN401
    """Parse a page. We built it, so each tag that we look for is there."""
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")
