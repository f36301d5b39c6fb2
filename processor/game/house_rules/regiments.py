"""The figures for regiments, their ranks and their horses."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from processor.game.activities import WEEKS, Crowns, Points
from processor.game.house_rules.figures import Cost, Count, Face, Level, Ordinal

Feeling = Literal["friend", "enemy"]


class Regiment(Struct, frozen=True):
    """A `friend` or `enemy` is named in full or in short, and the feeling is mutual."""

    grade: Ordinal
    first_sl: Points = 1
    short: str | None = None
    brigade: str | None = None
    horse: bool = False
    friend: str | None = None
    enemy: str | None = None
    blade: str | None = None  # None: the sabre for horse, and the rapier for foot


REGIMENTS = {
    "Royal Foot Guards": Regiment(1, 7, "RFG", "Guards", False, "KM", None),
    "Cardinal's Guard": Regiment(2, 6, "CG", "Guards", False, None, "KM"),
    "King's Musketeers": Regiment(2, 6, "KM", "Guards", False, "RFG", "CG"),
    "Dragoon Guards": Regiment(3, 5, "DG", "Horse Guards", True, "GDMD", "QOC"),
    "Queen's Own Carabiniers": Regiment(4, 4, "QOC", "Horse Guards", True, "CPC", "DG"),
    "Archduke Leopold Cuirassiers": Regiment(4, 4, "ALC", "Heavy", True, "RM", "GDMD"),
    "Crown Prince Cuirassiers": Regiment(5, 3, "CPC", "Heavy", True, "QOC", "53F"),
    "Royal Marines": Regiment(6, 2, "RM", "1st Foot", False, "ALC", "69A", "cutlass"),
    "Grand Duke Max's Dragoons": Regiment(6, 2, "GDMD", "Dragoon", True, "DG", "ALC"),
    "Picardy Musketeers": Regiment(7, 1, "PM", "1st Foot", False, "27M", "4A"),
    "13th Fusiliers": Regiment(8, 0, "13F", "2nd Foot", False, "53F", "27M"),
    "Princess Louisa's Light Dragoons": Regiment(8, 0, "PLLD", "Dragoon", True, "69A", "Gas"),
    "53rd Fusiliers": Regiment(9, -1, "53F", "2nd Foot", False, "13F", "CPC"),
    "27th Musketeers": Regiment(9, -1, "27M", "3rd Foot", False, "PM", "13F"),
    "4th Arquebusiers": Regiment(9, -1, "4A", "3rd Foot", False, "Gas", "PM"),
    "69th Arquebusiers": Regiment(10, -2, "69A", "4th Foot", False, "PLLD", "RM"),
    "Gascon Regiment": Regiment(10, -2, "Gas", "4th Foot", False, "4A", "PLLD"),
}


def feel_as(feeling: Feeling, one: str, other: str, regiments: dict[str, Regiment]) -> bool:
    """Whether two regiments are friends, or enemies. Either one's row can say so."""
    return any(
        (named := getattr(regiments[first], feeling)) and named in (second, regiments[second].short)
        for first, second in ((one, other), (other, one))
    )


class Rank(Struct, frozen=True):
    """Every rank but that with the lowest `step` is an officer's."""

    step: Ordinal
    posts: Cost | None = None  # in each regiment
    horses: Count = 0
    duty: Annotated[int, Meta(ge=0, le=WEEKS)] = 0
    on_joining: bool = False  # a recruit can buy his way up to it


RANKS = {
    "private": Rank(1, duty=2),
    "subaltern": Rank(2, duty=1, on_joining=True),
    "captain": Rank(3, posts=6, horses=1, on_joining=True),
    "major": Rank(4, posts=2, horses=3, on_joining=True),
    "lt-colonel": Rank(5, posts=1, horses=3),
    "colonel": Rank(6, posts=1, horses=3),
}


class Commission(Struct, frozen=True):
    """One rank in the regiments of one grade."""

    least_sl: Level
    price: Crowns
    sp: Points
    pay: Crowns


_GRADES = (
    ((7, 0, 6, 12), (8, 140, 7, 16), (9, 150, 8, 18), (10, 170, 9, 22), (11, 190, 10, 26), (12, 240, 11, 30)),
    ((6, 0, 5, 10), (7, 130, 6, 14), (8, 140, 7, 16), (9, 160, 8, 20), (10, 180, 9, 24), (11, 230, 10, 28)),
    ((5, 0, 4, 10), (6, 120, 5, 14), (7, 130, 6, 16), (8, 150, 7, 20), (9, 170, 8, 24), (10, 220, 9, 28)),
    ((4, 0, 3, 8), (5, 110, 4, 10), (6, 120, 5, 14), (7, 140, 6, 18), (8, 160, 7, 22), (9, 210, 8, 26)),
    ((3, 0, 3, 8), (4, 100, 4, 10), (5, 110, 5, 14), (6, 130, 6, 18), (7, 150, 7, 22), (8, 200, 8, 26)),
    ((2, 0, 2, 6), (3, 90, 3, 8), (4, 100, 4, 12), (5, 120, 5, 16), (6, 140, 6, 20), (7, 190, 7, 24)),
    ((1, 0, 1, 4), (2, 80, 2, 6), (3, 90, 3, 10), (4, 110, 4, 14), (5, 130, 5, 18), (6, 180, 6, 22)),
    ((1, 0, 0, 4), (2, 70, 1, 6), (3, 80, 2, 10), (4, 100, 3, 14), (5, 120, 4, 18), (6, 170, 5, 22)),
    ((1, 0, 0, 2), (1, 60, 0, 4), (2, 70, 1, 8), (3, 90, 2, 12), (4, 110, 3, 16), (5, 160, 4, 20)),
    ((1, 0, 0, 2), (1, 50, 0, 4), (2, 60, 0, 8), (3, 80, 1, 12), (4, 100, 2, 16), (5, 150, 3, 20)),
)  # fmt: skip
GRADES = {
    grade: {rank: Commission(*cell) for rank, cell in zip(RANKS, row, strict=True)}
    for grade, row in enumerate(_GRADES, 1)
}


class Enlisting(Struct, frozen=True):
    """The d6 `needed` at a regiment's first level, which is one less for each so many levels above it.

    Of the rolls in one week, those after the `early_tries` need `late_penalty` more.
    """

    needed: Face = 5
    levels_per_point: Level = 2
    most_tries: Ordinal = 4
    early_tries: Count = 2
    late_penalty: Face = 1


class Horses(Struct, frozen=True):
    price: Crowns = 100
    keep: Crowns = 3
    groom: Crowns = 2
    cavalry: Count = 1  # the fewest that anyone in a horse regiment has
