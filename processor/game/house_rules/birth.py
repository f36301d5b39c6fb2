"""The figures for birth. A row is rolled on a d6 of its `roll` or more, up to the next row's."""

from msgspec import Struct

from processor.game.activities import Crowns, Points
from processor.game.dice import Throw
from processor.game.house_rules.figures import Count, Face, PerCent


class Class(Struct, frozen=True):
    roll: Face
    orphan_sl: Points = 0


CLASSES = {"commoner": Class(1), "gentleman": Class(3), "noble": Class(5, orphan_sl=3)}


class Father(Struct, frozen=True, rename={"of_class": "class"}):
    of_class: str
    roll: Face
    cash: Crowns
    income: Crowns
    inheritance: Crowns
    social_level: Throw


_NOBLE = Throw(1, 6, 5)
FATHERS = {
    "peasant": Father("commoner", 1, 10, 0, 0, Throw(plus=2)),
    "small merchant": Father("commoner", 3, 25, 5, 100, Throw(plus=3)),
    "merchant": Father("commoner", 4, 150, 20, 750, Throw(plus=3)),
    "wealthy merchant": Father("commoner", 5, 250, 50, 1500, Throw(plus=3)),
    "very wealthy merchant": Father("commoner", 6, 500, 100, 4000, Throw(plus=3)),
    "impoverished gentleman": Father("gentleman", 1, 40, 0, 100, Throw(plus=4)),
    "well-to-do gentleman": Father("gentleman", 3, 250, 50, 1500, Throw(plus=4)),
    "wealthy gentleman": Father("gentleman", 5, 500, 100, 4000, Throw(plus=4)),
    "very wealthy gentleman": Father("gentleman", 6, 750, 125, 5000, Throw(plus=5)),
    "impoverished noble": Father("noble", 1, 40, 0, 100, _NOBLE),
    "well-to-do noble": Father("noble", 3, 250, 50, 1500, _NOBLE),
    "wealthy noble": Father("noble", 4, 500, 100, 4000, _NOBLE),
    "very wealthy noble": Father("noble", 5, 750, 125, 5000, _NOBLE),
}


class BirthOrder(Struct, frozen=True):
    """A first child has `share` per cent more and `levels` more, and a bastard as much less."""

    first_child: Face = 1  # or less
    bastard: Face = 5  # or more
    orphan: Face = 1  # or less
    share: PerCent = 10
    levels: Count = 1
