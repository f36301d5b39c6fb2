"""Whether each of the GM's rulings can be carried out, given the campaign and the rulings before it."""

from typing import Any

from processor.game.affairs import Pair, pair_of
from processor.game.ledger import ACCOUNTS
from processor.game.names import Slug
from processor.game.plans import WIFE
from processor.game.rulings import Adjustment, Challenge, Grant, Revival, Rulings
from processor.game.swords.by_the_gm import SwordDuel
from processor.reading.context import Context
from processor.reading.errors import Unclear, either
from processor.reading.orders.duels import DuelReader
from processor.reading.orders.keys import code_with
from processor.reading.rulings.keys import PLAN_KEYS


class Docket:
    """Each public method takes one ruling's values, and adds it to `rulings` or raises Unclear."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.duels = DuelReader(context)
        self.rulings = Rulings()
        self.pairs: set[tuple[str, Pair]] = set()
        self.revived: set[Slug] = set()
        self.over_a_wife = {pair_of(it.holder, it.against) for it in context.state.causes if it.why == WIFE}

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

    def revive(self, given: dict[str, Any]) -> None:
        (slug,) = _needs(given, "character")
        if self.context.cast.characters[slug].alive:
            raise Unclear(f"{self.context.cast.name_of(slug)} is alive. Take this out.")
        if slug in self.revived:
            raise Unclear(f"{self.context.cast.name_of(slug)} is revived above already. Keep one.")
        if given.get("health", 1) < 1:
            raise Unclear("The revived need a health of 1 or more.")
        self.revived.add(slug)
        self.rulings.revive.append(Revival(slug, given.get("health")))

    def cause(self, given: dict[str, Any]) -> None:
        holder, against = _needs(given, "for", "against")
        pair = self._opponents(holder, against)
        if given.get("why") == WIFE:
            self.over_a_wife.add(pair)
        self.rulings.causes.append(Grant(holder, against, given.get("why", "")))

    def cancel(self, given: dict[str, Any]) -> None:
        pair = pair_of(*given["between"])
        if pair not in self.context.town.affairs:
            raise Unclear("These two have no affair to cancel. Check the names against the queued duels.")
        self._once("a cancellation", pair)
        self.rulings.cancel_affair.append(pair)

    def challenge(self, given: dict[str, Any]) -> None:
        sides = _sides(given)
        pair = self._opponents(*sides)
        if pair in self.context.town.affairs and ("a cancellation", pair) not in self.pairs:
            raise Unclear('These two have an affair already. To replace it, add a "cancel affair" ruling.')
        self._once("a challenge", pair)
        wishes = {key: given[key] for key in PLAN_KEYS if key in given}
        for key in sorted(wishes.keys() - self.duels.parsers.keys()):
            raise Unclear(
                f'"{key}" belongs to the {code_with(key, self.context.rules).title} code. Take it out.'
            )
        plan = self.duels.plan_of(wishes)
        self.rulings.challenges.append(Challenge(*sides, plan, given.get("accepted", False)))

    def adjust(self, given: dict[str, Any]) -> None:
        (slug,) = _needs(given, "character")
        self._living(slug)
        if not any(account in given for account in ACCOUNTS):
            raise Unclear(f"This changes nothing. Add {either(ACCOUNTS)}.")
        reason = given.get("reason", "")
        self.rulings.adjust += [
            Adjustment(slug, name, given[name], reason) for name in ACCOUNTS if name in given
        ]

    def sword_duel(self, given: dict[str, Any]) -> None:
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


def _sides(given: dict[str, Any]) -> tuple[Slug, Slug]:
    """The challenger, then the challenged."""
    if "against" in given and given.setdefault("challenged", given["against"]) != given["against"]:
        raise Unclear('"against" and "challenged" name different characters. Keep one.')
    one, other = given.get("between") or _needs(given, "challenger", "challenged")
    for first, second in ((one, other), (other, one)):
        if (given.get("challenger", first), given.get("challenged", second)) == (first, second):
            return first, second
    raise Unclear('The challenger and the challenged must be the two named in "between".')


def _needs(given: dict[str, Any], *keys: str) -> list[Any]:
    for key in keys:
        if key not in given:
            raise Unclear(f'This ruling has no "{key}". Add a line for it.')
    return [given[key] for key in keys]
