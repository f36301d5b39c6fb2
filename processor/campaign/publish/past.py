"""The public past behind a month's affairs and deaths.

A Cause is its holder's secret, so a quarrel is known only from the news that a gazette printed.
"""

from collections.abc import Iterator

from sqlalchemy import Connection

from processor.game.affairs import CAUSE_LASTS, Pair, pair_of
from processor.game.calendar import Month, later
from processor.game.events import Died, Insult, News
from processor.game.names import Slug
from processor.game.record import FOUGHT, Between, Life, MonthRecord, Past, Quarrel
from processor.game.subjects.ladies.courting import Conquest, Doorstep, Scandal
from processor.game.subjects.ladies.keeping import Parting, Wedding
from processor.game.subjects.regiments.enemies import Feud
from processor.reports.rendering import sentence, words
from processor.store import months
from processor.store.past import closed_affairs, lives_of

_LONGEST_MEMORY = 6  # months, since the record of each must be opened


def past_of(connection: Connection, record: MonthRecord, months_run: list[Month]) -> Past:
    issued = {pair_of(*affair.sides): affair.issued for affair in record.affairs}
    dead = [news.character for news in record.news if isinstance(news, Died)]
    if not (months_run and (issued or dead)):
        return Past()
    between, closed = {pair: Between() for pair in issued}, dict[Pair, Month]()
    lives = lives_of(connection, dead, months_run[-1])
    for it in closed_affairs(connection):
        pair = pair_of(it.challenger, it.challenged)
        closed[pair] = it.month
        if pair in between and it.result in FOUGHT:
            between[pair].duels.append((it.month, it.winner))
        if it.winner in lives:
            lives[it.winner].beaten.append(it.challenged if it.winner == it.challenger else it.challenger)
    earliest = later(min(issued.values(), default=record.month), -CAUSE_LASTS)
    for month in (month for month in months_run[-_LONGEST_MEMORY:] if issued and month >= earliest):
        for other, quarrel in _quarrels(months.load_news(connection, month), month, record):
            pair = pair_of(quarrel.offender, other)
            # A month's quarrels come after its duels, so one is spent only by an affair of a later month.
            if (
                pair in issued
                and closed.get(pair, month) <= month
                and later(issued[pair], -CAUSE_LASTS) <= month < issued[pair]
            ):
                between[pair].quarrel = quarrel
    past = Past(lives=_without_lost_ladies(lives, record.news))
    for affair in (affair for affair in record.affairs if between[pair_of(*affair.sides)] != Between()):
        past.between.setdefault(affair.challenger, {})[affair.challenged] = between[pair_of(*affair.sides)]
    return past


def _quarrels(news: list[News], month: Month, record: MonthRecord) -> Iterator[tuple[Slug, Quarrel]]:
    """Each with the one who was offended."""
    for it in news:
        match it:
            case Insult():
                yield it.insulted, Quarrel(month, "insult", it.character)
            case Scandal():
                yield it.keeper, Quarrel(month, "scandal", it.character, it.lady, it.wife)
            case Conquest() if it.keeper:
                yield it.keeper, Quarrel(month, "conquest", it.character, it.lady)
            case Doorstep():
                yield from ((rival, Quarrel(month, "doorstep", it.character, it.lady)) for rival in it.rivals)
            case Feud():
                place = words()["place_of_a_feud"](it, record.closing.characters)
                yield it.enemy, Quarrel(month, "feud", it.character, sentence(place))


def _without_lost_ladies(lives: dict[Slug, Life], news: list[News]) -> dict[Slug, Life]:
    """Last month's standings say whom he leaves behind, unless this month has changed it."""
    for it in (it for it in news if isinstance(it, Conquest | Parting | Wedding)):
        for slug in lives.keys() & {it.character, it.keeper if isinstance(it, Conquest) else ""}:
            lives[slug].mistress = lives[slug].wife = ""
    return lives
