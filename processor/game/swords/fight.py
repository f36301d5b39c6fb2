"""A sword duel, fought from the two men's routines."""

from collections import deque
from collections.abc import Callable
from decimal import Decimal
from itertools import cycle
from typing import TypeAlias

from msgspec import Struct

from processor.game.duelling.meeting import Duellist, Meeting, Verdict
from processor.game.house_rules import HouseRules
from processor.game.house_rules.blades import MOVES, Blade, Move, Moves
from processor.game.names import Slug
from processor.game.swords.routines import (
    BLOW_MOVES,
    blade_for,
    figure_for,
    moves_of,
    routines_for,
    routines_to_draw,
)

OwnRoll: TypeAlias = Callable[[Slug, str, int], int]
_DIE = 20


class Blow(Struct, frozen=True, omit_defaults=True):
    """`roll` is the other's, if he was the better swordsman and it would have hurt him."""

    turn: int
    by: Slug
    move: Move
    against: Move
    damage: int = 0
    turned_aside: bool = False
    roll: int | None = None


class Fight(Struct):
    """By each man's slug: his blade, his health as it began, and the moves that he came to."""

    blades: dict[Slug, str]
    health: dict[Slug, int]
    moves: dict[Slug, list[Move]]
    blows: list[Blow] = []


class _Swordsman:
    def __init__(self, side: Duellist, meeting: Meeting, roll: OwnRoll) -> None:
        self.side, self._rules, self._roll = side, meeting.rules, roll
        self._duel = "+".join(sorted(it.slug for it in meeting.sides))
        self.blade_name = blade_for(side.character, side.plan, self._rules)
        self.blade = self._rules.blades[self.blade_name]
        self.expertise = side.character.blades.get(self.blade_name, Decimal(0))
        self.made: list[Move] = []
        self.has_a_riposte = False
        self._list, self._to_come = cycle(routines_for(side.character, side.plan, self._rules)), deque[Move]()

    def roll(self, turn: int, purpose: str, sides: int) -> int:
        """It is his alone, since the mere fact of it tells of his Expertise or his orders."""
        return self._roll(self.side.slug, f"{self._duel}/{turn}/{self.side.slug}/{purpose}", sides)

    def move(self, turn: int) -> None:
        if not self._to_come:
            self._to_come.extend(self._next_routine(turn))
        self.made.append(self._to_come.popleft())

    def _next_routine(self, turn: int) -> Moves:
        name = next(self._list, None)
        if self.has_a_riposte:
            self.has_a_riposte = False
            return ("R",)
        if name is None:
            choices = routines_to_draw(self.blade, self._rules)
            name = choices[self.roll(turn, "routine", len(choices)) - 1]
        return moves_of(name, self.blade, self.made[-1:] == ["X"], self._rules)


def damage_of(strength: int, blade: Blade, move: Move, against: Move, rules: HouseRules) -> int:
    figure: Decimal = getattr(rules.blows[MOVES[move]], MOVES[against].replace(" ", "_"))
    return int(strength * figure_for(move, blade) * figure)


def fight_with_swords(meeting: Meeting, roll: OwnRoll, dead_at: int) -> tuple[Fight, Verdict]:
    one, other = men = [_Swordsman(side, meeting, roll) for side in meeting.sides]
    fight = Fight(
        {it.side.slug: it.blade_name for it in men},
        {it.side.slug: it.side.character.health for it in men},
        {it.side.slug: it.made for it in men},
    )
    for turn in range(1, meeting.rules.fencing.most_turns + 1):
        one.move(turn)
        other.move(turn)
        for attacker, defender in ((one, other), (other, one)):
            if attacker.made[-1] in BLOW_MOVES:
                fight.blows.append(_strike(meeting, turn, attacker, defender))
        if verdict := _judge(meeting, dead_at):
            return fight, verdict
    return fight, Verdict("draw", "stopped")


def _strike(meeting: Meeting, turn: int, attacker: _Swordsman, defender: _Swordsman) -> Blow:
    move, against, rules = attacker.made[-1], defender.made[-1], meeting.rules
    defender.has_a_riposte |= (move, against) == ("L", "P")
    damage = damage_of(attacker.side.character.traits["strength"], attacker.blade, move, against, rules)
    lead = min(int(defender.expertise - attacker.expertise), rules.fencing.greatest_lead)
    roll = defender.roll(turn, "turn-aside", _DIE) if damage and lead > 0 else None
    if roll is not None and roll <= lead:
        return Blow(turn, attacker.side.slug, move, against, turned_aside=True, roll=roll)
    meeting.wound(defender.side, damage, MOVES[move])
    defender.side.needs_physician |= damage > 0
    return Blow(turn, attacker.side.slug, move, against, damage, roll=roll)


def _judge(meeting: Meeting, dead_at: int) -> Verdict | None:
    if dead := [side for side in meeting.sides if side.character.health <= dead_at]:
        return meeting.lost_by(dead, "death")
    wounded = [side for side in meeting.sides if side.wounded]
    if wounded and meeting.terms in ("first shot", "blood"):
        return meeting.lost_by(wounded, "blood")
    if meeting.terms == "surrender" and (beaten := [side for side in wounded if side.gives_in]):
        return meeting.lost_by(beaten, "surrender")
    return None
