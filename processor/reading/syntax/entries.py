"""Lines into a flat list of `key: value` entries.

YAML itself cannot do this, because it gives meaning to the indentation that mail programs destroy.
"""

import re
from itertools import pairwise, takewhile

from processor.game.names import fold
from processor.reading import limits
from processor.reading.errors import Complaints, Unreadable
from processor.reading.syntax.brackets import entries_of
from processor.reading.syntax.entry import Entry
from processor.reading.syntax.free_text import FENCE, SIGN_OFF, SIGNATURE, take_free_text
from processor.reading.syntax.layout import Block
from processor.reading.syntax.lines import TextLine
from processor.reading.syntax.vocabulary import BULLET, Keyed, Vocabulary
from processor.reading.syntax.yaml_nodes import (
    NO_ANCHORS,
    NULLS,
    TOO_DEEP,
    NotYaml,
    compose,
    left_open,
    unquoted,
)
from processor.reading.text import one_line, straight

_BULLETS = re.compile(rf"(?:{BULLET} *+)*+")
_COMMENT = re.compile(r"(?<!\S)#(?!\d).*")
_SPACED_COMMENT = re.compile(r" # .*")
_YAML_MAGIC = re.compile(r"&\w|\*\w[^*]*$|![\w!<]|<<:|%TAG")
_RULED_OFF = re.compile(r"[-_=*.~—–]{3,}")
_NUMBERED = re.compile(r"(\d\d?)[.)] ")
_QUOTED_NAME = re.compile(r"""(["'].*["']) *: *(\S+)""")
_MOST_QUOTED_LINES = 20


def entries_in(block: Block, words: Vocabulary, complaints: Complaints) -> list[Entry]:
    return _Scanner(block, words, complaints).scan()


def _single_spaced(lines: list[TextLine]) -> list[TextLine]:
    """Undo the blank line that some programs put after every line."""
    filled = [index for index, line in enumerate(lines) if line.text]
    if len(filled) < 4 or any(later - index == 1 for index, later in pairwise(filled)):
        return lines
    kept = []
    for index, later in pairwise(filled):
        kept += lines[index : index + 1 + (later - index - 1) // 2]
    return [*kept, lines[filled[-1]]]


def _plain(value: str, line: int) -> str:
    """A value without its comment or its quotation marks."""
    if value[:1] in ("“", "‘", "„", "«"):
        value = straight(value)
    if value[:1] in ("'", '"') and (text := unquoted(value)) is not None:
        return straight(one_line(text))
    if _YAML_MAGIC.match(value):
        raise Unreadable(NO_ANCHORS, line)
    if "#" in value:
        value = (_SPACED_COMMENT if value.lower().startswith("other") else _COMMENT).sub("", value).rstrip()
    return "" if value in NULLS else straight(value)


class _Scanner:
    def __init__(self, block: Block, words: Vocabulary, complaints: Complaints) -> None:
        self.lines = _single_spaced(block.lines)
        self.marked = block.marked
        self.words = words
        self.complaints = complaints
        self.entries: list[Entry] = []
        self.next = 0
        self.open: Entry | None = None  # the entry that later lines may add to
        self.begun = self.signed = False
        self.bulleted = False  # the open entry's items have bullets

    def scan(self) -> list[Entry]:
        after_blank = False
        while self.next < len(self.lines):
            line = self.lines[self.next]
            self.next += 1
            if line.text and line.text[0] != "#":
                self._take(line, after_blank)
            elif line.text:
                self._take_comment(line)
            after_blank = not line.text
        return self.entries

    def _take_comment(self, line: TextLine) -> None:
        """A duel that is struck out ends the one before, or its plan would be added to that one's."""
        keyed = self.words.split(line.text.lstrip("# "))
        if not (keyed and keyed.key in self.words.verbs and keyed.value):
            return
        above = next(
            (
                entry
                for entry in reversed(self.entries[-limits.LIST_ITEMS :])
                if entry.key in self.words.verbs
            ),
            None,
        )
        if above and above.value and fold(above.value) != fold(keyed.value):
            self.entries.append(Entry(line.number, keyed.key, keyed.written, ""))

    def _take(self, line: TextLine, after_blank: bool) -> None:
        keyed = self.words.split(line.text)
        if keyed and keyed.key:
            self._take_key(line, keyed)
            return
        if keyed and keyed.written.lower().startswith("other "):
            keyed = None  # a week's activity, whose words may have a colon
        bullets = _BULLETS.match(line.text)
        rest = line.text[bullets.end() :] if bullets else line.text
        bullet = rest != line.text
        if len(line.text[: len(line.text) - len(rest)].split()) > limits.NESTING:
            raise Unreadable(TOO_DEEP, line.number)
        if self.begun and (SIGNATURE.fullmatch(line.text) or (len(rest) < 80 and SIGN_OFF.fullmatch(rest))):
            self.open, self.signed = None, True
        elif line.text[0] == ">" or FENCE.fullmatch(line.text) or _RULED_OFF.fullmatch(line.text):
            self.open = None
        elif rest[:1] == "{" or (rest[:1] == "[" and self.open and not self.open.value):
            self._take_brackets(line, rest, self.open if self.open and not self.open.value else None, bullet)
        elif not self._continues(line, rest, bullet, keyed, after_blank):
            if keyed and not self.signed:  # only to refuse anchors and deep nesting
                _plain(keyed.value, line.number)
                left_open(keyed.value, line.number)
            self.open = None
            self.entries.append(
                Entry(line.number, "", keyed.written if keyed else "", rest, 0, bullet, signature=self.signed)
            )

    def _take_key(self, line: TextLine, keyed: Keyed) -> None:
        entry = Entry(
            line.number, keyed.key, keyed.written, "", line.indent + len(keyed.bullet), bool(keyed.bullet)
        )
        if len(keyed.bullet.split()) > limits.NESTING:
            raise Unreadable(TOO_DEEP, line.number)
        self.entries.append(entry)
        self.open, self.begun, self.signed, self.bulleted = None, True, False, False
        if keyed.key in self.words.free_text:
            entry.value, self.next = take_free_text(
                keyed,
                line,
                entry.column,
                self.lines,
                self.next,
                self.marked,
                self.words,
                self.complaints,
            )
        elif keyed.value[:1] in ("[", "{"):
            self._take_brackets(line, keyed.value, entry, bullet=False)
        else:
            entry.value = self._value(keyed.value, line)
            self.open = entry

    def _continues(
        self, line: TextLine, text: str, bullet: bool, keyed: Keyed | None, after_blank: bool
    ) -> bool:
        """Add a line to the open entry, as an item of its list or the rest of its value."""
        entry = self.open
        if entry is None:
            return False
        if entry.value:
            if bullet or keyed or (after_blank and not entry.value.endswith(",")):
                return False
            if entry.key in self.words.duel_keys and self.words.opening(text) in self.words.verbs:
                return False  # another duel, with its colon forgotten
            entry.run_on.append(TextLine(line.number, line.indent, _plain(text, line.number)))
            return True
        if keyed and entry.key not in self.words.pairs and (not bullet or entry.key in self.words.headings):
            return False
        if after_blank and not (bullet or keyed) and line.indent <= entry.column:
            return False
        if entry.key in self.words.pairs and (pair := _QUOTED_NAME.fullmatch(text[: limits.VALUE])):
            text = f"{_plain(pair[1], line.number)}: {_plain(pair[2], line.number)}"
        self._add_item(entry, line, self._value(text, line), bullet)
        return True

    def _add_item(self, entry: Entry, line: TextLine, text: str, bullet: bool) -> None:
        if self.bulleted and not bullet and len(entry.items[-1][1]) <= limits.VALUE:
            first, begun = entry.items.pop()
            entry.items.append((first, f"{begun} {text}".strip()))
            return
        entry.items.append((line.number, text))
        self.bulleted = bullet and entry.key not in self.words.pairs
        # Weeks and shots count by their place, so "3." must not pass for the second.
        if (numbered := _NUMBERED.match(line.text)) and int(numbered[1]) not in (1, len(entry.items)):
            self.complaints.error(
                line.number,
                f"This is numbered {numbered[1]}, but is item {len(entry.items)} of its list. "
                "List them all, in order.",
            )

    def _value(self, text: str, line: TextLine) -> str:
        """A value in quotation marks may go on over deeper lines, as programs write a long one."""
        if text[:1] in ("'", '"') and unquoted(text) is None:
            rest = self.lines[self.next : self.next + _MOST_QUOTED_LINES]
            rows = [text]
            for later in takewhile(lambda later: later.indent > line.indent or not later.text, rest):
                rows.append(later.text)
                if text[0] in later.text and unquoted("\n".join(rows)) is not None:
                    self.next += len(rows) - 1
                    return _plain("\n".join(rows), line.number)
        return _plain(text, line.number)

    def _take_brackets(self, line: TextLine, text: str, entry: Entry | None, bullet: bool) -> None:
        rows, end = [text], self.next
        depth, before = left_open(text, line.number)
        while depth > 0 and end < len(self.lines):
            later = self.lines[end]
            rows += [""] * (later.number - line.number - len(rows)) + [later.text]
            depth, before = left_open(later.text, later.number, depth, before)
            end += 1
        try:
            node = compose("\n".join(rows), line.number)
        except NotYaml as why:
            self.complaints.error(
                line.number, f"What is in brackets cannot be read: {why}. Write it without brackets."
            )
            self.next = end if depth <= 0 else self.next
            return
        self.next, self.begun = end, True
        if node:
            self.entries += entries_of(node, line.number, entry, self.words, as_item=bullet)
