"""The first format."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

VIEWS = {
    "sheets": """
        SELECT month, slug, name, fate = 'alive' AS alive, fate, joined, departed, place,
               level AS social_level, sp, lifetime_sp, cash, skill / 100.0 AS pistol_skill,
               health, max_health, nmr, won, lost, drawn
        FROM sheet_rows""",
    "characters": """
        SELECT sheets.*, nullif(player, '') AS player, nullif(email, '') AS email
        FROM sheets LEFT JOIN identities USING (slug)
        WHERE month = (SELECT max(month) FROM months)""",
    "ledger": """
        SELECT month, number AS line, slug, name AS character, account,
               CASE account WHEN 'skill' THEN amount / 100.0 ELSE amount END AS amount,
               CASE account WHEN 'skill' THEN balance / 100.0 ELSE balance END AS balance,
               kind, reason
        FROM ledger_rows""",
    "duels": """
        SELECT month, number AS duel, challenger, challenged, result, winner, weapons, paces, terms,
               deaths, issued, challenger_slug, challenged_slug, winner_slug
        FROM duel_rows""",
    "shots": """
        SELECT month, duel, number AS shot, slug,
               json_extract(shot, '$.exchange') AS exchange, json_extract(shot, '$.by') AS character,
               json_extract(shot, '$.action') AS action, json_extract(shot, '$.numbers') AS numbers,
               json_extract(shot, '$.misfire_roll') AS misfire_roll, json_extract(shot, '$.roll') AS roll,
               json_extract(shot, '$.adjusted') AS adjusted, json_extract(shot, '$.total') AS total,
               json_extract(shot, '$.ac') AS ac, json_extract(shot, '$.hit') AS hit,
               json_extract(shot, '$.wound_roll') AS wound_roll,
               json_extract(shot, '$.damage_roll') AS damage_roll, json_extract(shot, '$.damage') AS damage
        FROM shot_rows""",
}


def upgrade() -> None:
    op.execute("PRAGMA application_id = 0x31305061")
    op.create_table(
        "campaign",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("start", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("created", sa.DateTime(), nullable=False),
        sa.Column("held", sa.Text(), nullable=True),
        sa.Column("mail_trouble", sa.Text(), nullable=True),
        sa.Column("last_month", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_campaign")),
    )
    op.create_table(
        "deadlines",
        sa.Column("month", sa.Text(), nullable=False),
        sa.Column("due", sa.DateTime(), nullable=True),
        sa.Column("setting", sa.Text(), nullable=False),
        sa.Column("reminded", sa.Boolean(), nullable=False),
        sa.Column("acted", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("month", name=op.f("pk_deadlines")),
    )
    op.create_table(
        "filings",
        sa.Column("month", sa.Text(), nullable=False),
        sa.Column("slug", sa.Text(), nullable=False),
        sa.Column("received", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("month", "slug", name=op.f("pk_filings")),
    )
    op.create_table(
        "identities",
        sa.Column("slug", sa.Text(), nullable=False),
        sa.Column("email", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("heir_of", sa.Text(), nullable=False),
        sa.Column("key_number", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("slug", name=op.f("pk_identities")),
    )
    op.create_table(
        "inbox",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("month", sa.Text(), nullable=False),
        sa.Column("sender", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("received", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name=op.f("pk_inbox")),
    )
    op.create_table(
        "mailboxes",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("uidvalidity", sa.Integer(), nullable=False),
        sa.Column("last_uid", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_mailboxes")),
    )
    op.create_table(
        "months",
        sa.Column("month", sa.Text(), nullable=False),
        sa.Column("edition", sa.Text(), nullable=False),
        sa.Column("seal", sa.Text(), nullable=False),
        sa.Column("record", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("month", name=op.f("pk_months")),
    )
    op.create_table(
        "outbox",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("month", sa.Text(), nullable=False),
        sa.Column("slug", sa.Text(), nullable=False),
        sa.Column("message_id", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("in_reply_to", sa.Text(), nullable=False),
        sa.Column("error", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("queued", sa.DateTime(), nullable=False),
        sa.Column("retry_at", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_outbox")),
    )
    op.create_index(op.f("ix_outbox_state"), "outbox", ["state"], unique=False)
    op.create_table(
        "revisions",
        sa.Column("month", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("duels", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("month", name=op.f("pk_revisions")),
    )
    op.create_table(
        "roster_changes",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("month", sa.Text(), nullable=False),
        sa.Column("row", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_roster_changes")),
    )
    op.create_index(op.f("ix_roster_changes_month"), "roster_changes", ["month"], unique=False)
    op.create_table(
        "duel_rows",
        sa.Column("month", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("challenger_slug", sa.Text(), nullable=False),
        sa.Column("challenged_slug", sa.Text(), nullable=False),
        sa.Column("challenger", sa.Text(), nullable=False),
        sa.Column("challenged", sa.Text(), nullable=False),
        sa.Column("issued", sa.Text(), nullable=False),
        sa.Column("result", sa.Text(), nullable=False),
        sa.Column("winner_slug", sa.Text(), nullable=True),
        sa.Column("winner", sa.Text(), nullable=True),
        sa.Column("weapons", sa.Text(), nullable=True),
        sa.Column("paces", sa.Integer(), nullable=True),
        sa.Column("terms", sa.Text(), nullable=True),
        sa.Column("deaths", sa.Integer(), nullable=False),
        sa.Column("seen", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["month"], ["months.month"], name=op.f("fk_duel_rows_month"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("month", "number", name=op.f("pk_duel_rows")),
    )
    op.create_table(
        "ledger_rows",
        sa.Column("month", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("slug", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("account", sa.Text(), nullable=False),
        sa.Column("amount", sa.Integer(), nullable=False),
        sa.Column("balance", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["month"], ["months.month"], name=op.f("fk_ledger_rows_month"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("month", "number", name=op.f("pk_ledger_rows")),
    )
    op.create_table(
        "sheet_rows",
        sa.Column("month", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("slug", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("fate", sa.Text(), nullable=False),
        sa.Column("joined", sa.Text(), nullable=False),
        sa.Column("departed", sa.Text(), nullable=True),
        sa.Column("place", sa.Integer(), nullable=True),
        sa.Column("level", sa.Integer(), nullable=False),
        sa.Column("sp", sa.Integer(), nullable=False),
        sa.Column("lifetime_sp", sa.Integer(), nullable=False),
        sa.Column("cash", sa.Integer(), nullable=False),
        sa.Column("skill", sa.Integer(), nullable=False),
        sa.Column("health", sa.Integer(), nullable=False),
        sa.Column("max_health", sa.Integer(), nullable=False),
        sa.Column("nmr", sa.Integer(), nullable=False),
        sa.Column("won", sa.Integer(), nullable=False),
        sa.Column("lost", sa.Integer(), nullable=False),
        sa.Column("drawn", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["month"], ["months.month"], name=op.f("fk_sheet_rows_month"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("month", "number", name=op.f("pk_sheet_rows")),
    )
    op.create_table(
        "shot_rows",
        sa.Column("month", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("duel", sa.Integer(), nullable=False),
        sa.Column("slug", sa.Text(), nullable=False),
        sa.Column("shot", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["month"], ["months.month"], name=op.f("fk_shot_rows_month"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("month", "number", name=op.f("pk_shot_rows")),
    )
    for name, query in VIEWS.items():
        op.execute(f"CREATE VIEW {name} AS {query}")
