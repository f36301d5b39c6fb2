"""The order form's controls for a guest list."""

from msgspec.structs import replace

from processor.game.characters import MOST_LEVEL
from processor.game.declarations import MOST_IN_A_LIST
from processor.game.house_rules import HouseRules
from processor.reports.site.controls import Control, Controls, Option, named

_MOST_KINDS = MOST_IN_A_LIST // 2  # before "except", and after it


def guest_list(made: Controls, people: Control, rules: HouseRules) -> Control:
    """`people` is the choice of one character."""
    names = replace(made.items("Name", people, MOST_IN_A_LIST, unique=True), name="names", required=True)
    level = Control("number", "level", "Social Level", after="+", required=True, least=1, most=MOST_LEVEL)
    brigades = dict.fromkeys(f"{it.brigade} brigade" for it in rules.regiments.values() if it.brigade)
    items = [
        Option("SL ", "From a Social Level…", made.then(level)),
        Option("officers", "Officers"),
        Option("", "Someone by name…", made.then(replace(people, name="who", label="Name", required=True))),
        *named([*brigades, *rules.regiments]),
    ]
    admitted = made.items("Kind of guest", made.choice([Option("all", "All"), *items]), _MOST_KINDS)
    excepted = made.items("Exception", made.choice(items), _MOST_KINDS)
    both = made.then(
        replace(admitted, name="admitted", required=True),
        replace(excepted, name="excepted", before=" except "),
    )
    return made.choice(
        [
            Option("all", "All"),
            Option("nobody", "Nobody"),
            Option("", "These…", made.then(names)),
            Option("", "By level, rank or regiment…", both),
        ]
    )
