"""The second format: a layout for each month, more of the mail, the GM's tools, the town and swords.

Stored months stay as they are.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("months", sa.Column("layout", sa.Integer(), nullable=False, server_default="1"))
    _remember_more_of_mail()
    _add_the_gms_tools()
    _add_the_town()
    _add_swords()


def _rows_of_a_month(table: str, *columns: sa.Column[Any]) -> None:
    op.create_table(
        table,
        sa.Column("month", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        *columns,
        sa.ForeignKeyConstraint(["month"], ["months.month"], name=f"fk_{table}_month", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("month", "number", name=f"pk_{table}"),
    )


def _texts(*names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, sa.Text(), nullable=False) for name in names]


def _add_the_gms_tools() -> None:
    op.add_column("revisions", sa.Column("record", sa.LargeBinary()))
    op.add_column("revisions", sa.Column("layout", sa.Integer()))
    op.create_table(
        "applicants",
        *_texts("email", "name", "player", "pronouns", "digest"),
        sa.Column("received", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("email", name="pk_applicants"),
    )
    _rows_of_a_month(
        "column_rows",
        *_texts("slug", "name", "heading", "seen_by"),
        sa.Column("figure", sa.Integer()),
        sa.Column("words", sa.Text()),
    )
    op.execute("""
        CREATE VIEW columns AS
        SELECT month, slug, name AS character, heading AS name, coalesce(figure, words) AS value, seen_by
        FROM column_rows""")


def _integers(*names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, sa.Integer(), nullable=False) for name in names]


def _texts_or_null(*names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, sa.Text()) for name in names]


def _facts(*names: str) -> str:
    return ", ".join(f"json_extract(facts, '$.{name}') AS {name}" for name in names)


def _add_the_town() -> None:
    _rows_of_a_month(
        "position_rows",
        *_texts("slug", "name"),
        *_texts_or_null("club", "regiment", "rank", "mistress", "wife", "debt_due"),
        *_integers("horses", "debt", "in_default"),
    )
    _rows_of_a_month(
        "lady_rows",
        *_texts("name"),
        *_integers("level", "beautiful", "wealthy", "married"),
        *_texts_or_null("keeper_slug", "keeper"),
    )
    _rows_of_a_month("town_rows", *_texts("slug", "name", "kind", "facts"), sa.Column("week", sa.Integer()))
    op.execute("""
        CREATE VIEW positions AS
        SELECT month, slug, name AS character, club, regiment, rank, mistress, wife, horses, debt, debt_due,
            in_default
        FROM position_rows""")
    op.execute("""
        CREATE VIEW ladies AS
        SELECT month, name, level AS social_level, beautiful, wealthy, keeper_slug, keeper, married
        FROM lady_rows""")
    whose = "month, number, week, slug, name AS character"
    op.execute(f"CREATE VIEW town AS SELECT {whose}, kind, facts FROM town_rows")
    suit, bet = (
        _facts("lady", "needed", "gifts", "roll", "won"),
        _facts("stake", "house", "roll", "cash", "sp"),
    )
    op.execute(f"CREATE VIEW suits AS SELECT {whose}, {suit} FROM town_rows WHERE kind = 'courted'")
    op.execute(f"CREATE VIEW bets AS SELECT {whose}, {bet} FROM town_rows WHERE kind = 'bet'")


def _add_swords() -> None:
    _rows_of_a_month(
        "blow_rows",
        *_texts("slug", "name", "blade", "move", "against"),
        *_integers("duel", "turn", "turned_aside", "damage"),
    )
    op.execute("""
        CREATE VIEW blows AS
        SELECT month, duel, number AS blow, turn, slug, name AS character, blade, move, against, turned_aside,
            damage
        FROM blow_rows""")
    in_hundredths = "account = 'skill' OR account GLOB 'expertise: *'"
    op.execute("DROP VIEW ledger")
    op.execute(f"""
        CREATE VIEW ledger AS
        SELECT month, number AS line, slug, name AS character, account,
            CASE WHEN {in_hundredths} THEN amount / 100.0 ELSE amount END AS amount,
            CASE WHEN {in_hundredths} THEN balance / 100.0 ELSE balance END AS balance,
            kind, reason
        FROM ledger_rows""")


def _remember_more_of_mail() -> None:
    op.add_column("campaign", sa.Column("mail_held_until", sa.DateTime()))
    for table, flag in (("outbox", "in_doubt"), ("inbox", "holds_orders")):
        for name in (flag, "to_tell"):
            op.add_column(table, sa.Column(name, sa.Boolean(), nullable=False, server_default="0"))
    op.execute("UPDATE outbox SET in_doubt = 1 WHERE state = 'queued' AND attempts > 0 AND error = ''")
    op.execute("UPDATE inbox SET holds_orders = 1 WHERE reason LIKE '%but holds orders'")
    op.create_table(
        "unfetched",
        sa.Column("mailbox", sa.Text(), nullable=False),
        sa.Column("uid", sa.Integer(), nullable=False),
        sa.Column("month", sa.Text(), nullable=False),
        sa.Column("since", sa.DateTime(), nullable=False),
        *_texts("sender", "subject", "said"),
        sa.Column("to_tell", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("mailbox", "uid", name="pk_unfetched"),
    )
