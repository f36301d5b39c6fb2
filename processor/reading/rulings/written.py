"""The rulings of gm.yaml as they are written, so that one can be shown, changed or taken out."""

from bisect import bisect_right
from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from processor.reading.context import Context
from processor.reading.errors import Complaints
from processor.reading.rulings.keys import ruling_words, sections_in
from processor.reading.rulings.reader import items_in
from processor.reading.syntax.entries import entries_in
from processor.reading.syntax.entry import Entry
from processor.reading.syntax.layout import Block
from processor.reading.syntax.lines import lines_of


class WrittenRuling(Struct):
    """It is `alone` if its lines hold nothing else. `heading` is that one's line, if it has no other."""

    section: str
    line: int
    last: int
    given: dict[str, str]
    alone: bool = True
    heading: int = 0


def rulings_as_written(text: str, context: Context) -> list[WrittenRuling]:
    complaints, entries = Complaints(""), []
    with complaints.whole_file():
        words = ruling_words(context.rules)
        entries = entries_in(Block(lines_of(text), marked=True), words, complaints)
    starts = [*(entry.line for entry in entries), text.count("\n") + 2]
    sharing = Counter(starts)

    def written(section: str, item: list[Entry], given: dict[str, str]) -> WrittenRuling:
        last = starts[bisect_right(starts, item[-1].line)] - 1
        alone = sum(sharing[line] for line in {entry.line for entry in item}) == len(item)
        return WrittenRuling(section, item[0].line, last, given, alone)

    runs: list[tuple[Entry | None, list[Entry]]] = [(None, [])]
    rulings, sections = [], sections_in(context.rules)
    for entry in entries:
        if entry.key == "notice":
            rulings.append(written("notice", [entry], {"text": _said(entry)}))
        elif entry.key in sections:
            runs.append((entry, []))
        elif entry.key:
            runs[-1][1].append(entry)
    for heading, run in runs:
        section = heading.key if heading else ""
        found = [written(section, item, {it.key: _said(it) for it in item}) for item in items_in(run)]
        if heading and not heading.empty:  # names alone, with no keys
            found.append(replace(written(section, [heading], {"": _said(heading)}), alone=False))
        elif heading and len(found) == 1:
            found[0].heading = heading.line
        rulings += found
    return sorted(rulings, key=lambda it: it.line)


def _said(entry: Entry) -> str:
    return ", ".join(text for _, text in entry.parts)
