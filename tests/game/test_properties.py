"""What must hold in every month of any campaign, under both codes and with each subject."""

from collections import Counter
from decimal import Decimal
from itertools import chain

import msgspec
import pytest
from msgspec.structs import replace

from processor.game.codes import CODES
from processor.game.house_rules.blades import BLADES
from processor.game.ledger import ACCOUNTS, Figures, expertise_with
from processor.game.month import play_month
from processor.game.month.aftermath import Untreated
from processor.game.month.challenges import ApologyRejected, Crossed
from processor.game.month.month_end import CauseLapsed, Succeeded, UpkeepUnpaid
from processor.game.month.rulings.adjustments import ChargeUnpaid, Reworded
from processor.game.month.rulings.recurring import AbsenceEnded, IsAbsent, ItemEnded, ItemUnpaid
from processor.game.month.rulings.worksheet import Ruled
from processor.game.record import FOUGHT, PENDING, State
from processor.store.records import record_from
from processor.store.seal import LAYOUT
from tests.game.random_campaign import random_campaign
from tests.game.random_court import random_court
from tests.game.random_town import random_town
from tests.game.random_war import random_war

encode = msgspec.json.encode

EVERY_ACCOUNT = (*ACCOUNTS, "favours", "heat", *map(expertise_with, BLADES))
OUTCOMES = {
    "won/death", "won/blood", "draw/blood", "draw/unhurt", "queued/unanswered", "queued/absent",
    "postponed/injured", "postponed/weapons", "postponed/absent", "refused/", "refused/injured", "withdrawn/",
    "reconciled/apology", "lapsed/dead", "lapsed/retired", "lapsed/cancelled",
}  # fmt: skip
OWN_OUTCOMES = {
    "engarde": {
        "won/surrender", "draw/death", "draw/both flinched", "won/swords", "queued/swords", "lapsed/swords",
        "withdrawn/weapons", "lapsed/weapons",
    },
    "d20": {
        "won/ran", "won/doctor", "won/incapacitated", "draw/satisfied", "forfeit/caught", "postponed/fees",
        "refused/fees", "withdrawn/fees", "refused/weapons",
    },
}  # fmt: skip


@pytest.fixture(scope="module", params=[*CODES, "town", "front", "court"])
def steps(request):
    if request.param == "town":
        return [step for seed in range(30) for step in random_town([*CODES][seed % 2], seed)]
    if request.param == "front":
        return [step for seed in range(21) for step in random_war([*CODES][seed % 2], seed)]
    if request.param == "court":
        return [step for seed in range(8) for step in random_court([*CODES][seed // 4], seed)]
    return [step for seed in range(70) for step in random_campaign(request.param, seed)]


@pytest.fixture
def records(steps):
    return [step.record for step in steps]


def balances(record):
    """Each ledger line, with its character's figures just after it."""
    opening = {slug: record.opening.get(slug, Figures()) for slug in record.closing.characters}
    sheets = {slug: {account: it[account] for account in EVERY_ACCOUNT} for slug, it in opening.items()}
    for line in record.ledger:
        sheets[line.character][line.account] += line.amount
        yield line, sheets[line.character]


@pytest.mark.parametrize("steps", CODES, indirect=True)
def test_the_campaigns_reach_everything_that_the_other_properties_are_about(records):
    outcomes = {f"{affair.result}/{affair.why}" for record in records for affair in record.affairs}
    assert not (OUTCOMES | OWN_OUTCOMES[records[0].closing.code]) - outcomes
    notes = {type(note) for record in records for note in record.notes}
    assert {Crossed, ApologyRejected, Untreated, UpkeepUnpaid, Succeeded, CauseLapsed} <= notes
    assert {Ruled, Reworded, ItemUnpaid, ItemEnded, AbsenceEnded, ChargeUnpaid} <= notes
    news = {item.kind for record in records for item in record.news}
    assert news == {
        "joined",
        "retired",
        "revived",
        "died",
        "insult",
        "rose",
        "fell",
        "away",
        "absent",
        "hearsay",
    }
    sheets = [who for record in records for who in record.closing.characters.values()]
    assert {1, 10} <= {who.skill for who in sheets}
    assert any(who.cash == 0 for who in sheets)
    assert any(who.nmr >= 3 for who in sheets)


def test_opening_sheet_plus_ledger_equals_closing_sheet(records):
    for record in records:
        changes = Counter()
        for line in record.ledger:
            changes[line.character, line.account] += line.amount
        for slug, who in record.closing.characters.items():
            opening = record.opening.get(slug, Figures())
            for account in EVERY_ACCOUNT:
                assert opening[account] + changes[slug, account] == Figures.of(who)[account]


def test_a_month_opens_as_the_last_one_closed_but_for_sp(steps):
    for state, _, record in steps:
        for slug, who in state.characters.items():
            assert record.opening[slug] == replace(Figures.of(who), sp=0)


def test_no_figure_leaves_its_range_even_for_a_moment(records):
    for record in records:
        for line, sheet in balances(record):
            figure = sheet[line.account]
            match line.account:
                case "cash":
                    assert figure >= 0
                case "skill":
                    assert 1 <= figure <= 10
                    assert figure == figure.quantize(Decimal("0.01"))
                case "level":
                    assert figure >= 1
                case "health":
                    assert figure <= record.closing.characters[line.character].max_health


def test_payments_make_no_money(records):
    for record in records:
        assert sum(line.amount for line in record.ledger if line.reason in ("paid", "received")) == 0


def test_every_duel_ends_within_fifty_exchanges_and_leaves_the_queue(records):
    for record in records:
        for affair in record.affairs:
            assert all(getattr(event, "exchange", 0) <= 50 for event in affair.events)
            assert (affair.winner in affair.sides) == (affair.result == "won")
        waiting = [affair.sides for affair in record.affairs if affair.result in PENDING]
        assert waiting == [affair.sides for affair in record.closing.affairs]


def test_no_affair_leaves_the_queue_without_a_record(steps):
    for state, _, record in steps:
        recorded = {frozenset(affair.sides) for affair in record.affairs}
        assert {frozenset(affair.sides) for affair in state.affairs} <= recorded


def test_no_two_rolls_of_a_month_share_a_label(records):
    for record in records:
        rolls = [*record.rolls, *chain(*record.own_rolls.values())]
        assert len({roll.label for roll in rolls}) == len(rolls)


def test_the_absent_neither_fight_nor_spend_weeks_nor_pay_bills(records):
    for record in records:
        absent = {note.character for note in record.notes if isinstance(note, IsAbsent)}
        reasons = {line.reason for line in record.ledger if line.character in absent}
        assert not reasons & {"activity", "upkeep", "conspicuous", "monthly_sp", "rose", "fell", "flinched"}
        assert not absent & {slug for affair in record.affairs if affair.events for slug in affair.sides}


def test_those_who_had_died_or_retired_do_nothing(steps):
    for state, _, record in steps:
        revived = {revival.character for revival in record.inputs.rulings.revive}
        gone = {slug for slug, who in state.characters.items() if not who.alive} - revived
        assert not gone & {slug for line in record.ledger for slug in (line.character, line.other)}
        assert not gone & {item.character for item in record.news}
        assert not gone & {slug for affair in record.affairs for slug in affair.sides}
        assert not gone & record.press.keys()


def test_a_man_killed_does_nothing_afterwards(records):
    for record in records:
        dead_at, fallen = CODES[record.closing.code].dead_at, set()
        for line, sheet in balances(record):
            assert line.character not in fallen or (line.reason, line.amount < 0) == (
                "ruling",
                True,
            )  # a charge that waited
            if line.reason in ("wound", "killed") and sheet["health"] <= dead_at:
                fallen.add(line.character)
        buried = set()
        for affair in (affair for affair in record.affairs if affair.result in FOUGHT):
            seconds = [slug for named in affair.seconds.values() for slug in named]
            assert not buried & {*affair.sides, *seconds, *affair.doctors.values()}
            buried.update(affair.dead)
        assert buried == fallen
        assert all(record.closing.characters[slug].fate == "dead" for slug in fallen)


def test_only_the_living_hold_affairs_and_causes(records):
    for state in (record.closing for record in records):
        pairs = [affair.sides for affair in state.affairs] + [
            (held.holder, held.against) for held in state.causes
        ]
        assert all(state.characters[slug].alive for pair in pairs for slug in pair)


def test_the_order_of_the_orders_and_of_the_roster_changes_nothing(steps):
    for state, dice, record in steps:
        inputs = replace(record.inputs, orders=dict(reversed(record.inputs.orders.items())))
        backwards = replace(state, characters=dict(reversed(state.characters.items())))
        assert replace(play_month(backwards, inputs, record.rules, dice), inputs=record.inputs) == record


@pytest.mark.parametrize("code", CODES)
def test_a_month_leaves_its_arguments_as_they_were(code):
    def watched(state, inputs, rules, dice):
        before = encode([state, inputs, rules])
        record = play_month(state, inputs, rules, dice)
        assert encode([state, inputs, rules]) == before
        return record

    assert sum(1 for _ in random_town(code, 0, play=watched)) == 10
    assert sum(1 for seed in range(10) for _ in random_campaign(code, seed, play=watched)) == 80


def test_a_record_survives_json_and_replays_to_the_same_bytes(steps):
    for state, dice, record in steps:
        stored = record_from(encode(record), LAYOUT)
        assert stored == record
        assert encode(stored) == encode(record)
        again = play_month(msgspec.json.decode(encode(state), type=State), stored.inputs, stored.rules, dice)
        assert encode(again) == encode(record)
