"""The campaign between two months, indexed so that a question about one character is quick in any town."""

from collections import Counter

from processor.game.affairs import Cause, Pair
from processor.game.army import Army, colonels_among
from processor.game.characters import heirs_among, keepers_among, ranks_among
from processor.game.house_rules import HouseRules
from processor.game.names import Slug, fold
from processor.game.record import State


class Directory:
    def __init__(self, state: State, rules: HouseRules, players: dict[Slug, int] | None = None) -> None:
        self.state, self.month, self.rules, self.players = state, state.month, rules, players or {}
        self.names = {fold(who.name) for who in state.characters.values()}
        self.keepers = keepers_among(state.characters.values())
        self.army = Army.in_month(state.month, state.season, rules)
        # Those who can have weeks.
        self.in_town = {
            slug: who
            for slug, who in state.characters.items()
            if who.alive and who.in_town and not self.army.must_march(who)
        }
        self.rivals_in_town = [who for who in self.in_town.values() if who.rival]
        self.heirs = heirs_among(state.characters.values())
        self.strangers = state.strangers if rules.court else None
        self.ranks_held = ranks_among(state.characters.values())
        self.ranks_filled = self.ranks_held + (self.strangers.counted() if self.strangers else Counter())
        self.colonels = {who.slug for who in colonels_among(state.characters.values(), rules).values()}
        self.office_holders = self.colonels | {who.slug for who in state.characters.values() if who.post}
        self.affairs = {affair.pair: affair for affair in state.affairs}
        self.pairs: dict[Slug, list[Pair]] = {}
        for pair in self.affairs:
            for slug in pair:
                self.pairs.setdefault(slug, []).append(pair)
        self.causes: dict[Slug, list[Cause]] = {}
        for cause in state.causes:
            self.causes.setdefault(cause.holder, []).append(cause)

    def same_player(self, one: Slug, other: Slug) -> bool:
        return one in self.players and self.players[one] == self.players.get(other)

    def held(self, holder: Slug, against: Slug) -> tuple[str, ...]:
        """What each Cause is for, that the one has against the other."""
        return tuple(cause.why for cause in self.causes.get(holder, ()) if cause.against == against)
