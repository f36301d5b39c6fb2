"""Seeded campaigns of valid but reckless orders, for tests of what must hold in any month."""

from decimal import Decimal
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from processor.game.activities import Activity, Week
from processor.game.calendar import later
from processor.game.characters import Absence, MonthlyItem, RosterRow
from processor.game.codes import CODES
from processor.game.dice import KeyedDice, Throw
from processor.game.house_rules import Field, OwnColumn
from processor.game.month import play_month, with_roster
from processor.game.month.newcomers import filled_in
from processor.game.orders import DuelOrder, Orders, Payment
from processor.game.plans import TERMS, Action, Plan, Threshold
from processor.game.record import Inputs, MonthRecord, State
from processor.game.rulings import (
    Adjustment,
    Article,
    Challenge,
    Decision,
    Grant,
    Message,
    Reminder,
    Revival,
    Rewording,
    Rulings,
)
from processor.game.swords.by_the_gm import SwordDuel

ANSWERS = ["accept", "refuse", "apologise"]
FIELDS = ["orchard", "quay"]


class Step(NamedTuple):
    """One month: the state that it began from, its dice, and its record, which holds its inputs and rules."""

    state: State
    dice: KeyedDice
    record: MonthRecord


def random_campaign(code, seed, months=8, characters=8, play=play_month, author=None):
    """Yield each month as `play` plays it. The same arguments give the same campaign."""
    author = (author or Author)(code, seed)
    state = State(code, "1791-10")
    for _ in range(months):
        dice = KeyedDice(f"secret {seed}", state.month)
        record = play(state, author.inputs(state, dice, characters), author.rules, dice)
        yield Step(state, dice, record)
        state = record.closing


class Author:
    def __init__(self, code, seed):
        self.random = Random(f"{code}/{seed}")
        self.code = CODES[code]
        self.names = (f"{'zamkebtrc'[n % 9]}{n}" for n in range(10_000))
        self.players = {}
        self.rules = replace(
            self.code.house_rules,
            society=self.chance(0.7),
            range_sp_to=self.pick(["winner", "both"]),
            flincher_hit_by=self.pick(["adjusted roll", "natural roll"]),
            lapsed_cause_cost=self.pick([0, 2]),
            fields={"quay": Field(-2)},
            activities=self.code.house_rules.activities | {"petition": Activity(cost=20, ruled=True)},
            columns={
                "favours": OwnColumn("number"),
                "heat": OwnColumn("number", "gm"),
                "title": OwnColumn(seen_by="all"),
            },
        )

    def chance(self, odds):
        return self.random.random() < odds

    def pick(self, options):
        return self.random.choice(list(options))

    def maybe(self, options, odds=0.5):
        return self.pick(options) if self.chance(odds) else None

    def some(self, options, most):
        return tuple(self.random.sample(list(options), self.random.randint(0, min(most, len(options)))))

    def inputs(self, state, dice, characters):
        living = [slug for slug, who in state.characters.items() if who.alive]
        roster = [self.newcomer(dice) for _ in range(characters - len(living))]
        if living and self.chance(0.1):
            roster.append(RosterRow(self.pick(living), fate="retired"))
        state = with_roster(state, roster, self.rules)
        for slug in state.characters:
            # Few enough players that some have two characters. Number 0 is the GM.
            self.players.setdefault(slug, self.random.randint(0, 2 * characters))
        rulings = self.rulings(state)
        orders = {slug: self.orders(state, slug) for slug in state.characters if self.chance(0.75)}
        rulings.worksheet = self.worksheet(
            state, {it: orders[it] for it in orders if it not in rulings.deaths}
        )
        return Inputs(orders, rulings, roster, {slug: n for slug, n in self.players.items() if n})

    def newcomer(self, dice):
        slug = next(self.names)
        row = RosterRow(
            slug,
            slug.title(),
            self.pick(["he", "she", "they"]),
            cash=self.maybe([0, 12, 60]),
            income=self.maybe([0, 5]),
            weapons=self.some(self.rules.weapons, 2),
            **{"skill": self.maybe([Decimal(1), Decimal("5.55"), Decimal("9.9")])}
            | self.pick(
                [
                    {},
                    {},
                    {"max_health": 8},
                    {"max_health": 8, "skill": Decimal(10)},
                    {"max_health": 300, "health": 20},
                ]
            ),
        )
        return filled_in(row, self.code, self.rules, dice)

    def rulings(self, state):
        living = [slug for slug, who in state.characters.items() if who.alive]
        rulings = Rulings()
        for _ in range(3):
            rulings.causes.append(Grant(*self.random.sample(living, 2), self.pick(["wife", "regiment"])))
        if self.chance(0.5):
            account = self.pick(["sp", "cash", "skill", "health", "level", "favours", "heat"])
            rulings.adjust.append(
                Adjustment(self.pick(living), account, self.pick([-300, -3, 3, 30]), "Fate")
            )
        if self.chance(0.4):
            rulings.challenges.append(Challenge(*self.random.sample(living, 2), accepted=self.chance(0.7)))
        if state.affairs and self.chance(0.1):
            rulings.cancel_affair.append(self.pick(state.affairs).sides)
        if self.chance(0.1):
            rulings.revive.append(Revival(self.pick(state.characters)))
        if self.code.allows_swords and self.chance(0.2):
            waiting = [affair.sides for affair in state.affairs if affair.left_to_gm]
            winner, loser = waiting[0] if waiting else self.random.sample(living, 2)
            damage = {loser: self.pick([10, 90])}
            rulings.sword_duels.append(
                SwordDuel(
                    (winner, loser), self.maybe([winner], 0.8), damage, self.pick(["", "A fine fight."])
                )
            )
        self.words_and_what_recurs(rulings, state, living)
        return rulings

    def words_and_what_recurs(self, rulings, state, living):
        def soon():
            return later(state.month, self.random.randint(0, 3))

        for slug in self.some(living, 2):
            item = MonthlyItem(
                self.pick(["Post", "Box"]),
                self.pick([-90, -5, 0, 10]),
                self.pick([-1, 0, 3]),
                self.maybe([soon()]),
            )
            rulings.monthly.append((slug, item))
        for who in (state.characters[slug] for slug in self.some(living, 2)):
            rulings.end_monthly += [(who.slug, item.name) for item in who.monthly[:1]]
            rulings.reword.append(Rewording(who.slug, "title", self.pick(["", "Baron"])))
            if who.absence or self.chance(0.2):
                rulings.absences[who.slug] = None if who.absence else Absence(soon(), "at the front")
        if self.chance(0.1) and not rulings.sword_duels:
            rulings.deaths[self.pick(living)] = "of a fever"
        rulings.letters = [Message(self.some(state.characters, 2), "A word.")] * self.chance(0.5)
        rulings.articles = [Article("Fire", "It is out.")] * self.chance(0.3)
        rulings.reminders = [Reminder(soon(), "Remember.")] * self.chance(0.3)

    def worksheet(self, state, orders):
        decisions = []
        for slug, sent in orders.items():
            matters = [(None, text) for text in sent.request] + [
                (n, "An order") for n in self.some(range(1, 5), 1)
            ]
            for week, order in matters if state.characters[slug].alive else ():
                figures = {
                    account: self.pick([-300, 2, Throw(2, 6), Throw(1, 6, times=-10)])
                    for account in self.some(["sp", "cash", "favours", "heat"], 2)
                }
                texts = {"title": "Abbé"} if self.chance(0.2) else {}
                decisions.append(
                    Decision(
                        slug,
                        week,
                        order,
                        figures,
                        texts,
                        self.pick(["", "No."]),
                        self.pick(["", "", "News."]),
                    )
                )
        return decisions

    def orders(self, state, slug):
        others = [other for other in state.characters if other != slug]
        verbs = {
            other: self.pick(["challenge"] * 4 + ["accept", "withdraw"]) for other in self.some(others, 2)
        }
        for affair in state.affairs:
            if slug == affair.challenged and self.chance(0.8):
                verbs[affair.challenger] = self.pick([*ANSWERS, "accept", "accept", "accept", "challenge"])
            elif slug == affair.challenger and self.chance(0.2):
                verbs[affair.challenged] = self.pick(["withdraw", "plan for"])
        alive = state.characters[slug].alive
        return Orders(
            slug,
            pay=tuple(Payment(self.pick([1, 30, 400]), other) for other in self.some(others, 1)),
            buy=self.some(self.rules.weapons, 1) if self.chance(0.3) else (),
            insult=self.maybe(others, 0.3),
            second_for=self.some(others, 5),
            weeks=self.weeks(),
            conspicuous=self.chance(0.3),
            physician=self.chance(0.8),
            fight_when_injured=self.chance(0.4),
            duels=tuple(DuelOrder(verb, other, self.plan(others)) for other, verb in verbs.items()),
            standing_weeks=self.weeks() if self.chance(0.2) else None,
            standing_answer=self.maybe([*ANSWERS, "none"], 0.2),
            standing_terms=self.maybe([*TERMS, "none"], 0.2),
            standing_shots=self.shots() if self.chance(0.2) else None,
            away_until=self.maybe([later(state.month, n) for n in range(4)], 0.05),
            new_character=next(self.names).title() if self.chance(0.02 if alive else 0.4) else None,
            request=self.some(["A house", "A horse"], 1),
            press="A *word* to the town." if self.chance(0.2) else "",
        )

    def weeks(self):
        activities = [
            None,
            *map(Week, ["practice", "carouse", "rest"]),
            Week("other", "Call on the Duke"),
            Week("petition", "the King"),
        ]
        return tuple(self.pick(activities) for _ in range(self.random.randint(0, 4)))

    def shots(self):
        def action():
            verb, first = self.pick(["fire", "fire", *self.code.actions]), self.random.randint(1, 14)
            return Action(verb, (first, first + 1)[: self.random.randint(0, self.code.actions[verb])])

        return tuple(action() for _ in range(self.random.randint(0, 3)))

    def plan(self, others):
        if self.chance(0.15):
            return Plan()
        verbs = [verb for verb in self.code.actions if verb not in self.code.disguises]
        own = {
            "paces": self.maybe(self.rules.ranges, 0.8),
            "surrender_at": self.maybe([Threshold(80, percent=True), Threshold(30, percent=False)]),
            "field": self.maybe(FIELDS),
            "protest_field": self.maybe(FIELDS, 0.3),
            "doctor": self.maybe(others),
            "cheat": self.maybe(["tamper", "bribe", "armour", "bluff"], 0.3),
            "never_yield": self.maybe([True], 0.3),
            "if_opponent": tuple((verb, self.pick(self.code.actions)) for verb in self.some(verbs, 1)),
        }
        return self.code.plan(
            weapons=self.maybe([*self.rules.weapons, *["swords"] * self.code.allows_swords], 0.4),
            terms=self.maybe([*TERMS, "death"], 0.8),
            seconds=self.some(others, 3),
            accept_apology=self.maybe([True, False]),
            shots=self.shots(),
            **{key: own[key] for key in own if key in self.code.plan.__struct_fields__},
        )
