"""The third format: the third layout of a month, the parts of a queued answer, parties, front and court.

The new number makes an earlier release ask for an upgrade, where it would otherwise call the months damaged.
"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    """Stored months stay as they are."""
    op.add_column("outbox", sa.Column("parts", sa.Text(), nullable=False, server_default=""))
    _widen_positions()
    _add_parties()
    _add_the_front()
    _add_the_court()


def _facts(*names: str) -> str:
    return ", ".join(f"json_extract(facts, '$.{name}') AS {name}" for name in names)


def _facts_or_null(*names: str) -> str:
    return ", ".join(f"nullif(json_extract(facts, '$.{name}'), '') AS {name}" for name in names)


def _widen_positions() -> None:
    op.add_column("position_rows", sa.Column("house", sa.Text()))
    for name in ("military_ability", "mentions", "at_the_front"):
        op.add_column("position_rows", sa.Column(name, sa.Integer()))
    for name in ("title", "post", "post_unit", "post_until", "favours"):
        op.add_column("position_rows", sa.Column(name, sa.Text()))
    op.execute("DROP VIEW positions")
    op.execute("""
        CREATE VIEW positions AS
        SELECT month, slug, name AS character, club, regiment, rank, mistress, wife, horses, debt, debt_due,
            in_default, house, military_ability, mentions, at_the_front, title, post, post_unit, post_until,
            favours
        FROM position_rows""")


def _add_parties() -> None:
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


def _add_the_front() -> None:
    op.create_table(
        "battle_rows",
        sa.Column("month", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("unit", "formation", "mission")),
        *(sa.Column(name, sa.Text()) for name in ("under", "place", "commander_slug", "commander")),
        *(
            sa.Column(name, sa.Integer(), nullable=False)
            for name in ("own_ability", "ability", "roll", "result")
        ),
        sa.ForeignKeyConstraint(["month"], ["months.month"], name="fk_battle_rows_month", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("month", "number", name="pk_battle_rows"),
    )
    op.execute("""
        CREATE VIEW battles AS
        SELECT month, number, unit, formation, under, mission, place, commander_slug, commander, own_ability,
            ability, roll, result
        FROM battle_rows""")
    tries = (
        f"{it}_{part}" for it in ("death", "mention", "promotion", "plunder") for part in ("needed", "roll")
    )
    op.execute(f"""
        CREATE VIEW fortunes AS
        SELECT month, number, slug, name AS character,
            {_facts("unit", "rank", "conduct", *tries, "poltroonery_roll", "plunder")}
        FROM town_rows WHERE kind = 'fortune'""")


def _add_the_court() -> None:
    op.execute(f"""
        CREATE VIEW honours AS
        SELECT month, number, slug, name AS character,
            CASE kind WHEN 'sought_title' THEN 'title' WHEN 'unseated' THEN 'unseat' ELSE 'post' END AS kind,
            coalesce(
                json_extract(facts, '$.post'), json_extract(facts, '$.title'), json_extract(facts, '$.rank')
            ) AS sought,
            {_facts_or_null("unit", "patron")}, {_facts("won", "needed", "influence", "roll")}
        FROM town_rows WHERE kind IN ('sought_post', 'answered_by_patron', 'sought_title', 'unseated')""")
