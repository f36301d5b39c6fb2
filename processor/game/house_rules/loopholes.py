"""The figures that apply once the loopholes are closed."""

from msgspec import Struct

from processor.game.house_rules.figures import Count, Stake


class FairPlay(Struct, frozen=True):
    newcomer_months: Count = 3
    months_between_duels: Count = 6
    months_before_rejoining: Count = 3
    smallest_stake: Stake = 2
