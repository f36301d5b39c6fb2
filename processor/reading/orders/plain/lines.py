"""One line as the orders in its sentences, and the text that is left over."""

import re
from typing import NamedTuple

from processor.game.names import fold
from processor.reading.orders.keys import VERBS
from processor.reading.orders.plain.sentences import Order, SentenceReader, Setting
from processor.reading.orders.weeks.phrases import LONGEST
from processor.reading.orders.weeks.reader import WeekReader
from processor.reading.syntax.asides import without_asides
from processor.reading.syntax.hedges import is_hedged

# It may be only an abbreviation's, so the longest run of sentences that is understood is taken as one.
STOP = re.compile(r"(?<=[.!?;]) +(?![^(\[]*[)\]])")
_MOST_SENTENCES = 12
_ABOUT_A_DUEL = re.compile(rf"(?i)\W*(?:{'|'.join(VERBS)}|apologize|decline|duel|call)\b")
# A few words of reason can follow these two, and are left out as if they were in brackets.
_GROUNDS = re.compile(
    r"(?i)^((?:challenge|pay|give|send) .+?) ((?:for|over) (?:(?:the|his|her|my|that) )?[\w']+(?: [\w']+)?)"
    r"(?=[,;.]| \(|$)"
)


class Sentence(NamedTuple):
    """With no `orders` it was not understood. `asides` were left out of it."""

    text: str
    orders: tuple[Order, ...] = ()
    asides: tuple[str, ...] = ()


def is_about_a_duel(text: str) -> bool:
    return bool(_ABOUT_A_DUEL.match(text))


class LineReader:
    def __init__(self, sentences: SentenceReader, weeks: WeekReader) -> None:
        self.sentences, self._weeks = sentences, weeks

    def sentences_in(self, line: str, setting: Setting) -> list[Sentence]:
        """There are none if it has no order, or if what is not understood might take one back."""
        pieces = STOP.split(line) if len(line) <= 2 * LONGEST else []
        found: list[Sentence] = []
        while 0 < len(pieces) <= _MOST_SENTENCES:
            count, sentence = self._longest_run(pieces, setting)
            found.append(sentence)
            del pieces[:count]
            if sentence.orders:
                setting = setting._replace(in_a_duel=self.sentences.is_of_a_duel(sentence.orders[-1].key))
            elif is_about_a_duel(sentence.text):
                setting = setting._replace(in_a_duel=True)
        unread = [it.text for it in found if not it.orders]
        return [] if len(unread) == len(found) or any(map(is_hedged, unread)) else found

    def _longest_run(self, pieces: list[str], setting: Setting) -> tuple[int, Sentence]:
        for count in range(len(pieces), 0, -1):
            if (sentence := self._sentence(" ".join(pieces[:count]), setting)).orders:
                return count, sentence
        return 1, Sentence(pieces[0])

    def _sentence(self, text: str, setting: Setting) -> Sentence:
        """What is in brackets is read if it can be, and only then left out."""
        if orders := self._orders_in(text, setting):
            return Sentence(text, orders)
        rest, asides = self.without_asides(_GROUNDS.sub(r"\1 (\2)", text))
        if asides and (orders := self._orders_in(rest, setting)):
            return Sentence(text, orders, tuple(asides))
        return Sentence(text)

    def _orders_in(self, text: str, setting: Setting) -> tuple[Order, ...]:
        orders = self.sentences.orders_in(text, setting)
        if orders or not is_about_a_duel(text):
            return orders
        # Its plan may be in brackets.
        return self.sentences.orders_in(text.replace(" (", ", ").replace(")", ""), setting)

    def without_asides(self, text: str, is_a_week: bool = False) -> tuple[str, list[str]]:
        return without_asides(text, is_a_week, self.has_words_of_an_order)

    def has_words_of_an_order(self, text: str, names_count: bool = True) -> bool:
        """Whether it has anything in it that orders are made of, and so cannot be a mere remark."""
        words, in_a_duel = fold(text[:LONGEST]).split(), Setting(in_a_duel=True)
        return (
            any(self.sentences.opens_an_order(word) for word in words)
            or any(self.sentences.orders_in(word, in_a_duel) for word in words)
            or (names_count and self._weeks.has_a_clause(text))
        )
