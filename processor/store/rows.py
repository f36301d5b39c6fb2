"""A month's record as the rows behind the SQL views."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any, TypeAlias

import msgspec

from processor.game.characters import Character, keepers_among, own_columns
from processor.game.codes import CODES
from processor.game.events import TownNote
from processor.game.ledger import Figures, Line, is_in_hundredths
from processor.game.names import Slug
from processor.game.record import MonthRecord
from processor.game.subjects.front.battle import Battle

Rows: TypeAlias = dict[str, list[tuple[Any, ...]]]


def rows_of(record: MonthRecord, worded: Callable[[Line], str]) -> Rows:
    """For each table of `RESULT_ROWS`, its rows in the order of its columns."""
    tables = {
        "sheet_rows": _sheets(record),
        "ledger_rows": _ledger(record, worded),
        "duel_rows": _duels(record),
        "shot_rows": _shots(record),
        "column_rows": _columns(record),
        "position_rows": _positions(record),
        "lady_rows": _ladies(record),
        "town_rows": _happenings(record),
        "blow_rows": _blows(record),
        "battle_rows": _battles(record),
    }
    return {name: [(record.month, n, *row) for n, row in enumerate(rows, 1)] for name, rows in tables.items()}


def _stored(figure: int | Decimal, account: str) -> int:
    return int(figure * 100 if is_in_hundredths(account) else figure)


def _sheets(record: MonthRecord) -> Iterator[tuple[Any, ...]]:
    for who in record.closing.characters.values():
        yield (
            who.slug, who.name, who.fate, who.joined, who.left, who.place, who.level, who.sp, who.lifetime_sp,
            who.cash, _stored(who.skill, "skill"), who.health, who.max_health, who.nmr,
            who.won, who.lost, who.drawn,
        )  # fmt: skip


def _ledger(record: MonthRecord, worded: Callable[[Line], str]) -> Iterator[tuple[Any, ...]]:
    balances: dict[tuple[str, str], int] = {}
    characters, newcomer = record.closing.characters, Figures()
    for line in record.ledger:
        slug, account = place = line.character, line.account
        if place not in balances:
            balances[place] = _stored(record.opening.get(slug, newcomer)[account], account)
        amount = _stored(line.amount, account)
        balances[place] += amount
        yield slug, characters[slug].name, account, amount, balances[place], line.reason, worded(line)


def _duels(record: MonthRecord) -> Iterator[tuple[Any, ...]]:
    characters, code = record.closing.characters, CODES[record.closing.code]
    for affair in record.affairs:
        seen = [
            sight for event in affair.events if (sight := code.seen(event)) and sight.deed in code.actions
        ]
        shots = [
            {
                "exchange": sight.exchange,
                "by": characters[sight.by].name,
                "action": sight.deed,
                "hit": sight.result or None,
            }
            for sight in seen
            if sight.result != "lost"
        ]
        yield (
            *affair.sides, *(characters[slug].name for slug in affair.sides), affair.issued, affair.result,
            affair.winner, affair.winner and characters[affair.winner].name,
            affair.weapons, affair.paces, affair.terms, len(affair.dead), msgspec.json.encode(shots).decode(),
        )  # fmt: skip


def _shots(record: MonthRecord) -> Iterator[tuple[Any, ...]]:
    characters, code = record.closing.characters, CODES[record.closing.code]
    for number, affair in enumerate(record.affairs, 1):
        for shot in filter(None, map(code.shot_record, affair.events)):
            slug = shot["by"]
            yield number, slug, msgspec.json.encode(shot | {"by": characters[slug].name}).decode()


def _columns(record: MonthRecord) -> Iterator[tuple[Any, ...]]:
    for who in record.closing.characters.values():
        for heading, value in own_columns(who, record.rules).items():
            figure, words = (value, None) if isinstance(value, int) else (None, value)
            yield who.slug, who.name, heading, record.rules.who_sees(heading), figure, words


def _positions(record: MonthRecord) -> Iterator[tuple[Any, ...]]:
    for who in record.closing.characters.values() if record.rules.town else ():
        if who.alive or who.left == record.month:
            held = (it or None for it in (who.club, who.regiment, who.rank, who.mistress, who.wife))
            house = who.house * record.rules.parties or None
            means = who.debt_due, who.horses, who.debt, int(who.in_default)
            soldiering = who.military_ability, who.mentions, int(who.at_the_front)
            yield (
                who.slug,
                who.name,
                *held,
                *means,
                house,
                *(soldiering if record.rules.front else [None] * 3),
                *(_at_court(who) if record.rules.court else [None] * 5),
            )


def _at_court(who: Character) -> tuple[str | None, ...]:
    held = (it or None for it in (who.title, who.post, who.post_unit, who.post_until))
    return *held, msgspec.json.encode(who.favours).decode()


def _ladies(record: MonthRecord) -> Iterator[tuple[Any, ...]]:
    characters = record.closing.characters
    keepers = keepers_among(characters.values())
    for name, lady in record.rules.ladies.items() if record.rules.town else ():
        keeper = characters[keepers[name]] if name in keepers else None
        qualities = map(int, (lady.beautiful, lady.wealthy, bool(keeper and keeper.wife)))
        yield name, lady.social_level, *qualities, keeper and keeper.slug, keeper and keeper.name


def _happenings(record: MonthRecord) -> Iterator[tuple[Any, ...]]:
    def name(slug: Slug) -> str:
        return record.closing.characters[slug].name

    for it in record.notes:
        if isinstance(it, TownNote):
            yield (
                it.character,
                name(it.character),
                it.kind,
                msgspec.json.encode(it.facts(name)).decode(),
                it.week,
            )


def _blows(record: MonthRecord) -> Iterator[tuple[Any, ...]]:
    for number, fight in enumerate((affair.fight for affair in record.affairs), 1):
        for it in fight.blows if fight else ():
            name, blade = record.closing.characters[it.by].name, fight and fight.blades[it.by]
            yield it.by, name, blade, it.move, it.against, number, it.turn, int(it.turned_aside), it.damage


def _battles(record: MonthRecord) -> Iterator[tuple[Any, ...]]:
    for it in (news for news in record.news if isinstance(news, Battle)):
        commander = it.character and record.closing.characters[it.character].name
        texts = (text or None for text in (it.under, it.place, it.character, commander))
        yield it.unit, it.formation, it.mission, *texts, it.own_ability, it.ability, it.roll, it.result
