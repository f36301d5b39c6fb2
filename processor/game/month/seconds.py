"""Who stands by each duellist."""

from processor.game.affairs import Affair
from processor.game.duelling.meeting import Duellist
from processor.game.events import Note, Why
from processor.game.names import Slug
from processor.game.turn import Turn


class CannotServe(Note, frozen=True):
    named: Slug
    role: str
    why: Why


def muster(turn: Turn, affair: Affair, sides: list[Duellist]) -> None:
    """Give each side those of its named seconds and doctor who serve, and tell it of the rest."""

    def serves(side: Duellist, named: Slug, role: str, otherwise: Why | None) -> bool:
        why = otherwise
        if not turn.characters[named].alive:
            why = "gone"
        elif not turn.characters[named].in_town:
            why = "other_at_the_front" if turn.characters[named].service else "absent"
        elif named not in affair.offers.get(side.slug, []):
            why = "no_offer"
        if why:
            turn.tell(CannotServe(side.slug, named, role, why))
        return not why

    for side, rival in zip(sides, reversed(sides), strict=True):
        side.seconds = tuple(
            turn.characters[named]
            for named in side.plan.seconds
            if serves(side, named, "second", "both_sides" if named in rival.plan.seconds else None)
        )
    seconds = {second.slug for side in sides for second in side.seconds}
    for side in sides:
        if (named := side.plan.named_doctor) and serves(
            side, named, "doctor", "is_second" if named in seconds else None
        ):
            side.doctor = named
