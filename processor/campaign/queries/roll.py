"""Dice for the GM's own use, from the open month's seed."""

from msgspec import Struct

from processor.campaign.folder.paths import Folder
from processor.game.calendar import Month
from processor.game.dice import KeyedDice, Roll, Throw
from processor.problems import Refusal
from processor.reading import values
from processor.reading.errors import refusing, shown
from processor.reading.text import one_line


class Rolled(Struct):
    month: Month
    throw: Throw
    rolls: list[Roll]
    total: int


def roll(folder: Folder, dice: str, label: str) -> Rolled:
    with refusing():
        throw, label = values.dice(dice), values.phrase(one_line(label))
    if not throw:
        raise Refusal(f"{shown(dice)} is not dice. Write them like 2d6, d20+3 or 1d6x10.")
    if not label:
        raise Refusal("The roll has no label. Say what it is for.")
    # Under a heading of their own, so that none is also a roll of the month's.
    labels = [f"gm/{label}/{number + 1}" for number in range(throw.dice)]
    keyed = KeyedDice(folder.facts.secret, folder.month)
    rolls = [Roll(it, throw.sides, keyed.roll(it, throw.sides)) for it in labels]
    return Rolled(folder.month, throw, rolls, throw.total(it.face for it in rolls))
