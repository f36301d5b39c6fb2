"""Those who have asked to join, and are waiting for the GM's answer."""

from collections.abc import Container
from datetime import datetime

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, select

from processor.store.tables import applicants


class Applicant(Struct):
    """`digest` is that of the message, which is kept with the parked mail."""

    email: str
    name: str
    player: str
    pronouns: str
    digest: str
    received: datetime


def load_applicants(connection: Connection) -> list[Applicant]:
    return [
        Applicant(*row) for row in connection.execute(applicants.select().order_by(applicants.c.received))
    ]


def save_applicant(connection: Connection, applicant: Applicant) -> None:
    """An address has one place on the list."""
    connection.execute(applicants.insert().prefix_with("OR REPLACE"), asdict(applicant))


def drop_applicants(connection: Connection, addresses: Container[str]) -> None:
    listed = [it for it in connection.scalars(select(applicants.c.email)) if it in addresses]
    connection.execute(applicants.delete().where(applicants.c.email.in_(listed)))
