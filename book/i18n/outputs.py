"""A notebook's stored outputs in Chinese, with the numbers of the one run."""

import re
from html import escape, unescape

from book.i18n import catalogue
from book.i18n.code import Translate, remarks
from book.i18n.phrases import Phrases
from book.lib.live.frame import frame_in_chinese

CHINESE_FIGURE = "zh"  # in an output's metadata: the same figure, drawn in Chinese
_SOURCE = re.compile(r"```python\n(.*)```", re.S)  # what `show_source` gives
_CELL = re.compile(r"(<t([hd])\b[^>]*>)([^<]*)")


def shown_source(output: dict) -> str:
    """The library's code that an output prints, if it prints any."""
    found = _SOURCE.fullmatch("".join(output.get("data", {}).get("text/markdown", "")))
    return found[1] if found else ""


def translate_output(output: dict, phrases: Phrases) -> None:
    """Change one output of a code cell."""
    if "text" in output:
        output["text"] = phrases.printed("".join(output["text"]))
        return
    data = output.get("data", {})
    html, plain = ("".join(data.get(f"text/{kind}", "")) for kind in ("html", "plain"))
    if source := shown_source(output):
        code = remarks(source, lambda text: catalogue("source").get(text, text))
        data |= {"text/markdown": f"```python\n{code}```", "text/plain": code}
    elif html.startswith("<iframe"):
        data["text/html"] = frame_in_chinese(html)
    elif "<table" in html:
        data["text/html"] = _CELL.sub(lambda cell: _cell(cell, phrases), html)
        heading, _, rows = plain.partition("\n")
        parts = _columns(heading, phrases.label), _columns(rows, phrases.printed)
        data["text/plain"] = "\n".join(parts)
    elif twin := output.get("metadata", {}).pop(CHINESE_FIGURE, {}).get("figure"):
        data["image/png"] = twin["png"]
        output["metadata"]["image/png"]["width"] = twin["width"]


def stale_labels(output: dict, phrases: Phrases) -> list[str]:
    """A figure's labels whose translations have changed since it was drawn."""
    labels = output.get("metadata", {}).get(CHINESE_FIGURE, {}).get("labels", {})
    return [
        english
        for english, chinese in labels.items()
        if chinese not in (phrases.argument(english), phrases.label(english))
    ]


def _cell(cell: re.Match[str], phrases: Phrases) -> str:
    translate = phrases.label if cell[2] == "h" else phrases.printed
    return cell[1] + escape(translate(unescape(cell[3])))


def _columns(text: str, translate: Translate) -> str:
    return re.sub(r"\S+(?: \S+)*", lambda cell: translate(cell[0]), text)
