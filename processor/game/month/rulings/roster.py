"""The GM's changes to the roster."""

from msgspec.structs import replace

from processor.game.characters import Character, RosterRow
from processor.game.events import Joined, Retired
from processor.game.ledger import ACCOUNTS, Reason, expertise_with
from processor.game.month.rulings.adjustments import set_column
from processor.game.month.rulings.tables import follow_the_tables
from processor.game.subjects import SUBJECTS
from processor.game.subjects.front.marching import disband
from processor.game.turn import Turn

_ENTERED_WITH_CARE = ("slug", "traits", "extras", "columns", "fate", "blades", *ACCOUNTS)
# A column that is no field of `Character` is its subject's to enter.
_COPIED = [
    field
    for field in RosterRow.__struct_fields__
    if field in Character.__struct_fields__ and field not in _ENTERED_WITH_CARE
]


def apply_roster(turn: Turn, by_the_tables: bool = True) -> None:
    for row in (*turn.inputs.roster, *turn.inputs.adopted):
        enter(turn, row)
    if by_the_tables:
        follow_the_tables(turn)
    if not turn.rules.front:
        disband(turn)
    turn.lapse_affairs_of_the_departed()


def enter(turn: Turn, row: RosterRow) -> None:
    """Add a character, or give one the values in his row."""
    reason: Reason = "roster" if row.slug in turn.characters else "joined"
    who = turn.characters.setdefault(row.slug, Character(row.slug, "", joined=turn.month))
    before, unhurt = replace(who), who.health == who.max_health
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

    every_blade = (
        {} if row.expertise is None else dict.fromkeys((*turn.rules.blades, *who.blades), row.expertise)
    )
    for blade, expertise in (every_blade | row.blades).items():
        turn.ledger.post(who, expertise_with(blade), expertise - who.blades.get(blade, 0), reason)
        who.blades = who.blades | {blade: expertise}  # even a nought is his own figure
    for column, entered in row.columns.items():
        set_column(turn, who, column, entered, reason)
    if reason == "joined":
        who.fate = row.fate or "alive"
        if who.alive:
            turn.news.append(Joined(who.slug))
    elif row.fate == "retired" and who.alive:
        who.leave("retired", turn.month)
        turn.news.append(Retired(who.slug))
    # Even those that are not in play, since the row may have been entered while they were.
    for subject in SUBJECTS:
        subject.on_roster_row(turn, who, row, before)
