"""The moneylender's terms."""

from msgspec import Struct

from processor.game.activities import Crowns
from processor.game.house_rules.figures import Cost, Count


class Lending(Struct, frozen=True):
    limit_per_sl: Crowns = 100
    interest: Cost = 10  # per cent, once
    months: Count = 6
