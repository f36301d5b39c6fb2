"""Random valid orders: what they mean, and the keys and values that a player might write for them."""

from processor.game.activities import Week
from processor.game.codes import CODES
from processor.game.names import fold, slug_of
from processor.game.orders import DuelOrder, Orders, Payment
from processor.game.plans import Action, Plan, Threshold
from tests.reading.readers import ARMAND, KEY

NAMES = {
    "Bertrand Lefèvre": ("Bertrand", "lefevre", "B. Lefèvre", "BL"),
    "Claude Morel": ("Morel", "C. Morel", "CM"),
    "Claude d'Orsay": ("d'Orsay", "Claude d’Orsay", "Orsay"),
    "Denis Roche": ("Denis", "ROCHE", "D.R."),
}
MONTHS = ("March 1791", "1791-03", "mar 1791", "3/1791", "March", "March, 1791", "1791/3", "Mar. '91")
WEAPONS = {"pistols": ("pistol",), "duelling pistols": ("Dueling Pistols", "a pair of duelling pistols")}
PROSE = (
    "Sir: you are the #1 coward in Paris.",
    'He said "never", and ran.',
    "It's a long way from the Pré-aux-Clercs to the tavern, and longer still when one has to be carried, "
    "as [a certain gentleman] now knows: ask his tailor # or his wife.",
    "Vive le roi!\n\nAnd a second paragraph, {with braces",
    "“Curly” words – and an emoji 😀",
)
ERRAND = "visit the Cardinal about that small matter of the horse: he said to come before Lent was over"


class Writer:
    """Each method gives a value as it is meant, and as it is written."""

    def __init__(self, rng, code):
        self.rng, self.code = rng, code

    def spelt(self, meant, *others):
        written = self.rng.choice((meant, *others))
        return meant, self.rng.choice((str, str, str.upper, str.title))(written)

    def word(self, *words):
        return self.spelt(self.rng.choice(words))

    def name(self, name=None):
        name = name or self.rng.choice(list(NAMES))
        return slug_of(name), self.spelt(name, fold(name), *NAMES[name])[1]

    def names(self):
        return self.together([self.name(name) for name in sorted(self.rng.sample(list(NAMES), 2))])

    def together(self, pairs):
        return tuple(meant for meant, _ in pairs), [written for _, written in pairs]

    def several(self, make, most):
        return self.together([make() for _ in range(self.rng.randint(1, most))])

    def switch(self):
        meant = self.rng.random() < 0.5
        return meant, self.rng.choice((meant, *(("yes", "Y", "True") if meant else ("no", "No.", "off"))))

    def weapon(self):
        meant = self.rng.choice(list(WEAPONS))
        return self.spelt(meant, *WEAPONS[meant])

    def terms(self):
        return self.spelt(*self.rng.choice([("first shot", "first-shot"), ("death", "to the death")]))

    def payment(self):
        amount, (slug, name) = self.rng.choice((5, 20, 1200)), self.name()
        figure = self.rng.choice((f"{amount}", f"{amount:,}", f"{amount} Cr", f"{amount:,} crowns"))
        return Payment(amount, slug), f"{figure} to {name}"

    def week(self):
        meant, written = self.spelt(*self.rng.choice([("practice", "practise"), ("carouse",), ("rest",)]))
        return (
            (Week("other", ERRAND), f"other {ERRAND}") if self.rng.random() < 0.1 else (Week(meant), written)
        )

    def shot(self):
        if self.code == "d20":
            verb, written = self.word("fire", "fire past", "fire in the air", "hold", "run")
            return Action(verb), written
        first, between = self.rng.randint(1, 9), self.rng.choice((" ", "-", "/", " & ", " and ", "–"))
        return self.rng.choice([
            (Action("aim", (first, first + 1)), f"aim {first}{between}{first + 1}"),
            (Action("fire", (first,)), f"Fire {first}"),
            (Action("flinch"), "flinch"),
        ])  # fmt: skip

    def some(self, makers):
        made = {key: make() for key, make in makers.items() if self.rng.random() < 0.5}
        meant = {key.replace(" ", "_"): pair[0] for key, pair in made.items()}
        return meant, {key: pair[1] for key, pair in made.items()}

    def duel(self, opponent):
        choose = self.rng.choice
        makers = {
            "weapons": self.weapon,
            "terms": self.terms,
            "seconds": self.names,
            "accept apology": self.switch,
            "shots": lambda: self.several(self.shot, 4),
        }
        makers |= {
            "engarde": {
                "paces": lambda: (20, choose((20, "20", "20 paces", "twenty"))),
                "surrender at": lambda: choose([(Threshold(40, True), "40 %"), (Threshold(35, False), 35)]),
            },
            "d20": {
                "field": lambda: ("The Old Mill", "The Old Mill"),
                "protest field": lambda: ("Bois de Boulogne", "Bois de Boulogne"),
                "doctor": self.name,
                "cheat": lambda: self.spelt("armour", "armor"),
                "never yield": self.switch,
                "if opponent": lambda: (
                    (("hold", "fire"), ("run", "hold")),
                    ["run then hold", "hold then fire"],
                ),
            },
        }[self.code]
        meant, written = self.some(makers)
        verb = choose(("challenge", "accept", "refuse", "apologise", "withdraw", "plan for"))
        slug, name = self.name(opponent)
        return DuelOrder(verb, slug, CODES[self.code].plan(**meant) if meant else Plan()), {
            verb: name
        } | written

    def orders(self):
        opponents = self.rng.sample(list(NAMES), self.rng.randint(1, 3))
        meant, written = self.some({
            "pay": lambda: self.several(self.payment, 3),
            "buy": lambda: self.several(self.weapon, 1),
            "insult": self.name,
            "second for": self.names,
            "weeks": lambda: self.several(self.week, 4),
            "conspicuous": self.switch,
            "physician": self.switch,
            "fight when injured": self.switch,
            "duels": lambda: self.together([self.duel(name) for name in opponents]),
            "standing weeks": lambda: self.rng.choice([((), "none"), self.several(self.week, 4)]),
            "standing answer": lambda: self.spelt("apologise", "apologize"),
            "standing terms": self.terms,
            "standing shots": lambda: self.several(self.shot, 2),
            "away until": lambda: ("1791-05", self.rng.choice(("May", "May 1791", "1791-05"))),
            "to the gm": lambda: (self.rng.choice(PROSE),) * 2,
            "press": lambda: (self.rng.choice(PROSE),) * 2,
        })  # fmt: skip
        meant["conspicuous"] = meant.get("conspicuous") or None
        if "duels" in meant:
            meant["duels"] = tuple(sorted(meant["duels"], key=lambda duel: duel.opponent))
        if "second_for" in meant:
            meant["second_for"] = tuple(sorted(meant["second_for"]))
        heading = {"character": "Armand de Valcourt", "month": self.rng.choice(MONTHS), "key": KEY}
        return Orders(ARMAND, **meant), heading | written
