"""Giving ">" marks to quoted mail that has none. It is known by its shape, so in any language."""

import re
from typing import Any

_LABELLED = re.compile(r"\*?[^\W\d][\w -]{0,19}[:：]")
_ADDRESS = re.compile(r"\w@\w")
_TIME = re.compile(r"\d:\d\d|\b20\d\d\b.*\d\.\d\d")
_YEAR = re.compile(r"(?<!\d)20\d\d(?!\d)")
# Gmail, Yahoo and Proton Mail, then Thunderbird's forward.
_CONTAINERS = ("mail_quote", "yahoo_quoted", "moz-forward-container")
_QUOTES = " | ".join(["//blockquote", *(f"//*[contains(@class, '{name}')]" for name in _CONTAINERS)])
# Outlook does not enclose what it quotes: that is everything from one of these to the end.
_OUTLOOK = "//*[@id='divRplyFwdMsg' or @id='mail-editor-reference-message-container']"


def marked(text: str, spared: re.Pattern[str]) -> str:
    """No quote starts within what `spared` matches."""
    lines = text.split("\n")
    others = spared.sub(lambda found: "." + "\n" * found[0].count("\n"), text).split("\n")
    filled = [(index, line.strip()[:300]) for index, line in enumerate(others) if line.strip()]
    for place, (index, line) in enumerate(filled):
        if line[0] == ">" or not _ADDRESS.search(line):
            continue
        following = [words for _, words in filled[place + 1 : place + 4]]
        introduces = line[-1] in ":：" and _is_dated(line)
        if introduces and following and following[0][0] == ">":
            lines[index] = f"> {line}"
        elif introduces or _are_headers(line, following):
            ruled_off = place > 0 and not filled[place - 1][1].strip("_-")
            start = filled[place - ruled_off][0]
            return "\n".join([*lines[:start], *(f"> {rest}" for rest in lines[start:])])
    return "\n".join(lines)


def _is_dated(line: str) -> bool:
    return bool(_YEAR.search(line) and _TIME.search(line))


def _are_headers(first: str, following: list[str]) -> bool:
    """A sender, and then a date, a recipient and a subject in some order."""
    labelled = len(following) == 3 and all(map(_LABELLED.match, (first, *following)))
    return labelled and any(map(_is_dated, following))


def html_as_text(html: str) -> str:
    # These are slow to import, and most mail has a plain part.
    import lxml.html
    from inscriptis.css_profiles import CSS_PROFILES
    from inscriptis.html_engine import Inscriptis
    from inscriptis.model.config import ParserConfig
    from lxml.etree import LxmlError

    try:
        page = lxml.html.document_fromstring(html.encode(), lxml.html.HTMLParser(encoding="utf-8"))
        for quote in filter(_is_a_quote, page.xpath(_QUOTES)):
            _mark(quote)
        for start in page.xpath(_OUTLOOK)[:1]:
            for element in (start, *start.xpath("ancestor-or-self::*/following-sibling::*")):
                _mark(element)
        return str(Inscriptis(page, ParserConfig(css=CSS_PROFILES["strict"])).get_text())
    except (LxmlError, ValueError, RecursionError):
        return ""


def _is_a_quote(element: Any) -> bool:
    if element.tag == "blockquote":
        # Gmail indents with a blockquote that has neither a class nor a border.
        plain = not (element.get("class") or element.get("type"))
        return not (plain and "border:none" in element.get("style", "").replace(" ", ""))
    # What is typed below a quote lands inside its container, so there the blockquote alone is the quote.
    return element.find("blockquote") is None


def _mark(quote: Any) -> None:
    for inner in quote.iterdescendants("br", "div", "p", "pre"):
        inner.tail = f"\n{inner.tail or ''}"
    text = "\n".join(f"> {line}" for line in quote.text_content().splitlines() or [""])
    quote.clear(keep_tail=True)
    quote.tag, quote.text = "pre", text
