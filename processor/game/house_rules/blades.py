"""The figures for sword duels."""

from decimal import Decimal
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from processor.game.house_rules.figures import Cost, Ordinal

Move = Literal["X", "L", "S", "C", "K", "CL", "JB", "P", "B", "R"]
MOVES: dict[Move, str] = {
    "X": "rest", "L": "lunge", "S": "slash", "C": "cut", "K": "kick", "CL": "close", "JB": "jump back",
    "P": "parry", "B": "block", "R": "riposte",
}  # fmt: skip
Moves: TypeAlias = tuple[Move, ...]
RAPIER = "rapier"
_HALF = Decimal("0.5")


class Blade(Struct, frozen=True):
    """Its figure for each blow, and the moves that it adds to a routine or puts in place of a slash."""

    lunge: Decimal
    slash: Decimal
    cut: Decimal
    kick: Decimal
    before_each: Moves = ()
    before_attack: Moves = ()
    slash_moves: Moves = ()


def _figures(*figures: int | Decimal) -> tuple[Decimal, Decimal, Decimal, Decimal]:
    lunge, slash, cut, kick = map(Decimal, figures)
    return lunge, slash, cut, kick


BLADES = {
    RAPIER: Blade(*_figures(1, 1, 1, 1)),
    "dagger": Blade(*_figures(1, _HALF, _HALF, 1), before_attack=("CL",)),
    "foil": Blade(*_figures(1, 0, 0, 1)),
    "sabre": Blade(*_figures(_HALF, 2, 2, 1)),
    "cutlass": Blade(*_figures(0, 4, 0, _HALF), slash_moves=("X", "S", "X", "X", "X")),
    "two-handed sword": Blade(*_figures(0, 3, 2, _HALF), before_each=("X",)),
}


class Routine(Struct, frozen=True):
    """It has the moves `after_rest` if his last routine ended with X. The dice choose among those `drawn`."""

    moves: Moves
    after_rest: Moves = ()
    drawn: bool = False


ROUTINES = {
    "rest": Routine(("X",)),
    "lunge": Routine(("X", "L", "X"), drawn=True),
    "slash": Routine(("X", "X", "S"), ("X", "S"), drawn=True),
    "furious lunge": Routine(("L", "X", "X", "C", "X", "X", "X"), drawn=True),
    "furious slash": Routine(("X", "S", "X", "C", "X", "X", "X"), drawn=True),
    "kick": Routine(("CL", "K", "X", "X", "X")),
    "jump back": Routine(("JB", "X"), drawn=True),
    "parry": Routine(("P",), drawn=True),
    "block": Routine(("B",), drawn=True),
    "close": Routine(("CL",)),
}


class Against(Struct, frozen=True):
    """One blow's figure against each move."""

    rest: Decimal
    riposte: Decimal
    lunge: Decimal
    slash: Decimal
    cut: Decimal
    kick: Decimal
    jump_back: Decimal
    close: Decimal
    parry: Decimal
    block: Decimal


BLOWS = {
    blow: Against(*map(Decimal, figures))
    for blow, figures in {
        "lunge": (2, 2, 2, 1, 1, 2, 0, 3, 0, 2),
        "slash": (1, 1, 1, 1, 1, 1, 0, 2, 1, 0),
        "cut": (2, 2, 2, 1, 1, 2, 0, 3, 2, 0),
        "kick": (1, 1, 1, 1, 1, 1, 0, 1, 1, 1),
        "riposte": (2, 2, 2, 1, 1, 2, 0, 3, 0, 2),
    }.items()
}


class Fencing(Struct, frozen=True):
    """The first three are gains in Expertise."""

    practice: Decimal = Decimal("0.25")
    duty: Decimal = Decimal("0.25")
    winner: Decimal = Decimal(1)
    most_expertise: Ordinal = 20
    cost_per_sl: Cost = 1
    greatest_lead: Annotated[int, Meta(ge=0, le=20)] = 10
    most_turns: Annotated[int, Meta(ge=1, le=500)] = 120
