"""The second format: a layout for each month, more of the mail, and the GM's tools.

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
