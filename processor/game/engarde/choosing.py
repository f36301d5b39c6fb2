"""Who chooses weapons, range and terms (36.1, 36.14)."""

from processor.game.duelling.meeting import Arrangement, Duellist, pairs_owned
from processor.game.engarde.plan import EnGardePlan
from processor.game.house_rules import HouseRules
from processor.game.plans import SWORDS, TERMS, WIFE
from processor.game.versions import EITHER_MAY_NAME_SWORDS

USUAL_PACES = 20


def arrange(challenger: Duellist, challenged: Duellist, rules: HouseRules, version: int) -> Arrangement:
    both = [challenger, challenged]
    with_cause = [side for side in both if side.causes]
    choosers = with_cause if len(with_cause) == 1 else both
    chooser = choosers[0].slug if len(choosers) == 1 else None
    terms = min(challenger.terms, challenged.terms, key=TERMS.index)

    # Where the two must agree the milder stands, and swords are milder than any pistol.
    enough = any if version >= EITHER_MAY_NAME_SWORDS else all
    wants_swords = enough(side.weapons == SWORDS for side in choosers)
    owned = pairs_owned(rules, *both)
    wants_pistols = any(side.weapons in rules.weapons for side in both)
    for_want_of_pistols = rules.no_pistols == SWORDS and not (owned or wants_pistols)
    if (wants_swords or for_want_of_pistols) and not any(WIFE in side.causes for side in both):
        return Arrangement(SWORDS, None, terms, chooser)

    named = [name for name in rules.weapons if any(side.weapons == name for side in choosers)]
    choice = [name for name in named if name in owned] or named or owned
    weapons = min(choice, key=lambda name: rules.weapons[name].multiplier, default=None)
    paces = max(_paces_named(side, rules) for side in choosers)
    return Arrangement(weapons, paces, terms, chooser, swords_barred=wants_swords)


def propose(challenger: Duellist, rules: HouseRules) -> Arrangement:
    weapons = challenger.weapons
    if weapons == SWORDS and WIFE not in challenger.causes:
        return Arrangement(SWORDS, None, challenger.terms)
    pair = weapons if weapons in rules.weapons else None
    return Arrangement(pair, _paces_named(challenger, rules), challenger.terms)


def _paces_named(side: Duellist, rules: HouseRules) -> int:
    # A plan can outlive the house rule that added its range.
    paces = EnGardePlan.of(side.plan).paces
    return paces if paces and paces in rules.ranges else USUAL_PACES
