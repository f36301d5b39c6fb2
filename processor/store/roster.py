"""Who plays each character, and the GM's changes to the roster."""

import hmac
from collections.abc import Iterable

import msgspec
from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, func, select, text

from processor.game.calendar import Month
from processor.game.characters import RosterRow
from processor.game.names import Slug
from processor.store.database import damaged
from processor.store.tables import identities, roster_changes

# No 0, 1, I, L or O, which are mistaken for each other, and no vowels, so that no key is a word.
_KEY_LETTERS = "23456789BCDFGHJKMNPQRSTVWXZ"
_WITHOUT_IDENTITY = text("""
    SELECT slug FROM sheet_rows WHERE month = (SELECT max(month) FROM months)
    UNION SELECT json_extract(row, '$.slug') FROM roster_changes
        WHERE month > (SELECT coalesce(max(month), '') FROM months)
    EXCEPT SELECT slug FROM identities""")


class Identity(Struct):
    slug: Slug
    email: str = ""
    player: str = ""
    heir_of: Slug = ""
    key_number: int = 0

    def key(self, secret: str) -> str:
        label = f"key/{self.slug}/{self.key_number}"
        number = int.from_bytes(hmac.digest(secret.encode(), label.encode(), "sha256")[:12])
        letters = ""
        for _ in range(8):
            number, index = divmod(number, len(_KEY_LETTERS))
            letters += _KEY_LETTERS[index]
        return f"{letters[:4]}-{letters[4:]}"


def keys_of(held: Iterable[Identity], secret: str) -> dict[Slug, str]:
    return {identity.slug: identity.key(secret) for identity in held}


def count_identities(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(identities)) or 0


def load_identities(connection: Connection) -> dict[Slug, Identity]:
    if lost := connection.scalar(_WITHOUT_IDENTITY):
        raise damaged(f"the address and key of {lost} are missing")
    return {row.slug: Identity(*row) for row in connection.execute(identities.select())}


def save_identities(connection: Connection, changed: Iterable[Identity]) -> None:
    if rows := [asdict(identity) for identity in changed]:
        connection.execute(identities.insert().prefix_with("OR REPLACE"), rows)


def load_changes(connection: Connection, since: Month) -> dict[Month, list[RosterRow]]:
    """Each month's changes, in the order that they were made."""
    query = select(roster_changes.c.month, roster_changes.c.row).where(roster_changes.c.month >= since)
    decoder, changes = msgspec.json.Decoder(RosterRow), dict[Month, list[RosterRow]]()
    for month, row in connection.execute(query.order_by(roster_changes.c.month, roster_changes.c.id)):
        try:
            changes.setdefault(month, []).append(decoder.decode(row))
        except (msgspec.MsgspecError, TypeError, UnicodeError) as error:
            raise damaged(f"a roster change for {month} cannot be read") from error
    return changes


def save_changes(connection: Connection, month: Month, rows: list[RosterRow]) -> None:
    if rows:
        connection.execute(
            roster_changes.insert(),
            [{"month": month, "row": msgspec.json.encode(row).decode()} for row in rows],
        )


def drop_changes(connection: Connection, since: Month) -> None:
    connection.execute(roster_changes.delete().where(roster_changes.c.month >= since))
