"""Step 1: weapons, the field, seconds and doctor, and cheating."""

from typing import Literal

from msgspec import Struct

from processor.game.d20.ground import PACES, Ground, modifier
from processor.game.d20.plan import Cheat, D20Plan
from processor.game.duelling.meeting import Arrangement, Duellist, Meeting, Verdict, pairs_owned
from processor.game.house_rules import HouseRules
from processor.game.names import Slug, fold

CAUGHT_BY = 5
ABILITY: dict[Cheat, str] = {
    "tamper": "dexterity",
    "bribe": "charisma",
    "armour": "dexterity",
    "bluff": "charisma",
}


class Protest(Struct, tag="d20 protest"):
    by: Slug
    field: str
    total: int
    against: int

    @property
    def upheld(self) -> bool:
        return self.total > self.against


class FieldTaken(Struct, tag="d20 field"):
    by: Slug
    field: str
    attack: int


class Attempt(Struct, tag="d20 cheat"):
    by: Slug
    cheat: Cheat
    outcome: Literal["worked", "failed", "caught", "unaffordable"]
    roll: int | None = None
    total: int | None = None
    needed: int | None = None


def arrange(challenger: Duellist, challenged: Duellist, rules: HouseRules) -> Arrangement:
    weapons = challenged.weapons
    if weapons not in rules.weapons:
        owned = pairs_owned(rules, challenger, challenged)
        weapons = min(owned, key=lambda name: rules.weapons[name].die, default=None)
    return Arrangement(weapons, PACES, challenger.terms, challenged.slug)


def hirelings(side: Duellist, rules: HouseRules) -> dict[str, int]:
    wanting = {"second": not side.seconds, "doctor": not side.doctor}
    return {role: rules.fees[role] for role, wanted in wanting.items() if wanted}


def choose_field(ground: Ground) -> list[Protest | FieldTaken]:
    meeting = ground.meeting
    challenger, challenged = meeting.sides
    events: list[Protest | FieldTaken] = []
    chooser, field = challenger, D20Plan.of(challenger.plan).field or ""
    if (other := D20Plan.of(challenged.plan).protest_field) and fold(other) != fold(field):
        protest = Protest(challenged.slug, other, _plea(meeting, challenged), _plea(meeting, challenger))
        events.append(protest)
        if protest.upheld:
            chooser, field = challenged, other
    if field:
        listed = {fold(name): entry.attack for name, entry in meeting.rules.fields.items()}
        ground.field_attack = listed.get(fold(field), 0)
        events.append(FieldTaken(chooser.slug, field, ground.field_attack))
    return events


def _plea(meeting: Meeting, side: Duellist) -> int:
    charm = modifier(side.seconds[0], "charisma") if side.seconds else 0
    return meeting.roll(0, side, "protest", 20) + charm


def try_cheat(meeting: Meeting, side: Duellist, cheat: Cheat) -> Attempt:
    who, rival = side.character, meeting.facing(side)
    price = meeting.rules.fees[cheat]
    # The fees come first, or a bribe could leave him on the ground with no doctor.
    if price > who.cash - sum(hirelings(side, meeting.rules).values()):
        return Attempt(side.slug, cheat, "unaffordable")
    meeting.ledger.post(who, "cash", -price, "cheat", rival.slug, cheat)
    roll = meeting.roll(0, side, "cheat", 20)
    total = roll + modifier(who, ABILITY[cheat])
    needed = 10 + modifier(rival.character, "wisdom") + max(len(rival.seconds), 1)
    attempt = Attempt(side.slug, cheat, "worked", roll, total, needed)
    if total < needed:
        attempt.outcome = "caught" if needed - total >= CAUGHT_BY else "failed"
    return attempt


def settle_cheats(ground: Ground, attempts: list[Attempt]) -> Verdict | None:
    """Give each cheat its effect. There is a verdict if that leaves no duel to fight."""
    meeting = ground.meeting
    if caught := tuple(attempt.by for attempt in attempts if attempt.outcome == "caught"):
        _expose(meeting, caught)
        return Verdict("forfeit", "caught", caught)
    worked = {attempt.by: attempt.cheat for attempt in attempts if attempt.outcome == "worked"}
    for side in meeting.sides:
        rival = meeting.facing(side)
        match worked.get(side.slug):
            case "tamper":
                ground.attack_change[rival.slug] -= 4
            case "bribe":
                ground.initiative_change[side.slug] += 5
            case "armour":
                ground.ac_change[side.slug] += 4
            case "bluff":
                stubborn = D20Plan.of(rival.plan).never_yield or rival.plan.accept_apology is False
                if not stubborn and worked.get(rival.slug) != "bluff":
                    return Verdict("reconciled", "apology", (rival.slug,))
                ground.attack_change[rival.slug] -= 2
    return None


def _expose(meeting: Meeting, caught: tuple[Slug, ...]) -> None:
    sp, post = meeting.rules.sp, meeting.ledger.post
    for side in meeting.sides:
        who, rival = side.character, meeting.facing(side).slug
        if side.slug in caught:
            post(who, "sp", -sp.cheating_per_sl * who.level, "caught_cheating", rival)
        else:
            post(who, "sp", sp.cheat_exposed, "cheat_exposed", rival)
