"""Checking the whole history: every ledger adds up, every month replays, and no row has been touched."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import compress

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection

from processor.campaign.folder.files import Progress, silent
from processor.campaign.folder.lost_work import lost_work
from processor.campaign.folder.paths import Folder
from processor.game.calendar import Month
from processor.game.dice import KeyedDice, seed_of
from processor.game.ledger import Figures
from processor.game.month import play_month
from processor.game.names import Slug
from processor.game.record import MonthRecord, State
from processor.game.versions import RULES_VERSION
from processor.problems import Problem, Refusal
from processor.store import months, roster
from processor.store.campaign import load_facts
from processor.store.database import damage_in
from processor.store.rows import rows_of
from processor.store.seal import SEALED, sealed_part

_MOST_FINDINGS = 20  # for each month


class Audit(Struct):
    months: int = 0
    replayed: int = 0
    findings: list[Problem] = []  # each has its month in place of a file


def audit(folder: Folder, progress: Progress = silent) -> Audit:
    result = Audit(findings=[Problem("", 0, damage) for damage in damage_in(folder.database.path)])
    # One transaction, so that a month run or undone meanwhile is not taken for damage.
    with folder.database.reading() as connection:
        facts, run = load_facts(connection), months.months_run(connection)
        changes = roster.load_changes(connection, "")
        state: State | None = State(facts.code, facts.start)
        for month in run:
            progress("Auditing", result.months, len(run))
            result.months += 1
            findings: list[str] = []
            try:
                record = months.load_record(connection, month)
                findings += _edited(connection, month, record)
                if changes.get(month, []) != record.inputs.roster:
                    findings.append("its roster changes are not those that it was run with")
                if months.load_edition(connection, month).seed != seed_of(facts.secret, month).hex():
                    findings.append("its seed does not come from the campaign's secret")
                if state and state.month != month:
                    findings.append(f"{state.month} should come before it, and is missing")
                    state = None
                findings += _unreconciled(record, state)
                if not 1 <= record.rules_version <= RULES_VERSION:
                    findings.append(f"it claims rules of version {record.rules_version}, which are unknown")
                elif state:
                    findings += _replayed(state, record, facts.secret)
                    result.replayed += 1
                state = record.closing
            except (Refusal, ArithmeticError, LookupError, TypeError, ValueError):
                # An edit can leave a record that the rules never expected to meet.
                findings, state = ["its record is damaged", *findings], None
            result.findings += [Problem(month, 0, finding) for finding in findings[:_MOST_FINDINGS]]
        if facts.last_month and facts.last_month not in run:
            result.findings.append(
                Problem(facts.last_month, 0, "it was run and never undone, but is missing")
            )
        if not result.findings:
            roster.load_identities(connection)  # refuses if any is missing
    if not result.findings and (lost := lost_work(folder)):
        result.findings.append(Problem("", 0, f"{lost}."))
    return result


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
    differing = [part for part, value in asdict(record).items() if again[part] != value]
    return [f"playing it again from its orders gives other {', '.join(differing)}"] if differing else []
