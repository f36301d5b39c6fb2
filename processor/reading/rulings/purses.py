"""Warning the GM of a charge that a character cannot meet as the month opens."""

from collections.abc import Iterable

from processor.game.month.rulings.adjustments import must_wait
from processor.game.names import Slug
from processor.game.rulings import Adjustment
from processor.reading.context import Context
from processor.reading.errors import Complaints


class Purses:
    """Each character's cash, as it will stand after the rulings that have been read so far."""

    def __init__(self, context: Context, earlier: Iterable[Adjustment] = ()) -> None:
        self._characters = context.cast.characters
        self._cash: dict[Slug, int] = {}
        for adjustment in earlier:
            self._lacking(adjustment)

    def follow(self, adjustment: Adjustment, line: int, complaints: Complaints) -> None:
        if self._lacking(adjustment):
            name, cash = self._characters[adjustment.character].name, self._cash[adjustment.character]
            complaints.warn(
                line,
                f"{name} has {cash:,} Cr, and cannot meet a charge of {-adjustment.amount:,} Cr. "
                "It will wait until after this month's income, and you will be told of any that is unpaid.",
            )

    def _lacking(self, adjustment: Adjustment) -> bool:
        slug = adjustment.character
        cash = self._cash.setdefault(slug, self._characters[slug].cash)
        waits = must_wait(adjustment, cash)
        if adjustment.account == "cash" and not waits:
            self._cash[slug] += int(adjustment.amount)
        return waits
