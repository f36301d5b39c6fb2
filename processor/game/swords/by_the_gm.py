"""A sword duel that is left for the GM to fight, and the result that he enters."""

from collections.abc import Sequence

from msgspec import Struct

from processor.game.calendar import Month, months_between
from processor.game.duelling.meeting import Duellist, Verdict
from processor.game.ledger import Ledger
from processor.game.names import Slug

SWORDS_WAIT = 2  # months


class SwordDuel(Struct, frozen=True):
    between: tuple[Slug, Slug]
    winner: Slug | None
    damage: dict[Slug, int] = {}
    account: str = ""


def is_overdue(left_to_gm: Month, month: Month) -> bool:
    return months_between(left_to_gm, month) >= SWORDS_WAIT


def fight_as_ruled(ruling: SwordDuel, sides: Sequence[Duellist], ledger: Ledger) -> Verdict:
    """Deal its wounds. The winner is the GM's, whatever they come to."""
    for side, rival in zip(sides, reversed(sides), strict=True):
        side.damage = ruling.damage.get(side.slug, 0)
        ledger.post(side.character, "health", -side.damage, "wound", rival.slug, "sword")
    wounded = tuple(side.slug for side in sides if side.wounded)
    return Verdict("won" if ruling.winner else "draw", "swords", wounded, ruling.winner)
