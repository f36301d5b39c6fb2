"""The same reckless towns with the front on. Their seasons fall so that a year has all four."""

from msgspec.structs import replace

from processor.game.army import ALL, CallOut, Excuse, season_of
from processor.game.characters.soldiering import every_conduct
from processor.game.house_rules.front import EVERY_MISSION
from tests.game.random_campaign import random_campaign
from tests.game.random_town import REGIMENTS, Townsman

UNITS = [*REGIMENTS, "1st Foot", "3rd Foot", "Second Army", ALL]


class Soldier(Townsman):
    def __init__(self, code, seed):
        super().__init__(code, seed)
        self.rules = replace(
            self.rules, front=True, summer_begins=self.pick([6, 12, 1]), mercy=self.pick([0, 2])
        )

    def newcomer(self, dice):
        row = super().newcomer(dice)
        if self.rules.front and self.chance(0.15):
            return replace(row, regiment=None, rank=self.pick(self.rules.generals), level=12, mentions=2)
        # The roster may give a regiment two colonels, and so may this.
        return replace(row, rank="colonel", level=9) if row.regiment and self.chance(0.4) else row

    def rulings(self, state):
        rulings = super().rulings(state)
        if not self.rules.front:
            return rulings
        living = [slug for slug, who in state.characters.items() if who.alive]
        (one, other), (unit, another) = self.random.sample(living, 2), self.random.sample(UNITS, 2)
        since = self.maybe([(state.season or season_of(state.month, self.rules)).begins], 0.3)
        calls = [CallOut(unit, mission=self.maybe(EVERY_MISSION), since=since), CallOut(character=one)]
        rulings.call_out = [it for it in calls if self.chance(0.1)]
        # Most of those who are about to march are so as the summer begins.
        odds = 0.4 if state.season and state.season.is_summer and state.season.begins == state.month else 0.1
        rulings.excuse = [it for it in (Excuse(another), Excuse(character=other)) if self.chance(odds)]
        return rulings

    def orders(self, state, slug):
        orders = super().orders(state, slug)
        if not self.rules.front:
            return orders
        conducts = {}
        for prefix in (it for it in ("", "standing_") if self.chance(0.25)):
            manner = self.pick(["bravery", "poltroonery"])
            conducts[prefix + manner] = self.pick([*every_conduct(manner, 5), "none"])
        is_a_colonel = state.characters[slug].rank == "colonel"
        volunteer = self.maybe(["yes", "regiment", "brigade"], 0.4 if is_a_colonel else 0.1)
        return replace(orders, volunteer=volunteer, **conducts)


class Waverer(Soldier):
    """A GM who turns the front off and on again, whatever the season."""

    def inputs(self, state, dice, characters):
        if self.chance(0.12 if self.rules.front else 0.5):
            self.rules = replace(self.rules, front=not self.rules.front)
        return super().inputs(state, dice, characters)


def random_war(code, seed, **rest):
    return random_campaign(code, seed, author=Waverer if seed % 3 else Soldier, **{"months": 14} | rest)
