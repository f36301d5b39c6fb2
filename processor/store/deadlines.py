"""Each month's deadline, and what has been done about it."""

from datetime import datetime

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection

from processor.game.calendar import Month
from processor.store.tables import deadlines


class Deadline(Struct):
    """`setting` is what campaign.yaml said when this was fixed, so that an edit there can be noticed."""

    month: Month
    due: datetime | None
    setting: str
    reminded: bool = False
    acted: bool = False


def latest_deadline(connection: Connection, up_to: Month) -> Deadline | None:
    query = deadlines.select().where(deadlines.c.month <= up_to).order_by(deadlines.c.month.desc())
    row = connection.execute(query.limit(1)).first()
    return Deadline(*row) if row else None


def save_deadline(connection: Connection, deadline: Deadline) -> None:
    connection.execute(deadlines.insert().prefix_with("OR REPLACE"), asdict(deadline))
