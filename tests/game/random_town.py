"""The same reckless campaigns with the town and swords on, and few regiments and ladies."""

from typing import get_args

from msgspec.structs import replace

from processor.game.activities import Activity, Bets, Condition, Invitation, Test, Week
from processor.game.calendar import later
from processor.game.guests import Circle, GuestList, in_short
from processor.game.house_rules.blades import BLADES, ROUTINES
from processor.game.house_rules.ladies import Lady
from processor.game.house_rules.parties import HOUSES, House
from processor.game.house_rules.regiments import RANKS
from processor.game.subjects.regiments.ranks import next_rank
from tests.game.random_campaign import Author, random_campaign

LADIES = {
    "Anne": Lady(3),
    "Berthe": Lady(6, beautiful=True),
    "Cecile": Lady(8, wealthy=True),
    "Diane": Lady(4),
}
REGIMENTS = ["Picardy Musketeers", "4th Arquebusiers", "27th Musketeers", "Dragoon Guards"]
CLUBS = ["Red Phillips", "Red Phillips", "Frog & Peach", "Horse Guards", "Bothwell's"]


class Townsman(Author):
    def __init__(self, code, seed):
        super().__init__(code, seed)
        ranks = RANKS | {"captain": replace(RANKS["captain"], posts=1)}
        self.rules = replace(self.rules, society=True, town=True, ladies=LADIES, ranks=ranks)
        self.rules = replace(self.rules, swords="fought" if self.code.allows_swords else "gm")
        opera = Activity(cost=3, with_mistress=True, meeting_place=True)
        self.rules = replace(
            self.rules,
            activities=self.rules.activities | {"opera": opera},
            parties=self.chance(0.7),
            houses=HOUSES | {"Garret": House(40, 30, 1, 1, 6)},
            loopholes=self.pick(["open", "closed"]),
            no_pistols=self.pick(["withdraw", "swords" if self.code.allows_swords else "withdraw"]),
        )
        self.others = []

    def plan(self, others):
        plan = super().plan(others)
        if not (self.rules.swords_fought and self.chance(0.5)):
            return plan
        return replace(plan, weapons="swords", blade=self.maybe(BLADES), routines=self.some(ROUTINES, 4))

    def newcomer(self, dice):
        row = super().newcomer(dice)
        row.club, row.regiment = self.maybe(CLUBS), self.maybe(REGIMENTS)
        row.house = self.maybe(["Garret", "Garret", "Mansion"], 0.4 * self.rules.parties)
        return replace(row, cash=self.pick([row.cash, 900]), monthly_sp=self.pick([0, 6]))

    def rulings(self, state):
        # A revival is the GM's word, and may overfill a post.
        rulings = super().rulings(state)
        return replace(rulings, revive=[], causes=rulings.causes[:1])

    def orders(self, state, slug):
        self.others = [other for other in state.characters if other != slug]
        who, orders = state.characters[slug], super().orders(state, slug)
        return replace(
            orders,
            duels=orders.duels if self.chance(0.4) else (),
            borrow=self.maybe([50, 333, 9000], 0.25),
            repay=self.maybe(["all", 7, 120], 0.15),
            join_club=self.maybe(CLUBS, 0.3),
            leave_club=self.chance(0.05),
            guests=self.pick([(), "all", "all", "nobody", self.guests()]),
            treat_guests=self.chance(0.4),
            give_way=self.maybe([True, False]),
            buy_rank=self.pick([None, next_rank(who, self.rules) or None, self.pick(RANKS)]),
            resign=self.chance(0.05),
            standing_guests=self.maybe(["all", ()], 0.1),
            sell_house=self.chance(0.05 * self.rules.parties),
            invite=tuple(
                Invitation(n, self.party()) for n in (1, 3) if self.chance(0.15 * self.rules.parties)
            ),
            standing_challenge=self.maybe(["all", "enemies", "none"], 0.1),
            standing_weapons=self.maybe([*self.rules.weapons, "none"], 0.1),
            **self.away(state) if self.chance(0.03) else {},
            standing_conspicuous=self.maybe([True, False], 0.1),
        )

    def away(self, state):
        return {"away_until": later(state.month), "weeks": (Week("rest"),) * 4, "pay": (), "insult": None}

    def guests(self):
        def circle():
            names, regiments = (tuple(sorted(self.some(it, 2))) for it in (self.others, REGIMENTS))
            return Circle(
                False, self.pick([0, 3, 6]), self.chance(0.3), self.some(["1st Foot"], 1), regiments, names
            )

        if self.chance(0.5):
            return self.some(self.others, 3)
        return in_short(GuestList(circle(), self.pick([Circle(), circle()])))

    def party(self):
        return Week(
            "party",
            place=self.pick(["", "", "club", "home"]),
            guests=self.pick([(), "all", self.guests()]),
            called=self.pick(["", "The <b>Ball</b>"]),
            with_lady=self.chance(0.5),
            treat=self.chance(0.5),
            no_ladies=self.chance(0.3),
            carouse=self.chance(0.5),
        )

    def weeks(self):
        return tuple(self.week() for _ in range(4))

    def week(self):
        first, second = self.activity(), self.activity()
        if self.chance(0.2):
            test = Condition(self.pick(get_args(Test)), self.chance(0.5), self.pick([1, 100]))
            return replace(first, condition=test, otherwise=second)
        falls_back = self.chance(0.4) and second.activity not in ("toady", "court", "party")
        return replace(first, otherwise=second) if falls_back else first

    def activity(self):
        bets = Bets(self.pick([1, 3, 9]), self.pick([1, 45, 400]), self.maybe([2, 5]))
        extras = {"carouse": self.chance(0.5), "gamble": self.maybe([bets], 0.3)}
        return self.pick(
            [
                *[Week("club", with_lady=self.chance(0.5), **extras)] * 3,
                *[Week("toady", other=self.pick(self.others), with_lady=self.chance(0.3), **extras)] * 2,
                *[Week("court", row=self.pick(LADIES), gifts=self.pick([0, 0, 2]))] * 3,
                Week("bawdyhouse", **extras),
                Week("practice", row=self.pick(BLADES)),
                Week("gamble", gamble=bets),
                Week("join regiment", row=self.pick(REGIMENTS), rank=self.pick(["", "captain", "colonel"])),
                Week("join regiment", row="Dragoon Guards", other_regiments=tuple(REGIMENTS[:2])),
                *[self.party(), self.party(), Week("buy house", row=self.pick(["Garret", "Apartment"]))]
                * self.rules.parties,
                # Half the town goes to one man, so that a house can be full.
                *[Week("toady", other=min(self.others), with_lady=self.chance(0.5), **extras)] * 2,
                Week("opera", with_lady=self.chance(0.5)),
                *map(Week, ["visit mistress", "propose", "duty", "carouse", "practice", "rest"]),
                Week("other", "Call on the Duke"),
            ]
        )


def random_town(code, seed, **rest):
    return random_campaign(code, seed, author=Townsman, **{"months": 10} | rest)
