"""Questions about the past, asked of the documented views."""

from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, text

from processor.game.calendar import Month
from processor.game.ledger import ACCOUNTS, blade_of, expertise_with
from processor.game.names import Slug

Found = list[dict[str, Any]]

_PUBLIC_SHEET = "month, name, alive, place, social_level, sp, lifetime_sp, nmr, won, lost, drawn"
_PRIVATE_SHEET = "cash, pistol_skill, health, max_health"
_PUBLIC_POSITION = ("club", "regiment", "rank", "mistress", "wife")
_LATER_POSITIONS = ("house", "military_ability", "mentions", "at_the_front")  # all are public
BATTLE_COLUMNS = (
    "month", "unit", "under", "mission", "place", "commander", "own_ability", "ability", "roll", "result",
)  # fmt: skip
_SEEN_SHOT = ["exchange", "by", "action", "hit"]
_MONTHS = "month BETWEEN :first AND :last"


_SEEN_COLUMNS = f"{_MONTHS} AND (:slug IS NULL OR slug = :slug) AND (seen_by = 'all' OR NOT :public)"


class Question(Struct, frozen=True):
    first: Month = "0000-00"
    last: Month = "9999-99"
    slug: Slug | None = None
    rival: Slug | None = None
    result: str | None = None
    account: str | None = None
    public: bool = False
    columns: tuple[str, ...] = ()  # of the GM's own, to be given with each sheet
    town: bool = False  # whether each sheet is to have the town's columns
    positions: tuple[str, ...] = ()  # and which of those that a later switch adds


def _ask(connection: Connection, query: str, question: Question) -> Found:
    result = connection.execute(text(query), msgspec.structs.asdict(question))
    keys = list(result.keys())
    return [dict(zip(keys, row, strict=True)) for row in result.cursor.fetchall()]


def sheet_columns(public: bool) -> list[str]:
    return (_PUBLIC_SHEET if public else f"{_PUBLIC_SHEET}, {_PRIVATE_SHEET}").split(", ")


def ledger_columns(public: bool) -> list[str]:
    return ["month", "character", "account", "amount", *([] if public else ["balance"]), "reason"]


def shot_columns(connection: Connection, public: bool) -> list[str]:
    """Each code stores its own. Until a shot has been fired, only those that all codes have are known."""
    shot = None if public else connection.scalar(text("SELECT shot FROM shot_rows LIMIT 1"))
    return list(msgspec.json.decode(shot) if shot else _SEEN_SHOT)


def sheets(connection: Connection, question: Question) -> Found:
    """Standings or a career. A character's last row is for the month of death or retirement."""
    columns = ", ".join(sheet_columns(question.public))
    rows = _ask(
        connection,
        f"SELECT {columns} FROM sheets WHERE {_MONTHS} AND (:slug IS NULL OR slug = :slug)"
        " AND (alive OR departed = month) ORDER BY month, place IS NULL, place, slug",
        question,
    )
    own: dict[tuple[Month, str], dict[str, Any]] = {}
    for cell in (
        _ask(connection, f"SELECT * FROM columns WHERE {_SEEN_COLUMNS}", question) if question.columns else ()
    ):
        own.setdefault((cell["month"], cell["character"]), {})[cell["name"]] = cell["value"]
    position = (*_PUBLIC_POSITION, *(() if question.public else ("horses", "debt"))) * question.town
    position += question.positions
    if position:
        query = f"SELECT * FROM positions WHERE {_MONTHS} AND (:slug IS NULL OR slug = :slug)"
        for held in _ask(connection, query, question):
            # A month from before such a switch may have a column of the GM's own with the same name.
            his = own.setdefault((held["month"], held["character"]), {})
            his.update({it: held[it] for it in position if held[it] is not None})
            if held["at_the_front"] is not None:
                his["at_the_front"] = bool(held["at_the_front"])
    blanks = dict.fromkeys((*position, *question.columns))
    return [
        row | {"alive": bool(row["alive"])} | blanks | own.get((row["month"], row["name"]), {})
        for row in rows
    ]


def blades_in(connection: Connection) -> list[str]:
    """The accounts of Expertise that any ledger has."""
    query = "SELECT DISTINCT account FROM ledger_rows WHERE account LIKE :like"
    return list(connection.scalars(text(query), {"like": expertise_with("%")}))


def has_the_town(connection: Connection, question: Question) -> bool:
    return bool(_ask(connection, f"SELECT 1 FROM positions WHERE {_MONTHS} LIMIT 1", question))


def later_positions_in(connection: Connection, question: Question) -> tuple[str, ...]:
    counts = ", ".join(f"count({name}) AS {name}" for name in _LATER_POSITIONS)
    (found,) = _ask(connection, f"SELECT {counts} FROM positions WHERE {_MONTHS}", question)
    return tuple(name for name in _LATER_POSITIONS if found[name])


def own_columns_in(connection: Connection, question: Question) -> tuple[str, ...]:
    """Those of the GM's own that any of the months has."""
    query = f"SELECT name FROM columns WHERE {_SEEN_COLUMNS} GROUP BY name"
    return tuple(row["name"] for row in _ask(connection, query, question))


def ledger(connection: Connection, question: Question) -> Found:
    return _ask(
        connection,
        f"SELECT month, character, account, amount, balance, reason FROM ledger WHERE {_MONTHS}"
        " AND (:slug IS NULL OR slug = :slug) AND (:account IS NULL OR "
        "account = :account) ORDER BY month, line",
        question,
    )


def duels(connection: Connection, question: Question) -> Found:
    """With a character, the results `won` and `lost` are that character's own."""
    chosen = (
        f"{_MONTHS} AND (:slug IS NULL OR :slug IN (challenger_slug, challenged_slug))"
        " AND (:rival IS NULL OR :rival IN (challenger_slug, challenged_slug))"
        " AND CASE WHEN :result IS NULL THEN 1"
        " WHEN :result = 'won' AND :slug IS NOT NULL THEN winner_slug = :slug"
        " WHEN :result = 'lost' THEN winner_slug != coalesce(:slug, '') ELSE result = :result END"
    )
    rows = _ask(
        connection,
        "SELECT month, number AS duel, challenger, challenged, result, winner, weapons, paces, terms, deaths,"
        f" seen AS shots FROM duel_rows WHERE {chosen} ORDER BY month, number",
        question,
    )
    blows: dict[tuple[Month, int], Found] = {}
    for blow in _ask(
        connection,
        'SELECT month, duel, turn, character AS "by", move, against, turned_aside, damage FROM blows'
        f" WHERE {_MONTHS} AND (month, duel) IN (SELECT month, number FROM duel_rows WHERE {chosen})"
        " ORDER BY month, blow",
        question,
    ):
        blow["turned_aside"] = bool(blow["turned_aside"])
        if question.public:
            blow["wounded"] = blow.pop("damage") > 0
        blows.setdefault((blow.pop("month"), blow.pop("duel")), []).append(blow)
    for row in (row for row in rows if (row["month"], row["duel"]) in blows):
        row["blows"] = blows[row["month"], row["duel"]]
    if question.public:
        return [row | {"shots": msgspec.json.decode(row["shots"])} for row in rows]
    by_number: dict[tuple[Month, int], dict[str, Any]] = {
        (row["month"], row["duel"]): row | {"shots": []} for row in rows
    }
    for shot in _ask(
        connection,
        "SELECT month, duel, shot FROM shot_rows"
        f" WHERE {_MONTHS} AND (month, duel) IN (SELECT month, number FROM duel_rows WHERE {chosen})"
        " ORDER BY month, number",
        question,
    ):
        if duel := by_number.get((shot["month"], shot["duel"])):
            duel["shots"].append(msgspec.json.decode(shot["shot"]))
    return list(by_number.values())


def battles(connection: Connection, question: Question) -> Found:
    """With a character, those of the units that he fought in."""
    return _ask(
        connection,
        f"SELECT {', '.join(BATTLE_COLUMNS)} FROM battles WHERE {_MONTHS}"
        " AND (:slug IS NULL OR (month, unit) IN (SELECT month, unit FROM fortunes WHERE slug = :slug))"
        " ORDER BY month, number",
        question,
    )


def fortune_columns(public: bool) -> list[str]:
    tries = (
        f"{it}_{part}" for it in ("death", "mention", "promotion", "plunder") for part in ("needed", "roll")
    )
    private = () if public else ("conduct", *tries, "poltroonery_roll", "plunder")
    return ["month", "character", "unit", "rank", "died", *private]


def fortunes(connection: Connection, question: Question) -> Found:
    rows = _ask(
        connection,
        f"SELECT {', '.join(fortune_columns(question.public))}"
        " FROM (SELECT *, death_roll >= death_needed AS died FROM fortunes)"
        f" WHERE {_MONTHS} AND (:slug IS NULL OR slug = :slug) ORDER BY month, number",
        question,
    )
    return [row | {"died": bool(row["died"])} for row in rows]


def honour_columns(public: bool) -> list[str]:
    private = () if public else ("needed", "influence", "roll")
    return ["month", "character", "kind", "sought", "unit", "patron", "won", *private]


def honours(connection: Connection, question: Question) -> Found:
    """The town does not hear of a stranger who was not unseated."""
    heard = " AND (won OR kind != 'unseat')" * question.public
    rows = _ask(
        connection,
        f"SELECT {', '.join(honour_columns(question.public))} FROM honours"
        f" WHERE {_MONTHS} AND (:slug IS NULL OR slug = :slug){heard} ORDER BY month, number",
        question,
    )
    return [row | {"won": bool(row["won"])} for row in rows]


def public_ledger(connection: Connection, question: Question) -> Found:
    """Each month's net change in SP and level, which anyone can work out from the standings."""
    return _ask(
        connection,
        "SELECT month, character, account, sum(amount) AS amount, 'The month''s total' AS reason FROM ledger"
        f" WHERE {_MONTHS} AND account IN ('sp', 'level') AND (:slug IS NULL OR slug = :slug)"
        " AND (:account IS NULL OR account = :account)"
        " GROUP BY month, slug, account HAVING sum(amount) != 0 ORDER BY month, slug, account",
        question,
    )


def players_ledger(connection: Connection, question: Question) -> Found:
    """Without the lines of any column that he could not see in that month."""
    query = f"SELECT month, name FROM columns WHERE {_SEEN_COLUMNS} AND seen_by != 'gm'"
    seen = {(row["month"], row["name"]) for row in _ask(connection, query, question)}
    lines = ledger(connection, question)
    return [
        it
        for it in lines
        if it["account"] in ACCOUNTS or blade_of(it["account"]) or (it["month"], it["account"]) in seen
    ]


def own_rolls(connection: Connection, question: Question) -> Found:
    return _ask(
        connection,
        "SELECT month, duel, exchange, action, roll, adjusted FROM shots"
        " WHERE slug = :slug AND roll IS NOT NULL ORDER BY month, shot",
        question,
    )
