"""Where press and other free text ends, and what it says."""

import re

from processor.reading.errors import Complaints, Unreadable, shown
from processor.reading.syntax.lines import TextLine
from processor.reading.syntax.vocabulary import Keyed, Vocabulary
from processor.reading.syntax.yaml_nodes import NO_ANCHORS, NULLS, unquoted
from processor.reading.text import tidy

SIGNATURE = re.compile(
    r"--|—|sent (from|with|via|using) (my|mail|outlook|yahoo|proton|gmail|samsung|aol)\b.{0,60}"
    r"|get outlook for .{0,80}|envoyé de mon .{0,30}|von meinem .{0,30} gesendet\.?",
    re.IGNORECASE,
)
SIGN_OFF = re.compile(
    r"((many )?thanks( again| a lot)?|thank you|thx|cheers|(best |kind |warm |with )?(regards|wishes)"
    r"|all the best|best|yours( sincerely| truly| faithfully)?|sincerely|take care|ta|cordialement)"
    r"([,.!]+ ?(\w+ ?){0,2})?[.!]?",
    re.IGNORECASE,
)
FENCE = re.compile(r"(```|~~~)\w*")
_COMMENT = re.compile(r"(?<!\S)#(?!\S)")
_BLOCK_SIGN = re.compile(r"([|>])[-+\d]{0,2}(\s+#.*)?")
_YAML_MAGIC = re.compile(r"!!(python|str|binary|int|map|seq|set)\b|&\w+( |$)|\*\w+$")
_MARKDOWN_BLOCK = re.compile(r"[-*+>#]|\d+[.)] ")
_NEEDS_QUOTES = re.compile(
    r""":\s|:.$|\s#|\\|''|\n\n|^.[-+.?:,\[\]{}#&*!|>'"%@`\d ]| .$|^.(yes|no|true|false|on|off|null|~|=|).$""",
    re.IGNORECASE,
)


def take_free_text(
    opening: Keyed,
    at: TextLine,
    column: int,
    lines: list[TextLine],
    start: int,
    marked: bool,
    words: Vocabulary,
    complaints: Complaints,
) -> tuple[str, int]:
    """The text of the key at `column`, and the index of the first line after it."""
    value = opening.value
    if _YAML_MAGIC.match(value):
        raise Unreadable(NO_ANCHORS, at.number)
    if (phrase := opening.key in words.phrases) and value[:1] not in ("'", '"'):
        value = _COMMENT.split(value)[0].rstrip()
    sign = _BLOCK_SIGN.fullmatch(value)
    body: list[TextLine] = []
    indented = False
    end = start
    while end < len(lines):
        line = lines[end]
        deeper = line.indent > column
        keyed = words.split(line.text)
        if line.text and not deeper:
            if (keyed and keyed.key) or line.text[0] == ">" or _closes(line, indented):
                break
            if keyed and (phrase or (not keyed.value and (indented or not sign) and _heads(lines, end))):
                break  # a misspelt key, which must not be swallowed
            if not marked and len(line.text) < 80 and SIGN_OFF.fullmatch(line.text):
                if not indented and (body or value):
                    complaints.warn(
                        line.number,
                        f"{shown(line.text)} was taken for your signature, and ends the text above it. "
                        "To keep it, put END ORDERS on a line after it.",
                    )
                break
        end += 1
        if not deeper and _is_comment(line, words, indented or not sign):
            continue
        if keyed and complaints.can_warn and (key := keyed.key or (not deeper and words.near(keyed.written))):
            complaints.warn(
                line.number,
                f"{shown(line.text)} is read as part of the text above it. If it is an order, "
                f'write "{key}:" at the very start of a line.',
            )
        indented |= deeper and bool(line.text)
        body.append(line)
    # Only a program puts a key in quotation marks, and then it does the same to every value.
    as_yaml = phrase or at.text[len(opening.bullet)] in "'\""
    return _text(value, sign[1] if sign else "", body, as_yaml), end


def _heads(lines: list[TextLine], index: int) -> bool:
    return index + 1 < len(lines) and lines[index + 1].indent > lines[index].indent


def _closes(line: TextLine, indented: bool) -> bool:
    ends_document = line.text == "..." or (line.text == "---" and indented)
    return ends_document or bool(SIGNATURE.fullmatch(line.text) or FENCE.fullmatch(line.text))


def _is_comment(line: TextLine, words: Vocabulary, as_in_yaml: bool) -> bool:
    """In a block that has lost its indentation "# News" is a heading, but a struck-out order never is."""
    if line.text[:1] != "#":
        return False
    struck_out = words.split(line.text.lstrip("# "))
    return bool(struck_out and struck_out.key) or (as_in_yaml and line.text[1:2] in ("", " "))


def _text(value: str, sign: str, body: list[TextLine], as_yaml: bool) -> str:
    margin = next((line.indent for line in body if line.text), 0)
    rows = [" " * (line.indent - margin) + line.text if line.text else "" for line in body]
    if sign == "|" or not value:
        text = "\n".join(rows).strip("\n")
        if sign or text[:1] not in ("'", '"'):
            return text
        value, *rows = text.split("\n")
    if not sign:
        # Quotation marks are the writer's own, unless YAML would have needed them.
        source = "\n".join([value, *rows]).strip()
        if source in (*NULLS, "[]"):
            return ""
        if (as_yaml or _NEEDS_QUOTES.search(source)) and (text_within := unquoted(source)) is not None:
            return tidy(text_within).strip()
        rows.insert(0, value)
    folded = [""]
    for row in rows:
        runs_on = row and folded[-1] and not _MARKDOWN_BLOCK.match(row)
        folded += [" " if runs_on else "\n", row.strip()]
    return "".join(folded).strip()
