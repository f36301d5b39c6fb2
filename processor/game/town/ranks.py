"""Buying a rank and its horses, and what a rank costs and brings each month."""

from collections import Counter
from typing import TypeAlias

from processor.game.characters import Character
from processor.game.events import Happening, Mishap, Skipped, Why
from processor.game.house_rules import HouseRules
from processor.game.orders import Orders
from processor.game.town.news import BEFORE, Promotion
from processor.game.town.outings import by_precedence
from processor.game.turn import Turn

Posts: TypeAlias = Counter[tuple[str, str]]


class BoughtRank(Happening, frozen=True):
    regiment: str
    rank: str
    price: int
    horses: int  # those that he had to buy


class RankSkipped(Skipped, frozen=True, kw_only=True):
    rank: str


class DutyMissed(Mishap, frozen=True):
    done: int
    owed: int


class HorsesUnpaid(Mishap, frozen=True):
    cost: int


def horses_for(regiment: str, rank: str, rules: HouseRules) -> int:
    return max(rules.ranks[rank].horses, rules.horses.cavalry * rules.regiments[regiment].horse)


def price_of(who: Character, regiment: str, rank: str, rules: HouseRules) -> int:
    """With the horses that he lacks for it."""
    lacking = max(horses_for(regiment, rank, rules) - who.horses, 0)
    return rules.commission(regiment, rank).price + lacking * rules.horses.price


def next_rank(who: Character, rules: HouseRules) -> str:
    """Empty if there is none."""
    ladder = [*rules.ladder, ""]
    return ladder[ladder.index(who.rank) + 1] if who.regiment else ""


def bar_to_rank(who: Character, rank: str, posts: Posts, rules: HouseRules) -> Why | None:
    """Apart from the price."""
    if not who.regiment:
        return "no_regiment"
    if rank != next_rank(who, rules):
        return "step"
    if who.level < rules.commission(who.regiment, rank).least_sl:
        return "level"
    most = rules.ranks[rank].posts
    return "vacancy" if most is not None and posts[who.regiment, rank] >= most else None


def bar_to_buying(who: Character, rank: str, posts: Posts, rules: HouseRules) -> Why | None:
    if why := bar_to_rank(who, rank, posts, rules):
        return why
    return "cash" if price_of(who, who.regiment, rank, rules) > who.cash else None


def take_rank(turn: Turn, who: Character, rank: str, posts: Posts, week: int | None) -> None:
    rules = turn.rules
    price, horses = rules.commission(who.regiment, rank).price, horses_for(who.regiment, rank, rules)
    lacking = max(horses - who.horses, 0)
    turn.ledger.post(who, "cash", -price, "commission", detail=rank)
    turn.ledger.post(who, "cash", -lacking * rules.horses.price, "horses_bought", detail=str(lacking))
    posts[who.regiment, who.rank] -= 1
    posts[who.regiment, rank] += 1
    who.rank, who.horses = rank, who.horses + lacking
    if price or lacking or week is None:
        turn.tell(BoughtRank(who.slug, week, who.regiment, rank, price, lacking))


def buy_ranks(turn: Turn, senders: list[tuple[Character, Orders]]) -> None:
    """The senior ranks first, so that a post that is given up can be filled in the same month."""
    rules, wanted = turn.rules, dict[tuple[str, str], list[Character]]()
    for who, orders in senders:
        if orders.buy_rank:
            wanted.setdefault((orders.buy_rank, who.regiment), []).append(who)
    posts = turn.posts() if wanted else Counter()
    for rank, regiment in sorted(wanted, key=lambda it: (-rules.ranks[it[0]].step, it[1])):
        men, most = wanted[rank, regiment], rules.ranks[rank].posts
        able = {who.slug: who for who in men if not bar_to_buying(who, rank, posts, rules)}
        if most is not None and posts[regiment, rank] + len(able) > most:
            men = [who for who in men if who.slug not in able] + by_precedence(turn, able.values(), "rank")
        for who in men:
            if why := bar_to_buying(who, rank, posts, rules):
                turn.tell(RankSkipped(who.slug, "buy rank", why, rank=rank))
            else:
                take_rank(turn, who, rank, posts, None)
                turn.news.append(Promotion(who.slug, BEFORE, regiment, rank))


def title_of(who: Character) -> str:
    return f"{who.rank}, {who.regiment}"


def draw_pay(turn: Turn, who: Character) -> None:
    if who.regiment:
        pay = turn.rules.commission(who.regiment, who.rank).pay
        turn.ledger.post(who, "cash", pay, "pay", detail=title_of(who))


def cost_of_horses(who: Character, rules: HouseRules) -> int:
    return who.horses * rules.horses.keep + rules.horses.groom if who.regiment and who.horses else 0


def pay_for_horses(turn: Turn, who: Character) -> bool:
    """Whether they were paid for."""
    if (cost := cost_of_horses(who, turn.rules)) > who.cash:
        turn.tell(HorsesUnpaid(who.slug, None, cost))
        return False
    turn.ledger.post(who, "cash", -cost, "horses")
    return True


def duty_of(who: Character, rules: HouseRules) -> int:
    return rules.ranks[who.rank].duty if who.regiment else 0


def has_done_his_duty(turn: Turn, who: Character) -> bool:
    diary, owed = turn.diaries[who.slug], duty_of(who, turn.rules)
    if diary.duty >= owed or diary.off_duty or turn.is_excused(who):
        return True
    turn.tell(DutyMissed(who.slug, None, diary.duty, owed))
    return False


def sp_for_rank(who: Character, rules: HouseRules) -> int:
    return rules.commission(who.regiment, who.rank).sp if who.regiment else 0
