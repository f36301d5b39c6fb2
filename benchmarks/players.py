"""Made-up players: what the roster says of each, and the orders that each sends."""

from random import Random
from typing import Literal

from processor.game.characters import Character
from processor.game.house_rules import HouseRules

# The last two are the full game, with everyone in one place every week.
Game = Literal["pistols", "full", "one club", "one door"]

_SYLLABLES = ("ba", "cor", "del", "fa", "gui", "lan", "mo", "rin", "sar", "tis")
_ACTIVITIES = ("practice", "carouse", "carouse", "rest")
_CLUBS = {5: "Frog & Peach", 7: "Blue Gables", 9: "Hunter's", 12: "Bothwell's"}  # by the level that they ask
_REGIMENTS = ("RFG", "CG", "KM", "DG", "QOC", "RM", "PM", "4A", "69A", "")
_PISTOLS = ("paces: 20", "terms: blood", "shots: aim 10 11, fire 10")
_SWORDS = ("weapons: sabre", "terms: surrender", "surrender at: 60%", "routines: {}")
_ROUTINES = ("lunge", "slash", "furious slash", "parry", "block", "jump back")


def name_of(number: int) -> str:
    return "Jean " + "".join(_SYLLABLES[int(figure)] for figure in f"{number:05}").capitalize()


def roster_row(number: int, game: Game, chance: Random) -> dict[str, object]:
    row = {"name": name_of(number), "email": f"player{number}@example.org", "income": 120}
    if game == "pistols":
        return row | {"weapons": "pistols"}
    level = chance.choice(list(_CLUBS))
    return row | {
        "weapons": "pistols",
        "social level": level,
        "cash": 1000,
        "club": _CLUBS[9 if game == "one club" else level],
        "regiment": chance.choice(_REGIMENTS),
    }


def weeks(who: Character, host: Character, game: Game, rules: HouseRules, chance: Random) -> list[str]:
    if game == "pistols":
        return [f"weeks: {', '.join(chance.choices(_ACTIVITIES, k=4))}"]
    ladies = sorted(rules.ladies, key=lambda name: rules.ladies[name].social_level)
    if game == "one door":
        return [f"weeks: court {ladies[0]} x4", "give way: no"]
    hosting = who is host or chance.random() < 0.5
    evening = "club and carouse and gamble 2 x 50 cut 5" if hosting else f"toady {host.name} and carouse"
    if game == "one club":
        return [f"weeks: {', '.join([evening] * 4)}", "guests: all"]
    return [
        f"week 1: {evening} otherwise bawdyhouse",
        f"week 2: if mistress then visit mistress otherwise court {chance.choice(ladies)}",
        "week 3: if regiment then duty otherwise practice rapier",
        f"week 4: {chance.choice(('duty', 'practice', 'bawdyhouse and carouse'))}",
        *chance.choices([["borrow: 100"], ["repay: all"], []], [1, 1, 8])[0],
    ]


def plan(with_swords: bool, chance: Random) -> list[str]:
    routines = ", ".join(["slash", *chance.choices(_ROUTINES, k=5)]) if with_swords else ""
    return [f"    {line.format(routines)}" for line in (_SWORDS if with_swords else _PISTOLS)]
