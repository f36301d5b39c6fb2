"""Seeded sword duels between any two men."""

from decimal import Decimal
from random import Random

from msgspec.structs import replace

from processor.game.codes import CODES
from processor.game.dice import KeyedDice
from processor.game.house_rules.blades import BLADES, ROUTINES
from processor.game.month import play_month
from processor.game.plans import TERMS
from processor.game.record import Inputs, State
from tests.game.table import MARCH, A, B, man, says

RULES = replace(CODES["engarde"].house_rules, swords="fought")


def random_fight(seed, swapped=False, equals=False):
    """The record of a month with that one duel. `equals` have one Expertise, and written routines."""
    random, men, orders = Random(seed), {}, {}
    terms = random.choice([*TERMS, "surrender", "surrender"])
    for slug, rival, challenges in ((A, B, not swapped), (B, A, swapped)):
        who = men[slug] = man(
            slug, joined=MARCH, max_health=random.randint(30, 220), pronouns=random.choice(["he", "she"])
        )
        who.traits["strength"], who.expertise = random.randint(3, 18), Decimal(10)
        who.blades = {
            it: Decimal(10 if equals else random.randint(300, 2000) / 100).quantize(Decimal("0.01"))
            for it in BLADES
        }
        routines = tuple(random.choices(list(ROUTINES), k=random.randint(int(equals), 6)))
        plan = {
            "weapons": "swords",
            "terms": terms,
            "blade": random.choice(list(BLADES)),
            "routines": routines,
        }
        orders[slug] = says(slug, "challenge" if challenges else "accept", rival, **plan)
    return play_month(State("engarde", MARCH, men), Inputs(orders), RULES, KeyedDice(str(seed), MARCH))
