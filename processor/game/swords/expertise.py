"""Gaining Expertise: by practice, by duty and by winning."""

from decimal import Decimal

from processor.game.characters import Character
from processor.game.events import Why
from processor.game.house_rules import HouseRules
from processor.game.ledger import Ledger, Reason, expertise_with
from processor.game.names import Slug
from processor.game.swords.routines import regiments_blade


def gain_expertise(
    ledger: Ledger,
    who: Character,
    blade: str,
    gain: Decimal,
    rules: HouseRules,
    reason: Reason,
    rival: Slug = "",
) -> None:
    """One whom the roster has put above the limit stays where he is."""
    room = max(rules.fencing.most_expertise - who.blades.get(blade, Decimal(0)), Decimal(0))
    ledger.post(who, expertise_with(blade), min(gain, room), reason, rival, "duty" * (reason == "activity"))


def cost_of_practice(who: Character, blade: str, rules: HouseRules) -> int:
    return 0 if blade == regiments_blade(who, rules) else who.level * rules.fencing.cost_per_sl


def bar_to_practice(who: Character, blade: str, rules: HouseRules) -> Why | None:
    if not (rules.swords_fought and blade in rules.blades):
        return "unknown"
    if who.blades.get(blade, 0) >= rules.fencing.most_expertise:
        return "top_expertise"
    return "cash" if cost_of_practice(who, blade, rules) > who.cash else None


def practise(ledger: Ledger, who: Character, blade: str, rules: HouseRules) -> None:
    ledger.post(who, "cash", -cost_of_practice(who, blade, rules), "fencing")
    gain_expertise(ledger, who, blade, rules.fencing.practice, rules, "fencing")


def drill(ledger: Ledger, who: Character, rules: HouseRules) -> None:
    if rules.swords_fought and (blade := regiments_blade(who, rules)):
        gain_expertise(ledger, who, blade, rules.fencing.duty, rules, "activity")
