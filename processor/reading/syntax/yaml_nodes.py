"""Real YAML, read safely: every value stays text, repeated keys stay, and nothing expands."""

import json
import re

import yaml

from processor.reading import limits
from processor.reading.errors import Unclear, Unreadable

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_IN_QUOTES = r"""'(?:[^']|'')*+'|"(?:[^"\\]|\\[\s\S])*+["]"""
_QUOTED = re.compile(_IN_QUOTES)
# A quotation mark counts only where a value can start. Group 1 is one that the line leaves open.
_NOT_STRUCTURE = re.compile(rf"""(?:^|(?<=[\[{{,:])) *+(?:{_IN_QUOTES}|(["']).*)|(?<!\S)#.*""")
_BRACKETS = re.compile(r"[\[\]{}]")
_SURROGATES = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)

NULLS = ("~", "null", "Null", "NULL")
NO_ANCHORS = (
    "YAML anchors, aliases and tags (&, * and !) are not allowed. Write the value out, or put it in quotes."
)
TOO_DEEP = f"This is nested deeper than the limit of {limits.NESTING}. Write it more simply."
_TOO_MUCH = f"These brackets hold more than the limit of {limits.BRACKETED:,} values. Write fewer."


class NotYaml(Unclear):
    def __init__(self, cause: str, line: int) -> None:
        super().__init__(cause)
        self.line = line


def compose(text: str, first_line: int = 1) -> yaml.Node | None:
    # JSON writes an emoji as two escapes, which YAML refuses.
    text = _SURROGATES.sub(lambda pair: json.loads(f'"{pair[0].lower()}"'), text)
    try:
        depth = 0
        for count, event in enumerate(yaml.parse(text, _LOADER)):
            line = first_line + (event.start_mark.line if event.start_mark else 0)
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > limits.NESTING:
                raise Unreadable(TOO_DEEP, line)
            if count > limits.BRACKETED:
                raise Unreadable(_TOO_MUCH, first_line)
            if getattr(event, "anchor", None) or getattr(event, "tag", None):
                raise Unreadable(NO_ANCHORS, line)
        node: yaml.Node | None = yaml.compose(text, _LOADER)
    except yaml.MarkedYAMLError as error:
        line = first_line + (error.problem_mark.line if error.problem_mark else 0)
        if "nesting depth" in (error.problem or ""):  # libyaml looks ahead, and may meet its own limit first
            raise Unreadable(TOO_DEEP, line) from None
        raise NotYaml(error.problem or "it is not YAML", line) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise NotYaml("it holds a character that YAML does not allow", first_line) from None
    return node


def left_open(text: str, line: int, depth: int = 0, before: str = "") -> tuple[int, str]:
    """How many brackets are still open at the end of a line, and what the next line must know came `before`:
    an open quotation mark, a comma if a value may start, or a letter in the middle of one."""
    text, start, quote, structure = f"{before} {text}", 0, "", []
    for skipped in _NOT_STRUCTURE.finditer(text):
        structure.append(text[start : skipped.start()])
        start, quote = skipped.end(), skipped[1] or ""
    bare = "".join([*structure, text[start:]]).rstrip()
    for bracket in _BRACKETS.finditer(bare):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > limits.NESTING:
            raise Unreadable(TOO_DEEP, line)
    return depth, quote or ("," if bare.endswith(("[", "{", ",", ":")) else "a")


def unquoted(text: str) -> str | None:
    """What YAML makes of text that is wholly one quoted string, or None if it is not."""
    if not (whole := _QUOTED.match(text)):
        return None
    if (rest := text[whole.end() :]) and not re.fullmatch(r"\s+#.*", rest):
        return None
    try:
        node = compose(whole[0])
    except NotYaml:
        return None
    return str(node.value) if node else None
