"""Opening campaign.db, and its transactions."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, NullPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from processor.bundled import bundled
from processor.game.problems import Refusal

APPLICATION_ID = 0x31305061  # "10Pa"
_WAIT_SECONDS = 15


def known_formats() -> list[str]:
    """The migrations' revisions, oldest first. Their file names say, which saves importing Alembic."""
    return sorted(path.name.partition("_")[0] for path in (bundled("migrations") / "versions").glob("*_*.py"))


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    # SQLite takes a Windows network share as part of the path, not as the address's host.
    uri = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri())
    # With no isolation level the driver begins no transactions of its own, and so commits none early.
    return sqlite3.connect(f"{uri}?mode={mode}", _WAIT_SECONDS, uri=True, isolation_level=None)


def engine_for(path: Path, mode: str = "rw", foreign_keys: bool = True) -> Engine:
    def open_connection() -> sqlite3.Connection:
        connection = connect(path, mode)
        connection.execute(f"PRAGMA foreign_keys = {int(foreign_keys)}")
        return connection

    engine = create_engine("sqlite://", creator=open_connection, poolclass=NullPool)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN" if connection.info.get("reading") else "BEGIN IMMEDIATE")

    return engine


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn SQLite's errors into a refusal that says what to do."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        name = getattr(cause, "sqlite_errorname", "")
        if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            remedy = "is in use by another program. Close that program, and try again."
        elif name.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN")):
            remedy = (
                f"could not be used ({cause}). Check that the disk has room and the folder can be written."
            )
        else:
            remedy = f'is damaged or is not a campaign ({cause}). Bring back a copy with "tenpaces restore".'
        raise Refusal(f"{path.name} {remedy}") from error


def format_of(path: Path) -> str:
    """The revision of a campaign database that this program can open."""
    with explained(path), closing(connect(path)) as connection:
        if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise Refusal(
                f'{path.name} is not a Ten Paces campaign. Bring back a copy with "tenpaces restore".'
            )
        (revision,) = connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    if revision not in known_formats():
        raise Refusal(f"{path.name} was saved by a newer Ten Paces (format {revision}). Upgrade the program.")
    return str(revision)


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = engine_for(path)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with explained(self.path), self._engine.connect() as connection:
            connection.info["reading"] = True
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, which is rolled back unless the block ends well."""
        with explained(self.path), self._engine.begin() as connection:
            yield connection


def copy_database(source: Path, target: Path) -> None:
    """A consistent copy, even of a database in use. The target is replaced in one transaction."""
    with explained(source), closing(connect(source)) as origin, closing(connect(target, "rwc")) as copy:
        origin.backup(copy)


def damage_in(path: Path) -> list[str]:
    with explained(path), closing(connect(path)) as connection:
        found = [text for (text,) in connection.execute("PRAGMA integrity_check(20)") if text != "ok"]
        orphans = {table for table, *_ in connection.execute("PRAGMA foreign_key_check")}
    return found + [f"{table} has rows of a month that is not there" for table in sorted(orphans)]
