"""Each month says how it is laid out. Those that are stored already stay as they are."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("months", sa.Column("layout", sa.Integer(), nullable=False, server_default="1"))
