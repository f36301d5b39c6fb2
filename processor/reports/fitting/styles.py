"""A message's styles, for the mail programs that read its stylesheet and for those that drop it."""

import re

from css_inline import CSSInliner
from msgspec.structs import replace

from processor.reports.fitting.size import size_as_sent
from processor.reports.rendering import Look, stylesheet

_LARGEST_STYLESHEET = 16_000  # of the GM's own
_LONGEST_STYLE = 600

# Only the page's frame is styled in place: its boxes, headings and button. Cells and paragraphs are too
# many, and a player's Markdown makes as many elements as he likes, though none of these with a class.
_FRAME = r'(?:div|h2|h3|p|pre|a|table) class="|(?<=<div class="masthead">\n<)h1>'
_NOT_THE_FRAME = re.compile(rf"<(?!{_FRAME})(\w+)")
_PASS_OVER = ' data-css-inline="ignore"'
_TAG = re.compile(r'<\w+(?: [\w-]+="[^"]*")+>')
_LONG_STYLE = re.compile(rf' style="[^"]{{{_LONGEST_STYLE},}}"')
# Attributes keep our tables readable with no stylesheet, in far fewer bytes than a style on each cell.
_OUR_TABLE = re.compile(r"<table>(?=\n<tr>)")
_FIGURE = re.compile(r'<(t[dh]) class="n"')
_HEADING = re.compile(r"(?<=>)<th(?=>| colspan)")


class Styles:
    def __init__(self, look: Look) -> None:
        fits = size_as_sent(look.css) <= _LARGEST_STYLESHEET
        self.sheet = stylesheet(look if fits else replace(look, css=""))
        self._inliner = CSSInliner(load_remote_stylesheets=False)

    def inlined(self, html: str) -> str:
        html = _NOT_THE_FRAME.sub(rf"<\1{_PASS_OVER}", _with_plain_tables(str(html).strip()))
        return _TAG.sub(_trimmed, self._inliner.inline_fragment(html, str(self.sheet)))


def _with_plain_tables(html: str) -> str:
    html = _OUR_TABLE.sub('<table class="figures" cellpadding="4">', html)
    return _HEADING.sub('<th align="left"', _FIGURE.sub(r'<\1 align="right" class="n"', html))


def _trimmed(tag: re.Match[str]) -> str:
    return _LONG_STYLE.sub("", tag[0].replace(_PASS_OVER, ""))
