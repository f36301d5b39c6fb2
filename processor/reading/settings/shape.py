"""What campaign.yaml can hold."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from processor.game.house_rules import HouseRules


class Interval(Struct, frozen=True):
    hours: int = 0
    days: int = 0
    months: int = 0


class ServerSettings(Struct, frozen=True):
    host: str
    port: Annotated[int, Meta(ge=1, le=65535)] | None = None
    security: Literal["tls", "starttls", "none"] | None = None
    folder: str = "INBOX"


class NamedAddress(Struct, frozen=True):
    name: str
    address: str


class Mail(Struct, frozen=True, rename={"sender": "from"}):
    sender: NamedAddress | None = None
    user: str | None = None
    gm: NamedAddress | None = None  # where the GM's own notices go, if not to `from`
    smtp: ServerSettings | None = None
    imap: ServerSettings | None = None


class Schedule(Struct, frozen=True):
    deadline: datetime | None = None  # on the clock of `timezone`
    timezone: str = "UTC"
    every: Interval | None = None
    remind: Interval = Interval(days=2)
    unattended: bool = False
    from_the_desk: bool = False  # whether an open desk does the work of `tick`


class GazetteSettings(Struct, frozen=True):
    masthead: str | None = None
    motto: str = "Affairs of honour, faithfully reported"
    stylesheet: str | None = None
    site: str | None = None  # where the GM puts the site, for links in letters


class Settings(Struct, frozen=True):
    name: str
    code: str
    start: str
    rules: HouseRules
    gazette: GazetteSettings = GazetteSettings()
    mail: Mail = Mail()
    schedule: Schedule = Schedule()
    joining: Literal["closed", "ask"] = "closed"
