"""Checking the whole history: every ledger adds up, every month replays, and no row has been touched."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import compress

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from processor.campaign.folder.files import Progress, silent
from processor.campaign.folder.lost_work import lost_work
from processor.campaign.folder.paths import Folder
from processor.game.calendar import Month
from processor.game.dice import KeyedDice, seed_of
from processor.game.ledger import Figures
from processor.game.month import play_month
from processor.game.names import Slug
from processor.game.record import Edition, MonthRecord, State
from processor.game.versions import RULES_VERSION
from processor.problems import Fault, Problem, Refusal
from processor.store import months, roster
from processor.store.campaign import load_facts
from processor.store.database import damage_in
from processor.store.rows import rows_of
from processor.store.seal import SEALED, sealed_part

_MOST_FINDINGS = 20  # for each month
_NOT_REPLAYED = ("month_ahead",)  # hints for the reports, which a later release may improve


class Audit(Struct):
    months: int = 0
    replayed: int = 0
    findings: list[Problem] = []  # each has its month in place of a file


def audit(folder: Folder, progress: Progress = silent) -> Audit:
    """Find any damage. If there is none, and yet a month fails its checks, raise a `Fault`.

    A month whose seal is whole is as the program saved it, and any backup of it would be the same.
    """
    result = Audit(findings=[Problem("", 0, damage) for damage in damage_in(folder.database.path)])
    failures: list[Problem] = []
    # One transaction, so that a month run or undone meanwhile is not taken for damage.
    with folder.database.reading() as connection:
        facts, run = load_facts(connection), months.months_run(connection)
        changes = roster.load_changes(connection, "")
        state: State | None = State(facts.code, facts.start)
        for month in run:
            progress("Auditing", result.months, len(run))
            result.months += 1
            damage: list[str] = []
            failed: list[str] = []
            before, state = state, None
            try:
                if not (loaded := _loaded(connection, month)):
                    result.findings.append(Problem(month, 0, "its record is damaged"))
                    continue
                record, edition = loaded
                state = record.closing
                damage += _edited(connection, month, record)
                if changes.get(month, []) != record.inputs.roster:
                    damage.append("its roster changes are not those that it was run with")
                if edition.seed != seed_of(facts.secret, month).hex():
                    damage.append("its seed does not come from the campaign's secret")
                if before and before.month != month:
                    damage.append(f"{before.month} should come before it, and is missing")
                    before = None
                failed += _unreconciled(record, before)
                if not 1 <= record.rules_version <= RULES_VERSION:
                    failed.append(f"it claims rules of version {record.rules_version}, which are unknown")
                elif before:
                    failed += _replayed(before, record, facts.secret)
                    result.replayed += 1
            except DBAPIError:
                raise  # `reading` explains it
            except Exception as error:  # the rules are a program, and the months after may still be damaged
                cause = error.cause if isinstance(error, Fault) else f"{type(error).__name__}: {error}"
                failed.append(f"it could not be checked ({cause})")
            # What is wrong with a damaged month may all come of the damage.
            found = [Problem(month, 0, finding) for finding in (damage + failed)[:_MOST_FINDINGS]]
            (result.findings if damage else failures).extend(found)
        if facts.last_month and facts.last_month not in run:
            result.findings.append(
                Problem(facts.last_month, 0, "it was run and never undone, but is missing")
            )
        if not result.findings:
            roster.load_identities(connection)  # refuses if any is missing
    if not result.findings and (lost := lost_work(folder)):
        result.findings.append(Problem("", 0, f"{lost}."))
    if failures and not result.findings:
        raise Fault("The audit failed", "yet every month is as the program saved it", failures)
    result.findings += failures
    return result


def _loaded(connection: Connection, month: Month) -> tuple[MonthRecord, Edition] | None:
    """The month's record and edition, unless they are too damaged to be read."""
    try:
        return months.load_record(connection, month), months.load_edition(connection, month)
    except Fault:
        raise
    except Refusal:
        return None


def _unreconciled(record: MonthRecord, before: State | None) -> Iterator[str]:
    changes: dict[Slug, dict[str, int | Decimal]] = {slug: {} for slug in record.closing.characters}
    for line in record.ledger:
        his = changes[line.character]
        his[line.account] = his.get(line.account, 0) + line.amount
    for slug, who in record.closing.characters.items():
        opening, closing = record.opening.get(slug, Figures()), Figures.of(who)
        earlier = Figures.of(before.characters[slug]) if before and slug in before.characters else None
        for account in dict.fromkeys((*opening.accounts, *closing.accounts, *changes[slug])):
            if (total := opening[account] + changes[slug].get(account, 0)) != closing[account]:
                yield f"the {account} of {who.name} is {closing[account]}, but the ledger makes it {total}"
            if earlier and account != "sp" and earlier[account] != opening[account]:
                yield f"the {account} of {who.name} did not open as the month before closed"


def _edited(connection: Connection, month: Month, record: MonthRecord) -> Iterator[str]:
    sealed = months.load_sealed(connection, month)
    if sealed.whole:
        return
    yield "it has been edited since it was saved"
    for table, rows in sealed_part(rows_of(record, lambda _: ""), sealed.layout).items():
        # The reasons are left out of this comparison, since their wording can change between releases.
        kept = [column != "reason" for column in SEALED[sealed.layout][table]]
        found, due = (
            {row[1]: tuple(compress(row, kept)) for row in source} for source in (sealed.rows[table], rows)
        )
        for number in (number for number in due | found if found.get(number) != due.get(number)):
            yield (
                f"row {number} of {table} is {found.get(number, 'missing')}, not {due.get(number, 'absent')}"
            )


def _replayed(state: State, record: MonthRecord, secret: str) -> list[str]:
    dice = KeyedDice(secret, record.month)
    again = asdict(play_month(state, record.inputs, record.rules, dice, record.rules_version))
    differing = [
        part for part, value in asdict(record).items() if part not in _NOT_REPLAYED and again[part] != value
    ]
    return [f"playing it again from its orders gives other {', '.join(differing)}"] if differing else []
