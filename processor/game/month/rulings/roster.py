"""The GM's changes to the roster."""

from processor.game.characters import Character, RosterRow
from processor.game.events import Joined, Retired
from processor.game.ledger import ACCOUNTS, Reason
from processor.game.month.rulings.adjustments import set_column
from processor.game.month.turn import Turn

_ENTERED_WITH_CARE = ("slug", "traits", "extras", "columns", "fate", *ACCOUNTS)
_COPIED = [field for field in RosterRow.__struct_fields__ if field not in _ENTERED_WITH_CARE]


def apply_roster(turn: Turn) -> None:
    for row in (*turn.inputs.roster, *turn.inputs.adopted):
        enter(turn, row)
    turn.lapse_affairs_of_the_departed()


def enter(turn: Turn, row: RosterRow) -> None:
    """Add a character, or give one the values in his row."""
    reason: Reason = "roster" if row.slug in turn.characters else "joined"
    who = turn.characters.setdefault(row.slug, Character(row.slug, "", joined=turn.month))
    unhurt = who.health == who.max_health
    for name in _COPIED:
        if (value := getattr(row, name)) is not None:
            setattr(who, name, value)
    who.traits = who.traits | row.traits
    who.extras = {column: text for column, text in (who.extras | row.extras).items() if text}

    health = row.health if row.health is not None else who.max_health if unhurt else who.health
    turn.ledger.post(who, "health", health - who.health, reason)
    for account in ("level", "cash", "skill"):
        if (value := getattr(row, account)) is not None:
            turn.ledger.post(who, account, value - getattr(who, account), reason)

    for column, entered in row.columns.items():
        set_column(turn, who, column, entered, reason)
    if reason == "joined":
        who.fate = row.fate or "alive"
        if who.alive:
            turn.news.append(Joined(who.slug))
    elif row.fate == "retired" and who.alive:
        turn.depart(who, "retired")
        turn.news.append(Retired(who.slug))
