"""Suitors at the ladies' doors. All are judged on who kept each lady as the week began."""

from processor.game.characters import Character
from processor.game.events import Happening, Mishap, Why
from processor.game.house_rules import HouseRules
from processor.game.house_rules.ladies import Lady
from processor.game.names import Slug
from processor.game.plans import WIFE
from processor.game.town.causes import give_cause
from processor.game.town.ladies import needed_for, succeeds
from processor.game.town.news import Conquest, Doorstep, Scandal
from processor.game.town.outings import Outing, by_precedence
from processor.game.turn import Turn


class Courted(Happening, frozen=True):
    """`needed` is before the gifts. Success with a `wife` does not win her away."""

    lady: str
    needed: int
    gifts: int
    roll: int
    won: bool
    wife: bool = False


class GiftsNotGiven(Mishap, frozen=True):
    lady: str
    wealthy: bool  # or else he could not afford them all


class GaveWay(Happening, frozen=True):
    """Neither he nor the one who stood is told who the other was, since each suit is still a secret."""

    lady: str
    sp: int


class Quarrelled(Happening, frozen=True):
    lady: str
    rival: Slug


class Caught(Happening, frozen=True):
    lady: str
    keeper: Slug


class Gossiped(Happening, frozen=True):
    """The roll for whether his suit came to her keeper's ears."""

    lady: str
    keeper: Slug
    roll: int
    found_out: bool


class FoundSuitor(Happening, frozen=True):
    lady: str
    rival: Slug
    in_person: bool


class LostLady(Happening, frozen=True):
    lady: str
    rival: Slug


class GaveUp(Happening, frozen=True):
    lady: str


def price_of_courting(lady: Lady, rules: HouseRules) -> int:
    return lady.social_level * rules.courtship.cost_per_sl


def bar_to_courting(who: Character, name: str, rules: HouseRules) -> Why | None:
    if not (lady := rules.ladies.get(name)):
        return "left_town"
    if who.wife or name == who.mistress:
        return "married" if who.wife else "own_lady"
    if needed_for(who.level, lady, rules) is None:
        return "out_of_reach"
    return "cash" if price_of_courting(lady, rules) > who.cash else None


def open_the_doors(turn: Turn, outings: list[Outing]) -> None:
    doors: dict[str, list[Outing]] = {}
    for outing in (it for it in outings if it.activity == "court"):
        doors.setdefault(outing.week.row, []).append(outing)
    keepers = turn.keepers() if doors else {}
    taken_out = {it.lady for it in outings}
    visited = {it.who.lady for it in outings if it.activity in ("visit mistress", "propose")}
    won: list[tuple[Outing, Slug]] = []
    for name, suitors in sorted(doors.items()):
        keeper = turn.characters[keepers[name]] if name in keepers else None
        if name in taken_out:
            for suitor in suitors:
                suitor.barred = "not_at_home"
        elif keeper and name in visited:
            for suitor in suitors:
                turn.tell(Caught(suitor.who.slug, suitor.number, name, keeper.slug))
                _find_out(turn, suitor, keeper, in_person=True)
        elif (alone := _left_at_the_door(turn, suitors)) and _court(turn, alone, keeper):
            won.append((alone, keepers.get(name, "")))
    _change_hands(turn, won)


def _left_at_the_door(turn: Turn, suitors: list[Outing]) -> Outing | None:
    """The one who courts her, unless several stand and quarrel."""
    top, name, number = max(it.who.level for it in suitors), suitors[0].week.row, suitors[0].number

    def stands(who: Character) -> bool:
        gives_way = turn.orders_of(who.slug).give_way
        return who.level == top if gives_way is None else not gives_way

    standing = [it for it in suitors if stands(it.who)]
    highest = _highest(turn, standing or suitors)
    for who in (it.who for it in suitors if it is not highest and not stands(it.who)):
        cost = max(who.level - highest.who.level, 0) * turn.rules.sp.giving_way_per_level
        turn.ledger.post(who, "sp", -cost, "gave_way", detail=name)
        turn.tell(GaveWay(who.slug, number, name, cost))
    if len(standing) < 2:
        return highest
    price = price_of_courting(turn.rules.ladies[name], turn.rules)
    for it in standing:
        turn.ledger.post(it.who, "cash", -price, "courting", detail=name)
    rivals = tuple(it.who.slug for it in standing if it is not highest)
    for rival in rivals:
        for one, other in ((highest.who.slug, rival), (rival, highest.who.slug)):
            turn.tell(Quarrelled(one, number, name, other))
            give_cause(turn, one, other, "mistress", number)
    turn.news.append(Doorstep(highest.who.slug, number, name, rivals))
    return None


def _highest(turn: Turn, suitors: list[Outing]) -> Outing:
    top = max(it.who.level for it in suitors)
    equals = {it.who.slug: it for it in suitors if it.who.level == top}
    first = by_precedence(turn, (it.who for it in equals.values()), f"week-{suitors[0].number}/door")[0]
    return equals[first.slug]


def _court(turn: Turn, suitor: Outing, keeper: Character | None) -> bool:
    """Whether she is now his."""
    who, name, rules = suitor.who, suitor.week.row, turn.rules
    lady, is_a_wife = rules.ladies[name], bool(keeper and keeper.wife)
    price, meant = price_of_courting(lady, rules), min(suitor.week.gifts, rules.courtship.most_gifts)
    turn.ledger.post(who, "cash", -price, "courting", detail=name)
    gifts = 0 if lady.wealthy else min(meant, who.cash // price) if price else meant
    turn.ledger.post(who, "cash", -gifts * price, "gifts", detail=name)
    if gifts < meant:
        turn.tell(GiftsNotGiven(who.slug, suitor.number, name, lady.wealthy))
    needed, roll = needed_for(who.level, lady, rules) or 0, suitor.roll(turn, "suit")
    won = succeeds(roll, needed, gifts)
    turn.tell(Courted(who.slug, suitor.number, name, needed, gifts, roll, won, is_a_wife))
    turn.diaries[who.slug].company |= won
    if won and is_a_wife:
        turn.ledger.post(who, "sp", rules.courtship.intrigue_sp, "intrigue", detail=name)
    if keeper and (is_a_wife or not won):
        gossip = suitor.roll(turn, "gossip")
        found_out = gossip <= rules.courtship.found_out
        turn.tell(Gossiped(who.slug, suitor.number, name, keeper.slug, gossip, found_out))
        if found_out:
            _find_out(turn, suitor, keeper, in_person=False)
    return won and not is_a_wife


def _find_out(turn: Turn, suitor: Outing, keeper: Character, in_person: bool) -> None:
    slug, number, name = suitor.who.slug, suitor.number, suitor.week.row
    turn.tell(FoundSuitor(keeper.slug, number, name, slug, in_person))
    give_cause(turn, keeper.slug, slug, WIFE if keeper.wife else "mistress", number)
    turn.news.append(Scandal(slug, number, name, keeper.slug, bool(keeper.wife), in_person))


def _change_hands(turn: Turn, won: list[tuple[Outing, Slug]]) -> None:
    """Each suitor who has won, with her keeper. A keeper may himself have won another in the same week."""
    for suitor, keeper in won:
        if keeper:
            turn.characters[keeper].mistress = ""
            turn.tell(LostLady(keeper, suitor.number, suitor.week.row, suitor.who.slug))
            give_cause(turn, keeper, suitor.who.slug, "mistress", suitor.number)
    for suitor, keeper in won:
        who = suitor.who
        if who.mistress:
            turn.tell(GaveUp(who.slug, suitor.number, who.mistress))
        turn.news.append(Conquest(who.slug, suitor.number, suitor.week.row, keeper, who.mistress))
        who.mistress, who.kept_since = suitor.week.row, turn.month
