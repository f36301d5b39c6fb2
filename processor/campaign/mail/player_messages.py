"""Deciding what to do with a player's message, and what to answer."""

from datetime import datetime

from msgspec import Struct
from sqlalchemy import Connection

from processor.campaign.mail.filing import OrderFiles
from processor.campaign.month.check import said_back
from processor.campaign.month.open_month import OpenMonth
from processor.campaign.queries.history import career_in_words
from processor.game.calendar import Month, later
from processor.game.names import Slug
from processor.game.orders import Orders
from processor.mail.html import html_as_text
from processor.mail.incoming import Attachment, Incoming
from processor.problems import Problem, errors_in
from processor.reading import limits
from processor.reading.errors import Unreadable
from processor.reading.orders.mailed import Found, orders_in_message
from processor.reading.orders.reader import OrderReader, Reading
from processor.reading.syntax.vocabulary import Vocabulary
from processor.reading.text import decode
from processor.reports.rendering import macros, sentence, wrapped
from processor.store import inbox, months

_VERDICTS = ("refused", "errors", "warnings", "accepted", "history", "no history")  # gravest first
_MONTHS_AHEAD = 12
_MOST_SETS = 20
_MOST_HISTORIES = 5
_MOST_TEXT = 4 * limits.MIB  # a reply may quote a whole report


class Reply(Struct):
    """`refusals` says, for the GM, why anything could not be used."""

    verdicts: list[str] = []
    paragraphs: list[str] = []
    to_file: dict[tuple[Month, Slug], str] = {}
    refusals: list[str] = []

    @property
    def verdict(self) -> str:
        if self.to_file and "refused" in self.verdicts:
            return "partly"
        return min(self.verdicts, key=_VERDICTS.index, default="nothing")


def orders_in(message: Incoming, words: Vocabulary) -> Found:
    """From the attachments, else the plain part, else the HTML part."""
    nothing = Found(unreadable=message.trouble and f"{message.trouble}.")
    for parts in (message.attachments, message.plain, message.html):
        sets = []
        for part in parts:
            try:
                text = _text_of(part)
            except Unreadable as unreadable:
                nothing.unreadable = str(unreadable)
                continue
            found = orders_in_message(html_as_text(text) if parts is message.html else text, words)
            sets += found.sets
            nothing.quoted |= found.quoted
        if len(sets) > _MOST_SETS:
            return Found(unreadable=f"It holds more than the limit of {_MOST_SETS} sets of orders.")
        if any(len(text.encode()) > limits.ORDER_FILE_BYTES for text in sets):
            limit = limits.size_in_words(limits.ORDER_FILE_BYTES)
            return Found(unreadable=f"Its orders are longer than the limit of {limit}.")
        if sets:
            return Found(sets)
        # The HTML part says the same as the plain, and its quotes are the harder to recognise.
        if nothing.unreadable or (nothing.quoted and parts is message.plain):
            break
    return nothing


def _text_of(part: str | Attachment) -> str:
    if isinstance(part, Attachment):
        return decode(part.data, _MOST_TEXT, *part.charsets)
    if len(part) > _MOST_TEXT:
        raise Unreadable(f"Its text is longer than the limit of {limits.size_in_words(_MOST_TEXT)}.")
    return part


def _is_blank(reading: Reading) -> bool:
    return not reading.character or reading.orders == Orders(reading.character)


class Clerk:
    """Considers the messages of one player, whose characters are `own`."""

    def __init__(
        self,
        now: OpenMonth,
        order_files: OrderFiles,
        own: list[Slug],
        connection: Connection,
        received: datetime,
    ) -> None:
        self._now, self._order_files, self._own = now, order_files, own
        self._connection, self._received = connection, received
        self._context, self._reader = now.context, OrderReader(now.context)
        self._words = macros("mail/answers.txt")
        self._reply = Reply()

    def consider(self, found: Found) -> Reply:
        if not found.sets:
            self._say(self._words.nothing(found.quoted, found.unreadable))
            nothing = "it holds no orders but quoted ones" if found.quoted else "it holds no orders"
            self._reply.refusals.append(found.unreadable.rstrip(".") or nothing)
        his, orders = [], []
        for text in dict.fromkeys(found.sets):
            reading = self._reader.read(text, "", None)
            if why := self._not_his(reading):
                self._refuse(why, reading)
                continue
            his.append(reading)
            # A question alone, even one that cannot be answered, must not replace the month's orders.
            asked = reading.attempted.get("history", [])
            if not (asked and _is_blank(reading)):
                orders.append((text, reading))
            elif problems := [it for it in reading.problems if it.line in asked]:
                self._say(self._words.no_history())
                self._list(problems)
                self._reply.verdicts.append("no history")
        for text, reading in orders:
            same = [it for _, it in orders if (it.character, it.month) == (reading.character, reading.month)]
            if reading is not same[0]:
                continue
            if why := self._not_usable(reading, same):
                self._refuse(why, reading)
            else:
                self._accept(text, reading)
        self._tell_history(list(dict.fromkeys(slug for reading in his for slug in reading.history)))
        return self._reply

    def _not_his(self, reading: Reading) -> str:
        # A question needs only a key, but a name that is given must be known.
        if not reading.character and ("character" in reading.attempted or "history" not in reading.attempted):
            return "character"
        if reading.character and reading.character not in self._own:
            return "sender"
        if not reading.key:
            return "no key"
        slugs = [reading.character] if reading.character else self._own
        return "" if reading.key in (self._context.keys[slug] for slug in slugs) else "wrong key"

    def _not_usable(self, reading: Reading, same: list[Reading]) -> str:
        month, open_month = reading.month, self._now.month
        if not (reading.orders and month):
            return "no month" if reading.orders else "unreadable"
        if not open_month <= month <= later(open_month, _MONTHS_AHEAD):
            return "past" if month < open_month else "far"
        if months.load_issued(self._connection, month):
            return "revising"
        if any(other.orders != reading.orders for other in same):
            return "twice"
        slug = reading.orders.character
        if _is_blank(reading) and errors_in(reading.problems) and self._order_files.holds(month, slug):
            return "not understood"
        filed = inbox.last_filed(self._connection, month, slug)
        return "older" if filed and filed > self._received else ""

    def _refuse(self, why: str, reading: Reading) -> None:
        name = self._context.cast.name_of(reading.character) if reading.character else ""
        words = sentence(self._words.refused(why, name, reading.month or self._now.month, self._now.month))
        self._say(words)
        if why in ("character", "unreadable", "no month", "not understood"):
            self._list(reading.problems)
        self._reply.verdicts.append("refused")
        self._reply.refusals.append(words.partition(". ")[0])

    def _accept(self, text: str, reading: Reading) -> None:
        slug, month = reading.character or "", reading.month or ""
        said = said_back(reading, month, self._context)
        self._say(self._words.filed(said.character, month, bool(said.errors), month != self._now.month))
        self._reply.paragraphs.append(said.text().strip())
        self._reply.verdicts.append("errors" if said.errors else "warnings" if said.warnings else "accepted")
        self._reply.to_file[month, slug] = text

    def _tell_history(self, slugs: list[Slug]) -> None:
        for slug in slugs[:_MOST_HISTORIES]:
            name = self._context.cast.name_of(slug)
            self._reply.paragraphs.append(
                career_in_words(self._connection, slug, name, slug not in self._own)
            )
            self._reply.verdicts.append("history")
        if len(slugs) > _MOST_HISTORIES:
            self._say(self._words.too_many_histories(_MOST_HISTORIES))

    def _list(self, problems: list[Problem]) -> None:
        self._reply.paragraphs += [wrapped(problem, "! ", "!   ") for problem in problems]

    def _say(self, words: object) -> None:
        self._reply.paragraphs.append(wrapped(sentence(words)))
