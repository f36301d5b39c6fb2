"""The tables, by how long their rows live. They are ours to change: the stable surface is the views."""

import sqlite3
from collections.abc import Callable
from datetime import datetime
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

# The migrations make these.
VIEWS = (
    "characters", "sheets", "ledger", "duels", "shots", "blows", "columns", "positions", "ladies", "town",
    "suits", "bets", "parties", "party_guests", "battles", "fortunes", "honours",
)  # fmt: skip


class UnreadableValue(sqlite3.DataError):
    """A stored value is not of its column's kind."""


class _Moment(TypeDecorator[datetime]):
    """A time which, if it cannot be read, is reported like any other damage to the file."""

    impl = DateTime
    cache_ok = True

    def result_processor(self, dialect: object, coltype: object) -> Callable[[Any], datetime | None]:
        def read(stored: Any) -> datetime | None:
            try:
                return None if stored is None else datetime.fromisoformat(stored)
            except (TypeError, ValueError):
                raise UnreadableValue(f"{stored!r} is not a time") from None

        return read


def _needed(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def _optional(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind) for name in names]


def _flags(*names: str) -> list[Column[Any]]:
    return [Column(name, Boolean, nullable=False, server_default="0") for name in names]


def _result(name: str, *columns: Column[Any]) -> Table:
    month = Column("month", Text, ForeignKey("months.month", ondelete="CASCADE"), primary_key=True)
    return Table(name, metadata, month, Column("number", Integer, primary_key=True), *columns)


# Identity: kept by undo. Every time is in UTC.

campaign = Table(
    "campaign",
    metadata,
    Column("id", Integer, primary_key=True),
    *_needed(Text, "name", "code", "start", "secret"),
    *_needed(_Moment, "created"),
    *_optional(Text, "held", "mail_trouble", "last_month"),
    *_optional(_Moment, "mail_held_until"),
)
identities = Table(
    "identities",
    metadata,
    Column("slug", Text, primary_key=True),
    *_needed(Text, "email", "player", "heir_of"),
    *_needed(Integer, "key_number"),
)
revisions = Table(
    "revisions",
    metadata,
    Column("month", Text, primary_key=True),
    *_needed(Integer, "revision"),
    *_needed(Text, "duels"),
    *_optional(LargeBinary, "record"),
    *_optional(Integer, "layout"),
)
outbox = Table(
    "outbox",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("state", Text, nullable=False, index=True),
    *_needed(Text, "kind", "month", "slug", "message_id", "subject", "body", "in_reply_to", "error"),
    *_needed(Integer, "revision", "attempts"),
    *_needed(_Moment, "queued"),
    *_optional(_Moment, "retry_at"),
    *_flags("in_doubt", "to_tell"),
    Column("parts", Text, nullable=False, server_default=""),
)
inbox = Table(
    "inbox",
    metadata,
    Column("digest", Text, primary_key=True),
    *_needed(Text, "month", "sender", "subject", "outcome", "reason"),
    *_needed(_Moment, "received"),
    *_flags("holds_orders", "to_tell"),
)
applicants = Table(
    "applicants",
    metadata,
    Column("email", Text, primary_key=True),
    *_needed(Text, "name", "player", "pronouns", "digest"),
    *_needed(_Moment, "received"),
)
mailboxes = Table(
    "mailboxes",
    metadata,
    Column("name", Text, primary_key=True),
    *_needed(Integer, "uidvalidity", "last_uid"),
)
unfetched = Table(
    "unfetched",
    metadata,
    Column("mailbox", Text, primary_key=True),
    Column("uid", Integer, primary_key=True),
    *_needed(Text, "month"),
    *_needed(_Moment, "since"),
    *_needed(Text, "sender", "subject", "said"),
    *_needed(Boolean, "to_tell"),
)

# Input to a month: kept by undo.

roster_changes = Table(
    "roster_changes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("month", Text, nullable=False, index=True),
    *_needed(Text, "row"),
)
deadlines = Table(
    "deadlines",
    metadata,
    Column("month", Text, primary_key=True),
    *_optional(_Moment, "due"),
    *_needed(Text, "setting"),
    *_needed(Boolean, "reminded", "acted"),
)
filings = Table(
    "filings",
    metadata,
    Column("month", Text, primary_key=True),
    Column("slug", Text, primary_key=True),
    *_needed(_Moment, "received"),
)

# Result of a month: dropped by undo. Skill is in hundredths, since SQLite has no exact decimals.

months = Table(
    "months",
    metadata,
    Column("month", Text, primary_key=True),
    *_needed(Text, "edition", "seal"),
    *_needed(LargeBinary, "record"),
    Column("layout", Integer, nullable=False, server_default="1"),
)
sheet_rows = _result(
    "sheet_rows",
    *_needed(Text, "slug", "name", "fate", "joined"),
    *_optional(Text, "departed"),
    *_optional(Integer, "place"),
    *_needed(Integer, "level", "sp", "lifetime_sp", "cash", "skill", "health", "max_health", "nmr"),
    *_needed(Integer, "won", "lost", "drawn"),
)
ledger_rows = _result(
    "ledger_rows",
    *_needed(Text, "slug", "name", "account"),
    *_needed(Integer, "amount", "balance"),
    *_needed(Text, "kind", "reason"),
)
duel_rows = _result(
    "duel_rows",
    *_needed(Text, "challenger_slug", "challenged_slug", "challenger", "challenged", "issued", "result"),
    *_optional(Text, "winner_slug", "winner", "weapons"),
    *_optional(Integer, "paces"),
    *_optional(Text, "terms"),
    *_needed(Integer, "deaths"),
    *_needed(Text, "seen"),
)
shot_rows = _result("shot_rows", *_needed(Integer, "duel"), *_needed(Text, "slug", "shot"))

column_rows = _result(
    "column_rows",
    *_needed(Text, "slug", "name", "heading", "seen_by"),
    *_optional(Integer, "figure"),
    *_optional(Text, "words"),
)
position_rows = _result(
    "position_rows",
    *_needed(Text, "slug", "name"),
    *_optional(Text, "club", "regiment", "rank", "mistress", "wife", "debt_due"),
    *_needed(Integer, "horses", "debt", "in_default"),
    *_optional(Text, "house"),
    *_optional(Integer, "military_ability", "mentions", "at_the_front"),
    *_optional(Text, "title", "post", "post_unit", "post_until", "favours"),
)
lady_rows = _result(
    "lady_rows",
    *_needed(Text, "name"),
    *_needed(Integer, "level", "beautiful", "wealthy", "married"),
    *_optional(Text, "keeper_slug", "keeper"),
)
blow_rows = _result(
    "blow_rows",
    *_needed(Text, "slug", "name", "blade", "move", "against"),
    *_needed(Integer, "duel", "turn", "turned_aside", "damage"),
)
town_rows = _result("town_rows", *_needed(Text, "slug", "name", "kind", "facts"), *_optional(Integer, "week"))
battle_rows = _result(
    "battle_rows",
    *_needed(Text, "unit", "formation", "mission"),
    *_optional(Text, "under", "place", "commander_slug", "commander"),
    *_needed(Integer, "own_ability", "ability", "roll", "result"),
)

RESULT_ROWS = (
    sheet_rows,
    ledger_rows,
    duel_rows,
    shot_rows,
    column_rows,
    position_rows,
    lady_rows,
    town_rows,
    blow_rows,
    battle_rows,
)
