"""What holds of every rival's orders, and of every suggested month."""

from collections import Counter
from decimal import Decimal
from random import Random

import pytest
from msgspec.structs import replace

from processor.game.affairs import Cause
from processor.game.characters import Loan, Standing
from processor.game.dice import KeyedDice
from processor.game.month import play_month
from processor.game.month.attendance import NoOrders
from processor.game.month.forecast import forecast
from processor.game.month.simulation import all_as_rivals, months_of_rivals
from processor.game.plans import SWORDS, Action
from processor.game.record import FOUGHT, Inputs
from processor.game.rivals import Adviser
from processor.game.turn.directory import Directory
from processor.problems import errors_in
from processor.reading.context import Context
from processor.reading.orders.reader import OrderReader
from processor.reports.words.typing_out import as_typed, typed_out
from tests.game.random_campaign import random_campaign
from tests.game.random_court import random_court
from tests.game.random_town import random_town
from tests.game.random_war import random_war
from tests.game.rivals.towns import GAMES, START, history, newcomers, rules_of
from tests.sweeps import sweep


def read_back(orders, context, counted=list):
    name = context.cast.name_of
    text = f"character: {as_typed(name(orders.character))}\n{typed_out(orders, name)}"
    reading = OrderReader(context).read(text, "orders", context.month)
    assert counted(reading.problems) == [], text
    return reading.orders


@pytest.mark.parametrize("game", GAMES)
def test_rivals_play_a_year_with_no_error_and_duels_happen(game):
    for state, record in history(game):
        context = Context(state, record.rules, {}, {})
        for orders in record.inputs.orders.values():
            assert read_back(orders, context) == orders
            assert not any(week and record.rules.is_ruled(week) for week in orders.weeks)
        assert not any(isinstance(note, NoOrders) for note in record.notes)
        assert not any(affair.left_to_gm for affair in record.closing.affairs)
    assert sum(it.result in FOUGHT for _, record in history(game) for it in record.affairs) >= 3


@pytest.mark.parametrize("seeds", sweep(3))
def test_so_they_do_at_the_top_of_the_ladder(seeds):
    given = set()
    for state, record in (month for seed in seeds for month in history("all", 5, str(seed))):
        context = Context(state, record.rules, {}, {})
        for orders in record.inputs.orders.values():
            assert read_back(orders, context) == orders
            given |= {it for it in orders.__struct_fields__ if getattr(orders, it)}
            given |= {week.activity for week in orders.weeks if week}
    assert given >= {
        "join_club", "join regiment", "buy_rank", "duty", "toady", "invite", "court", "buy house",
        "volunteer", "bravery", "poltroonery", "apply_for", "influence", "insult", "duels", "new_character",
    }  # fmt: skip


@pytest.mark.parametrize("seeds", sweep(6))
@pytest.mark.parametrize("code", ["engarde", "d20"])
@pytest.mark.parametrize("campaign", [random_campaign, random_town, random_war, random_court])
def test_he_can_take_over_any_sheet_that_random_play_has_left(campaign, code, seeds):
    for step in (step for seed in seeds for step in campaign(code, seed, months=10)):
        rules = step.record.rules
        context = Context(all_as_rivals(step.record.closing, rules), rules, {}, {})
        for orders in Adviser(context.directory).orders_of_the_rivals().values():
            # He may be warned that his plan replaces the one that a player had made.
            assert read_back(orders, context, errors_in) == orders


@pytest.mark.parametrize("game", ["pistols", "d20", "all"])
def test_he_is_no_tool_and_no_bully(game):
    challenges = 0
    for state, _ in history(game, 2):
        # Every other one is a player's.
        people = {
            slug: replace(who, rival=n % 2 == 0) for n, (slug, who) in enumerate(state.characters.items())
        }
        town = Directory(replace(state, characters=people), rules_of(game))
        for slug, it in Adviser(town).orders_of_the_rivals().items():
            assert not (it.pay or it.appoint or it.reject or it.dismiss or it.press or it.request)
            assert it.volunteer in (None, "yes")
            assert not it.insult or people[it.insult].rival
            assert all(line.character == slug and not line.against for line in it.influence)
            assert all(duel.plan.terms != "death" for duel in it.duels)
            for duel in (duel for duel in it.duels if duel.verb == "challenge"):
                challenges += 1
                assert town.held(slug, duel.opponent)
    assert challenges


def with_other_secrets(state, slug, random):
    """All that the rulebook calls private, of everyone else. What a challenge names is public."""

    def changed(who):
        return replace(
            who,
            cash=random.randrange(5000),
            income=random.randrange(200),
            skill=Decimal(random.randint(1, 10)),
            health=random.randint(1, 300),
            max_health=300,
            weapons=random.choice([(), ("pistols",)]),
            traits={name: random.randint(3, 18) for name in who.traits},
            blades={name: Decimal(random.randint(3, 18)) for name in who.blades},
            standing=Standing(answer="refuse", guests="nobody", shots=(Action("fire"),)),
            loans=(Loan(100, 110, "1660-01"),),
            favours=(random.randint(1, 9),),
            lonely=random.randrange(3),
            posts_tried={},
            last_fought={},
        )

    people = {it: who if it == slug else changed(who) for it, who in state.characters.items()}
    his = [it for it in state.affairs if slug in it.sides]
    affairs = [
        replace(
            it, plans={side: replace(plan, shots=(Action("fire"),) * 3) for side, plan in it.plans.items()}
        )
        for it in his
    ]
    # His letter says whether a challenger has Cause, and nothing of any other's.
    challengers = {it.challenger for it in his}
    causes = [
        it for it in state.causes if it.holder == slug or (it.against == slug and it.holder in challengers)
    ]
    causes += [Cause(it, slug, "insult", state.month) for it in people if it not in {slug, *challengers}]
    return replace(state, characters=people, causes=causes, affairs=affairs)


@pytest.mark.parametrize("game", ["pistols", "d20", "all"])
def test_his_orders_are_the_same_whatever_others_keep_private(game):
    random, rules = Random(game), rules_of(game)
    for state, record in history(game, 2)[::2]:
        for slug in (slug for slug, who in state.characters.items() if who.alive):
            adviser = Adviser(Directory(with_other_secrets(state, slug, random), rules))
            assert adviser.orders_for(slug) == record.inputs.orders[slug]


def test_the_start_on_the_form_is_the_same_whatever_anyone_keeps_private():
    rules = rules_of("all")
    for state, _ in history("all", 2)[::4]:
        known, other = (
            Adviser(Directory(it, rules)) for it in (state, with_other_secrets(state, "", Random(1)))
        )
        for slug in Directory(state, rules).in_town:
            assert known.start_for(slug) == other.start_for(slug)
            assert known.start_for(slug).weeks


@pytest.mark.parametrize("month", [START, "1650-06"])
@pytest.mark.parametrize("game", ["pistols", "d20", "town", "full", "all"])
def test_a_hundred_newcomers_who_send_the_suggested_month_have_no_warning_and_most_hold_their_level(
    game, month
):
    state, rules = newcomers(game, 100, month, seed="newcomers"), rules_of(game)
    for who in state.characters.values():
        who.rival = False
    if rules.town:
        assert {who.birth.father for who in state.characters.values()} == set(rules.fathers)
        assert len({who.birth.child for who in state.characters.values()}) == 4
    context = Context(state, rules, {}, {})
    adviser = Adviser(context.directory)
    sent = {slug: read_back(adviser.orders_for(slug), context) for slug in state.characters}
    assert [doubt for it in sent.values() for doubt in forecast(context.directory, it).doubts] == []

    after = play_month(state, Inputs(sent), rules, KeyedDice("test", month)).closing.characters
    assert sum(after[slug].level >= who.level for slug, who in state.characters.items()) >= 75


@pytest.mark.parametrize(
    ("before", "after"), [("pistols", "all"), ("all", "pistols"), ("all", "empty tables")]
)
def test_rivals_play_on_when_the_rules_change_under_them(before, after):
    state, rules = history(before)[6][0], rules_of(after)
    months = months_of_rivals(all_as_rivals(state, rules), rules, "test")
    assert [len(next(months).inputs.orders) >= 16 for _ in range(6)] == [True] * 6


def test_each_who_dies_has_an_heir_who_is_a_rival_a_month_later():
    months = history("all", 2)
    last = months[-1][1]
    dead = [who for who in last.closing.characters.values() if who.fate == "dead" and who.left < last.month]
    assert dead
    assert all(last.closing.characters[who.successor].rival for who in dead)
    for _, record in months:
        assert sum(who.alive or who.left == record.month for who in record.closing.characters.values()) == 16


def test_duellists_choose_pistols_at_every_range():
    duels = [it for _, record in history("swords", 2) for it in record.affairs if it.result in FOUGHT]
    assert set(Counter(it.paces for it in duels if it.weapons != SWORDS)) == {10, 20, 30}
