"""A rival's rules of thumb for going to the front, and for how he behaves there."""

from processor.game.characters.soldiering import Conduct
from processor.game.subjects.front.foresight import is_a_soldier_now
from processor.game.turn.draft import Draft, Temperament

_SEASONS_TO_A_CAMPAIGN = 3  # of a soldier's own choosing
# The death target that each will put up with. Only in a bloodier battle does he hang back.
_CONDUCT: dict[Temperament | None, Conduct] = {
    "soldier": Conduct("bravery", "to", 11),
    "duellist": Conduct("poltroonery", "to", 8),
    "rake": Conduct("poltroonery", "to", 9),
    "courtier": Conduct("poltroonery", "to", 10),
}


def answer_the_call(draft: Draft) -> None:
    if not is_a_soldier_now(draft.who, draft.town):
        if not _would_volunteer(draft):
            return
        draft.order(volunteer="yes")
    draft.has_weeks = False
    conduct = _CONDUCT.get(draft.temperament)
    if conduct and conduct != draft.who.conduct:
        draft.order(**{str(conduct.manner): conduct})


def _would_volunteer(draft: Draft) -> bool:
    """Only as a season begins, since a latecomer runs the same risk for less."""
    who, season = draft.who, draft.town.army.season
    is_kept = who.post or who.invitations or who.is_considered or who.badly_hurt or who.slug in season.excused
    is_the_time = draft.temperament == "soldier" and draft.town.month == season.begins
    return is_the_time and not is_kept and draft.one_in(_SEASONS_TO_A_CAMPAIGN, "volunteer")
