"""How far each mailbox has been read, and the messages in it that the server has withheld."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection

from processor.game.calendar import Month
from processor.store.tables import mailboxes, unfetched


class Position(NamedTuple):
    uidvalidity: int
    last_uid: int


class Unfetched(Struct):
    """`month` was open when it was first withheld, and has been waiting for mail `since` then or before."""

    uid: int
    month: Month
    since: datetime
    sender: str
    subject: str
    said: str
    to_tell: bool


def position_in(connection: Connection, mailbox: str) -> Position | None:
    row = connection.execute(mailboxes.select().where(mailboxes.c.name == mailbox)).first()
    return Position(row.uidvalidity, row.last_uid) if row else None


def save_position(connection: Connection, mailbox: str, uidvalidity: int, last_uid: int) -> None:
    connection.execute(
        mailboxes.insert().prefix_with("OR REPLACE"),
        {"name": mailbox, "uidvalidity": uidvalidity, "last_uid": last_uid},
    )


def unfetched_in(connection: Connection, mailbox: str) -> list[Unfetched]:
    query = unfetched.select().where(unfetched.c.mailbox == mailbox).order_by(unfetched.c.uid)
    return [Unfetched(*row[1:]) for row in connection.execute(query)]


def save_unfetched(connection: Connection, mailbox: str, message: Unfetched) -> None:
    connection.execute(unfetched.insert(), {"mailbox": mailbox, **asdict(message)})


def forget_unfetched(connection: Connection, mailbox: str, uids: Iterable[int]) -> None:
    for uid in uids:
        connection.execute(unfetched.delete().where(unfetched.c.mailbox == mailbox, unfetched.c.uid == uid))


def mark_told(connection: Connection) -> None:
    connection.execute(unfetched.update().values(to_tell=False))
