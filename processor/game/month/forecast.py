"""What one player's orders would come to in a month when nobody else did anything, and what may go wrong."""

from collections.abc import Iterator

from msgspec import Struct

from processor.game.affairs import pair_of
from processor.game.duelling.meeting import Duellist, pairs_owned
from processor.game.events import Note, Skipped
from processor.game.house_rules import HouseRules
from processor.game.ledger import Line
from processor.game.month import play_phases
from processor.game.month.challenges import DuelOrderSkipped
from processor.game.month.duels import SwordsBarred
from processor.game.month.month_end import UpkeepUnpaid
from processor.game.month.rehearsal import Rehearsal, Town
from processor.game.month.rulings.recurring import ItemUnpaid
from processor.game.month.seconds import CannotServe
from processor.game.month.turn import Turn
from processor.game.names import Slug
from processor.game.orders import DuelOrder, Orders
from processor.game.plans import SWORDS, Plan


class Doubt(Struct):
    """What the player should be warned of. It is `about` that key, within the duel with `opponent` if any."""

    event: Struct
    about: str = ""
    opponent: Slug = ""


class WithoutCause(Struct):
    opponent: Slug
    cost: int


class PlanForARefusal(Struct):
    pass


class OpponentAway(Struct):
    opponent: Slug


class Unarmed(Struct):
    weapons: str


class PistolsAfterAll(Struct):
    opponent: Slug


class PlanUnclear(Struct):
    puts_off: bool


class Forecast(Struct):
    opening_cash: int
    closing_cash: int
    cash: list[Line]
    doubts: list[Doubt]


def forecast(town: Town, orders: Orders, rules: HouseRules, players: dict[Slug, int]) -> Forecast:
    """It plays the real month, so it restates no rule."""
    turn, slug = Rehearsal(town, orders, rules, players), orders.character
    play_phases(turn)
    lines = [line for line in turn.ledger.lines if line.character == slug]
    # The month stops at his being alive. He should hear of the name now, and not once he is dead.
    if orders.new_character and turn.player.alive and turn.is_taken(orders.new_character):
        turn.tell(Skipped(slug, "new character", "name_taken"))
    doubts = [doubt for note in turn.notes if note.character == slug and (doubt := _about_a_note(note))]
    doubts += [
        Doubt(WithoutCause(line.other, -int(line.amount)), opponent=line.other)
        for line in lines
        if line.reason == "no_cause" and line.amount < 0
    ]
    for duel in orders.duels:
        doubts += _about_a_duel(turn, duel, Duellist(turn.player, duel.plan, town.held(slug, duel.opponent)))
        doubts += _about_its_affair(turn, duel, town)
    standing = Plan(shots=orders.standing_shots or ())
    doubts += [Doubt(event, "standing shots") for event in turn.code.doubts(standing, rules)]
    cash = [line for line in lines if line.account == "cash"]
    return Forecast(town.state.characters[slug].cash, turn.player.cash, cash, doubts)


def _about_a_note(note: Note) -> Doubt | None:
    if isinstance(note, DuelOrderSkipped):
        return Doubt(note, opponent=note.other)
    if isinstance(note, Skipped):
        return Doubt(note, note.order)
    return Doubt(note) if isinstance(note, UpkeepUnpaid | ItemUnpaid) else None


def _about_a_duel(turn: Turn, duel: DuelOrder, side: Duellist) -> Iterator[Doubt]:
    plan, rival = duel.plan, duel.opponent
    if duel.verb == "refuse" and not plan.is_blank:
        yield Doubt(PlanForARefusal(), "", rival)
    if duel.verb in ("challenge", "accept") and turn.characters[rival].is_away_in(turn.month):
        yield Doubt(OpponentAway(rival), "", rival)
    if plan.weapons == SWORDS:
        if turn.code.propose(side, turn.rules).weapons != SWORDS:
            yield Doubt(SwordsBarred(side.slug, rival), "weapons", rival)
    elif plan.weapons and plan.weapons not in pairs_owned(turn.rules, side):
        yield Doubt(Unarmed(plan.weapons), "weapons", rival)
    for role, named in (*(("second", slug) for slug in plan.seconds), ("doctor", plan.named_doctor)):
        if named and not turn.characters[named].alive:
            yield Doubt(CannotServe(side.slug, named, role, "gone"), "", rival)
    yield from (Doubt(event, "shots", rival) for event in turn.code.doubts(plan, turn.rules))


def _about_its_affair(turn: Rehearsal, duel: DuelOrder, town: Town) -> Iterator[Doubt]:
    slug, rival = turn.player.slug, duel.opponent
    affair = turn.affairs.get(pair_of(slug, rival))
    if duel.unclear:
        yield Doubt(PlanUnclear(affair is None or "plan" not in affair.put_off), "", rival)
    if affair and affair.challenger == rival and affair.answer == "accept" and not duel.plan.weapons:
        # His letter has told him whether his challenger has Cause.
        sides = [
            Duellist(turn.characters[it], affair.plan_of(it), town.held(it, affair.opponent_of(it)))
            for it in affair.sides
        ]
        named = turn.code.propose(sides[0], turn.rules).weapons
        if (
            named == SWORDS
            and turn.code.arrange(sides[0], sides[1], turn.rules, turn.version).weapons != SWORDS
        ):
            yield Doubt(PistolsAfterAll(rival), "", rival)
