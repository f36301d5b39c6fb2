"""The third format: months are stored in the third layout, a queued answer keeps its parts, and parties.

The new number makes an earlier release ask for an upgrade, where it would otherwise call the months damaged.
"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    """Stored months stay as they are."""
    op.add_column("outbox", sa.Column("parts", sa.Text(), nullable=False, server_default=""))
    _add_parties()


def _facts(*names: str) -> str:
    return ", ".join(f"json_extract(facts, '$.{name}') AS {name}" for name in names)


def _facts_or_null(*names: str) -> str:
    return ", ".join(f"nullif(json_extract(facts, '$.{name}'), '') AS {name}" for name in names)


def _add_parties() -> None:
    op.add_column("position_rows", sa.Column("house", sa.Text()))
    op.execute("DROP VIEW positions")
    op.execute("""
        CREATE VIEW positions AS
        SELECT month, slug, name AS character, club, regiment, rank, mistress, wife, horses, debt, debt_due,
            in_default, house
        FROM position_rows""")
    whose = "month, number, week, slug, name AS character"
    op.execute(f"""
        CREATE VIEW parties AS
        SELECT {whose}, {_facts_or_null("club", "house", "called")}, {_facts("treat")},
            json_array_length(facts, '$.guests') AS guests, {_facts("no_room", "sp")}
        FROM town_rows WHERE kind = 'gave_party'""")
    op.execute(f"""
        CREATE VIEW party_guests AS
        SELECT {whose}, {_facts("host")}, {_facts_or_null("club", "house")}, {_facts("sp")}
        FROM town_rows WHERE kind = 'attended_party'""")
