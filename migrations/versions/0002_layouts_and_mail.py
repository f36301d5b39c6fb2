"""Each month says how it is laid out, and mail remembers more. Stored months stay as they are."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("months", sa.Column("layout", sa.Integer(), nullable=False, server_default="1"))
    _remember_more_of_mail()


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
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("sender", "subject", "said")),
        sa.Column("to_tell", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("mailbox", "uid", name="pk_unfetched"),
    )
