"""The text of a web page, of an XML file or of WikiExtractor's output."""

import html
import re
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser

from book.lib.io.files import PathLike, format_suffix

# Tags that WikiExtractor writes or leaves, and -{zh-cn:one form;zh-tw:another}-.
_TAG = re.compile(r"</?[a-zA-Z][^<>\n]{0,1000}>")
_VARIANTS = re.compile(r"-\{(?:\w\|)? ?(?:zh[\w-]*:)?([^;{}\n]*)(?:;[^{}\n]*)?\}-")

_UNSEEN = {"script", "style", "template", "noscript", "rt"}
_INLINE = set(
    "a abbr b bdi bdo big cite code data del dfn em font i img ins kbd mark q rt ruby "
    "s samp small span strong sub sup time tt u var wbr".split()
)


def is_page(path: PathLike) -> bool:
    """Whether the name is that of an HTML or XML file, or of a wiki's dump."""
    return format_suffix(path).startswith((".htm", ".xhtm", ".xml"))


def without_leftovers(text: str) -> str:
    """Extracted text, without the tags and entities that are left in it."""
    text = _TAG.sub(" ", html.unescape(text))
    return _VARIANTS.sub(r"\1", text)  # keep the first form


def page_text(blocks: Iterable[str]) -> Iterator[str]:
    """What a reader would see of an HTML or XML file, with a paragraph on each line."""
    parser = _PageText()
    for block in blocks:
        parser.feed(block)
        yield "".join(parser.parts)
        parser.parts.clear()
    parser.close()
    yield "".join(parser.parts) + "\n"


class _PageText(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.unseen = ""  # the tag that we are inside, if its text is not shown

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in _UNSEEN:
            self.unseen = self.unseen or tag
        elif tag not in _INLINE:
            self.parts.append("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag == self.unseen or tag == "ruby":  # which may leave out </rt>
            self.unseen = ""
        elif tag not in _INLINE:
            self.parts.append("\n")

    def handle_data(self, data: str) -> None:
        if not self.unseen:
            self.parts.append(data.replace("\n", " "))

    def unknown_decl(self, data: str) -> None:
        if data.startswith("CDATA["):  # where a feed keeps its articles
            self.parts.append(without_leftovers(data.removeprefix("CDATA[")))
