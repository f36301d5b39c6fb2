"""A season's battles: each unit's commander and result, from the top down."""

from collections.abc import Iterable

from msgspec.structs import astuple

from processor.game.army import Army, Formation
from processor.game.characters import Character
from processor.game.dice import Dice, thrown_for
from processor.game.events import AFTER, Dispatch
from processor.game.house_rules import HouseRules
from processor.game.house_rules.front import MOST_ABILITY, Mission
from processor.game.names import Slug, slug_of
from processor.game.turn import Turn


class Battle(Dispatch, frozen=True):
    """One unit's part. Its `character` is its commander, unless a stranger was."""

    is_remembered = False
    unit: str
    formation: Formation
    under: str
    mission: Mission
    place: str
    own_ability: int
    ability: int
    roll: int
    result: int


def rolled_ability(slug: Slug, rules: HouseRules, dice: Dice) -> int:
    return min(thrown_for(dice, slug, rules.defaults.military_ability, "military ability", 1), MOST_ABILITY)


def give_abilities(turn: Turn) -> None:
    """To those who were here before the front was. A forecast's dice would give a false one."""
    for who in () if turn.is_a_rehearsal else turn.living():
        who.military_ability = who.military_ability or rolled_ability(who.slug, turn.rules, turn.dice)


def is_a_colonel(who: Character, rules: HouseRules) -> bool:
    """Where the house rules have no rank of that name, the highest commands."""
    return bool(who.regiment) and who.rank == ("colonel" if "colonel" in rules.ranks else rules.ladder[-1])


def commanders_among(men: Iterable[Character], army: Army) -> dict[str, Character]:
    """Of men in the field, by unit. If the GM has given a regiment two colonels, the higher in level."""
    colonels = (who for who in men if is_a_colonel(who, army.rules) and army.unit_for(who) == who.regiment)
    in_order = sorted(colonels, key=lambda who: (-who.level, who.by_name))
    return {who.regiment: who for who in reversed(in_order)}


def sway_of(result: int, rules: HouseRules) -> int:
    """What a unit's result adds to the ability of every commander below it."""
    return (result <= rules.campaigning.good_result) - (result >= rules.campaigning.bad_result)


def ability_as_used(own: int, sway: int) -> int:
    return min(max(own + sway, 1), MOST_ABILITY)


def result_of(ability: int, roll: int, rules: HouseRules) -> int:
    result: int = astuple(rules.battle[ability])[roll - 1]
    return result


def fight_battles(turn: Turn, units: list[str], men: list[Character]) -> dict[str, Battle]:
    """`units` are those in the field, from the top down, and each has its mission."""
    army, rules, battles = turn.army, turn.rules, dict[str, Battle]()
    commanders = commanders_among(men, army)
    for unit in units:
        above, commander = army.command_of(unit)[:-1], commanders.get(unit)
        label, mission = f"front/{slug_of(unit)}", army.mission_of(unit)
        assert mission
        own = (commander and commander.military_ability) or turn.dice.roll(f"{label}/commander", 6)
        ability = ability_as_used(own, sum(sway_of(battles[it].result, rules) for it in above))
        roll = turn.dice.roll(f"{label}/battle", 6)
        battles[unit] = Battle(
            commander.slug if commander else "",
            AFTER,
            unit,
            army.units.formation_of(unit),
            above[-1] if above else "",
            mission,
            army.place_of(unit),
            own,
            ability,
            roll,
            result_of(ability, roll, rules),
        )
    turn.news += battles.values()
    return battles
