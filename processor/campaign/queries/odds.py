"""Comparing a duellist's choices, by their exact odds."""

from decimal import Decimal
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from processor.game.codes import CODES
from processor.game.duelling.odds import (
    Contender,
    DuelOdds,
    Match,
    ShotOdds,
    odds_of_duel,
    odds_of_shot,
    ordinary_health,
)
from processor.game.house_rules import HouseRules
from processor.game.names import fold
from processor.game.plans import SWORDS
from processor.game.record import State
from processor.problems import Refusal
from processor.reading import values
from processor.reading.context import Context
from processor.reading.errors import Unclear, either, refusing
from processor.reading.kinds import row_reader
from processor.reading.orders.duels import DuelReader
from processor.reading.orders.grammars import plans
from processor.reading.orders.grammars.fencing import blade_named, blades_by_spelling


class Side(Struct, frozen=True):
    """One duellist, as a person described him."""

    skill: str
    health: int | None
    shots: str | None
    traits: dict[str, int]
    ac: int | None = None


class Choice(Struct):
    shots: str
    shot: ShotOdds | None
    duel: DuelOdds


def compare(
    code: str,
    rules: HouseRules | None,
    one: Side,
    other: Side,
    paces: int | None,
    weapons: str | None,
    terms: Literal["first shot", "blood"],
) -> tuple[Match, list[Choice]]:
    """The odds of `one`'s shots, or with none given, of each thing that he could do."""
    rules = rules or CODES[code].house_rules
    context = Context(State(code, ""), rules, {}, {})
    if weapons and (values.spelt(weapons) == SWORDS or blade_named(weapons, blades_by_spelling(rules))):
        raise Refusal(
            "The odds are for pistols only. A sword duel turns on the two men's routines, and hardly on dice."
        )
    with refusing():
        chosen = plans.paces(str(paces or context.code.usual_range(rules)), context)
        pair = row_reader("a weapon", rules.weapons)(weapons) if weapons else next(iter(rules.weapons))
        match = Match(
            context.code, rules, _contender(one, context), _contender(other, context), pair, chosen, terms
        )
    choices = (
        [match.one.shots] if one.shots else [(action,) for action in context.code.choices(chosen, rules)]
    )
    matches = (replace(match, one=replace(match.one, shots=shots)) for shots in choices)
    return match, [
        Choice(", ".join(map(str, it.one.shots)), odds_of_shot(it), odds_of_duel(it)) for it in matches
    ]


def _contender(side: Side, context: Context) -> Contender:
    code, traits = context.code, {}
    for written, score in (side.traits | ({} if side.ac is None else code.scores_for_ac(side.ac))).items():
        name = fold(written).replace(" ", "_")
        if name not in code.traits:
            raise Unclear(f'{code.title} characters have no "{written}". They have {either(code.traits)}.')
        traits[name] = score
    return Contender(
        Decimal(values.number(side.skill, 1, 10, places=2)),
        side.health or ordinary_health(code, context.rules),
        DuelReader(context).parsers["shots"]([side.shots]) if side.shots else (),
        traits,
    )
