"""One `key: value` of an order file or of gm.yaml."""

from msgspec import Struct

from processor.reading.syntax.lines import TextLine

HEADING = ("character", "month", "key")  # which says whose orders they are


class Entry(Struct):
    """A key and its value. An unknown key has only what was `written`; a stray line has neither."""

    line: int
    key: str
    written: str
    value: str
    column: int = 0
    bullet: bool = False
    items: list[tuple[int, str]] = []
    run_on: list[TextLine] = []  # the next lines, which may be the rest of a wrapped value
    signature: bool = False  # it comes after a sign-off, or reads like part of a signature
    after_chat: bool = False  # it comes after another line that was no order
    condition_to: int = 0  # it is or has a condition, which reaches down to that line
    plain: str = ""  # the words that it was taken from, if they had no key
    left_out: list[str] = []  # asides, such as his own sums
    advice: str = ""  # on one that is not understood, in place of the usual
    is_talk: bool = False  # it shares a line with an order, and has nothing of one in it
    opens_a_duel: bool = False  # it was not understood, but begins like one
    is_needless: bool = False  # it asks for what is done without an order

    @property
    def empty(self) -> bool:
        return not (self.value or self.items)

    @property
    def as_written(self) -> str:
        """The whole of a line with no known key. Within brackets, its `value` is only what followed that."""
        return self.value if self.written in self.value else f"{self.written}: {self.value}"

    @property
    def parts(self) -> list[tuple[int, str]]:
        """Everything written under the key, each with its line."""
        run_on = [(line.number, line.text) for line in self.run_on]
        return [(line, text) for line, text in [(self.line, self.value), *self.items, *run_on] if text]
