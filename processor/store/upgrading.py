"""Making and upgrading the schema. Alembic is slow to import, so import this only to use it."""

from pathlib import Path

from alembic import command
from alembic.config import Config

from processor.bundled import bundled
from processor.game.problems import Refusal
from processor.store.database import engine_for, explained


def upgrade(path: Path) -> None:
    """Bring a database, or an empty file, to the present format in one transaction."""
    config = Config()
    config.set_main_option("script_location", str(bundled("migrations")).replace("%", "%%"))
    # With foreign keys on, a batch migration that rebuilds `months` would delete every month's rows.
    with explained(path), engine_for(path, "rwc", foreign_keys=False).begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise Refusal(f"{path.name} has rows that belong to no month, so it was left as it was.")
