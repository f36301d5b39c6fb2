"""A swordsman's blade, and the moves that his routines come to with it."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import cycle, islice

from msgspec import Struct

from processor.game.characters import Character
from processor.game.house_rules import HouseRules
from processor.game.house_rules.blades import RAPIER, Blade, Move, Moves
from processor.game.plans import Plan

BLOW_MOVES: Moves = ("L", "S", "C", "K", "R")
_SPELT_OUT = 12  # moves, in a receipt


class UselessAttack(Struct):
    routine: str
    blade: str
    wholly: bool  # or else one of its two blows does nothing


class NoAttack(Struct):
    pass


def regiments_blade(who: Character, rules: HouseRules) -> str | None:
    if not (regiment := rules.regiments.get(who.regiment) if rules.town else None):
        return None
    blade = regiment.blade or ("sabre" if regiment.horse else RAPIER)
    return blade if blade in rules.blades else RAPIER


def blade_for(who: Character, plan: Plan, rules: HouseRules) -> str:
    """A plan or a standing order can outlive the house rule that had its blade."""
    named = (it for it in (plan.blade, who.standing.blade) if it and it in rules.blades)
    return next(named, None) or regiments_blade(who, rules) or RAPIER


def routines_for(who: Character, plan: Plan, rules: HouseRules) -> list[str]:
    return [name for name in plan.routines or who.standing.routines if name in rules.routines]


def figure_for(move: Move, blade: Blade) -> Decimal:
    figures = {"L": blade.lunge, "R": blade.lunge, "S": blade.slash, "C": blade.cut, "K": blade.kick}
    return figures.get(move, Decimal(0))


def moves_of(name: str, blade: Blade, after_rest: bool, rules: HouseRules) -> Moves:
    routine = rules.routines[name]
    moves = (name == "slash" and blade.slash_moves) or (after_rest and routine.after_rest) or routine.moves
    with_the_blade = not {"L", "S", "C"}.isdisjoint(moves)
    return blade.before_each * (name != "rest") + blade.before_attack * with_the_blade + moves


def _blows_in(name: str, blade: Blade, rules: HouseRules) -> list[bool]:
    """Whether each can hurt."""
    return [bool(figure_for(it, blade)) for it in moves_of(name, blade, False, rules) if it in BLOW_MOVES]


def routines_to_draw(blade: Blade, rules: HouseRules) -> list[str]:
    """Without the attacks that do nothing with that blade."""
    drawn = (name for name, routine in rules.routines.items() if routine.drawn)
    return [name for name in drawn if any(_blows_in(name, blade, rules) or [True])] or ["rest"]


def first_moves(routines: list[str], blade: Blade, rules: HouseRules) -> Moves:
    """If no parry earns a riposte."""
    moves: Moves = ()
    for name in islice(cycle(routines), _SPELT_OUT):
        moves += moves_of(name, blade, moves[-1:] == ("X",), rules)
    return moves[:_SPELT_OUT]


def doubts_about_routines(routines: list[str], blade: str, rules: HouseRules) -> Iterator[Struct]:
    blows = {name: _blows_in(name, rules.blades[blade], rules) for name in routines}
    yield from (UselessAttack(name, blade, not any(it)) for name, it in blows.items() if not all(it))
    if routines and not any(blows.values()):
        yield NoAttack()
