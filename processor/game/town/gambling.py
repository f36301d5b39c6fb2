"""The tables, at a club or the bawdyhouse."""

from processor.game.activities import Bets
from processor.game.events import Happening, Mishap
from processor.game.house_rules.clubs import Club
from processor.game.town.news import Luck
from processor.game.town.outings import ExtraSkipped, Outing
from processor.game.turn import Turn

_A_RUN_OF_LUCK = 2  # stakes, won or lost in a week


class Bet(Happening, frozen=True):
    """It has no `roll` if he cut."""

    stake: int
    house: int
    roll: int | None
    cash: int
    sp: int


class StakeLowered(Mishap, frozen=True):
    club: str
    stake: int


class PlayedHigh(Happening, frozen=True):
    stakes: int
    sp: int


def stake_at(club: Club | None, bets: Bets) -> int:
    return min(bets.stake, club.largest_bet) if club and club.largest_bet else bets.stake


def gamble(turn: Turn, outing: Outing) -> int:
    """Gives what is left of the money that he brought to the table, with his winnings."""
    who, bets, club = outing.who, outing.week.gamble, turn.rules.clubs.get(outing.club)
    if bets is None:
        return 0
    count, stake = min(bets.count, turn.rules.gambling.most_bets), stake_at(club, bets)
    if stake < bets.stake:
        turn.tell(StakeLowered(who.slug, outing.number, outing.club, stake))
    brought, made = min(count * stake, who.cash), list[Bet]()
    winnings, is_taken = 0, not club or stake >= club.smallest_bet
    while is_taken and len(made) < count and stake <= brought + winnings:
        made.append(_bet(turn, outing, len(made) + 1, stake, bets.cut))
        winnings += made[-1].cash
    if count and not made:
        turn.tell(ExtraSkipped(who.slug, outing.number, "gamble", "cash" if is_taken else "stake"))
    turn.ledger.post(who, "cash", winnings, "bet", detail=str(outing.number))
    turn.ledger.post(who, "sp", sum(bet.sp for bet in made), "bet", detail=str(outing.number))
    stakes = sum(abs(bet.cash) for bet in made)
    if club and club.divisor and (sp := stakes // club.divisor):
        turn.ledger.post(who, "sp", sp, "stakes", detail=outing.club)
        turn.tell(PlayedHigh(who.slug, outing.number, stakes, sp))
    if abs(winnings) >= _A_RUN_OF_LUCK * stake:
        turn.news.append(Luck(who.slug, outing.number, outing.club, winnings > 0))
    return brought + winnings


def _bet(turn: Turn, outing: Outing, number: int, stake: int, cut: int | None) -> Bet:
    house, sp = outing.roll(turn, f"bet-{number}/house"), turn.rules.gambling.sp
    if cut and house >= cut:
        lost = stake * turn.rules.gambling.cut_loses // 100
        bet = Bet(outing.who.slug, outing.number, stake, house, None, -lost, -sp)
    else:
        roll = outing.roll(turn, f"bet-{number}/own")
        sign = 1 if roll > house else -1
        bet = Bet(outing.who.slug, outing.number, stake, house, roll, sign * stake, sign * sp)
    turn.tell(bet)
    return bet
