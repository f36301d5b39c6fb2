"""Lines into a flat list of `key: value` entries.

YAML itself cannot do this, because it gives meaning to the indentation that mail programs destroy.
"""

import re
from itertools import pairwise

import yaml
from msgspec import Struct

from processor.reading import limits
from processor.reading.complaints import Complaints, Unreadable
from processor.reading.envelope import Block, Line
from processor.reading.free_text import FENCE, SIGN_OFF, SIGNATURE, take_free_text
from processor.reading.text import straight, tidy
from processor.reading.vocabulary import BULLET, Keyed, Vocabulary
from processor.reading.yaml_nodes import NO_ANCHORS, TOO_DEEP, NotYaml, compose, depth_after, unquoted

_BULLETS = re.compile(rf"(?:{BULLET} *+)*+")
_COMMENT = re.compile(r"(?<!\S)#(?!\d).*")
_YAML_MAGIC = re.compile(r"&\w|\*\w[^*]*$|![\w!<]|<<:|%TAG")
_RULED_OFF = re.compile(r"[-_=*.~—–]{3,}")
_NULLS = ("~", "null", "Null", "NULL", "[]", "''", '""')


class Entry(Struct):
    """A key and its value. An unknown key has only what was `written`; a stray line has neither."""

    line: int
    key: str
    written: str
    value: str
    column: int = 0
    bullet: bool = False
    items: list[tuple[int, str]] = []
    run_on: list[Line] = []  # the next lines, which may be the rest of a wrapped value
    signature: bool = False  # it comes after a sign-off

    @property
    def empty(self) -> bool:
        return not (self.value or self.items)


def entries_in(block: Block, words: Vocabulary, complaints: Complaints) -> list[Entry]:
    return _Scanner(block, words, complaints).scan()


def _single_spaced(lines: list[Line]) -> list[Line]:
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
    if value[:1] in ("'", '"') and (text := unquoted(value)) is not None:
        return straight(tidy(text)).strip()
    if _YAML_MAGIC.match(value):
        raise Unreadable(NO_ANCHORS, line)
    if "#" in value and not value.lower().startswith("other"):
        value = _COMMENT.sub("", value).rstrip()
    return "" if value in _NULLS else straight(value)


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

    def scan(self) -> list[Entry]:
        after_blank = False
        while self.next < len(self.lines):
            line = self.lines[self.next]
            self.next += 1
            if line.text and line.text[0] != "#":
                self._take(line, after_blank)
            after_blank = not line.text
        return self.entries

    def _take(self, line: Line, after_blank: bool) -> None:
        keyed = self.words.split(line.text)
        if keyed and keyed.key:
            self._take_key(line, keyed)
            return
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
            if keyed:
                _plain(keyed.value, line.number)
                depth_after(keyed.value, 0, line.number)
            self.open = None
            self.entries.append(
                Entry(line.number, "", keyed.written if keyed else "", rest, 0, bullet, signature=self.signed)
            )

    def _take_key(self, line: Line, keyed: Keyed) -> None:
        entry = Entry(
            line.number, keyed.key, keyed.written, "", line.indent + len(keyed.bullet), bool(keyed.bullet)
        )
        if len(keyed.bullet.split()) > limits.NESTING:
            raise Unreadable(TOO_DEEP, line.number)
        self.entries.append(entry)
        self.open, self.begun, self.signed = None, True, False
        if keyed.key in self.words.free_text:
            entry.value, self.next = take_free_text(
                keyed.value,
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
            entry.value = _plain(keyed.value, line.number)
            self.open = entry

    def _continues(self, line: Line, text: str, bullet: bool, keyed: Keyed | None, after_blank: bool) -> bool:
        """Add a line to the open entry, as an item of its list or the rest of its value."""
        entry = self.open
        if entry is None:
            return False
        if entry.value:
            if bullet or keyed or (after_blank and not entry.value.endswith(",")):
                return False
            entry.run_on.append(Line(line.number, line.indent, _plain(text, line.number)))
            return True
        if keyed and entry.key not in self.words.pairs and (not bullet or entry.key in self.words.headings):
            return False
        if after_blank and not (bullet or keyed) and line.indent <= entry.column:
            return False
        entry.items.append((line.number, _plain(text, line.number)))
        return True

    def _take_brackets(self, line: Line, text: str, entry: Entry | None, bullet: bool) -> None:
        rows, end = [text], self.next
        depth = depth_after(text, 0, line.number)
        while depth > 0 and end < len(self.lines):
            later = self.lines[end]
            rows += [""] * (later.number - line.number - len(rows)) + [later.text]
            depth, end = depth_after(later.text, depth, later.number), end + 1
        source = "\n".join(rows)
        try:
            node = compose(source if '"' in source else straight(source), line.number)
        except NotYaml as why:
            self.complaints.error(
                line.number, f"What is in brackets cannot be read: {why}. Write it without brackets."
            )
            self.next = end if depth <= 0 else self.next
            return
        self.next, self.begun = end, True
        if node:
            self._take_node(node, line.number, entry, as_item=bullet)

    def _take_node(self, node: yaml.Node, top: int, entry: Entry | None, as_item: bool) -> None:
        line = top + node.start_mark.line
        if isinstance(node, yaml.MappingNode) and not (entry and entry.key in self.words.pairs):
            for index, (key, value) in enumerate(node.value):
                written = _flat(key)
                inner = Entry(
                    top + key.start_mark.line, self.words.key_for(written), written, "", 2, not index
                )
                self.entries.append(inner)
                self._take_node(value, top, inner, as_item=False)
        elif entry is None:
            return
        elif isinstance(node, yaml.MappingNode):
            entry.items += [(line, f"{_flat(key)}: {_flat(value)}") for key, value in node.value]
        elif as_item:
            entry.items.append((line, _flat(node)))
        elif isinstance(node, yaml.SequenceNode):
            for item in node.value:
                self._take_node(item, top, entry, as_item=True)
        elif entry.key in self.words.free_text:
            entry.value = "" if node.value in _NULLS else tidy(node.value).strip()
        else:
            entry.value = _flat(node)


def _flat(node: yaml.Node) -> str:
    if isinstance(node, yaml.SequenceNode):
        return ", ".join(map(_flat, node.value))
    if isinstance(node, yaml.MappingNode):
        return ", ".join(f"{_flat(key)}: {_flat(value)}" for key, value in node.value)
    return "" if node.value in _NULLS else " ".join(straight(tidy(node.value)).split())
