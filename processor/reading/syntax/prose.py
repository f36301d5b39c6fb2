"""What the lines of press or other free text say, once it is known where they end."""

import re
from itertools import pairwise

from processor.reading.syntax.lines import TextLine
from processor.reading.syntax.yaml_nodes import NULLS, unquoted
from processor.reading.text import tidy

_MARKDOWN_BLOCK = re.compile(r"[-*+>#]|\d+[.)] ")
_NEEDS_QUOTES = re.compile(
    r""":\s|:.$|\s#|\\|''|\n\n|^.[-+.?:,\[\]{}#&*!|>'"%@`\d ]| .$|^.(yes|no|true|false|on|off|null|~|=|).$""",
    re.IGNORECASE,
)
_THE_GM = re.compile(r"(?i)\bgm\b")
_IN_CONFIDENCE = re.compile(
    r"(?i)\b(?:(?:don.?t|do not|not (?:for|to)) (?:the )?(?:print|publi|press|gazette)"
    r"|between us|off the record|in confidence|your eyes only|privately)"
)
# Mail programs wrap at 65 to 80 columns, and some editors and YAML libraries at far fewer.
_NARROWEST, _USUAL, _WIDEST = 30, 65, 80


def as_laid_out(body: list[TextLine]) -> list[str]:
    margin = next((line.indent for line in body if line.text), 0)
    return [" " * (line.indent - margin) + line.text if line.text else "" for line in body]


def in_quotes(value: str, body: list[TextLine], as_yaml: bool) -> str | None:
    """Quotation marks are the writer's own, unless YAML would have needed them."""
    source = "\n".join([value, *as_laid_out(body)]).strip()
    if source in (*NULLS, "[]"):
        return ""
    within = unquoted(source) if as_yaml or _NEEDS_QUOTES.search(source) else None
    return None if within is None else tidy(within).strip()


def folded(body: list[TextLine]) -> str:
    """As YAML's ">" asks."""
    parts = [""]
    for line in body:
        parts += [
            " " if line.text and parts[-1] and not _MARKDOWN_BLOCK.match(line.text) else "\n",
            line.text,
        ]
    return "".join(parts).strip()


def unwrapped(at: TextLine, value: str, body: list[TextLine]) -> str:
    """Text that starts on its key's line. It keeps every line break but those that a program made."""
    later = [line for line in body if line.text]
    hanging = later and all(line.indent > at.indent for line in later)
    verse = all(line.text[0].isupper() for line in later) and at.indent + len(at.text) <= _WIDEST
    if hanging and at.indent + len(at.text) >= _NARROWEST and not verse:
        return folded([at._replace(text=value), *body])
    parts, above = [value], at
    for line in body:
        parts += [" " if was_wrapped(above, line) else "\n", line.text]
        above = line
    return "".join(parts).strip()


def was_wrapped(above: TextLine, line: TextLine) -> bool:
    """Whether `line` seems to have been broken off the one above, because its first word did not fit."""
    if not (above.text and line.text) or _MARKDOWN_BLOCK.match(line.text) or above.text[0] in "#>":
        return False
    width = above.indent + len(above.text)
    needed = width + 1 + len(line.text.split(" ")[0])
    if line.text[0].islower() and above.text[-1].isalnum():
        return width <= _WIDEST and needed > _NARROWEST + 10
    return width <= _WIDEST and needed > _USUAL and not (above.text[-1] in ".!?" and line.text[0].isupper())


def start_of_an_aside(body: list[TextLine]) -> int | None:
    """The blank line above the first paragraph that asks the GM not to print it."""
    blanks = [index for index, line in enumerate(body) if not line.text]
    for start, end in pairwise([*blanks, len(body)]):
        paragraph = " ".join(line.text for line in body[start:end])
        if _THE_GM.search(paragraph) and _IN_CONFIDENCE.search(paragraph):
            return start
    return None
