"""A d20 meeting, with the figures that each side fights by."""

from collections import Counter

from msgspec import Struct, field

from processor.game.characters import Character
from processor.game.d20.wounds import SPOIL_AIM, SPOIL_FOOTING
from processor.game.duelling.meeting import Duellist, Meeting
from processor.game.names import Slug

PACES = 10
DEAD_AT = -10


def modifier(who: Character, ability: str) -> int:
    return (who.traits[ability] - 10) // 2


def _disabled(who: Character, places: tuple[str, ...]) -> int:
    return sum(place in places for place in who.disabilities)


def is_lame(who: Character) -> bool:
    return _disabled(who, SPOIL_FOOTING) > 0


def own_attack(who: Character) -> int:
    """The attack modifier that his own sheet shows."""
    trained = int(who.skill // 2) + who.traits["attack_bonus"]
    return modifier(who, "dexterity") + trained - 2 * _disabled(who, SPOIL_AIM)


class Ground(Struct):
    """The counters hold what cheating has done to each side, which that side may not know."""

    meeting: Meeting
    field_attack: int = 0
    attack_change: Counter[Slug] = field(default_factory=Counter)
    ac_change: Counter[Slug] = field(default_factory=Counter)
    initiative_change: Counter[Slug] = field(default_factory=Counter)
    maimed: set[Slug] = set()

    def known_attack(self, side: Duellist) -> int:
        return own_attack(side.character) + self.field_attack

    def attack(self, side: Duellist) -> int:
        return self.known_attack(side) + self.attack_change[side.slug]

    def ac(self, side: Duellist) -> int:
        who = side.character
        return 10 + modifier(who, "dexterity") - _disabled(who, SPOIL_FOOTING) + self.ac_change[side.slug]

    def initiative(self, side: Duellist) -> int:
        who = side.character
        return modifier(who, "dexterity") + who.traits["initiative_bonus"] + self.initiative_change[side.slug]
