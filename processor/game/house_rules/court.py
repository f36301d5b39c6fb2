"""The figures for favours, posts, titles, and the strangers who hold ranks in the regiments."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from processor.game.activities import Crowns, Points
from processor.game.house_rules.figures import Cost, Count, Level, Ordinal

HIGHEST_CLASS = 9
COLONEL = "colonel"  # as the giver of a regiment's post

FavourClass = Annotated[int, Meta(ge=1, le=HIGHEST_CLASS)]
Needed = Annotated[int, Meta(ge=0, le=30)]  # on d6, with influence added
Formation = Literal["army", "division", "brigade", "regiment"]
Role = Literal["commander", "adjutant"]

# The class of his own favour, from each Social Level.
FAVOURS = {8: 1, 10: 2, 12: 3, 14: 4, 16: 5, 18: 6, 20: 7, 22: 8, 24: 9}

# What each Military Ability, up to the next row's, adds to the roll needed by a commander or an adjutant.
APTITUDE = {1: 1, 2: 0, 6: -1, 8: -2}


class Post(Struct, frozen=True, kw_only=True, rename={"favour_class": "class"}):
    """One that `needs` a rank and nothing else is military. Any other is of state.

    With a `unit`, every army, say, has `how_many` of it.
    """

    needs: str | None = None  # a rank, a title, or one of each with "or" between them
    regiment: str | None = None  # the only one whose men can hold it
    sl: Level = 1
    how_many: Ordinal = 1
    unit: Formation | None = None
    own_unit: bool = False  # he must belong to that unit
    role: Role | None = None
    given_by: str | None = None
    favour_class: FavourClass = 7
    roll: Needed = 6
    sp: Points = 0
    favour: FavourClass | None = None
    pay: Crowns = 0
    stays_in_town: bool = False  # as every post of state does
    brings_a_title: bool = False  # he is considered for one, on first holding it


def _of_state(needs: str, sl: int, roll: int, sp: int, favour: int, pay: int, **rest: object) -> Post:
    post = Post(needs=needs, sl=sl, roll=roll, sp=sp, favour=favour, pay=pay, stays_in_town=True)
    return replace(post, **{"given_by": "Minister of State", "brings_a_title": True} | rest)


def _military(
    needs: str, sl: int, favour_class: int, roll: int, sp: int, favour: int | None, **rest: object
) -> Post:
    return replace(
        Post(needs=needs, sl=sl, favour_class=favour_class, roll=roll, sp=sp, favour=favour), **rest
    )


_ARMY, _DIVISION, _BRIGADE = "Army Commander", "Division Commander", "Brigadier"

POSTS = {
    "Minister of State": _of_state("general or Earl", 12, 7, 20, 8, 100, given_by=None, favour_class=9),
    "Minister of War": _of_state("lt-general or Marquis", 12, 6, 18, 6, 50),
    "Chancellor": _of_state("brigadier-general or Baron", 10, 7, 15, 6, 50),
    "Minister of Justice": _of_state("brigadier-general or Baron", 8, 7, 12, 6, 50),
    "Minister without Portfolio": _of_state("brigadier-general or Knight", 8, 7, 8, 3, 30, how_many=3),
    "Commissioner of Public Safety": _of_state("colonel or Knight", 6, 6, 6, 6, 30, brings_a_title=False),
    _ARMY: _military("general", 10, 7, 5, 15, 6, unit="army", role="commander", given_by="Minister of War"),
    _DIVISION: _military("lt-general", 8, 6, 4, 12, 5, unit="division", role="commander", given_by=_ARMY),
    _BRIGADE: _military(
        "brigadier-general", 6, 5, 3, 10, 4, unit="brigade", role="commander", given_by=_DIVISION
    ),
    "Army Adjutant": _military("colonel", 8, 6, 6, 8, 3, unit="army", role="adjutant", given_by=_ARMY),
    "Aide to the Field Marshal": _military("lt-colonel", 8, 7, 6, 10, 4),
    "Division Adjutant": _military(
        "lt-colonel", 5, 5, 6, 6, 2, unit="division", role="adjutant", given_by=_DIVISION
    ),
    "Aide to a General": _military("major", 6, 6, 6, 6, 3, unit="army", given_by=_ARMY),
    "Brigade Major": _military(
        "major", 4, 4, 6, 4, 1, unit="brigade", own_unit=True, role="adjutant", given_by=_BRIGADE
    ),
    "Captain of the King's Escort": _military(
        "captain", 10, 8, 6, 9, 5, regiment="Royal Foot Guards", stays_in_town=True
    ),
    "Captain of the Cardinal's Escort": _military(
        "captain", 9, 8, 6, 7, 4, regiment="Cardinal's Guard", stays_in_town=True
    ),
    "Aide to a Lt-General": _military("captain", 5, 5, 6, 4, 2, unit="division", given_by=_DIVISION),
    "Regimental Adjutant": _military(
        "captain", 3, 3, 6, 3, None, unit="regiment", own_unit=True, role="adjutant", given_by=COLONEL
    ),
    "Aide to a Brigadier": _military("subaltern", 2, 4, 5, 3, 1, unit="brigade", given_by=_BRIGADE),
}


class Title(Struct, frozen=True):
    """`he`, `she` and `they` stand before the name of one with those pronouns. None is the title itself."""

    least_sl: Level
    sl_rises_to: Level
    sp: Points = 0
    pension: Crowns = 0
    he: str | None = None
    she: str | None = None
    they: str | None = None


TITLES = {
    "Knight": Title(6, 10, 10, 0, he="Sir", she="Dame"),
    "Baron": Title(7, 11, 10, 10, she="Baroness"),
    "Marquis": Title(8, 12, 15, 15, she="Marquise"),
    "Earl": Title(9, 13, 15, 25, she="Countess"),
    "Viscount": Title(10, 14, 20, 100, she="Viscountess"),
    "Count": Title(11, 15, 20, 100, she="Countess"),
}


class Vacancies(Struct, frozen=True, rename={"favour_class": "class"}):
    """How many of one rank stand vacant in a regiment on each face of a d6, and the class to unseat one."""

    on_1: Count
    on_2: Count
    on_3: Count
    on_4: Count
    on_5: Count
    on_6: Count
    favour_class: FavourClass


VACANCIES = {
    "captain": Vacancies(0, 1, 1, 2, 3, 4, 1),
    "major": Vacancies(0, 0, 0, 1, 1, 2, 1),
    "lt-colonel": Vacancies(0, 0, 0, 0, 1, 1, 2),
    "colonel": Vacancies(0, 0, 0, 0, 0, 1, 3),
}


class Preferment(Struct, frozen=True):
    months_in_a_term: Ordinal = 12
    most_applications: Annotated[int, Meta(ge=1, le=10)] = 3  # in a month
    levels_for_a_point: Level = 3  # above a post's or a title's least, which take 1 from the roll needed
    unseat_roll: Needed = 7
    title_roll: Needed = 6
    title_class: FavourClass = 9
    regiment_class: FavourClass = 3
    influential_classes: Count = 2  # that such a lady adds to her favour
    mentions_for_a_title: Ordinal = 2
    results_better: Ordinal = 3  # than the unit above, for its commander to be considered
    petition_per_level: Crowns = 200
    months_between_petitions: Cost = 12
    born_to_a_title: str = "noble"  # the class whose orphans are
