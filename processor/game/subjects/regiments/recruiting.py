"""With the court, a colonel's say in who joins his regiment."""

from processor.game.army import colonels_among
from processor.game.characters import Character
from processor.game.events import Skipped, TownNote
from processor.game.guests import in_full
from processor.game.names import Slug
from processor.game.subjects.clubs.guest_lists import is_admitted_by
from processor.game.turn import Turn


class AppliedToColonel(TownNote, frozen=True):
    regiment: str
    colonel: Slug
    accepted: bool


class JudgedRecruit(TownNote, frozen=True):
    """The colonel's note of it."""

    other: Slug
    accepted: bool


def colonels_in(turn: Turn) -> dict[str, Character]:
    """By regiment. Without the court none has a say."""
    return colonels_among(turn.office_holders(), turn.rules) if turn.rules.court else {}


def check_that_he_is_a_colonel(turn: Turn, who: Character, _: object) -> None:
    if colonels_in(turn).get(who.regiment) is not who:
        turn.tell(Skipped(who.slug, "recruits", "no_command"))


def ask_the_colonel(turn: Turn, colonel: Character | None, who: Character, week: int) -> bool | None:
    """Whether he takes the man. With no list, or for his own player's character, the dice must decide."""
    wanted = colonel and (turn.orders_of(colonel.slug).recruits or colonel.standing.recruits)
    if not (colonel and wanted) or turn.bar_between(colonel.slug, who.slug):
        return None
    accepted = is_admitted_by(in_full(wanted), who, turn.rules)
    turn.tell(AppliedToColonel(who.slug, week, colonel.regiment, colonel.slug, accepted))
    turn.tell(JudgedRecruit(colonel.slug, None, who.slug, accepted))
    return accepted
