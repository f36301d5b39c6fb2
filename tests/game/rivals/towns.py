"""Towns of rivals under many sets of rules, played with no campaign folder."""

from functools import cache
from itertools import islice

from msgspec.structs import replace

from processor.game.activities import ACTIVITIES, Activity
from processor.game.codes import CODES
from processor.game.dice import KeyedDice
from processor.game.house_rules import Weapon
from processor.game.house_rules.clubs import Club
from processor.game.month.simulation import months_of_rivals, new_town
from processor.game.subjects.town.birth import roll_lady

START = "1650-01"
LADIES = {
    f"Dame {it}": roll_lady(it, KeyedDice("ladies", START))
    for it in (a + b for a in "BCDFG" for b in "aeiou")
}
_TOWN = {"town": True, "society": True, "ladies": LADIES}
_ALL = _TOWN | {"parties": True, "front": True, "court": True, "loopholes": "closed"}
_OWN_ACTIVITIES = {
    "carouse": Activity(cost_per_sl=1, sp=1, minimum_sl=5),
    "practice": Activity(ruled=True),
    "opera": Activity(cost=5, sp=3, minimum_sl=4),
    "clerk": Activity(cash_earned=15),
    "intrigue": Activity(sp=9, ruled=True),
}
GAMES = {
    "pistols": ("engarde", {}),
    "d20": ("d20", {}),
    "swords": ("engarde", {"swords": "fought"}),
    "town": ("engarde", _TOWN),
    "full": ("engarde", _TOWN | {"swords": "fought"}),
    "all": ("engarde", _ALL | {"swords": "fought", "no_pistols": "swords"}),
    "all in d20": ("d20", _ALL),
    "empty tables": ("engarde", _ALL | {"clubs": {}, "ladies": {}, "houses": {}, "posts": {}, "titles": {}}),
    "own tables": (
        "engarde",
        _ALL
        | {
            "activities": ACTIVITIES | _OWN_ACTIVITIES,
            "clubs": {"The Tun": Club(2, 1, 1, 1), "L'Été, Ltd": Club(1, 6, 40, 9, smallest_bet=30)},
            "weapons": {"horse pistols": Weapon(20, 3)},
            "company": False,
            "swords": "fought",
        },
    ),
}


def rules_of(game):
    code, changes = GAMES[game]
    return replace(CODES[code].house_rules, **changes)


def newcomers(game, how_many, month=START, seed="test"):
    return new_town(GAMES[game][0], month, how_many, rules_of(game), seed)


@cache
def history(game, years=1, seed="test"):
    """Each month of sixteen rivals, as the state that it opened with and its record."""
    opening = newcomers(game, 16, seed=seed)
    records = [*islice(months_of_rivals(opening, rules_of(game), seed), 12 * years)]
    return [*zip([opening, *(it.closing for it in records)], records, strict=False)]
