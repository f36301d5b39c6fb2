"""A suggested month for each character, as the site's form keeps a draft. It is from public facts alone."""

from typing import Any

from processor.game.activities import Week
from processor.game.house_rules import HouseRules
from processor.game.record import State
from processor.game.rivals import Adviser
from processor.game.turn.directory import Directory
from processor.reports.site.week_controls import IF_IT_CAN_BE_BEGUN, labels_of_activities
from processor.reports.values import Namer
from processor.reports.words.typing_out import plain


def starts_for(state: State, rules: HouseRules) -> dict[str, dict[str, Any]]:
    """By name, for those who will have weeks. A draft has each choice by its label."""
    town, starts = Directory(state, rules), {}
    adviser, labels = Adviser(town), labels_of_activities(rules)

    def name(slug: str) -> str:
        return state.characters[slug].name

    for slug in (slug for slug, who in town.in_town.items() if not who.rival):
        orders = adviser.start_for(slug)
        weeks = enumerate(orders.weeks, 1)
        starts[plain(name(slug))] = {
            "weeks": {f"week {number}": {"value": _chosen(it, labels, name)} for number, it in weeks if it},
            **({"join_club": {"value": {"chosen": orders.join_club}}} if orders.join_club else {}),
        }
    return starts


def _chosen(week: Week, labels: dict[str, str], name: Namer) -> dict[str, Any]:
    then: dict[str, Any] = {"with mistress": week.with_lady, "carouse": week.carouse}
    if week.activity == "join regiment":
        then[week.activity] = [{"chosen": it} for it in (week.row, *week.other_regiments)]
        then["rank"] = {"chosen": week.rank}
    elif week.row or week.other:
        then["blade" if week.activity == "practice" else week.activity] = {
            "chosen": week.row or name(week.other)
        }
    if week.otherwise:
        fallback = {"otherwise": _chosen(week.otherwise, labels, name)}
        then["condition"] = {"chosen": IF_IT_CAN_BE_BEGUN, "then": fallback}
    return {
        "chosen": labels[week.activity],
        "then": {key: it for key, it in then.items() if it},
    }
