"""Real YAML, read safely: every value stays text, repeated keys stay, and nothing expands."""

import re

import yaml

from processor.reading import limits
from processor.reading.complaints import Unclear, Unreadable

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_QUOTED = re.compile(r"""(?<![^\s\[{,:])(?:"(?:[^"\\]|\\[\s\S])*+"|'(?:[^']|'')*+')|(?<!\S)#.*""")
_BRACKETS = re.compile(r"[\[\]{}]")

NO_ANCHORS = "YAML anchors, aliases and tags (&, * and !) are not allowed. Write each value out in full."
TOO_DEEP = f"This is nested deeper than the limit of {limits.NESTING}. Write it more simply."


class NotYaml(Unclear):
    def __init__(self, cause: str, line: int) -> None:
        super().__init__(cause)
        self.line = line


def compose(text: str, first_line: int = 1) -> yaml.Node | None:
    try:
        depth = 0
        for event in yaml.parse(text, _LOADER):
            line = first_line + (event.start_mark.line if event.start_mark else 0)
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > limits.NESTING:
                raise Unreadable(TOO_DEEP, line)
            if getattr(event, "anchor", None) or getattr(event, "tag", None):
                raise Unreadable(NO_ANCHORS, line)
        node: yaml.Node | None = yaml.compose(text, _LOADER)
    except yaml.MarkedYAMLError as error:
        line = first_line + (error.problem_mark.line if error.problem_mark else 0)
        raise NotYaml(error.problem or "it is not YAML", line) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise NotYaml("it holds a character that YAML does not allow", first_line) from None
    return node


def depth_after(text: str, depth: int, line: int) -> int:
    """How many brackets are still open at the end of a line."""
    for bracket in _BRACKETS.finditer(_QUOTED.sub("", text)):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > limits.NESTING:
            raise Unreadable(TOO_DEEP, line)
    return depth


def unquoted(text: str) -> str | None:
    """What YAML makes of text that is wholly one quoted string, or None if it is not."""
    if not (whole := _QUOTED.match(text)) or text[0] == "#":
        return None
    if (rest := text[whole.end() :]) and not re.fullmatch(r"\s+#.*", rest):
        return None
    try:
        node = compose(whole[0])
    except NotYaml:
        return None
    return str(node.value) if node else None
