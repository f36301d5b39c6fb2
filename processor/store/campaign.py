"""The campaign's own row: what was fixed when it was made, and what is holding it up."""

from datetime import datetime

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection

from processor.game.calendar import Month, is_month
from processor.game.codes import CODES
from processor.store.database import damaged
from processor.store.tables import campaign


class CampaignFacts(Struct):
    name: str
    code: str
    start: Month
    secret: str
    created: datetime
    held: str | None = None  # "undo" or "restore", until the GM next runs or sends by hand
    mail_trouble: str | None = None
    last_month: Month | None = None  # or a last month that went missing would pass for one undone
    mail_held_until: datetime | None = None


def save_facts(connection: Connection, facts: CampaignFacts) -> None:
    connection.execute(campaign.insert(), asdict(facts))


def load_facts(connection: Connection) -> CampaignFacts:
    row = connection.execute(campaign.select()).first()
    if row is None or row.code not in CODES or not is_month(row.start) or not isinstance(row.secret, str):
        raise damaged("the campaign's own row cannot be read")
    return CampaignFacts(*row[1:])


def hold(connection: Connection, after: str | None) -> None:
    connection.execute(campaign.update().values(held=after))


def hold_mail(connection: Connection, trouble: str | None, until: datetime | None) -> None:
    connection.execute(campaign.update().values(mail_trouble=trouble, mail_held_until=until))
