"""The town itself: birth, company and Cause. Its switch puts the town's other subjects in play too."""

from processor.game.characters import Character
from processor.game.subjects.subject import Subject, Table
from processor.game.subjects.town.birth import drop_overruled_birth
from processor.game.subjects.town.causes import causes_about_to_lapse, excuse_old_insults
from processor.game.subjects.town.company import cost_of_going_without, judge_company
from processor.game.turn.directory import Directory


def _facts_ahead(who: Character, town: Directory) -> dict[str, object] | None:
    if who.slug not in town.in_town:
        return None
    return {
        "want_of_company": cost_of_going_without(who, town.rules),
        "away": who.is_away_in(town.month),
        "cannot_fall": who.level == 1,
        "lapsing": causes_about_to_lapse(who, town),
    }


TOWN = Subject(
    name="town",
    switch="town",
    needs="society",
    settings=("least_income", "birth"),
    tables=(Table("classes", "class"), Table("fathers", "father")),
    on_roster_row=drop_overruled_birth,
    before_rulings=excuse_old_insults,
    after_sp=judge_company,
    facts_ahead=_facts_ahead,
)
