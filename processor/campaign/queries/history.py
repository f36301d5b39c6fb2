"""Questions about the campaign's past."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from processor.campaign.folder.paths import Folder
from processor.game.ledger import ACCOUNTS, blade_of
from processor.game.names import Slug
from processor.problems import Refusal
from processor.reading import values
from processor.reading.cast import Cast
from processor.reading.errors import refusing
from processor.store import history, months
from processor.store.history import Found, Question
from processor.store.queries import run_query

Answer = Iterator[dict[str, Any]]
DUEL_COLUMNS = (
    "month", "duel", "challenger", "challenged", "result", "winner", "weapons", "paces", "terms", "deaths",
)  # fmt: skip


class Asked(Struct, frozen=True):
    """A question as a person put it. `month` stands for both `first` and `last`."""

    character: str | None = None
    rival: str | None = None
    month: str | None = None
    first: str | None = None
    last: str | None = None
    result: str | None = None
    account: str | None = None
    public: bool = False
    duel: int | None = None


class Rivalry(Struct):
    duels: Found
    wins: list[tuple[str, int]]  # for each rival, by his present name
    draws: int


def _question(folder: Folder, asked: Asked) -> Question:
    first, last = (written or asked.month for written in (asked.first, asked.last))
    question = Question(result=asked.result, account=asked.account, public=asked.public)
    question = replace(
        question,
        first=folder.month_named(first) if first else question.first,
        last=folder.month_named(last) if last else question.last,
    )
    if question.first > question.last:
        raise Refusal(f"{question.first} comes after {question.last}. Give the earlier month first.")
    if asked.character is None:
        return question
    folder.month_run(None)
    rules = folder.code.house_rules
    with suppress(Refusal):  # the past can be asked about even while campaign.yaml has a mistake
        rules = folder.settings.rules
    with folder.database.reading() as connection:
        cast = Cast(months.load_state(connection, folder.facts).characters, rules)
    with refusing():
        slug, rival = cast.find(asked.character), asked.rival and cast.find(asked.rival)
    if slug == rival:
        raise Refusal(f"Both names are {cast.name_of(slug)}. Name two characters.")
    return replace(question, slug=slug, rival=rival)


def _answer(folder: Folder, question: Question, ask: Callable[[Connection, Question], Found]) -> Answer:
    """Find the whole town's rows a month at a time, since the desk shows only the first few hundred."""
    parts = (
        replace(question, first=month, last=month)
        for month in folder.months_run
        if question.first <= month <= question.last
    )
    with folder.database.reading() as connection:
        for part in [question] if question.slug else parts:
            rows = ask(connection, part)
            connection.rollback()  # or an answer left half read would keep a month from being saved
            yield from rows


def career(folder: Folder, asked: Asked) -> Answer:
    question = _question(folder, asked)
    with folder.database.reading() as connection:
        own, town = history.own_columns_in(connection, question), history.has_the_town(connection, question)
        positions = history.later_positions_in(connection, question)
        question = replace(question, columns=own, town=town, positions=positions)
    return _answer(folder, question, history.sheets)


def standings(folder: Folder, asked: Asked) -> Answer:
    """Those of the last month, unless months are named."""
    if asked.month:
        folder.month_run(asked.month)
    elif folder.months_run and not (asked.first or asked.last):
        asked = replace(asked, month=folder.months_run[-1])
    return (row for row in career(folder, asked) if row["alive"])


def ledger(folder: Folder, asked: Asked) -> Answer:
    """In public it is the SP and levels alone, and without their reasons, which can be private."""
    question = _question(folder, asked)
    if asked.account not in (None, *ACCOUNTS):
        with folder.database.reading() as connection:
            accounts = values.by_spelling((*ACCOUNTS, *history.own_columns_in(connection, Question())))
            for account in history.blades_in(connection):
                accounts |= {values.spelt(account): account, values.spelt(blade_of(account)): account}
        with refusing():
            question = replace(
                question,
                account=values.one_of(asked.account or "", accounts, "an account"),
            )
    return _answer(folder, question, history.public_ledger if asked.public else history.ledger)


def duels(folder: Folder, asked: Asked) -> Answer:
    rows = _answer(folder, _question(folder, asked), history.duels)
    return (row for row in rows if asked.duel in (None, row["duel"]))


def battles(folder: Folder, asked: Asked) -> Answer:
    return _answer(folder, _question(folder, asked), history.battles)


def fortunes(folder: Folder, asked: Asked) -> Answer:
    return _answer(folder, _question(folder, asked), history.fortunes)


def honours(folder: Folder, asked: Asked) -> Answer:
    return _answer(folder, _question(folder, asked), history.honours)


def rivalry(folder: Folder, asked: Asked) -> Rivalry:
    question = _question(folder, asked)
    with folder.database.reading() as connection:
        met = history.duels(connection, question)
        sides = (question, replace(question, slug=question.rival, rival=question.slug))
        wins = [
            (
                history.sheets(connection, Question(slug=side.slug))[-1]["name"],
                len(history.duels(connection, replace(side, result="won"))),
            )
            for side in sides
            if met
        ]
    return Rivalry(met, wins, sum(row["result"] == "draw" for row in met))


def columns_of(
    folder: Folder, rows: Literal["sheets", "ledger", "shots", "battles", "fortunes", "honours"], public: bool
) -> list[str]:
    """What would head an answer, for one that has no row to tell by."""
    if rows == "shots":
        with folder.database.reading() as connection:
            return ["month", "duel", *history.shot_columns(connection, public)]
    return {
        "sheets": history.sheet_columns(public),
        "ledger": history.ledger_columns(public),
        "battles": [*history.BATTLE_COLUMNS],
        "fortunes": history.fortune_columns(public),
        "honours": history.honour_columns(public),
    }[rows]


def sql(folder: Folder, query: str) -> tuple[list[str], list[tuple[Any, ...]]]:
    return run_query(folder.database.path, query)


def career_in_words(connection: Connection, slug: Slug, name: str, public: bool) -> str:
    from processor.reports.rendering import render  # slow to import, and a table needs none of it

    question = Question(slug=slug, public=public)
    return render(
        "mail/history.txt",
        name=name,
        public=public,
        months=history.sheets(connection, question),
        # The other side's rolls are private even to a player who fought the duel.
        duels=history.duels(connection, replace(question, public=True)),
        rolled=[] if public else history.own_rolls(connection, question),
        ledger=[] if public else history.players_ledger(connection, question),
    ).strip()
