"""Ways to spoil a campaign's database, each with what a refusal must then say."""

from tests.campaign.folder.paris import by_hand, select


def _bytes(change):
    return lambda gm: gm.write("campaign.db", change((gm.root / "campaign.db").read_bytes()))


def _sql(script):
    return lambda gm: by_hand(gm, script)


def _foreign(gm):
    (gm.root / "campaign.db").unlink()
    by_hand(gm, "CREATE TABLE recipes (name); CREATE TABLE alembic_version (version_num)")


def overwrite_a_page(gm):
    [(page,)] = select(gm, "SELECT rootpage FROM sqlite_master WHERE name = 'shot_rows'")
    [(size,)] = select(gm, "PRAGMA page_size")
    _bytes(lambda data: data[: (page - 1) * size] + b"\xff" * size + data[page * size :])(gm)


SPOILT = {
    "newer": (_sql("UPDATE alembic_version SET version_num = '9999'"), "newer"),
    "foreign": (_foreign, "not a Ten Paces campaign"),
    "empty": (_bytes(lambda data: b""), "empty"),
    "text": (_bytes(lambda data: b"Dear GM,\n" * 500), "damaged"),
    "truncated": (_bytes(lambda data: data[: len(data) // 2]), "damaged"),
    "page overwritten": (overwrite_a_page, "damaged"),
    "schema garbled": (_bytes(lambda data: data.replace(b"CREATE TABLE", b"CREATE \xff\xfeBLE")), "damaged"),
    "table dropped": (_sql("DROP TABLE filings"), "damaged"),
    "no format": (_sql("DELETE FROM alembic_version"), "damaged"),
    "no campaign row": (_sql("DELETE FROM campaign"), "damaged"),
    "unknown code": (_sql("UPDATE campaign SET code = 'chess'"), "damaged"),
    "no date": (_sql("UPDATE campaign SET created = 'Tuesday'"), "damaged"),
    "no month": (_sql("UPDATE months SET month = 'Germinal'"), "damaged"),
}
