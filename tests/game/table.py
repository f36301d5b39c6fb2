"""A small campaign to play months on, and short ways to write orders and read results."""

from decimal import Decimal

from msgspec.structs import replace

from processor.game.activities import Week
from processor.game.affairs import Cause
from processor.game.characters import Character
from processor.game.codes import CODES
from processor.game.events import Skipped
from processor.game.month import play_month
from processor.game.orders import DuelOrder, Orders
from processor.game.plans import Action, Plan
from processor.game.record import Inputs, State
from processor.game.rulings import Grant, Rulings
from tests.game.script import Script

A, B, C, D = CAST = "ames", "bell", "cole", "dunn"
MARCH, APRIL, MAY, JUNE = "1791-03", "1791-04", "1791-05", "1791-06"
PLAIN_TRAITS = {
    "dexterity": 10, "charisma": 10, "wisdom": 10,
    "attack_bonus": 0, "damage_bonus": 0, "initiative_bonus": 0,
}  # fmt: skip


def man(slug, *, name=None, skill=1, max_health=400, health=None, **figures):
    """SL 5 with 500 Cr and a pair of pistols, who earns nothing and has no modifiers."""
    traits = {trait: figures.pop(trait, plain) for trait, plain in PLAIN_TRAITS.items()}
    return Character(
        slug,
        name or slug.title(),
        skill=Decimal(skill),
        max_health=max_health,
        health=max_health if health is None else health,
        traits=traits,
        **{"level": 5, "cash": 500, "weapons": ("pistols",)} | figures,
    )


def actions(text):
    """`"aim 4 5, fire in the air"` as actions."""
    written = [part.split() for part in text.split(",") if part]
    return tuple(
        Action(" ".join(filter(str.isalpha, words)), tuple(map(int, filter(str.isdigit, words))))
        for words in written
    )


def weeks(*activities):
    return tuple(Week(activity) if activity else None for activity in activities)


def plan_of(**wishes):
    """Of whichever code has those keys."""
    kinds = (Plan, *(code.plan for code in CODES.values()))
    return next(kind for kind in kinds if wishes.keys() <= set(kind.__struct_fields__))(**wishes)


def says(slug, verb, opponent, shots="", also=None, **plan):
    """Orders with one entry under `duels`. `also` holds the rest of them."""
    order = DuelOrder(verb, opponent, plan_of(shots=actions(shots), **plan))
    return Orders(slug, duels=(order,), **(also or {}))


def cause(holder, against, why="insult", since=MARCH):
    return Cause(holder, against, why, since)


class Table:
    """Four plain characters, less those that a test describes itself.

    Unless a test says otherwise society is off and all four are the GM's own, so that no upkeep or NMR
    gets into figures that are about something else.
    """

    def __init__(self, *characters, code="engarde", causes=(), players=None, **house_rules):
        cast = {slug: man(slug) for slug in CAST} | {who.slug: who for who in characters}
        self.state = State(code, MARCH, cast, list(causes))
        house_rules["fees"] = CODES[code].house_rules.fees | house_rules.get("fees", {})
        self.rules = replace(CODES[code].house_rules, **{"society": False} | house_rules)
        self.players = {"someone-else": 0} if players is None else players

    def play(self, *orders, dice=(), roster=(), **rulings):
        sent = {}
        for each in orders:
            first = sent.setdefault(each.character, replace(each, duels=()))
            sent[each.character] = replace(first, duels=first.duels + each.duels)
        script = Script(*dice)
        inputs = Inputs(sent, Rulings(**rulings), list(roster), self.players)
        record = play_month(self.state, inputs, self.rules, script)
        assert not script.left, f"scripted but never rolled: {script.left}"
        self.state = record.closing
        return Played(record)

    def duel(self, *dice, a=None, b=None, **both):
        """A, who has Cause, challenges B to one exchange at ten paces, and B accepts."""
        both = {"terms": "first shot"} | ({"paces": 10} if self.state.code == "engarde" else {}) | both
        return self.play(
            says(A, "challenge", B, **both | (a or {})),
            says(B, "accept", A, **both | (b or {})),
            dice=dice,
            causes=[Grant(A, B, "insult")],
        )


def d20_table(*characters, **rest):
    return Table(*characters, code="d20", **rest)


class Played:
    def __init__(self, record):
        self.record = record

    def __getitem__(self, slug):
        return self.record.closing.characters[slug]

    @property
    def affair(self):
        (only,) = self.record.affairs
        return only

    @property
    def outcome(self):
        return self.affair.result, self.affair.why

    @property
    def verdict(self):
        return self.affair.winner, self.affair.why

    @property
    def results(self):
        return [(affair.challenger, affair.challenged, affair.result) for affair in self.record.affairs]

    @property
    def causes(self):
        return {(held.holder, held.against) for held in self.record.closing.causes}

    @property
    def news(self):
        return [(item.kind, item.character) for item in self.record.news]

    @property
    def shots(self):
        """The actions that were taken, which leaves out lost shots."""
        code = CODES[self.record.closing.code]
        return [event for event in self.affair.events if code.shot_record(event)]

    def events(self, kind):
        return [event for event in self.affair.events if isinstance(event, kind)]

    def die_for(self, roller, purpose):
        (sides,) = {roll.sides for roll in self.record.rolls if roll.label.endswith(f"/{roller}/{purpose}")}
        return sides

    def account(self, slug, account):
        """The ledger's total for each reason."""
        totals = {}
        for line in self.record.ledger:
            if (line.character, line.account) == (slug, account):
                totals[line.reason] = totals.get(line.reason, 0) + line.amount
        return totals

    def sp(self, slug):
        return self.account(slug, "sp")

    def cash(self, slug):
        return self.account(slug, "cash")

    def health(self, slug):
        return self.account(slug, "health")

    def notes(self, slug, kind):
        return [note for note in self.record.notes if note.character == slug and isinstance(note, kind)]

    def whys(self, slug, kind=Skipped):
        return [note.why for note in self.notes(slug, kind)]
