"""Saving, loading and dropping the result of a month."""

import hashlib
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, func, select

from processor.game.calendar import Month, is_month
from processor.game.house_rules import HouseRules
from processor.game.record import Edition, MonthRecord, State
from processor.store.campaign import CampaignFacts
from processor.store.database import damaged
from processor.store.rows import Rows
from processor.store.tables import RESULT_ROWS, campaign, months, revisions

T = TypeVar("T")


class _Closing(Struct):
    closing: State


class _Rules(Struct):
    rules: HouseRules


class Issued(Struct):
    """The last revision of a month that went out by mail, with a mark for each of its duels."""

    revision: int
    duels: dict[str, str]


def months_run(connection: Connection) -> list[Month]:
    run = list(connection.scalars(select(months.c.month).order_by(months.c.month)))
    if not all(map(is_month, run)):
        raise damaged("its list of months cannot be read")
    return run


def last_month(connection: Connection) -> Month | None:
    last: Month | None = connection.scalar(select(func.max(months.c.month)))
    return last


def load_state(connection: Connection, facts: CampaignFacts) -> State:
    """The campaign as the last month left it."""
    last = last_month(connection)
    return _load(connection, last, _Closing).closing if last else State(facts.code, facts.start)


def load_record(connection: Connection, month: Month) -> MonthRecord:
    return _load(connection, month, MonthRecord)


def load_rules(connection: Connection, month: Month) -> HouseRules:
    return _load(connection, month, _Rules).rules


def _load(connection: Connection, month: Month, shape: type[T]) -> T:
    packed = connection.scalar(select(months.c.record).where(months.c.month == month))
    with _decoding(month):
        return msgspec.json.decode(zlib.decompress(packed or b""), type=shape)


def load_edition(connection: Connection, month: Month) -> Edition:
    text = connection.scalar(select(months.c.edition).where(months.c.month == month))
    with _decoding(month):
        return msgspec.json.decode(text or "", type=Edition)


@contextmanager
def _decoding(month: Month) -> Iterator[None]:
    try:
        yield
    except (zlib.error, msgspec.MsgspecError, TypeError, UnicodeError) as error:
        raise damaged(f"the record of {month} cannot be read") from error


def save_month(connection: Connection, record: MonthRecord, edition: Edition, rows: Rows) -> None:
    packed, told = zlib.compress(msgspec.json.encode(record), 1), msgspec.json.encode(edition).decode()
    connection.execute(
        months.insert(),
        {"month": record.month, "edition": told, "seal": _seal(packed, told, rows), "record": packed},
    )
    for table in RESULT_ROWS:
        if rows[table.name]:
            # Plain tuples, which saves building a dictionary for each row.
            marks = ", ".join("?" * len(table.columns))
            connection.exec_driver_sql(f"INSERT INTO {table.name} VALUES ({marks})", rows[table.name])
    connection.execute(campaign.update().values(last_month=record.month))


def _seal(packed: bytes, edition: str, rows: Rows) -> str:
    return hashlib.sha256(packed + edition.encode() + msgspec.json.encode(rows)).hexdigest()


def load_rows(connection: Connection, month: Month) -> Rows:
    return {
        table.name: [
            tuple(row)
            for row in connection.execute(
                table.select().where(table.c.month == month).order_by(table.c.number)
            )
        ]
        for table in RESULT_ROWS
    }


def seal_holds(connection: Connection, month: Month, rows: Rows) -> bool:
    """Whether the month's record and rows are still as they were saved."""
    saved = connection.execute(months.select().where(months.c.month == month)).one()
    return bool(saved.seal == _seal(saved.record, str(saved.edition), rows))


def drop_month(connection: Connection, month: Month) -> None:
    connection.execute(months.delete().where(months.c.month == month))
    connection.execute(campaign.update().values(last_month=last_month(connection)))


def months_reissued(connection: Connection) -> list[Month]:
    """Those that were taken back after their mail had gone."""
    return list(connection.scalars(select(revisions.c.month)))


def load_issued(connection: Connection, month: Month) -> Issued | None:
    row = connection.execute(revisions.select().where(revisions.c.month == month)).first()
    if row is None:
        return None
    with _decoding(month):
        return msgspec.convert({"revision": row.revision, "duels": msgspec.json.decode(row.duels)}, Issued)


def save_issued(connection: Connection, month: Month, issued: Issued) -> None:
    connection.execute(
        revisions.insert().prefix_with("OR REPLACE"),
        {"month": month, "revision": issued.revision, "duels": msgspec.json.encode(issued.duels).decode()},
    )
