"""Where the orders are in a file or a message: each character's set, apart from whatever is quoted."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from processor.reading.syntax.lines import SUGGESTION_LEFT_OUT, TextLine, lines_of, with_press_marked
from processor.reading.syntax.mail.quotes import Parted, without_our_suggestion, without_quotes
from processor.reading.syntax.vocabulary import Keyed, Vocabulary

_HEADING = {"month", "key"}


class Block(Struct):
    lines: list[TextLine]
    marked: bool
    doubtful: bool = False  # it may be quoted mail


class Layout(Struct):
    """`outside` is what is not between the markers, if there are any."""

    blocks: list[Block]
    outside: list[TextLine]
    parted: Parted

    @property
    def quoted(self) -> int:
        """The line of the first orders that were passed over as quoted mail."""
        return next((line.number for line in self.parted.quoted if line.names_a_character), 0)

    @property
    def suggestion(self) -> list[TextLine]:
        """The mark of a suggested month that he may have meant to send, and that was taken out."""
        return [it for it in (*self.parted.own, *self.parted.doubtful) if it.text == SUGGESTION_LEFT_OUT][:1]


def layout_of(text: str, mailed: bool, words: Vocabulary) -> Layout:
    parted = without_quotes(without_our_suggestion(with_press_marked(lines_of(text))), mailed, words)
    blocks, outside = _blocks(parted.own)
    doubtful = [Block(block.lines, block.marked, doubtful=True) for block in _blocks(parted.doubtful)[0]]
    return Layout(blocks + doubtful, outside, parted)


def _blocks(lines: list[TextLine]) -> tuple[list[Block], list[TextLine]]:
    blocks: list[Block] = []
    outside: list[TextLine] = []
    gathering, inside = outside, False
    for line in lines:
        if not (marker := line.marks("orders")):
            gathering.append(line)
        elif marker == "begin":
            gathering, inside = [], True
            blocks.append(Block(gathering, marked=False))
        elif inside:
            blocks[-1].marked = True
            gathering, inside = outside, False
        elif not blocks:
            blocks, outside = [Block(outside, marked=False)], []
            gathering = outside
    if len(blocks) == 1 and not any(line.names_a_character for line in outside):
        # Press is press wherever it is, so long as it is plain whose.
        press = {line for line in outside if line.is_press or line.marks("press")}
        blocks[0].lines = sorted([*blocks[0].lines, *press])
        outside = [line for line in outside if line not in press]
    return (blocks, outside) if blocks else ([Block(outside, marked=False)], [])


def by_character(block: Block, words: Vocabulary, names_one: Callable[[str], bool]) -> list[Block]:
    """Split where a second character is named. A month or key just above the name may go with it."""
    keyed = list(keys_of(block.lines, words))
    keys = [it.key for _, it in keyed]
    starts, first = [0], 0  # `first` is the place in `keyed` at which the last set began
    for place in [place for place, key in enumerate(keys) if key == "character"][1:]:
        after_prose = keys[place - 1] in words.free_text
        if (
            after_prose
            and not names_one(keyed[place][1].value)
            and not {*keys[place + 1 : place + 2]} & _HEADING
        ):
            continue  # a line of that prose
        start = place
        while place - start < len(_HEADING) and keys[start - 1] in _HEADING & {*keys[first : start - 1]}:
            start -= 1
        starts.append(keyed[first := start][0])
    return [
        replace(block, lines=block.lines[start:end]) for start, end in pairwise([*starts, len(block.lines)])
    ]


def keys_of(lines: list[TextLine], words: Vocabulary) -> Iterator[tuple[int, Keyed]]:
    """The index and key of each line that has one. What is indented under free text has none."""
    margin = None
    for index, line in enumerate(lines):
        if line.is_press or (margin is not None and line.indent > margin):
            continue
        if (keyed := words.split(line.text.lstrip("[{ "))) and keyed.key:
            margin = line.indent + len(keyed.bullet) if keyed.key in words.free_text else None
            yield index, keyed
