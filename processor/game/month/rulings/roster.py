"""The GM's changes to the roster."""

from processor.game.characters import Character, RosterRow
from processor.game.events import Joined, Retired
from processor.game.ledger import ACCOUNTS, Reason, expertise_with
from processor.game.month.rulings.adjustments import set_column
from processor.game.month.rulings.tables import follow_the_tables
from processor.game.town.loans import enter_debt
from processor.game.town.ranks import horses_for
from processor.game.turn import Turn

_ENTERED_WITH_CARE = ("slug", "traits", "extras", "columns", "fate", "debt", "debt_due", "blades", *ACCOUNTS)
_COPIED = [field for field in RosterRow.__struct_fields__ if field not in _ENTERED_WITH_CARE]


def apply_roster(turn: Turn) -> None:
    for row in (*turn.inputs.roster, *turn.inputs.adopted):
        enter(turn, row)
    if turn.rules.town:
        follow_the_tables(turn)
    turn.lapse_affairs_of_the_departed()


def enter(turn: Turn, row: RosterRow) -> None:
    """Add a character, or give one the values in his row."""
    reason: Reason = "roster" if row.slug in turn.characters else "joined"
    who = turn.characters.setdefault(row.slug, Character(row.slug, "", joined=turn.month))
    unhurt, lady = who.health == who.max_health, who.lady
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
        turn.depart(who, "retired")
        turn.news.append(Retired(who.slug))
    _enter_position(turn, who, row, lady)


def _enter_position(turn: Turn, who: Character, row: RosterRow, lady: str) -> None:
    """What the town's columns of a row imply for those that it leaves blank. `lady` was his before it."""
    rules = turn.rules
    if row.regiment == "":
        who.rank, who.horses = row.rank or "", row.horses or 0
    elif row.regiment or row.rank is not None:
        who.rank = who.rank or rules.ladder[0] * bool(who.regiment)
        if row.horses is None and who.regiment in rules.regiments and who.rank in rules.ranks:
            who.horses = max(who.horses, horses_for(who.regiment, who.rank, rules))
    if row.wife and not row.mistress:
        who.mistress = ""
    if not who.alive:
        who.mistress = who.wife = ""
    if who.lady != lady:
        who.kept_since = None
    if row.debt is not None or row.debt_due:
        enter_debt(turn, who, row.debt, row.debt_due)
