"""The bawdyhouse, and the want of company."""

from processor.game.characters import Character
from processor.game.events import Happening, Mishap
from processor.game.house_rules import HouseRules
from processor.game.town.news import Robbery
from processor.game.town.outings import ExtraSkipped, Outing, has_company
from processor.game.turn import Turn


class BoughtCompany(Happening, frozen=True):
    cost: int


class Robbed(Happening, frozen=True):
    """The footpads were out. They may have found nothing to take."""

    roll: int
    cash: int


class WantedCompany(Mishap, frozen=True):
    months_running: int
    sp: int


def cost_of_company(turn: Turn, who: Character) -> int:
    return 0 if has_company(turn, who) else who.level * turn.rules.bawdyhouse.company_per_sl


def buy_company(turn: Turn, outing: Outing) -> None:
    who, cost = outing.who, cost_of_company(turn, outing.who)
    if has_company(turn, who):
        return
    if cost > who.cash:
        turn.tell(ExtraSkipped(who.slug, outing.number, "company", "cash"))
        return
    turn.ledger.post(who, "cash", -cost, "company")
    turn.diaries[who.slug].company = True
    turn.tell(BoughtCompany(who.slug, outing.number, cost))


def walk_home(turn: Turn, outing: Outing, purse: int) -> None:
    """`purse` is what is left of the money that he brought to gamble, with his winnings."""
    if (roll := outing.roll(turn, "footpads")) >= turn.rules.bawdyhouse.footpads:
        turn.ledger.post(outing.who, "cash", -purse, "robbed")
        turn.tell(Robbed(outing.who.slug, outing.number, roll, purse))
        if purse:
            turn.news.append(Robbery(outing.who.slug, outing.number))


def cost_of_going_without(who: Character, rules: HouseRules) -> int:
    return 0 if who.wife or not rules.company else (who.lonely + 1) * rules.bawdyhouse.want_of_company


def judge_company(turn: Turn, who: Character) -> None:
    if turn.is_excused(who):
        return
    if has_company(turn, who):
        who.lonely = 0
        return
    cost = cost_of_going_without(who, turn.rules)
    who.lonely += 1
    turn.ledger.post(who, "sp", -cost, "lonely")
    turn.tell(WantedCompany(who.slug, None, who.lonely, cost))
