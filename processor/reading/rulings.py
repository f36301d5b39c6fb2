"""The GM's rulings, from gm.yaml."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from typing import Any

from processor.game.affairs import WIFE, Pair, pair_of
from processor.game.characters import MOST_LEVEL
from processor.game.house_rules import MOST_CROWNS, MOST_POINTS
from processor.game.ledger import ACCOUNTS, Account
from processor.game.names import Slug, fold
from processor.game.orders import Plan
from processor.game.problems import Problem
from processor.game.rulings import Adjustment, Challenge, Grant, Revival, Rulings, SwordDuel
from processor.reading import limits, values
from processor.reading.complaints import Complaints, Unclear, Unreadable, either, shown
from processor.reading.context import Context
from processor.reading.entries import Entry, entries_in
from processor.reading.envelope import Block, lines_of
from processor.reading.fields import Fields, Parser, listed, single
from processor.reading.plans import plan_parsers, public
from processor.reading.text import decode, tidy
from processor.reading.vocabulary import CODE_PLAN_KEYS, RULINGS, SECTIONS

_USUAL_CAUSES = (WIFE, "mistress", "regiment", "insult")
_MOST_CHANGE = {"sp": MOST_POINTS, "cash": MOST_CROWNS, "health": MOST_POINTS, "level": MOST_LEVEL}
_BARE_ITEM = {"revive": "character", "cancel affair": "between"}
_ROW = re.compile(r"^[ \t]*+(?:[-–•*]|character:|for:|between:)", re.MULTILINE)


def change_to(account: Account, text: str, decimal_comma: bool = False) -> int | Decimal:
    if account == "skill":
        return values.number(text, -9, 9, places=2)
    return values.whole(text, -_MOST_CHANGE[account], _MOST_CHANGE[account], decimal_comma)


def read_rulings(data: bytes, file: str, context: Context) -> tuple[Rulings, list[Problem]]:
    reader = _Reader(context, Complaints(file))
    with reader.complaints.whole_file():
        text = tidy(decode(data, limits.SHEET_BYTES))
        if text.count("\n") > 10 * limits.ROWS or sum(1 for _ in _ROW.finditer(text)) > limits.ROWS:
            raise Unreadable(f"The file has more than the limit of {limits.ROWS:,} rulings. Shorten it.")
        reader.read(entries_in(Block(lines_of(text), marked=True), RULINGS, reader.complaints))
    return reader.rulings, reader.complaints.problems


def _items(entries: list[Entry]) -> Iterator[list[Entry]]:
    """A bullet starts an item. Where all lines have one or none has, the first key does, when repeated."""
    by_bullet = len({entry.bullet for entry in entries}) == 2
    item: list[Entry] = []
    for entry in entries:
        if item and (entry.bullet if by_bullet else entry.key == item[0].key):
            yield item
            item = []
        item.append(entry)
    if item:
        yield item


class _Reader:
    def __init__(self, context: Context, complaints: Complaints) -> None:
        self.context = context
        self.complaints = complaints
        self.rulings = Rulings()
        self.pairs: set[tuple[str, Pair]] = set()
        self.revived: set[Slug] = set()
        self.cancelled: set[Pair] = set()
        self.over_a_wife = {pair_of(*pair) for pair, whys in context.causes.items() if WIFE in whys}
        name = single(context.cast.find)
        self.parsers: dict[str, Parser[Any]] = {
            **plan_parsers(context),
            **dict.fromkeys(("for", "against", "character", "challenger", "challenged"), name),
            **{str(account): single(partial(change_to, account)) for account in ACCOUNTS},
            "why": single(lambda text: fold(text) if fold(text) in _USUAL_CAUSES else values.phrase(text)),
            "reason": single(values.phrase),
            "between": listed(self._two),
            "winner": single(
                lambda text: "" if fold(text) in ("draw", "a draw") else context.cast.find(text)
            ),
            "damage": listed(self._damage),
            "accepted": single(values.yes_or_no),
        }

    def read(self, entries: list[Entry]) -> None:
        fields = Fields(entries, RULINGS, True, self.complaints)
        sections: dict[str, list[list[Entry]]] = {section: [] for section in SECTIONS}
        section, top, lines = "", dict[str, Any](), dict[str, int]()
        for entry in entries:
            if not entry.key:
                fields.stray(entry)
            elif entry.key == "notice":
                if notice := fields.value(entry, single(self._notice)):
                    fields.keep(top, lines, entry, notice)
            elif entry.key in SECTIONS:
                section = entry.key
                sections[section].append(self._bare_items(entry))
            elif entry.key in SECTIONS.get(section, ()):
                sections[section][-1].append(entry)
            else:
                homes = either(f'"{name}:"' for name, keys in SECTIONS.items() if entry.key in keys)
                self.complaints.error(
                    entry.line, f'"{entry.key}" does not belong here. Put it under {homes}.'
                )
        self.rulings.notice = top.get("notice", "")
        # In the order that the month applies them, since one ruling can make another possible.
        for section, add in (
            ("revive", self._revive),
            ("causes", self._cause),
            ("cancel affair", self._cancel),
            ("challenges", self._challenge),
            ("adjust", self._adjust),
            ("sword duels", self._sword_duel),
        ):
            for item in (item for run in sections[section] for item in _items(run)):
                if (given := self._values(item, fields)) is not None:
                    with self.complaints.at(item[0].line):
                        add(given)

    def _bare_items(self, heading: Entry) -> list[Entry]:
        """`revive` and `cancel affair` can list names without keys."""
        run_on = [(line.number, line.text) for line in heading.run_on]
        written = [
            (line, text) for line, text in [(heading.line, heading.value), *heading.items, *run_on] if text
        ]
        if heading.key == "cancel affair" and len(written) == 2 and written[0][0] == written[1][0]:
            written = (
                [(heading.line, f"{written[0][1]}, {written[1][1]}")] if "," not in written[0][1] else written
            )
        if key := _BARE_ITEM.get(heading.key):
            return [Entry(line, key, key, text, bullet=True) for line, text in written]
        for line, text in written:
            keys = ", ".join(SECTIONS[heading.key])
            self.complaints.error(line, f"{shown(text)} was not read. Give each part its own line: {keys}.")
        return []

    def _values(self, item: list[Entry], fields: Fields) -> dict[str, Any] | None:
        given: dict[str, Any] = {}
        lines: dict[str, int] = {}
        understood = True
        for entry in item:
            if not entry.empty:
                value = fields.value(entry, self.parsers[entry.key])
                understood &= value is not None
                fields.keep(given, lines, entry, value)
        return given if given and understood else None

    def _notice(self, text: str) -> str:
        values.phrase(text, limits.FREE_TEXT)
        return public(text, self.context)

    def _two(self, names: list[str]) -> Pair:
        found = self.context.cast.find_all(names)
        if len(found) != 2:
            raise Unclear("Name two characters, with a comma between them.")
        return found[0], found[1]

    def _damage(self, items: list[str]) -> dict[Slug, int]:
        damage: dict[Slug, int] = {}
        for item in items:
            if not (found := re.fullmatch(r"(.+?)[: ] ?(\S+)", values.phrase(item))):
                raise Unclear(f'{shown(item)} is not clear. Write the damage taken like "NAME: 40".')
            if (slug := self.context.cast.find(found[1])) in damage:
                raise Unclear(f"Damage is given twice for {shown(found[1])}. Keep one figure.")
            damage[slug] = values.whole(found[2], 0, MOST_POINTS)
        return damage

    def _living(self, *slugs: Slug) -> None:
        for who in (self.context.cast.characters[slug] for slug in slugs):
            if not who.alive and who.slug not in self.revived:
                raise Unclear(f'{who.name} is {who.fate}. Take this out, or add a "revive" ruling.')

    def _opponents(self, one: Slug, other: Slug) -> Pair:
        self._living(one, other)
        if one == other or self.context.same_player(one, other):
            raise Unclear("Both sides have the same player, so they can have no affair. Check the names.")
        return pair_of(one, other)

    def _once(self, ruling: str, pair: Pair) -> None:
        if (ruling, pair) in self.pairs:
            raise Unclear(f"These two already have {ruling}. Keep one.")
        self.pairs.add((ruling, pair))

    def _revive(self, given: dict[str, Any]) -> None:
        (slug,) = _needs(given, "character")
        if self.context.cast.characters[slug].alive:
            raise Unclear(f"{self.context.cast.name_of(slug)} is alive. Take this out.")
        if given.get("health", 1) < 1:
            raise Unclear("The revived need a health of 1 or more.")
        self.revived.add(slug)
        self.rulings.revive.append(Revival(slug, given.get("health")))

    def _cause(self, given: dict[str, Any]) -> None:
        holder, against = _needs(given, "for", "against")
        pair = self._opponents(holder, against)
        if given.get("why") == WIFE:
            self.over_a_wife.add(pair)
        self.rulings.causes.append(Grant(holder, against, given.get("why", "")))

    def _cancel(self, given: dict[str, Any]) -> None:
        pair = pair_of(*given["between"])
        if pair not in self.context.affairs:
            raise Unclear('These two have no affair to cancel. "tenpaces status" lists the queue.')
        self.cancelled.add(pair)
        self.rulings.cancel_affair.append(pair)

    def _challenge(self, given: dict[str, Any]) -> None:
        if "against" in given:
            given.setdefault("challenged", given["against"])
        sides = given.get("between") or _needs(given, "challenger", "challenged")
        pair = self._opponents(*sides)
        if pair in self.context.affairs and pair not in self.cancelled:
            raise Unclear('These two have an affair already. To replace it, add a "cancel affair" ruling.')
        self._once("a challenge", pair)
        for key in given.keys() & CODE_PLAN_KEYS.keys() - set(self.context.code.plan_keys):
            raise Unclear(f'"{key}" belongs to the {CODE_PLAN_KEYS[key].title} code. Take it out.')
        plan = Plan(**{key: given[key] for key in ("weapons", "paces", "terms", "field") if key in given})
        self.rulings.challenges.append(Challenge(sides[0], sides[1], plan, given.get("accepted", False)))

    def _adjust(self, given: dict[str, Any]) -> None:
        (slug,) = _needs(given, "character")
        self._living(slug)
        if not any(account in given for account in ACCOUNTS):
            raise Unclear(f"This changes nothing. Add {either(ACCOUNTS)}.")
        reason = given.get("reason", "")
        self.rulings.adjust += [
            Adjustment(slug, name, given[name], reason) for name in ACCOUNTS if name in given
        ]

    def _sword_duel(self, given: dict[str, Any]) -> None:
        between, winner = _needs(given, "between", "winner")
        pair, damage = self._opponents(*between), given.get("damage", {})
        if not self.context.code.allows_swords:
            raise Unclear(f'The {self.context.code.title} code has no sword duels. Use "adjust" instead.')
        if pair in self.over_a_wife:
            raise Unclear("An affair over a wife must be fought with pistols (36.14). Take this out.")
        if not {*filter(None, [winner]), *damage} <= set(pair):
            raise Unclear('The winner and the wounded must be among the two named in "between".')
        self._once("a sword duel", pair)
        self.rulings.sword_duels.append(SwordDuel(between, winner or None, damage))


def _needs(given: dict[str, Any], *keys: str) -> list[Any]:
    for key in keys:
        if key not in given:
            raise Unclear(f'This ruling has no "{key}". Add a line for it.')
    return [given[key] for key in keys]
