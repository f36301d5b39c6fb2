"""An HTML part as plain text. What its markup says is quoted gets ">" marks."""

from typing import Any

# Gmail, Yahoo and Proton Mail, then Thunderbird's forward.
_CONTAINERS = ("mail_quote", "yahoo_quoted", "moz-forward-container")
_QUOTES = " | ".join(["//blockquote", *(f"//*[contains(@class, '{name}')]" for name in _CONTAINERS)])
# Outlook does not enclose what it quotes: that is everything from one of these to the end.
_OUTLOOK = "//*[@id='divRplyFwdMsg' or @id='mail-editor-reference-message-container']"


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
